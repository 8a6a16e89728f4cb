"""The chronicle, which is a nation's whole history as one HTML file that its player can keep.

All its content comes through a Reader, so the file holds no secret, even in its source.
"""

from collections.abc import Iterable, Sequence
from importlib.resources import files

from msgspec.structs import replace

from ...core.basics.page import Block
from ...core.parts.map import has_map
from ..html.charts import marks
from ..html.environment import environment, look, policy_hash
from ..maps.survey import world_map
from ..maps.world_map import WorldMap
from ..players.corrections import corrections
from ..players.history import History, mark, story
from ..telling.changes import quantities
from ..telling.reader import Reader
from .amendments import amendments
from .sheets import balances, charts, every_nations_changes, month_ends
from .telling import MARKS, chapters, months_told


def chronicle(reader: Reader, month: int) -> str:
    """The page up to the end of `month`. For a reader with no nation, it compares all nations."""
    view = reader.view(reader.point.aggregates_in(month))
    names = frozenset(map(reader.name, view.world.things))
    declared = quantities(view).values()
    stocks = [quantity.name for quantity in declared if quantity.chart == "stock"]
    history = _history(reader, month)
    amended = amendments(reader, view, history)
    changes = {} if reader.nation else every_nations_changes(reader, month)
    told = months_told(history, amended, changes, stocks)
    ends = month_ends(reader, month)
    months = range(ends[0].month, ends[-1].month + 1)
    drawn = charts(declared, ends, months)
    marked = {kind: marks((t.month for t in told if kind in t.marks), months) for kind in MARKS}
    pool, sheets = _pooled([end.blocks for end in ends])
    return _document(
        nation=history.nation,
        campaign=view.world.title,
        game=view.ruleset.title or view.ruleset.name,
        dm=reader.dm,
        names=names,
        ends=ends,
        open_month=reader.point.world.month,
        balances=balances(ends, stocks),
        charts=drawn,
        maps=_maps(reader, (end.month for end in ends)),
        marks={kind: places for kind, places in marked.items() if places},
        chapters=chapters(told),
        numbers={entry.entry.number for t in told for entry in t.entries},
        amendments=amended,
        seal=reader.point.seal(),
        pool=pool,
        slider={
            "titles": [end.title for end in ends],
            "sheets": sheets,
            "readings": [series.readings for chart in drawn for series in chart.series],
        },
    )


def _history(reader: Reader, month: int) -> History:
    """The entries that stand and those that were struck out, with their corrections."""
    entries, months = story(reader, 0, month, everything=True)
    made = corrections(reader, 0, month, with_before=True)
    mark(entries, made)
    nation = reader.name(reader.nation) if reader.nation else None
    return History(nation=nation, entries=entries, corrections=made, months=months)


def _maps(reader: Reader, months: Iterable[int]) -> list[WorldMap]:
    """The map of the first month, and of each month in which it changed."""
    found: list[WorldMap] = []
    if has_map(reader.view(reader.point.aggregates)):
        for known in (world_map(reader, month) for month in months):
            if not found or replace(found[-1], month=known.month) != known:
                found.append(known)
    return found


def _document(**context: object) -> str:
    """Fill in the templates. The file holds its own style and script, and may fetch nothing."""
    own_style, script = (
        (files(__package__) / "templates" / name).read_text("utf-8")
        for name in ("chronicle.css", "chronicle.js")
    )
    style = look() + own_style
    policy = (
        f"default-src 'none'; style-src {policy_hash(style)}; script-src {policy_hash(script)}; "
        "base-uri 'none'; form-action 'none'"
    ) + ("; img-src data:" if context["maps"] else "")
    template = environment(__package__).get_template("page.html")
    return template.render(context, style=style, script=script, policy=policy)


def _pooled(sheets: Sequence[Sequence[Block]]) -> tuple[list[Block], list[list[int]]]:
    """Return the distinct blocks of all the sheets, and each sheet as indexes into those.

    Most of a sheet is the same from month to month, so this keeps the file small.
    """
    pool: dict[str, tuple[int, Block]] = {}
    indexes = [[pool.setdefault(repr(b), (len(pool), b))[0] for b in sheet] for sheet in sheets]
    return [block for _, block in pool.values()], indexes
