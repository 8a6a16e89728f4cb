"""A waiting order has a warning exactly when it is then refused, in every game.

The exceptions are what a player cannot know: a die, a secret, or another nation's sheet.
"""

from collections import Counter
from itertools import chain

import pytest

from kingdoms_ledger import Refused
from kingdoms_ledger.core.contract.fields import bind, references
from kingdoms_ledger.core.engine.engine import Engine
from kingdoms_ledger.core.language.alternatives import bundles
from tests.support.game import now
from tests.support.random_play import EVERY_GAME
from tests.support.random_players import RandomPlayers

ROUNDS, LINES = 3, 6


@pytest.fixture
def rolled(monkeypatch):
    """The dice that rules have asked for, even in an order that was then refused."""
    dice, original = [], Engine.__init__

    def counting(self, game, states, faces, *rest):
        original(self, game, states, lambda die: dice.append(die) or faces(die), *rest)

    monkeypatch.setattr(Engine, "__init__", counting)
    return dice


def is_at_home(view, seat, line):
    """Whether a request names nothing of another nation's."""
    for parsed in chain(*bundles(line, view.game.verbs(view.world.addons), view)):
        order = bind(parsed.command, parsed.typed, view)
        if any(view.holder(thing) != seat.key for thing in references(order)):
            return False
    return True


@pytest.mark.parametrize(("rules", "addons"), EVERY_GAME)
def test_a_warning_foretells_a_refusal(start, rolled, rules, addons):
    players = RandomPlayers(start(rules, addons), f"warnings {rules}")
    players.play(4)
    campaign, seen = players.game.campaign, Counter()
    for _ in range(ROUNDS):
        seat = players.take_a_turn(LINES)
        waiting = [each for each in seat.requests().requests if each.can and each.order]
        view = now(campaign).view()
        rolled.clear()
        is_certain = True
        for request in waiting:
            (fate,) = campaign.accept(request.number).requests
            is_certain = is_certain and not rolled
            try:
                is_own_affair = is_at_home(view, seat, request.text)
            except Refused:  # it names what an earlier request makes
                is_own_affair = False
            if request.warning:
                assert fate.status == "refused" or not is_certain, (request, fate)
            elif fate.status == "refused":
                assert not (is_certain and is_own_affair), (request, fate)
                is_certain = False  # what follows depends on a refusal that nobody could foresee
            seen[bool(request.warning), fate.status] += 1
        players.close_the_month()
    assert seen[True, "refused"]
    assert seen[False, "recorded"]
    campaign.verify()
