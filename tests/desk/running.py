"""`kingdoms desk` in a process of its own, on free ports of 127.0.0.1."""

import re
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from urllib.parse import urlsplit

from tests.support.cli import COMMAND
from tests.support.processes import start_process, stop_with_ctrl_c


@dataclass
class RunningDesk:
    process: subprocess.Popen
    link: str = ""
    site: str = ""
    said: str = ""
    """All that it printed after its opening lines, once it has stopped."""


def running_desk(ledger, site_port=0):
    options = "--no-browser", "--port", "0", "--site-port", str(site_port)
    return desk_started_by([*COMMAND, "-l", str(ledger), "desk", *options])


@contextmanager
def desk_started_by(command):
    process = start_process(command)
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
        desk.said = stop_with_ctrl_c(process)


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
