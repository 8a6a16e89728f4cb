"""Everything that a ruleset or an add-on is written with. It does no input or output."""

from .adoption import Adoption
from .command import Command
from .declarations import declared_in, events_in, house_rules_in
from .errors import Refused
from .events import Event, Prominence, State
from .fields import Arg, Flag, Opt
from .goods import COPPER, goods_text, money_text
from .homebrew.hosting import Hosting, Standing, defined_stock
from .homebrew.moving import pay_for
from .homebrew.naming import Defined, defined
from .homebrew.state import Definition
from .house_rules import HouseRule
from .names import SETTLEMENT, Names, Source
from .numbers import Change, NamedNumbers, Numbers, Quantity
from .orders import Order, Query
from .page import Block, Heading, Line, Readable, Table
from .permission import Permission
from .ranges import moved
from .risks import Risk
from .ruleset import Addon, Concern, Facts, Ruleset, Sheet
from .stock import move
from .syntax import quote
from .text import listing, normalise, plural, slug, unknown
from .trading import deal_with_merchants, exchange, require_stock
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
    "WORD", "Addon", "Adoption", "Arg", "Block", "Change", "Choice", "Command", "Concern",
    "Defined", "Definition", "Event", "Facts", "Flag", "Goods", "Heading", "Hosting", "HouseRule",
    "Line", "NamedNumbers", "Names", "Numbers", "Opt", "Order", "Permission", "Prominence",
    "Quantity", "Query", "Readable", "Ref", "Refused", "Risk", "Ruleset", "Sheet", "Source",
    "Standing", "State", "Table", "Turn", "Value", "View", "Whole", "Wholes", "allies",
    "change_text", "deal_with_merchants", "declared_in", "defined", "defined_stock", "events_in",
    "exchange", "gain_text", "goods_text", "house_rules_in", "listing", "money_text", "move",
    "moved", "normalise", "numbered", "pay_for", "plural", "quote", "require_stock",
    "slug", "split_number",
    "sum_text", "trade_text", "unknown", "warn_if_allied",
]  # fmt: skip
