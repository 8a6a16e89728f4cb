"""What a forecast gives the odds of."""

from msgspec import Struct


class Risk(Struct, frozen=True):
    """It ends the sentence "Karrak has a 34% chance of": "losing a category", to "hunger"."""

    what: str
    cause: str = ""
