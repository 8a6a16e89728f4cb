"""What one player knows, as the guesser asks for it. Nothing here reads another nation's sheet."""

from collections.abc import Sequence
from typing import Any

from ..basics.errors import Refused
from ..basics.goods import COINS, COPPER
from ..basics.phrases import split_number
from ..contract.fields import unbind
from ..contract.orders import Order
from ..contract.values import Choice, Goods, Ref, Switch, Value
from ..contract.view import View
from ..model.names import SETTLEMENT, kind_of
from ..parts.homebrew.state import definitions
from ..parts.players import PLAYER_NAMES, players_of
from ..stock.moving import held_at
from ..stock.protocol import stock_of
from .frames import Slot, frames_of
from .results import OpenRequest, TrialStage
from .tokens import Token, tokenise

_METALS = {"gold": "gp", "silver": "sp", "copper": "cp"}


class PlayerFacts:
    def __init__(
        self,
        view: View[Any],
        nation: str,
        stage: TrialStage,
        offers: Sequence[OpenRequest] = (),
        requests: Sequence[OpenRequest] = (),
        with_player_names: bool = False,
    ) -> None:
        self.view, self.nation, self.stage = view, nation, stage
        self.offers, self.requests = offers, requests
        self.played_by = players_of(view) if with_player_names or view.rule(PLAYER_NAMES) else {}
        verbs = view.game.verbs(view.world.addons).values()
        self.frames = tuple(f for v in verbs if issubclass(v, Order) for f in frames_of(v))
        self.capital = view.ruleset.capital(view, view.nation(nation)) or nation
        self._reads: dict[tuple[Value[Any], str], bool] = {}
        self._request_words: dict[int, list[Token]] = {}
        self.look_again()

    def look_again(self) -> None:
        """Take in whatever the orders played on the stage have made."""
        ahead = self.stage.view
        self.names = {t: ahead.name(t) for t in ahead.world.things if ahead.name.is_known(t)}
        self.former_names = [
            (thing, naming.name)
            for thing in self.names
            for naming in ahead.world.things[thing].namings[:-1]
            if ahead.may_know(naming.source)
        ]
        self._things = len(ahead.world.things)
        self.facts = ahead.facts(self.nation)
        self.own = [thing for thing in self.names if ahead.holder(thing) == self.nation]
        self.goods = self._goods(ahead)
        self._reads.clear()

    def has_new_names(self) -> bool:
        return len(self.stage.view.world.things) > self._things

    def just_made(self, kind: str) -> tuple[str, str] | None:
        """The place and the name of the last building of that kind that this message has made."""
        made = [
            (place, name)
            for place, facts in self.stage.view.facts(self.nation).items()
            for fact in facts
            if fact not in self.facts.get(place, ())
            if split_number(name := fact.rpartition(" ")[2])[0] == kind
        ]
        return made[-1] if made else None

    def _goods(self, ahead: View[Any]) -> dict[str, str]:
        """The word to type for each good, by each of its spellings."""
        goods = {coin: coin for coin in COINS} | {"coin": "gp"}
        for metal, coin in _METALS.items():
            goods |= dict.fromkeys((metal, f"{metal} piece", f"{metal} coin"), coin)
        stock = stock_of(ahead.ruleset)
        for name, quantity in ahead.quantities().items():
            if name != COPPER and stock.held(ahead, self.capital, name) is not None:
                goods |= dict.fromkeys((name, *quantity.also), name)
        return goods | {name: name for name in definitions(ahead, "good")}

    def places(self) -> list[str]:
        """The settlements that it still holds, oldest first."""
        return [t for t in self.own if kind_of(t) == SETTLEMENT and t in self.facts]

    def holdings(self, good: str) -> list[int]:
        """How much of a good it has, at each of its places that has any."""
        held = (held_at(self.stage.view, place, good) for place in self.places() or [self.nation])
        return [amount for amount in held if amount > 0]

    def words_in(self, request: OpenRequest) -> list[Token]:
        """The words and numbers in the fields of an open request."""
        if request.number not in self._request_words:
            fields = (unbind(order, self.view.name).values() for order in request.orders)
            text = " ; ".join(word for each in fields for words in each for word in words)
            self._request_words[request.number] = tokenise(text)
        return self._request_words[request.number]

    def terms(self, slot: Slot) -> list[str]:
        """The words that a field offers, such as the kinds of building."""
        if isinstance(slot.value, Switch):
            return ["on", "off"]
        if slot.value is None or isinstance(slot.value, Ref) or self.takes_any_name(slot):
            return []
        return [term for term in slot.value.choices(self.stage.view) if not term.isdigit()]

    def listed(self, slot: Slot) -> list[str]:
        """The known names for a field that would take any, such as the nation's trophies."""
        if slot.value is None or not self.takes_any_name(slot):
            return []
        starts = tuple(f"{word.strip()} " for word in slot.cue.fact.split(",") if word)
        facts = (fact for place in self.facts.values() for fact in place)
        own = [fact.partition(" ")[2] for fact in facts if fact.startswith(starts)]
        if slot.cue.fact == "building":
            return list(definitions(self.stage.view, "building"))
        return own or list(slot.value.choices(self.stage.view))

    def takes_any_name(self, slot: Slot) -> bool:
        value = slot.value
        return not isinstance(value, Ref | Choice | Goods) and self.reads(slot, "any words at all")

    def reads(self, slot: Slot, text: str) -> bool:
        if (value := slot.value) is None:
            return False
        if (value, text) not in self._reads:
            try:
                value.read(text, self.stage.view)
            except Refused:
                self._reads[value, text] = False
            else:
                self._reads[value, text] = True
        return self._reads[value, text]
