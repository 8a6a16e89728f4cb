"""Everything that a ruleset or an add-on is written with. It does no input or output."""

from .command import Command
from .errors import Refused
from .events import Event, State
from .fields import Arg, Flag, Opt
from .goods import COPPER, goods_text, money_text
from .house_rules import HouseRule
from .names import SETTLEMENT, Names, Source
from .orders import Order, Query
from .page import Block, Heading, Line, Readable, Table
from .permission import Permission
from .ranges import moved
from .ruleset import Addon, Concern, Facts, Quantity, Ruleset, Sheet, declared_in, house_rules_in
from .syntax import quote
from .text import listing, normalise, plural, slug, unknown
from .turn import Turn
from .values import (
    MONEY,
    NAME,
    NATION,
    PLACE,
    SWITCH,
    TEXT,
    WORD,
    Choice,
    Goods,
    Ref,
    Value,
    Whole,
    Wholes,
)
from .view import View

__all__ = [
    "COPPER", "MONEY", "NAME", "NATION", "PLACE", "SETTLEMENT", "SWITCH", "TEXT", "WORD",
    "Addon", "Arg", "Block", "Choice", "Command", "Concern", "Event", "Facts", "Flag", "Goods",
    "Heading", "HouseRule", "Line", "Names", "Opt", "Order", "Permission", "Quantity", "Query",
    "Readable",
    "Ref", "Refused", "Ruleset", "Sheet", "Source", "State", "Table", "Turn", "Value", "View",
    "Whole", "Wholes", "declared_in", "goods_text", "house_rules_in", "listing",
    "money_text", "moved", "normalise", "plural", "quote", "slug", "unknown",
]  # fmt: skip
