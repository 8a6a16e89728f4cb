"""The entry point, and the one place where errors become messages and exit codes."""

import codecs
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

# For a console that lacks our own signs. A letter that it lacks is spelled out, as \u65e5.
_PLAIN_SIGNS = str.maketrans(
    {"─": "-", "→": "->", "…": "...", "−": "-", "–": "-", "—": "--", "×": "x", "·": "-", "†": "*"}
)


def run(arguments: Sequence[str] | None = None) -> int:
    try:
        return _run(arguments)
    except KeyboardInterrupt:
        print(
            "Stopped. A command is recorded whole or not at all: "
            '"kingdoms log --all --last 3" shows which.',
            file=sys.stderr,
        )
        return 130


def _run(arguments: Sequence[str] | None) -> int:
    # Loading these takes most of a command's time, so that is when Ctrl-C is likeliest to come.
    import click

    from kingdoms_ledger import KingdomsError, Malformed

    from .output import Undelivered, abandon, tell
    from .root import kingdoms

    if "_KINGDOMS_COMPLETE" in os.environ:
        from click.shell_completion import add_completion_class

        from .completion import QuotingBash

        add_completion_class(QuotingBash)
    try:
        # On Windows click would expand * and %VAR% inside a reason.
        code = kingdoms.main(
            arguments, "kingdoms", standalone_mode=False, windows_expand_args=False
        )
    except click.exceptions.NoArgsIsHelpError as bare:
        tell(bare.format_message())
        return 2
    except click.UsageError as fault:
        # A bad value is a refusal; only a missing or unknown word is a misuse.
        bad_value = isinstance(fault, click.BadParameter) and not isinstance(
            fault, click.MissingParameter
        )
        path = fault.ctx.command_path if fault.ctx else "kingdoms"
        tell(f'{fault.format_message()}\nSee "{path} --help".')
        return 1 if bad_value else 2
    except KingdomsError as refusal:
        tell(
            f"{refusal} Try: kingdoms {refusal.suggestion}" if refusal.suggestion else str(refusal)
        )
        return 2 if isinstance(refusal, Malformed) else 1
    except Undelivered as fault:
        abandon(sys.stdout)
        if fault.message:
            tell(fault.message)
        return fault.code
    except click.Abort:
        raise KeyboardInterrupt from None
    except OSError as fault:  # outside the ledger: help sent to a full disk, or no scratch space
        abandon(sys.stdout)
        tell(f"That could not be done: {(fault.strerror or str(fault)).lower()}.")
        return 1
    except MemoryError:
        tell("This computer ran out of memory. Try again with a smaller file or fewer months.")
        return 1
    return code if isinstance(code, int) else 0


def _respell(fault: UnicodeError) -> tuple[str, int]:
    assert isinstance(fault, UnicodeEncodeError)
    lacking = fault.object[fault.start : fault.end].translate(_PLAIN_SIGNS)
    return lacking.encode("ascii", "backslashreplace").decode(), fault.end


def main() -> NoReturn:
    codecs.register_error("respell", _respell)
    # Windows would write to a file or a pipe in a code page that lacks most of the world's letters.
    encoding = "utf-8" if sys.platform == "win32" and not os.getenv("PYTHONIOENCODING") else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="respell")
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())  # a closed one reads as empty
    sys.exit(run())
