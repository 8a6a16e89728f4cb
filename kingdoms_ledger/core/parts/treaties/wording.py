"""A treaty in words, for the story and for the sheet."""

from ...basics.text import plural
from ...model.names import Names
from .state import Terms


def payment_text(terms: Terms, name: Names) -> str:
    """Camelot gives Karrak 2 coal for 1 metal"""
    payer, payee = terms.sides if terms.sides[0].pays else terms.sides[::-1]
    for_what = f" for {payee.words}" if payee.pays else ""
    return f"{name(payer.place)} gives {name(payee.place)} {payer.words}{for_what}"


def schedule_text(terms: Terms) -> str:
    """every 3 months from month 2, 4 times"""
    if terms.times == 1:
        return f"once, in month {terms.first}"
    period = "month" if terms.every == 1 else plural(terms.every, "month")
    times = f", {terms.times:,} times" if terms.times else ""
    return f"every {period} from month {terms.first}{times}"


def clauses(terms: Terms, name: Names) -> list[str]:
    """A sentence for each thing that the ledger will see to."""
    found = []
    if terms.first is not None:
        found.append(f"{payment_text(terms, name)}, {schedule_text(terms)}.")
    if terms.ally:
        found.append("They are allies.")
    if terms.until is not None:
        found.append(f"It ends with month {terms.until}.")
    return found


def own_words(terms: Terms) -> str:
    return f"Its terms: {terms.text}" if terms.text else ""
