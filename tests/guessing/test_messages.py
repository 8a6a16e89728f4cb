"""Sample messages for each game, with their meanings. All are model-written and model-labelled.

The guesser was mended until it read these, so they guard against slips and measure nothing.
"""

import shlex

import pytest

from kingdoms_ledger.core.language.syntax import order_text
from kingdoms_ledger.ledger.requests.parsing import read_request

from .support import MESSAGES


def comparable(lines):
    """Names are matched without case, and goods in any order."""
    plain = (line.lower().replace("'", "").replace(",000", "000") for line in lines)
    return [[sorted(word.split(", ")) for word in shlex.split(line)] for line in plain]


def spelt_as_the_ledger_does(line, writer):
    request = read_request(line, writer.view, writer.nation)
    orders, name = writer.orders_in(line), writer.view.name
    choices = zip(orders, request.choices, strict=True)
    spelt = " else ".join(order_text(o, name, known_to=c.known_to) for o, c in choices)
    return spelt + " --when-able" * request.when_able or line


SAMPLES = sorted(path.relative_to(MESSAGES).as_posix() for path in MESSAGES.rglob("*.tsv"))


@pytest.mark.parametrize("sample", SAMPLES)
def test_each_message_is_read_as_it_was_meant(player, sample):
    misread = {}
    for row in (MESSAGES / sample).read_text(encoding="utf-8").splitlines():
        nation, message, meanings = row.split("\t")
        writer = player(sample.removesuffix(".tsv").removesuffix("-more"), nation)
        got = writer.lines(message.replace("\\n", "\n"))
        meant = [[] if each == "-" else each.split(" ;; ") for each in meanings.split(" || ")]
        spelt = ([spelt_as_the_ledger_does(line, writer) for line in lines] for lines in meant)
        if got not in meant and comparable(got) not in map(comparable, spelt):
            misread[message] = got
    assert misread == {}
