"""The `kingdoms` command, run in this process or in one of its own."""

import json
import os
import shlex
import subprocess
import sys
from typing import NamedTuple

from click.testing import CliRunner

from kingdoms_cli.main import run

COMMAND = [sys.executable, "-m", "kingdoms_cli"]


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def _words(command):
    return shlex.split(command) if isinstance(command, str) else list(map(str, command))


def kingdoms(command, code=0, input=None):
    """Run a line, or a list of words, and check its exit code unless `code` is None."""
    with CliRunner().isolation(input) as (out, err, _):
        for stream in sys.stdout, sys.stderr:
            stream.reconfigure(newline="\n")  # the same line endings on Windows
        exited = run(_words(command))
        sys.stdout.flush()
        sys.stderr.flush()
        ran = Ran(exited, out.getvalue().decode(), err.getvalue().decode())
    assert code in (None, ran.code), ran
    return ran


def spawn(command, code=0, **options):
    """The same in a real process, for what only a process shows."""
    done = subprocess.run(
        [*COMMAND, *_words(command)], capture_output=True, timeout=120, check=False, **options
    )
    said = (s.decode(errors="replace") for s in (done.stdout, done.stderr))
    ran = Ran(done.returncode, *(text.replace(os.linesep, "\n") for text in said))
    assert "Traceback" not in ran.err, ran.err
    assert code in (None, ran.code), ran
    return ran
