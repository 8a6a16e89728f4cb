"""The parts that any page can use, with no ledger."""

import pytest

from kingdoms_ledger.core import Heading, Line, Table
from kingdoms_ledger.reports.html.charts import chart
from kingdoms_ledger.reports.html.environment import environment
from kingdoms_ledger.reports.html.isolation import isolated
from kingdoms_ledger.reports.telling.changes import quantity_title

from .campaigns import ARABIC, HEBREW

NAMES = frozenset({ARABIC, HEBREW, "St. Ives"})


def drawn(source, **context):
    return environment("kingdoms_ledger.reports.html").from_string(source).render(context)


@pytest.mark.parametrize(
    ("text", "html"),
    [
        (f"{HEBREW}: -3 food", f"<bdi>{HEBREW}</bdi>: -3 food"),
        (f"{ARABIC}, {HEBREW} <b>", f"<bdi>{ARABIC}</bdi>, <bdi>{HEBREW}</bdi> &lt;b&gt;"),
        ("Avalon gains 3 זהב טהור, 2 food", "Avalon gains 3 <bdi>זהב טהור</bdi>, 2 food"),
        ("שלום לכולם, Ur שלחה <3!", '<bdi dir="rtl">שלום לכולם, Ur שלחה &lt;3!</bdi>'),
    ],
)
def test_names_are_isolated_one_by_one_and_a_note_as_a_whole(text, html):
    assert isolated(text, NAMES) == html


def test_blocks_isolate_the_names_that_their_page_knows():
    html = drawn(
        '{% import "blocks.html" as blocks with context %}'
        "{% for it in page %}{{ blocks.block(it) }}{% endfor %}",
        page=[Heading(HEBREW), Line(f"{HEBREW} falls."), Table(["Place"], [[HEBREW]])],
        names=NAMES,
    )
    assert html.count(f"<bdi>{HEBREW}</bdi>") == 3


@pytest.mark.parametrize(
    ("amounts", "labels"),
    [([3, 47], "50 25 0"), ([0], "1 0"), ([-7], "0 -4 -8"), ([-1, 100], "100 50 0 -50")],
)
def test_an_axis_has_round_labels_that_span_the_line(amounts, labels):
    made = chart("Food", range(len(amounts)), {"A": dict(enumerate(amounts))}, str)
    assert [label for _, label in made.levels] == labels.split()


def test_a_band_is_drawn_round_its_line_with_no_style_or_script():
    made = chart("Food", range(4, 6), {"Likely": {4: 5, 5: 4}}, str, band={4: (5, 5), 5: (1, 10)})
    html = drawn('{% import "chart.html" as drawing %}{{ drawing.figure(chart) }}', chart=made)
    assert '<path class="area" d="M0 50L100 0L100 90L0 50z"/>' in html
    assert "From 1 to 10 in month 5." in html
    assert "style" not in html
    assert "script" not in html


def test_quantities_are_in_words():
    assert list(map(quantity_title, ("water-dc", "tax-cp", "cp"))) == ["Water DC", "Tax", "Money"]
