"""A seat answers alike in two campaigns that differ only in what its nation may not know.

Its methods are found, not listed, and their arguments are made up from their signatures.
"""

import inspect
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from types import NoneType, UnionType
from typing import Union, get_args, get_origin, get_type_hints

import pytest

from kingdoms_ledger import KingdomsError, Readable, Rename, Seat, installed_rulesets, render
from kingdoms_ledger.reports.players.drafts import Draft
from tests.contract.twins import DIFFERENCES, READER, STRANGER, Twins, filled
from tests.promises.python_names import annotation_names
from tests.support.random_play import ADDONS, NATIONS

pytestmark = pytest.mark.usefixtures("frequent_snapshots")
SEEDS = range(int(os.environ.get("SEEDS", "1")))
CALLS = 5
ADMITTED = re.compile(r"(?<=\d-)[0-9a-f]{32}|\d{4}-\d\d-\d\d(T| | at )\d\d:\d\d(:\d\d)?")
"""Seals and times."""
ANNOTATION_NAMES = annotation_names(Seat.__module__)
SLOW = {"chronicle": 1, "map": 2, "forecast": 2}
ALWAYS_ASKED = [
    lambda curious: [("history", {"everything": True})],
    lambda curious: [("map", {"month": month}) for month in curious.fitting["month"][::3]],
    lambda curious: [("rules", {"place": place}) for place in curious.fitting["place"]],
    lambda curious: [("draft", {"order": line}) for line in curious.offers],
    lambda curious: [("submit", {"text": line}) for line in curious.offers],
    lambda curious: [("compose", {"verb": "treaty", **offer}) for offer in curious.treaties],
    lambda curious: [("submit", {"text": "\n".join(curious.messages)})],
]
"""Each line gives calls that chance might miss, as a seat's method and its arguments."""


class Curious:
    """What a player might try: mostly what fits the argument's name, and sometimes anything."""

    def __init__(self, twins):
        self.rng = twins.rng
        seat, campaign = twins.campaigns[0].seat(READER), twins.campaigns[0]
        secrets = [filled(word, own) for word in twins.words[-3:] for own in DIFFERENCES]
        last = int(campaign.seal().seal.partition("-")[0])
        self.names = [*NATIONS, *secrets, *(f"{word}a" for word in secrets), "", "Nowhere"]
        self.verbs = [verb.name for verb in campaign.verbs()]
        self.fitting = {
            "month": range(seat.about().month + 1),
            "since": range(seat.about().month + 1),
            "as_of": [*twins.sealed, *twins.opened, *range(5, last)[::9]],
            "entry": [*twins.sealed, *twins.plain],
            "dispute": range(1, 4),
            "place": seat.completions(),
            "quantity": seat.quantities(READER),
            "topic": [*campaign.rules().topics, *seat.completions()],
            "orders": [[twins.line()] for _ in range(4)],
            "order": [Rename(name, "Newname") for name in self.names],
            "form": [Draft(form.verb) for form in seat.forms().forms],
            "runs": [3],
            "verb": [form.verb for form in seat.forms().forms],
            "text": [twins.line() for _ in range(4)],
            "number": range(1, seat.requests().requests[-1].number + 2),
        }
        places = [place.strip('"') for place in (*twins.foreign_places, *NATIONS[1:])]
        self.offers = [f'treaty "{place}" --terms peace' for place in places]
        # Near misses of secret names, in ordinary words, must get the same guess in both twins.
        targets = [
            *places[:2],
            *(name[:-1] + "x" + name[-1] for name in secrets[-2:]),
            *secrets[-2:],
        ]
        self.messages = [
            *(f"I'd like to secretly make an alliance with {name}" for name in targets),
            *(f"We attack {name} at dawn" for name in targets[::2]),
            "deal",
        ]
        self.treaties = [
            {"answers": {"place": [READER], "partner": [p], "terms": ["peace"]}, "private": True}
            for p in places
        ]
        self.numbers = [-1, 0, 1, 2, last, last + 1, 10**20]

    def arguments(self, method, plain):
        """With `plain`, only those that it needs, and fitting ones."""
        hints = get_type_hints(method, ANNOTATION_NAMES)
        return {
            name: self.value(name, hints[name], plain)
            for name, parameter in inspect.signature(method).parameters.items()
            if parameter.default is parameter.empty
            or name == "runs"  # the default takes seconds
            or not (plain or self.rng.random() < 0.5)
        }

    def answer_to(self, question):
        offered = [*question.own, *question.choices] or ["1"]
        return self.rng.choice(offered if self.rng.random() < 0.7 else self.names)

    def value(self, name, kind, plain):
        rng = self.rng
        fitting = self.fitting.get(name.removeprefix("from_").removeprefix("to_"))
        if fitting and (plain or name in ("order", "form") or rng.random() < 0.7):
            return rng.choice(fitting)
        if get_origin(kind) in (Union, UnionType):
            kind = next(each for each in get_args(kind) if each is not NoneType)
        if kind is bool:
            return True
        if kind is int:
            return 1 if plain else rng.choice(self.numbers)
        if kind is str:
            return "why not?" if plain else rng.choice(self.names)
        if get_origin(kind) is Mapping:
            return {}
        if get_origin(kind) in (Sequence, Iterable, list):
            return [rng.choice(self.verbs), *rng.sample(self.names, rng.randrange(2))]
        raise AssertionError(f"Teach Curious.value to make up {name}: {kind}.")


def answer(seat, name, arguments):
    try:
        found = getattr(seat, name)
        result = found(**arguments) if callable(found) else found
    except KingdomsError as refusal:
        return repr((type(refusal), refusal.args, refusal.suggestion, vars(refusal)))
    if name == "map" and not arguments:  # drawing is slow, so only today's map is drawn
        return render(result, "json") + result.html() + sha256(result.png()).hexdigest()
    if isinstance(result, Readable):
        result = render(result, "json") + render(result, "text")
    return ADMITTED.sub("", str(result))


def where_they_part(*answers):
    differing = (at for at, pair in enumerate(zip(*answers, strict=False)) if len(set(pair)) > 1)
    start = max(next(differing, min(map(len, answers))) - 80, 0)
    return "\n".join(repr(each[start : start + 200]) for each in answers)


def questions(curious, seat):
    for name in (name for name in dir(Seat) if not name.startswith("_")):
        found = getattr(seat, name)
        if not callable(found):
            yield name, {}
            continue
        for call in range(SLOW.get(name, CALLS)):
            yield name, curious.arguments(found, plain=call == 0)
    for calls in ALWAYS_ASKED:
        yield from calls(curious)
    guessed = [each.number for each in seat.requests().requests if each.guess]
    assert guessed
    for number in guessed[-2:]:
        yield from ((name, {"number": number}) for name in ("changes", "confirm"))
    for dispute in seat.disputes().disputes:
        yield "evidence", {"dispute": dispute.number}
    for form in seat.forms().forms:
        for _ in range(2):
            answers = {each.name: [curious.answer_to(each)] for each in form.questions}
            yield "compose", {"verb": form.verb, "answers": answers, "private": True}
        yield "form", {"verb": form.verb}
        yield "submit_form", {"form": Draft(form.verb, answers)}
        with suppress(KingdomsError):
            yield "submit_order", {"order": seat.fill(form.verb, answers), "private": True}
    for verb in curious.verbs:
        # Some of these names belong to something secret in one twin alone.
        yield "submit", {"text": f"{verb} {curious.rng.choice(curious.names)}\n{verb} {STRANGER}"}
        yield from (("completions", {"words": [verb, *[READER] * n]}) for n in range(2))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("rules", installed_rulesets())
def test_a_seat_cannot_tell_twin_campaigns_apart(start, rules, seed):
    addons = () if seed % 2 else ADDONS
    twins = Twins([start(rules, addons), start(rules, addons)], f"{rules} {seed}")
    twins.play(rounds=2)
    seats = [campaign.seat(READER) for campaign in twins.campaigns]

    leaks, asked = {}, set()
    for name, arguments in questions(Curious(twins), seats[0]):
        question = repr((name, arguments, twins.campaigns[0].seal()))
        if question in asked:  # nothing has been recorded since, so the answers would be the same
            continue
        asked.add(question)
        first, second = (answer(seat, name, arguments) for seat in seats)
        if first != second:
            leaks.setdefault(name, f"{name} {arguments}\n{where_they_part(first, second)}")
    assert not leaks, "\n".join(leaks.values())
    assert len(twins.given_in_secret) >= 10

    strangers = [campaign.seat(STRANGER) for campaign in twins.campaigns]
    assert answer(strangers[0], "history", {}) != answer(strangers[1], "history", {})
