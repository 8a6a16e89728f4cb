"""What Discord offers while a player types. All of it comes from their own seat."""

from collections.abc import Iterable

from ..campaign.seat import Seat
from ..core.basics.command_line import quote
from ..core.basics.text import normalise
from ..core.language.quoting import split_words

_MOST_STEMS = 6
_MOST_LINES = 100


def matching(typed: str, names: Iterable[str]) -> list[str]:
    """The names that contain what was typed. The closest is first, since Enter takes that one."""
    wanted = normalise(typed)
    found = (name for name in names if wanted in normalise(name))
    return sorted(found, key=lambda name: (normalise(name) != wanted, normalise(name).find(wanted)))


def order_lines(seat: Seat, typed: str) -> list[str]:
    """Suggestions for a half-typed order: each whole order that is a word or two further on.

    The line as it stands comes first, so that pressing Enter never alters it.
    """
    words = split_words(typed + '"' if typed.count('"') % 2 else typed)
    # Discord trims the text, so the last word may be finished although no space follows it.
    *before, last = words or [""]
    stems = [[*before, name] for name in matching(last, _next_words(seat, before))]
    longer = [[*stem, name] for stem in stems[:_MOST_STEMS] for name in _next_words(seat, stem)]
    lines = [" ".join(map(quote, each)) for each in (*stems, *longer)]
    return [typed.strip(), *seat.whole_orders(lines[:_MOST_LINES])]


def _next_words(seat: Seat, words: list[str]) -> list[str]:
    if not words:
        return [form.verb for form in seat.forms().forms]
    names = seat.completions(words)
    if len(words) == 1 and (nation := seat.about().nation) in names:
        return names + seat.completions([*words, nation])  # a player may leave their own out
    return names
