"""Shapes that chance alone would seldom reach. Each is played once, somewhere in a random game.

A scene asserts only that it reached its shape. The machine judges what the ledger made of it.
"""

from functools import partial


def number(machine, line):
    return machine.record(line).entries[0].number


def newcomer(machine):
    name = machine.fresh()
    return name, number(machine, machine.founding_of(name))


def renamed_back(machine):
    """A name is given twice to one thing, and the first giving is corrected."""
    name, founding = newcomer(machine)
    alias = machine.fresh()
    first = number(machine, f"rename {name} {alias}")
    machine.record(f"rename {alias} {name}")
    assert machine.overturn(founding, f"{machine.founding_of(name)} --why misread")
    machine.record(f"rename {name} {alias}")
    assert machine.overturn(first)
    assert machine.insert(f"rename {name} {alias}", before=first)
    assert not machine.insert(machine.founding_of(alias), before=founding)


def founded_again(machine):
    """Two lapsed entries, which had the same die in turn, revive together."""
    foundings, name = [], machine.fresh()
    for _ in range(2):
        foundings.append(number(machine, machine.founding_of(name)))
        machine.record(f"roll 2d100 --for {name}")
        assert machine.overturn(foundings[-1]).lapsed
    assert len(machine.insert(machine.founding_of(name), before=foundings[0]).revived) == 2


def dice_dropped(machine):
    """An entry stops rolling, and later rolls again, when a lower key has come free."""
    first, second = (number(machine, "roll 3d100") for _ in range(2))
    machine.overturn(first)
    machine.overturn(second, "note nothing")
    assert machine.overturn(second, "roll 3d100")


def captured(machine):
    """Several battalions change hands at once, and then one of them never was."""
    (victor, _), (loser, _) = newcomer(machine), newcomer(machine)
    machine.record("house-rule truce-months 0")
    machine.record(f"rule {victor} --add barracks --add barracks --why war")
    machine.record(f'rule {victor} --set "6 barracks level, 6 barracks-2 level" --why war')
    first, _ = (number(machine, f"rule {loser} --add barracks --why war") for _ in range(2))
    for _ in range(5):
        machine.record(f"battle {victor} {loser} --now")
        if occupation := machine.record(f"occupy {victor} {loser}"):
            break
    assert occupation
    machine.overturn(first)
    assert machine.plays[-1].status == "standing"


def attack_moved(machine):
    """A month's first attack is taken away, and another day gets one."""
    name, _ = newcomer(machine)
    machine.record("house-rule attacks on")
    for _ in range(2):
        machine.record("advance")
    month = next(p for p in reversed(machine.plays) if any(d.purpose == "attack" for d in p.dice))
    for faces in ("20,20,1", "1,20,1", "1,20,20"):
        machine.overturn(month.number, dice=[f"{name}.attack={faces}"])
    assert machine.plays[machine.index(month.number)].numbers


def play(scene, machine):
    """It is undone afterwards, so that its nations do not slow the rest of the game."""
    before = len(machine.undoable)
    scene(machine)
    machine.undo(len(machine.undoable) - before)


def scenes(rules):
    own = {"crowns": [captured], "domain": [attack_moved]}
    every = renamed_back, founded_again, dice_dropped, *own.get(rules, [])
    return [partial(play, scene) for scene in every]
