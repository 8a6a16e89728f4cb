"""Every order says who may give it, in terms of its own fields."""

import pytest

from kingdoms_ledger import catalogue, installed_addons, installed_rulesets
from kingdoms_ledger.core import Order, Ref
from kingdoms_ledger.core.contract.fields import fields_of

PARTS = [*map(catalogue.ruleset, installed_rulesets()), *map(catalogue.addon, installed_addons())]
THE_DMS = {
    "blank": "found",
    "crowns": "found boost",
    "civilization": "found",
    "tribes": "found",
    "khalharum": "found event move-mark donate appoint",
    "domain": "found resolve dragon wake check trophy craft",
    "market": "price",
    "moods": "mood",
}


def orders(part):
    return [verb for group in part.verbs.values() for verb in group if issubclass(verb, Order)]


@pytest.mark.parametrize("name", THE_DMS)
def test_only_founding_and_the_dms_word_declare_nothing(name):
    part = next(part for part in PARTS if part.name == name)
    assert {o.verb for o in orders(part) if not o.permission} == set(THE_DMS[name].split())


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.name)
def test_a_permission_names_things_and_withholds_only_what_may_be_left_out(part):
    for order in (order for order in orders(part) if order.permission):
        fields, may = {field.name: field for field in fields_of(order)}, order.permission
        for name in filter(None, (may.actor, *may.consent, may.takes)):
            assert isinstance(fields[name].spec.value, Ref), (order.verb, name)
        assert not any(fields[name].required for name in may.dm_only), order.verb
