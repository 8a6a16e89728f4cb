"""A definition in words."""

from ...basics.goods import goods_text
from ...basics.text import plural
from ...stock.amounts import amounts_text
from .state import Definition, Row


def faces_text(row: Row) -> str:
    return ",".join(str(a) if a == b else f"{a}-{b}" for a, b in row.faces)


def sentence(text: str) -> str:
    return text + "." if text[-1:].isalnum() else text


def summary(found: Definition) -> str:
    """All but a table's rows."""
    period = (
        "every opening" if found.every == 1 else f"an opening every {plural(found.every, 'month')}"
    )
    cost = {good: amount for good, amount in found.cost.items() if amount}
    sentences = (
        (found.cost, f"It costs {goods_text(cost)}."),
        (found.upkeep, f"Its upkeep is {goods_text(found.upkeep)} a month."),
        (found.yields, f"It yields {amounts_text(found.yields)} a month."),
        (found.gives, f"It gives {amounts_text(found.gives)} while it works."),
        (found.die, f"Its die is a d{found.die}."),
        (found.every, f"Each nation draws from it at {period}."),
        (found.text, sentence(found.text)),
    )
    return " ".join(text for given, text in sentences if given)
