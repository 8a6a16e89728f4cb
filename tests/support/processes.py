"""Starting a process that runs until Ctrl-C, and pressing Ctrl-C in it, on any system."""

import signal
import subprocess
import sys

# Windows sends Ctrl-C to a whole console, so the sender has to join that console first.
_PRESS_ON_WINDOWS = """
import ctypes, sys
system = ctypes.windll.kernel32
system.FreeConsole()
assert system.AttachConsole(int(sys.argv[1]))
system.SetConsoleCtrlHandler(None, True)
assert system.GenerateConsoleCtrlEvent(0, 0)
"""


def start_process(command):
    options = {}
    if sys.platform == "win32":
        options["creationflags"] = subprocess.CREATE_NO_WINDOW  # a console of its own
    else:
        # A shell's background job inherits a Ctrl-C that is ignored.
        options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, encoding="utf-8", stdin=subprocess.DEVNULL, **pipes, **options)


def stop_with_ctrl_c(process):
    """Return all that the process printed and nobody has read yet."""
    try:
        if sys.platform != "win32":
            process.send_signal(signal.SIGINT)
        elif process.poll() is None:
            subprocess.run([sys.executable, "-c", _PRESS_ON_WINDOWS, str(process.pid)], check=True)
        return "".join(process.communicate(timeout=20))
    finally:
        process.kill()
