"""The chronicle: one HTML file that a player can keep.

All that it holds comes through the Lens, so a secret is absent from the file.
"""

from ..players.corrections import corrections
from ..players.history import History, mark, story
from ..telling.changes import quantities
from ..telling.reader import Reader
from .amendments import amendment
from .charts import charts, marks
from .document import document, pooled
from .sheets import month_ends
from .telling import MARKS, chapters, months_told


def chronicle(reader: Reader, month: int) -> str:
    """The page up to the end of `month`. A reader with no nation compares them all."""
    view = reader.view(reader.point.aggregates_in(month))
    history = _history(reader, month)
    declared = quantities(view).values()
    told = months_told(history, {q.name for q in declared if q.chart == "stock"})
    ends = month_ends(reader, month)
    drawn = charts(declared, ends)
    marked = {kind: marks((t.month for t in told if kind in t.marks), ends) for kind in MARKS}
    pool, sheets = pooled([end.blocks for end in ends])
    return document(
        nation=history.nation,
        campaign=view.world.title,
        game=view.ruleset.title or view.ruleset.name,
        dm=reader.dm,
        ends=ends,
        charts=drawn,
        marks={kind: places for kind, places in marked.items() if places},
        chapters=chapters(told),
        numbers={entry.entry.number for t in told for entry in t.entries},
        amendments=[amendment(reader, correction) for correction in history.corrections],
        seal=reader.point.seal(),
        pool=pool,
        slider={
            "titles": [end.title for end in ends],
            "sheets": sheets,
            "readings": [series.readings for chart in drawn for series in chart.series],
        },
    )


def _history(reader: Reader, month: int) -> History:
    """What stands today, but with what each corrected entry used to say."""
    entries, months = story(reader, 0, month)
    made = corrections(reader, 0, month, with_before=True)
    mark(entries, made)
    nation = reader.name(reader.nation) if reader.nation else None
    return History(nation=nation, entries=entries, corrections=made, months=months)
