"""Everything that a ruleset or an add-on is written with. It does no input or output."""

from .adoption import Adoption
from .command import Command
from .errors import Refused
from .events import Event, Prominence, State
from .fields import Arg, Flag, Opt
from .goods import COPPER, goods_text, money_text
from .house_rules import HouseRule
from .names import SETTLEMENT, Names, Source
from .numbers import Change, NamedNumbers, Numbers, Quantity
from .orders import Order, Query
from .page import Block, Heading, Line, Readable, Table
from .permission import Permission
from .ranges import moved
from .risks import Risk
from .ruleset import Addon, Concern, Facts, Ruleset, Sheet, declared_in, events_in, house_rules_in
from .syntax import quote
from .text import listing, normalise, plural, slug, unknown
from .trading import deal_with_merchants, exchange
from .treaties.alliances import allies, warn_if_allied
from .treaties.sightings import SIGHTINGS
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
from .working import change_text, gain_text, numbered, split_number, sum_text, trade_text

__all__ = [
    "COPPER", "MONEY", "NAME", "NATION", "PLACE", "SETTLEMENT", "SIGHTINGS", "SWITCH", "TEXT",
    "WORD", "Addon",
    "Adoption", "Arg", "Block", "Change", "Choice", "Command", "Concern", "Event", "Facts", "Flag",
    "Goods", "Heading", "HouseRule", "Line", "NamedNumbers", "Names", "Numbers", "Opt", "Order",
    "Permission", "Prominence", "Quantity", "Query", "Readable", "Ref", "Refused", "Risk",
    "Ruleset", "Sheet", "Source", "State", "Table", "Turn", "Value", "View", "Whole", "Wholes",
    "allies", "change_text", "deal_with_merchants", "declared_in", "events_in", "exchange",
    "gain_text", "goods_text", "house_rules_in", "listing", "money_text", "moved", "normalise",
    "numbered", "plural", "quote", "slug", "split_number", "sum_text", "trade_text", "unknown",
    "warn_if_allied",
]  # fmt: skip
