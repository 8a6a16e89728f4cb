"""`kingdoms serve` in a process of its own, on a free port of 127.0.0.1."""

import json
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass

from tests.support.cli import COMMAND
from tests.support.processes import start_process, stop_with_ctrl_c


@dataclass
class Server:
    url: str
    process: subprocess.Popen
    said: str = ""
    """All that it printed after its address, once it has stopped."""


@contextmanager
def served(ledger, port=0):
    process = start_process([*COMMAND, "-l", str(ledger), "serve", "--port", str(port), "--json"])
    server = Server("", process)
    try:
        announced = ""
        while not announced.endswith("}\n"):
            announced += (line := process.stdout.readline())
            assert line, process.stderr.read()
        server.url = json.loads(announced)["url"]
        yield server
    finally:
        server.said = stop_with_ctrl_c(process)
