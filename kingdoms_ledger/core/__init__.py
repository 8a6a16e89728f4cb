"""Everything that a ruleset or an add-on is written with. It does no input or output."""

from .basics.command_line import quote
from .basics.errors import Refused
from .basics.goods import COPPER, goods_text, money_text, shortfall
from .basics.messages import UNDO, Call, ForCommandLine, ForDM, Message, Option, Placeholder, joined
from .basics.page import Block, Heading, Line, PriceRow, Readable, Table
from .basics.phrases import change_text, gain_text, numbered, split_number, sum_text, trade_text
from .basics.text import listing, normalise, plural, slug, unknown
from .contract.adoption import Adoption
from .contract.declarations import Command, HouseRule, declared_in, events_in, house_rules_in
from .contract.fields import Arg, Flag, Opt, call_for
from .contract.forces import Forces
from .contract.numbers import NamedNumbers, NumberChange, Numbers, Quantity, moved
from .contract.orders import Order, Permission, Query
from .contract.phrasing import Cue, Phrasing
from .contract.ruleset import Addon, Concern, Facts, Risk, Ruleset, Sheet
from .contract.sentence import Sentence
from .contract.turn import Turn
from .contract.values import (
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
from .contract.view import View
from .model.events import Event, Prominence, State
from .model.names import SETTLEMENT, Names, Source
from .parts.homebrew.state import Defined, Definition, defined
from .parts.homebrew.support import BuildingInPlay, HomebrewSupport, Hosting, defined_stock
from .parts.ruling import Rule
from .parts.treaties.armies import SIGHTINGS, allies, warn_if_allied
from .stock.moving import move, pay_for
from .stock.protocol import Stock, stock_of
from .stock.trading import deal_with_merchants, exchange, require_stock

# The names that release 1.1 gave these two classes.
Change = NumberChange
Standing = BuildingInPlay

__all__ = [
    "COPPER", "MONEY", "NAME", "NATION", "PLACE", "SETTLEMENT", "SIGHTINGS", "SWITCH", "TEXT",
    "UNDO", "WORD", "Addon", "Adoption", "Arg", "Block", "BuildingInPlay", "Call", "Change",
    "Choice", "Command", "Concern", "Cue", "Defined", "Definition", "Event", "Facts", "Flag",
    "ForCommandLine", "ForDM", "Forces", "Goods", "Heading", "HomebrewSupport", "Hosting",
    "HouseRule", "Line", "Message", "NamedNumbers", "Names", "NumberChange", "Numbers", "Opt",
    "Option", "Order", "Permission", "Phrasing", "Placeholder", "PriceRow", "Prominence",
    "Quantity", "Query", "Readable", "Ref", "Refused", "Risk", "Rule", "Ruleset", "Sentence",
    "Sheet", "Source", "Standing", "State", "Stock", "Table", "Turn", "Value", "View", "Whole",
    "Wholes", "allies", "call_for", "change_text", "deal_with_merchants", "declared_in", "defined",
    "defined_stock", "events_in", "exchange", "gain_text", "goods_text", "house_rules_in", "joined",
    "listing", "money_text", "move", "moved", "normalise", "numbered", "pay_for", "plural", "quote",
    "require_stock", "shortfall", "slug", "split_number", "stock_of", "sum_text", "trade_text",
    "unknown", "warn_if_allied",
]  # fmt: skip
