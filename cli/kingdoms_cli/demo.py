"""Playing a sample campaign through the real commands."""

import io
import os
import re
import shlex
from contextlib import redirect_stderr, redirect_stdout
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from kingdoms_fixtures import games, script
from kingdoms_ledger import Campaign, LedgerError, Refused, visible

from .output import shell_word, show, write
from .root import kingdoms


def play(path: str, rules: str, as_json: bool) -> None:
    game = rules.casefold()
    if game not in games():
        raise Refused(
            f'There is no sample campaign for "{rules[:80]}". Choose from {", ".join(games())}.'
        )
    if os.path.lexists(path):
        raise LedgerError(
            f"{path} already exists, and is never overwritten. Delete it, or name another with -l."
        )
    sample, told = script(game), []
    # Played aside and then copied, so that a demo that is stopped leaves nothing behind.
    with TemporaryDirectory() as scratch:
        draft = Path(scratch, "demo.ledger")
        for step in sample.steps:
            if step.command is None:
                told.append(f"\n{step.text}\n")
                continue
            words = shlex.split(step.command)
            if words[0] == "map-image":
                if not find_spec("PIL"):
                    told.append('  (Without the "map" extra, the map is a plain parchment.)\n')
                    continue
                words[1] = str(files("kingdoms_fixtures") / words[1])
            with redirect_stdout(io.StringIO()) as said, redirect_stderr(io.StringIO()):
                words = ["-l", str(draft), *words]
                kingdoms.main(words, "kingdoms", standalone_mode=False, windows_expand_args=False)
            told.append(f"  $ kingdoms {step.command}\n")
            if step.shown:
                told.append(re.sub(r"(?m)^(?=.)", "    ", said.getvalue()))
        with Campaign.open(draft) as campaign:
            campaign.backup(path)
            overview = campaign.overview()
    if as_json:
        show(overview, "json", done=True)
        return
    prefix = f"kingdoms -l {visible(shell_word(path))}"
    tries = "".join(f"  {prefix} {command}\n" for command in sample.to_try)
    write(
        f"{''.join(told).lstrip()}\nThat campaign is now in {visible(path)}. Try:\n{tries}",
        done=True,
    )
