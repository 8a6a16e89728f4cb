"""`kingdoms serve` in a process of its own, on a free port of 127.0.0.1."""

import json
import signal
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass

from tests.support.cli import COMMAND


@dataclass
class Server:
    url: str
    process: subprocess.Popen
    said: str = ""
    """All that it printed after its address, once it has stopped."""


@contextmanager
def served(ledger, port=0):
    process = subprocess.Popen(
        [*COMMAND, "-l", str(ledger), "serve", "--port", str(port), "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell's background job inherits a Ctrl-C that is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    server = Server("", process)
    try:
        announced = ""
        while not announced.endswith("}\n"):
            announced += (line := process.stdout.readline())
            assert line, process.stderr.read()
        server.url = json.loads(announced)["url"]
        yield server
    finally:
        process.send_signal(signal.SIGINT)
        try:
            server.said = "".join(process.communicate(timeout=20))
        finally:
            process.kill()
