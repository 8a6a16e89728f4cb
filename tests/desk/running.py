"""`kingdoms desk` in a process of its own, on free ports of 127.0.0.1."""

import re
import signal
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from urllib.parse import urlsplit

from tests.support.cli import COMMAND


@dataclass
class RunningDesk:
    process: subprocess.Popen
    link: str = ""
    site: str = ""
    said: str = ""
    """All that it printed after its opening lines, once it has stopped."""


@contextmanager
def running_desk(ledger, site_port=0):
    options = "--no-browser", "--port", "0", "--site-port", str(site_port)
    process = subprocess.Popen(
        [*COMMAND, "-l", str(ledger), "desk", *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell's background job inherits a Ctrl-C that is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    desk = RunningDesk(process)
    try:
        lines = []
        while not lines or "Ctrl-C" not in lines[-1]:
            lines.append(process.stdout.readline())
            assert lines[-1], process.stderr.read()
        desk.link = re.search(r"http\S+", lines[0])[0]
        desk.site = "".join(re.findall(r"http\S+", "".join(lines[1:])))
        yield desk
    finally:
        process.send_signal(signal.SIGINT)
        try:
            desk.said = "".join(process.communicate(timeout=20))
        finally:
            process.kill()


def fetch(url, method="GET", body=None, headers=None):
    """The status and the text of one answer from 127.0.0.1. It follows no redirect."""
    parts = urlsplit(url)
    assert parts.hostname == "127.0.0.1"
    connection = HTTPConnection(parts.hostname, parts.port, timeout=30)
    form = {"Content-Type": "application/x-www-form-urlencoded"} if body is not None else {}
    try:
        connection.request(method, f"{parts.path}?{parts.query}", body, form | (headers or {}))
        response = connection.getresponse()
        return response.status, response.read().decode()
    finally:
        connection.close()
