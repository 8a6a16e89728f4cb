"""The engine plays with no file: on states in memory, and any source of dice."""

import pytest

from kingdoms_ledger import Refused, catalogue
from kingdoms_ledger.core.contract.fields import bind
from kingdoms_ledger.core.engine import states
from kingdoms_ledger.core.engine.engine import Engine
from kingdoms_ledger.core.language.syntax import parse
from kingdoms_ledger.core.parts.builtin import new_game


def play(engine, line):
    parsed = parse(line, engine.game.verbs([]))
    return engine.play(bind(parsed.command, parsed.typed, engine.view), why="a test")


def food(engine):
    return engine.view.facts("nation:a")["settlement:a"]["food"]


@pytest.fixture(params=[16_000, 1], ids=["few saved copies", "many"])
def engine(request, monkeypatch):
    monkeypatch.setattr(states, "_REBASE_BYTES", request.param)
    game = new_game(catalogue.ruleset("crowns"), catalogue.addon)
    engine = Engine(game, states.MemoryStates(game), lambda die: 1)
    play(engine, "house-rule events off")
    play(engine, 'found A --biome forest --government monarchy --stock "9 food, 9 water"')
    return engine


def test_a_refusal_takes_back_what_the_order_had_done(engine):
    with pytest.raises(Refused):
        play(engine, 'rule A --gain "5 food" --lose "99 water"')
    assert food(engine) == 9


def test_a_trial_takes_back_its_events_and_its_dice(engine):
    with engine.trial():
        play(engine, 'rule A --gain "5 food"')
        with engine.trial():
            engine.play_month()
        assert (food(engine), engine.view.month) == (14, 0)
        tried = play(engine, "roll d6").dice
    assert food(engine) == 9
    assert play(engine, "roll d6").dice == tried
    assert play(engine, "roll d6").dice != tried


def test_a_clone_goes_its_own_way_on_its_own_dice(engine):
    first = play(engine, "roll d6").dice[0]
    clone = engine.clone(lambda die: die.sides)
    play(engine, 'rule A --lose "1 food"')
    play(clone, 'rule A --gain "1 food"')
    second = play(clone, "roll d6").dice[0]
    assert (food(engine), food(clone)) == (8, 10)
    assert (first.index, first.face, second.index, second.face) == (0, 1, 1, 6)
