"""Lines for any order, made up from its declaration, so that a new order needs no list here."""

from kingdoms_ledger.core import Order, quote
from kingdoms_ledger.core.contract.fields import fields_of
from kingdoms_ledger.core.contract.values import Ref
from kingdoms_ledger.core.language.syntax import parse_given


def dm_view(campaign):
    """The DM's view, with its states read, so that it outlasts the reading."""
    with campaign._ledger.read(None) as point:
        view = point.view()
        for nation in view.world.nations:
            view.facts(nation)
        return view


def orders_in(view):
    verbs = view.game.verbs(view.world.addons)
    return {verb: order for verb, order in verbs.items() if issubclass(order, Order)}


def made_up(verb, view, rng, spared, new_name):
    """The verb's example with this campaign's things and choices, and none of `spared`'s."""
    orders = orders_in(view)
    order = orders[verb]
    example = parse_given(verb + order.example.removeprefix(order.verb), orders).typed
    words = [verb]
    for field in fields_of(order):
        value, typed = field.spec.value, example.get(field.name)
        if typed is None:
            continue
        choices = list(value.choices(view)) if value else []
        if isinstance(value, Ref):
            # A word such as "everyone" names no one thing, and would include `spared`.
            named = ((choice, view.name.find(choice)) for choice in choices)
            choices = [c for c, things in named if things and view.holder(things[0]) != spared]
        if choices and (isinstance(value, Ref) or rng.random() < 0.5):
            typed = [rng.choice(choices)]
        elif field.name == "name" and rng.random() < 0.5:
            typed = [new_name]
        words += [f"{field.flag} {quote(word)}".strip() for word in typed] or [field.flag]
    return " ".join(words)
