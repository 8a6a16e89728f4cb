"""The worked examples in cases/, run through the command line.

`## title` starts a case on a fresh ledger. An unindented line is a command, which must succeed
unless it is `refused`. Indented lines check it: `PATH = VALUE` in its JSON (a last step of # is
a length), `$name = PATH` to remember a value, and `says`, `never` or `refused` with some text.
`!=` wants another value. `> NAME` writes the indented lines to that file.
"""

import json
import re
import shlex
from pathlib import Path

import pytest

from tests.support.cli import kingdoms


def cases():
    for file in sorted(Path(__file__).with_name("cases").glob("*.case")):
        for case in re.split(r"(?m)^## ", file.read_text("utf-8"))[1:]:
            title, _, body = case.partition("\n")
            steps = re.findall(r"(?m)^([^\s#].*)((?:\n +.*)*)", body)
            yield pytest.param(steps, id=f"{file.stem}: {title}")


def at(data, path):
    for step in path.split("."):
        data = len(data) if step == "#" else data[int(step) if isinstance(data, list) else step]
    return data


def value_of(text):
    try:
        return json.loads(text)
    except ValueError:
        return text


@pytest.mark.parametrize("steps", list(cases()))
def test_case(steps):
    kept = {}
    for command, below in steps:
        checks = [line.strip().partition(" ")[::2] for line in below.strip().splitlines()]
        if command.startswith("> "):
            lines = [line.strip() for line in below.strip().splitlines()]
            Path(command[2:]).write_text("\n".join(lines), "utf-8")
            continue
        words = shlex.split(re.sub(r"\$\w+", lambda name: str(kept[name[0]]), command))
        words = words if "--format" in words else ["--json", *words]
        ran = kingdoms(words, code=int(any(check == "refused" for check, _ in checks)))
        said = (ran.out + ran.err).casefold()
        assert said.strip(), command
        for check, rest in checks:
            if check in ("says", "never", "refused"):
                assert (rest.casefold() in said) == (check != "never"), (command, said)
            elif check.startswith("$"):
                kept[check] = at(ran.json, rest.removeprefix("= "))
            else:
                sign, _, wanted = rest.partition(" ")
                same = at(ran.json, check) == kept.get(wanted, value_of(wanted))
                assert same == (sign == "="), (command, check, at(ran.json, check))
