"""A correction gives exactly the game that would have been played, in every game."""

import os

import pytest

from kingdoms_ledger.core import quote
from kingdoms_ledger.ledger.replay import aggregates
from tests.contract.machine import Machine
from tests.contract.scenes import scenes
from tests.support.random_play import EVERY_GAME, NATIONS

SEEDS = range(int(os.environ.get("SEEDS", "1")))
STEPS = 70


def line(machine, **when):
    """Now and then it gives a name that is, was or will be in use."""
    nations = machine.nations(**when)
    if nations and machine.rng.random() < 0.05:
        names = [n.naming.name for p in machine.plays for each in p.names.values() for n in each]
        return f"rename {quote(machine.rng.choice(nations))} {quote(machine.rng.choice(names))}"
    return machine.line(**when)


def pick(machine):
    """The foundings are seldom touched: all hangs on them."""
    first = 1 if machine.rng.random() < 0.05 else min(machine.founded, len(machine.plays) - 1)
    return machine.rng.choice(machine.plays[first:])


def order(machine):
    machine.record(line(machine))


def submit(machine):
    for _ in range(3):
        machine.requests.submit(machine.line())
    machine.rng.choice([accept, accept, order])(machine)


def accept(machine):
    if waiting := machine.requests.waiting():
        machine.requests.accept(machine.rng.sample(waiting, machine.rng.randint(1, len(waiting))))
        machine.rng.choice([undo, overturn, advance, order])(machine)


def run_partly(machine):
    """A line that is given twice is often refused the second time."""
    first, second = machine.line(), machine.line()
    machine.run_partly([first, first, second])


def post_faces_and_think_again(machine):
    if nations := machine.nations():
        nation = quote(machine.rng.choice(nations))
        if posted := machine.record(machine.posted_faces(nation)):
            machine.record("advance")
            other = machine.rng.choice([None, machine.posted_faces(nation)])
            machine.overturn(posted.entries[0].number, other)


def advance(machine):
    machine.record("advance")


def undo(machine):
    if len(machine.plays) > machine.founded:
        machine.undo()
        machine.rng.choice([undo, Machine.redo, order])(machine)


def overturn(machine):
    play, rng = pick(machine), machine.rng
    if play.dice and rng.random() < 0.8:
        die = rng.choice(machine.game.campaign.audit(play.number).revisions[-1].dice or [None])
        if die:
            machine.overturn(play.number, dice=[f"{die.purpose}={rng.randint(1, die.sides)}"])
    elif rng.random() < 0.5:
        # A roll's die hangs on its reason, and the oracle does not know who may read the old one.
        new = line(machine, month=play.month)
        machine.overturn(play.number, f"{new} --why again" if new.startswith("roll ") else new)
    else:
        machine.overturn(play.number)


def insert(machine):
    play = pick(machine)
    where = machine.rng.choice([{"before": play.number}, {"month": play.month}])
    machine.insert(line(machine, month=play.month), **where)


def aside(machine):
    number = machine.rng.choice(machine.plays).number
    machine.aside(machine.rng.choice(["hide", "reveal"]), number)
    machine.aside("open_dispute", number, NATIONS[0], "unfair")


def reopen(machine):
    machine.game.reopen()
    machine.check(unchanged=len(machine.plays))


WEIGHTS = {
    order: 7,
    submit: 2,
    accept: 1,
    advance: 3,
    run_partly: 1,
    post_faces_and_think_again: 1,
    undo: 2,
    Machine.redo: 1,
    overturn: 4,
    insert: 3,
    aside: 1,
    reopen: 1,
}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("rules", "addons"), EVERY_GAME)
def test_any_mix_of_commands_matches_naive_recomputation(start, monkeypatch, rules, addons, seed):
    monkeypatch.setattr(aggregates, "SNAPSHOT_BYTES", 400)
    machine = Machine(start(rules, addons), f"{rules} {addons} {seed}")
    for founding in machine.founding():
        machine.record(founding)
    machine.founded = len(machine.plays)
    steps = machine.rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=STEPS)
    for scene in scenes(rules):
        steps.insert(machine.rng.randrange(STEPS), scene)
    for step in steps:
        step(machine)
    machine.finish()
    assert machine.game.campaign.verify().snapshots > 0
