"""Two games written against release 1.1, which use its hooks exactly as 1.1 documented them.

They stand for the plug-ins that users have written, so never move them to a newer way of doing the
same thing. Barter gives only `holding` and `deal`. Harbours gives every other hook as well.
"""

from typing import Annotated

from msgspec import Struct

from kingdoms_ledger import core

GOODS = core.Choice("good", ("fish", "rope", core.COPPER))
BOAT_COST = 4
LARGEST_TRADE = 6


class Port(Struct):
    stock: dict[str, int] = {}
    buildings: list[str] = []
    idle: list[str] = []


class League(core.State):
    ports: dict[str, Port] = {}
    boats: dict[int, str] = {}
    trades: int = 0
    fame: int = 0


class Opened(core.Event, tag="opened"):
    port: str
    stock: dict[str, int]
    buildings: list[str] = []

    def apply(self, league):
        league.ports[self.port] = Port(dict(self.stock), list(self.buildings))

    def tell(self, name):
        return f"{name.nation} raises its flag over {name(self.port)}."


class Lost(core.Event, tag="lost"):
    port: str

    def apply(self, league):
        del league.ports[self.port]


class Stocked(core.Event, tag="stocked"):
    port: str
    goods: dict[str, int]
    story: str
    counted: bool = False

    def apply(self, league):
        stock = league.ports[self.port].stock
        stock.update({good: stock.get(good, 0) + n for good, n in self.goods.items()})
        league.trades += self.counted

    def tell(self, name):
        return f"{name(self.port)} {self.story}."


class Famed(core.Event, tag="famed"):
    fame: int

    def apply(self, league):
        league.fame = self.fame


class Built(core.Event, tag="built"):
    port: str
    kind: str

    def apply(self, league):
        league.ports[self.port].buildings.append(self.kind)


class Idled(core.Event, tag="idled"):
    port: str
    kind: str

    def apply(self, league):
        league.ports[self.port].idle.append(self.kind)


class TideTurned(core.Event, tag="tide-turned"):
    def apply(self, league):
        league.trades = 0
        for port in league.ports.values():
            port.idle.clear()


class Moored(core.Event, tag="moored"):
    boat: int
    port: str

    def apply(self, league):
        league.boats[self.boat] = self.port


class Found(core.Order):
    """Found a league with its ports."""

    verb, example = "found", "found Hansa Lubeck Riga"
    name: Annotated[str, core.Arg(core.NAME)]
    ports: Annotated[tuple[str, ...], core.Arg(core.NAME, many=True)]

    def carry_out(self, turn):
        league = turn.found(self.name)
        for name in self.ports:
            port = turn.christen(core.SETTLEMENT, name, league.id)
            turn.emit(league, Opened(port, {"fish": 10, "rope": 5, core.COPPER: 1000}))
        if len(turn.world.nations) == 1:
            turn.advise("When every league is founded", "advance")


class Launch(core.Order):
    """Launch a boat at a port."""

    verb, example = "launch", "launch Riga"
    permission = core.Permission("port")
    port: Annotated[str, core.Arg(core.PLACE)]

    def carry_out(self, turn):
        league, name = turn.nation(self.port), turn.name(self.port)
        rope = league.ports[self.port].stock["rope"]
        if rope < BOAT_COST:
            mend = f"rules {core.quote(name)}"
            raise core.Refused(f"{name} needs {BOAT_COST} rope and has {rope}.", suggestion=mend)
        turn.emit(league, Stocked(self.port, {"rope": -BOAT_COST}, "launches a boat"))
        turn.emit(league, Moored(turn.serial(league.id, "boat"), self.port))
        turn.warn(f"{name} has {rope - BOAT_COST} rope left.", "undo")


class Muster(core.Order):
    """Every port that has fish gives the league a boat."""

    verb, example = "muster", "muster Hansa"
    league: Annotated[str, core.Arg(core.NATION)]

    def carry_out(self, turn):
        league = turn.nation(self.league)
        for where, port in league.ports.items():
            if port.stock["fish"]:
                of = where if turn.ruleset.ties_serials else ""
                turn.emit(league, Moored(turn.serial(league.id, "boat", of=of), where))


class Sail(core.Order):
    """Sail a boat to any port."""

    verb, example = "sail", "sail Hansa 1 Genoa"
    league: Annotated[str, core.Arg(core.NATION)]
    boat: Annotated[int, core.Arg(core.Whole())]
    port: Annotated[str, core.Arg(core.PLACE)]

    def carry_out(self, turn):
        turn.emit(self.league, Moored(self.boat, self.port))


class Swap(core.Order):
    """Trade between two leagues' ports."""

    verb, example = "swap", 'swap Riga Genoa --give "1 fish"'
    permission = core.Permission("port", consent=["partner"])
    port: Annotated[str, core.Arg(core.PLACE)]
    partner: Annotated[str, core.Arg(core.PLACE)]
    give: Annotated[dict[str, int], core.Opt(core.Goods(), "What the port gives.")] = {}
    get: Annotated[dict[str, int], core.Opt(core.Goods(), "What it gets.")] = {}

    def carry_out(self, turn):
        core.exchange(turn, self.port, self.partner, self.give, self.get)

    def own_side(self, turn):
        core.require_stock(turn, self.port, self.give)


class Build(core.Order):
    """Raise one of the DM's buildings."""

    verb, example = "build", "build Riga kiln"
    permission = core.Permission("port")
    port: Annotated[str, core.Arg(core.PLACE)]
    kind: Annotated[str, core.Arg(core.Defined("building"))]

    def carry_out(self, turn):
        kind = core.defined(turn, self.kind, "building")
        core.pay_for(turn, self.port, _offer(turn, self.port, kind)[0], kind.name)
        turn.emit(turn.nation(self.port), Built(self.port, kind.name))


class LeagueSheet(core.Sheet, kw_only=True):
    ports: dict[str, Port]
    boats: dict[int, str]
    trades: int

    def sections(self):
        rows = [(name, core.goods_text(port.stock)) for name, port in self.ports.items()]
        return [core.Table(("Port", "Stock"), rows)]


class Barter(core.Ruleset[League]):
    name, title, state = "barter", "Barter", League
    events = (Opened, Lost, Stocked, Famed, Built, Idled, TideTurned, Moored)
    verbs = {"Leagues": (Found, Swap)}
    quantities = (
        *(core.Quantity(good, chart="stock") for good in GOODS.names),
        core.Quantity("fame"),
    )

    def sheet(self, view, league):
        return LeagueSheet(
            name=view.name(league.id),
            month=view.month,
            ports={view.name(where): port for where, port in league.ports.items()},
            boats={boat: view.name(where) for boat, where in league.boats.items()},
            trades=league.trades,
        )

    def facts(self, view, league):
        ports = {where: dict(port.stock) for where, port in league.ports.items()}
        return {league.id: {"fame": league.fame}, **ports}

    def capital(self, view, league):
        return next(iter(league.ports), None)

    def adjust(self, turn, place, quantity, amount):
        league = turn.nation(place)
        value = core.moved(quantity, self.amount_of(turn, place, quantity), amount, 0, None)
        story = f"is ruled {amount:+} {quantity}"
        turn.emit(
            league,
            Famed(value) if quantity == "fame" else Stocked(place, {quantity: amount}, story),
        )

    def holding(self, view, league, good):
        if good not in GOODS.names:
            return None
        return league.ports[self.capital(view, league)].stock[good]

    def deal(self, turn, league, goods, abroad):
        capital = self.capital(turn, league)
        for good, amount in goods.items():
            if league.ports[capital].stock[good] + amount > 20 and good == "fish":
                raise core.Refused(f"{turn.name(capital)} has ice for 20 fish and no more.")
        where = "abroad" if abroad else "at home"
        turn.emit(league, Stocked(capital, dict(goods), f"deals {where}", abroad))


def _standing(league):
    for where, port in league.ports.items():
        yield from (core.Standing(where, kind, kind) for kind in port.buildings)


def _offer(view, place, kind):
    has_one = kind.name in view.nation(place).ports[place].buildings
    return kind.cost | {"rope": 1}, "no: it has one" if has_one else ""


def _restock(turn, place, good, amount):
    turn.emit(turn.nation(place), Stocked(place, {good: amount}, f"stores {amount:+} {good}"))


def _idle(turn, building):
    turn.emit(turn.nation(building.place), Idled(building.place, building.kind))


class Harbours(Barter):
    name, title = "harbours", "Harbours"
    verbs = {"Leagues": (Found, Swap, Launch, Muster, Sail, Build)}
    force_words = ("boat", "boats")
    opening = (lambda turn, league: turn.emit(league, TideTurned()),)
    ties_serials = False
    """A test turns it on, to play the version that learned to give `of`."""
    hosting = core.Hosting(
        stocks=lambda league: {where: port.stock for where, port in league.ports.items()},
        restock=_restock,
        buildings=_standing,
        offer=_offer,
        idle=_idle,
        spent=("fame",),
        uses=lambda name: name == "boat",
    )

    def concerns(self, view, league):
        for where, port in league.ports.items():
            if not port.stock["fish"]:
                name = view.name(where)
                mend = f'rule {core.quote(name)} --gain "1 fish" --why alms'
                yield core.Concern(f"{name} has no fish.", mend, urgent=True)

    def prices(self, view, place):
        affordable = (
            "yes" if self.held_at(view, place, "rope") >= BOAT_COST else "no: too little rope"
        )
        rows = [("launch", f"{BOAT_COST} rope", affordable), ("A pilot", "ask the DM", "")]
        return [core.Table(("Order", "Price", "Affordable"), rows), core.Line("Tar is extra.")]

    def deal(self, turn, league, goods, abroad):
        core.deal_with_merchants(turn, self.capital(turn, league), goods, GOODS, abroad)

    def goods_words(self, goods):
        return core.goods_text(goods).replace(" fish", " barrels of fish")

    def held_at(self, view, place, good):
        if good not in GOODS.names and not core.defined(view, good, "good"):
            return None
        return view.nation(place).ports[place].stock.get(good, 0)

    def trade_fault(self, view, place, gave, counted):
        if counted and view.nation(place).trades:
            return f"{view.name(place)} has had its one trade this month."
        if sum(n for good, n in gave.items() if good != core.COPPER) > LARGEST_TRADE:
            return f"{view.name(place)} can ship {LARGEST_TRADE} goods at most."
        return ""

    def move_goods(self, turn, place, partner, gave, got, counted):
        net = {good: got.get(good, 0) - gave.get(good, 0) for good in gave | got}
        story = f"ships {self.goods_words(gave)} and lands {self.goods_words(got)}"
        turn.emit(turn.nation(place), Stocked(place, net, story, counted))

    def cede_settlement(self, turn, settlement, nation):
        giver = turn.nation(settlement)
        port = giver.ports[settlement]
        turn.emit(giver, Lost(settlement))
        turn.transfer(settlement, nation)
        turn.emit(nation, Opened(settlement, port.stock, port.buildings))

    def standing_forces(self, league):
        return league.boats

    def forces_moved(self, event):
        return [event.boat] if isinstance(event, Moored) else []

    def serial_ties(self, events):
        moorings = (event for event in events if isinstance(event, Moored))
        return {event.boat: event.port for event in moorings} if self.ties_serials else {}


BARTER, HARBOURS = Barter(), Harbours()
