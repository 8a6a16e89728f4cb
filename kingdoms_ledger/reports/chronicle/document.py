"""The templates, filled in and joined into one file that can fetch nothing."""

from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from importlib.resources import files

from ...core.basics.page import Block
from ..html.environment import environment, look


def document(**context: object) -> str:
    own_style, script = (
        (files(__package__) / "templates" / name).read_text("utf-8")
        for name in ("chronicle.css", "chronicle.js")
    )
    style = look() + own_style
    policy = (
        f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; "
        "base-uri 'none'; form-action 'none'"
    )
    template = environment(__package__).get_template("page.html")
    return template.render(context, style=style, script=script, policy=policy)


def pooled(sheets: Sequence[Sequence[Block]]) -> tuple[list[Block], list[list[int]]]:
    """Each distinct block once, and each sheet as indexes: most of a sheet outlasts its month."""
    pool: dict[str, tuple[int, Block]] = {}
    indexes = [[pool.setdefault(repr(b), (len(pool), b))[0] for b in sheet] for sheet in sheets]
    return [block for _, block in pool.values()], indexes


def _digest(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
