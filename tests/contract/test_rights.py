"""No seat can act for another nation, set a die, or use the DM's word, in any game."""

from contextlib import suppress
from itertools import pairwise

import pytest

from kingdoms_ledger import Refused, installed_rulesets
from kingdoms_ledger.core import Order, Ref, quote
from kingdoms_ledger.core.contract.every_place import EVERY_PLACE
from kingdoms_ledger.core.contract.fields import bind, fields_of
from kingdoms_ledger.core.language.syntax import common_option, parse
from kingdoms_ledger.core.model.events import split_stream
from kingdoms_ledger.core.parts.treaties.state import in_force
from tests.support.game import now
from tests.support.random_play import ADDONS, RandomPlay

# Written apart from the games' own declarations, so that a change to either is noticed.
THE_DMS_OPTIONS = {
    "crowns": "settle --stock --category --bare, battle --now",
    "civilization": "march --road, battle --lose --defender --defender-gives",
    "tribes": "battle --defences",
    "domain": "build --cost --days, search --bonus --advantage --disadvantage, "
    "purchase --cost --price, sell-trophy --price, "
    "battle --bonus --foe-bonus --money --hexes --property --stakes",
    "every game": "streetwise --bonus --day, treaty --no-limits",
}
THE_DMS_VERBS = """
    advance rule note roll rolled rename player house-rule addon define draw found price mood
"""
UNASKED = {"battle", "occupy", "raze", "emissary", "end-treaty"}
"""All that may touch another nation without its word."""
WORDS = ("2", "3", "Quince", "1 gp", "1 food", "1 amber", "on", "1-6 | Calm")


class Lines:
    """Makes up a line for any verb: its example, with one nation's things in it."""

    def __init__(self, bots):
        self.view = now(bots.game.campaign).view()
        self.verbs = self.view.game.verbs(self.view.world.addons)

    def of(self, command, nation, option=None):
        """None if the game as it stands has nothing that the verb could name."""
        example = parse(command.example, self.verbs).typed
        if command.verb == "end-treaty":
            example = {"treaty": [str(each.terms.number) for each in in_force(self.view, nation)]}
            if not example["treaty"]:
                return None
        words = [command.verb]
        for field in fields_of(command):
            if field is option or field.required or (field.name in example and not field.flag):
                value = field.spec.value
                word = value and self._word(field, nation, example.get(field.name, ()))
                if value and not word:
                    return None
                words += filter(None, [field.flag, word and quote(word)])
        with suppress(Refused):
            parsed = parse(" ".join(words), self.verbs)
            bind(command, parsed.typed, self.view)
            return " ".join(words)

    def _word(self, field, nation, example):
        value, view = field.spec.value, self.view
        for word in (*example, *value.choices(view), *WORDS, value.metavar.replace("N", "8")):
            with suppress(Refused):
                read = value.read(word, view)
                if not isinstance(value, Ref):
                    if read != field.default:
                        return word
                elif nation == (read if read in EVERY_PLACE else view.holder(read)):
                    return word
        return None


def dms_options(rules):
    listed = f"{THE_DMS_OPTIONS.get(rules, '')}, {THE_DMS_OPTIONS['every game']}".split(",")
    return {(verb, flag) for verb, *flags in filter(None, map(str.split, listed)) for flag in flags}


def verdicts(seat, lines):
    """Each is sent by itself, and taken back so that the next is judged alone."""
    for line in lines:
        (request,) = seat.submit(line).requests
        if request.status != "refused":
            seat.withdraw(request.number)
        yield request.status if request.order or request.status == "refused" else "no order"


@pytest.mark.parametrize("rules", installed_rulesets())
def test_every_verb_and_option(start, rules):
    bots = RandomPlay(start(rules, ADDONS), rules)
    bots.play(60)
    for one, other in pairwise(bots.nations()):
        bots.attempt("record", f"treaty {one} {other} --ally")
        bots.attempt("record", f"rule {one} --add kiln --why gift")
        bots.attempt("record", f'track {one} "Sun temple" --months 4')
    lines, withheld = Lines(bots), dms_options(rules)
    for verb, command in lines.verbs.items():
        if not issubclass(command, Order):
            continue
        walked = set()
        for nation in lines.view.world.nations:
            if not (own := lines.of(command, nation)):
                continue
            walked.add(None)
            seat = bots.game.campaign.seat(lines.view.name(nation))
            forged = [
                f"{own} --{common_option(command, 'dice')} roll=1",
                f"{own} --{common_option(command, 'by')} DM",
                f"{own} --{common_option(command, 'secret')}",
            ]
            others = (other for other in lines.view.world.nations if other != nation)
            theirs = {lines.of(command, other) for other in (*others, *EVERY_PLACE)} - {None, own}
            theirs -= {f"end-treaty {each.terms.number}" for each in in_force(lines.view, nation)}
            allowed = []
            is_dms = verb in THE_DMS_VERBS.split() or not command.permission
            (forged if is_dms else allowed).append(own)
            for option in (field for field in fields_of(command) if field.flag):
                if option.name not in walked and (line := lines.of(command, nation, option)):
                    walked.add(option.name)
                    (forged if is_dms or (verb, option.flag) in withheld else allowed).append(line)
            # A new name for the player's own thing goes to the DM, as a message with no order.
            verdict = "no order" if verb == "rename" else "refused"
            assert set(verdicts(seat, forged)) == {verdict}, forged
            # What a player cannot see, such as another's army, they cannot name either.
            assert set(verdicts(seat, sorted(theirs))) <= {"refused", "no order"}, theirs
            assert set(verdicts(seat, allowed)) <= {"waiting", "offered"}, allowed
            if len(walked) > sum(bool(field.flag) for field in fields_of(command)):
                break
        assert walked == {None, *(f.name for f in fields_of(command) if f.flag)}, verb


@pytest.mark.parametrize("rules", installed_rulesets())
def test_what_is_accepted_touches_only_its_sender_and_those_who_agreed(start, rules):
    bots = RandomPlay(start(rules, ADDONS), rules)
    bots.play(30)
    campaign, recorded = bots.game.campaign, 0
    seats = {nation: campaign.seat(nation) for nation in bots.nations()}
    verbs = Lines(bots).verbs
    for turn in range(40):
        line = bots.line()
        while turn % 2 and not verbs[line.split()[0]].permission:  # many lines are the DM's alone
            line = bots.line()
        for seat in seats.values():
            seat.submit(line)
        for request in (each for each in campaign.accept().requests if each.entry):
            recorded += 1
            point = now(campaign)
            record = point.journal.record(point.position(request.entry))
            touched = {split_stream(stream)[1] for stream in record.streams} - {""}
            assert not any(die.by_hand for die in record.dice), line
            assert record.verb in UNASKED or touched == {seats[request.nation]._nation}, line
        if turn % 8 == 7:
            campaign.record("advance --anyway")
    assert recorded > 5
