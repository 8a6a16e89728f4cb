"""Stop real `kingdoms` processes at exact points, and look at what is left.

    python -m tests.durability.faults [COMMAND]...

runs every point and prints the counts. The product has no hook for this: strace acts on entry to
the Nth system call of a kind, and a limit on file size kills a process halfway through a write.
"""

import os
import random
import re
import shutil
import signal
import subprocess
import sys
from collections import Counter
from contextlib import chdir
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from kingdoms_ledger import Campaign
from tests.durability.ledgers import LEDGER, contents, play
from tests.support.cli import COMMAND, kingdoms

# Each command, and the ledger that it writes.
COMMANDS = {
    "init": ("-l new.ledger init Trial --seed s", "new.ledger"),
    "advance": ("advance --months 12", LEDGER),
    "run": ("run orders.txt", LEDGER),
    "overturn": ("overturn 5 --why void", LEDGER),
    "submit": ("-l sent.ledger as Avalon submit hello", "sent.ledger"),
    "accept": ("-l sent.ledger accept --all", "sent.ledger"),
    "adopt": ("-l bare.ledger adopt old.csv --month 20", "bare.ledger"),
    "import": ("-l new.ledger import export.jsonl", "new.ledger"),
    "backup": ("backup new.ledger", "new.ledger"),
    "next-month": ("-l sent.ledger next-month --anyway", "sent.ledger"),
    "restore": ("-l sent.ledger restore campaign.ledger", "sent.ledger"),
}
INJECTED = {
    "kill": "signal=KILL",
    "ctrl-c": "signal=INT",
    "disk full": "error=ENOSPC",
    "disk error": "error=EIO",
}
_CALLS = "pwrite64,write,fsync,fdatasync,ftruncate,?link,linkat,?unlink,unlinkat"
_HOT_JOURNAL = bytes.fromhex("d9d505f920a163d7")
# Python ignores the signal that a file-size limit sends. Restored, it kills.
_TORN = """
import resource, signal, sys
from kingdoms_cli.main import main
size = int(sys.argv.pop(1))
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
main()
"""


class Left(NamedTuple):
    whole: bool
    """All of the command, or else none of it."""
    hot: bool
    """Whether the ledger was half written, with only its journal to mend it."""


def can_trace():
    probe = ["strace", "-o", os.devnull, "true"]
    return shutil.which("strace") and subprocess.run(probe, capture_output=True).returncode == 0


def prepare(ground):
    """The folder that every trial starts from."""
    play(ground / LEDGER, months=12)
    with Campaign.open(ground / LEDGER) as campaign:
        campaign.export(ground / "export.jsonl")
        campaign.backup(ground / "sent.ledger")
    with Campaign.open(ground / "sent.ledger") as campaign:
        campaign.record('rule Avalon --gain "900 lumber, 900 stone, 900 metal" --why rich', by="DM")
        campaign.seat("Avalon").submit("build crop-farm --free\nbuild housing\nbuild hub\n" * 8)
    Campaign.create(ground / "bare.ledger", "Trial", seed="s", by="DM").close()
    rows = "".join(f"N{n},forest,monarchy,{n},mine\n" for n in range(12))
    (ground / "old.csv").write_text(f"nation,biome,government,food,buildings\n{rows}", "utf-8")
    day = 'roll d20\nrule Bánh --gain "2 stone" --why gift\nadvance\n'
    (ground / "orders.txt").write_text(day * 8, encoding="utf-8")
    return ground


class Trials:
    """One command, run again and again in copies of one folder."""

    def __init__(self, ground, command):
        self.ground = ground
        self.line, self.target = COMMANDS[command]
        self.before = contents(ground / self.target)
        with self._copy() as scratch, chdir(scratch):
            kingdoms(self.line)
            self.after, self.size = contents(self.target), Path(self.target).stat().st_size
        assert self.after != self.before

    @cached_property
    def _trace(self):
        with self._copy() as scratch, chdir(scratch):
            self._spawn(["strace", "-o", "trace", "-e", f"trace={_CALLS}", *COMMAND])
            return Path("trace").read_text()

    @property
    def reach(self):
        """How far into a file the command writes. A small command may stop short of the end."""
        writes = re.findall(r"(?m)^pwrite64\(.*, (\d+), (\d+)\) += ", self._trace)
        return max(int(length) + int(offset) for length, offset in writes)

    @property
    def calls(self):
        """Every call by which the command changes a file or prints, as (name, Nth of that name)."""
        names = re.findall(r"(?m)^(\w+)\(", self._trace)
        return [(name, names[: index + 1].count(name)) for index, name in enumerate(names)]

    def inject(self, fault, call):
        name, nth = call
        options = ["-e", f"trace={name}", "-e", f"inject={name}:{INJECTED[fault]}:when={nth}"]
        return self._trial(["strace", "-o", os.devnull, *options, *COMMAND], fault)

    def tear(self, size):
        """Killed when a file reaches that size, which may be in the middle of a page."""
        return self._trial([sys.executable, "-c", _TORN, str(size)], "torn")

    def _trial(self, launcher, fault):
        with self._copy() as scratch, chdir(scratch):
            done = self._spawn(launcher)
            journal, was = Path(f"{self.target}-journal"), self.ground / self.target
            hot = journal.exists() and journal.read_bytes().startswith(_HOT_JOURNAL)
            hot = hot and Path(self.target).read_bytes() != was.read_bytes()
            found = contents(self.target)
            assert found in (self.before, self.after), "half of the command was recorded"
            _check_exit(done, fault, whole=found == self.after)
            if self.target != LEDGER:
                assert LEDGER.read_bytes() == (self.ground / LEDGER).read_bytes()
            if fault not in ("kill", "torn") and done.returncode == 1:
                assert not list(Path().glob("*.partial"))
            if found == self.before:
                kingdoms(self.line)
                assert contents(self.target) == self.after, "it could not simply be given again"
        return Left(found == self.after, hot)

    def _copy(self):
        scratch = TemporaryDirectory()
        shutil.copytree(self.ground, scratch.name, dirs_exist_ok=True)
        return scratch

    def _spawn(self, launcher):
        return subprocess.run(
            [*launcher, *self.line.split()],
            capture_output=True,
            text=True,
            timeout=120,
            env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},  # so that the calls count alike
            # A shell starts a background job deaf to Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )


def _check_exit(done, fault, whole):
    assert "Traceback" not in done.stderr, done.stderr
    if fault in ("kill", "torn"):
        assert done.returncode == -(signal.SIGKILL if fault == "kill" else signal.SIGXFSZ), done
    elif fault == "ctrl-c":
        assert (done.returncode, "Stopped." in done.stderr) == (130, True), done
    elif whole and "The backup failed" in done.stderr:
        assert done.returncode == 1, done
    else:
        assert done.returncode == (0 if whole else 1), done
        # A seat tells its player nothing of the DM's machine.
        cause = "Tell the DM" if "as" in done.args else "disk|no space left|input/output error"
        assert whole or re.search(cause, done.stderr), done


def main():
    os.environ["KINGDOMS_USER"] = "DM"
    os.environ.pop("KINGDOMS_LEDGER", None)
    chance, totals = random.Random(1), {}
    print(f"{'command':9} {'fault':11} points  none   all  hot journal")
    with TemporaryDirectory() as scratch:
        ground = prepare(Path(scratch))
        for command in sys.argv[1:] or COMMANDS:
            trials = Trials(ground, command)
            calls = trials.calls
            syncs = [call for call in calls if call[0] != "pwrite64"]
            writes = [call for call in calls if call not in syncs]
            some = syncs + chance.sample(writes, 4)
            results = {
                "kill": [trials.inject("kill", call) for call in calls],
                "torn write": [trials.tear(chance.randrange(trials.reach)) for _ in range(8)],
            } | {
                fault: [trials.inject(fault, call) for call in some]
                for fault in INJECTED
                if fault != "kill"
            }
            for fault, left in results.items():
                totals.setdefault(fault, []).extend(left)
                _print_row(command, fault, left)
    for fault, left in totals.items():
        _print_row("all", fault, left)


def _print_row(command, fault, left):
    whole, hot = Counter(each.whole for each in left), sum(each.hot for each in left)
    print(
        f"{command:9} {fault:11} {len(left):6} {whole[False]:5} {whole[True]:5} {hot:12}",
        flush=True,
    )


if __name__ == "__main__":
    if not can_trace():
        sys.exit("This needs Linux and strace.")
    main()
