"""Two campaigns played alike, apart from what the first nation may not know."""

from io import BytesIO
from itertools import count

from PIL import Image

from kingdoms_ledger import Refused
from tests.contract.declared_orders import dm_view, made_up, orders_in
from tests.support.random_play import NATIONS, RandomPlay

READER, NEIGHBOUR, STRANGER = NATIONS
# Each twin fills these in its own way, wherever they stand in an order or a reason.
DIFFERENCES = (
    {"<word>": "Xyzzy", "<amount>": "7", "<face>": "987654"},
    {"<word>": "Plughwort", "<amount>": "31", "<face>": "12"},
)
CANNOT_BE_SECRET = {"enable"}
"""An add-on in play shows on every sheet and form, as docs/players.md admits."""
TRIES = 3
"""How many lines are made up for each verb, to find one that the rules allow."""


class Twins(RandomPlay):
    def __init__(self, games, seed):
        super().__init__(games[0], seed)
        self.campaigns = [game.campaign for game in games]
        self.sealed, self.opened, self.plain = [], [], []
        self.words = []
        self.given_in_secret = set()
        self._numbers = count()

    def nations(self, **when):
        """The bots play the reader and its neighbour. What the stranger holds reaches neither."""
        return super().nations(**when)[:2]

    def word(self):
        self.words.append(f"<word>{next(self._numbers)}")
        return self.words[-1]

    def both(self, action, *arguments, **options):
        """The numbers of the entries that it recorded, which are none if it was refused."""
        numbers = []
        for campaign, own in zip(self.campaigns, DIFFERENCES, strict=True):
            given = {name: filled(value, own) for name, value in options.items()}
            try:
                done = getattr(campaign, action)(*(filled(a, own) for a in arguments), **given)
                numbers.append([entry.number for entry in done.entries][:2])
            except Refused:
                numbers.append([])
        assert numbers[0] == numbers[1], (action, arguments)
        return numbers[0]

    def overturn(self, entry, order=None, **options):
        return self.both("overturn", entry, order, **{"why": self.word(), "force": True} | options)

    def past(self):
        return self.rng.randint(0, self.game.campaign.overview().month)

    def begin(self):
        for line in self.founding():
            self.both("record", line)
        self._hidden_founding = self._bots[0].founding(self.rng, "Shadow")[0]

    def play(self, rounds):
        self.begin()
        moves = [getattr(self, name) for name in sorted(dir(self)) if name.startswith("move_")]
        for _ in range(rounds):
            for move in self.rng.sample(moves, len(moves)):
                move()
                self.plain += self.both("record", self.line())
        self.end()

    def end(self):
        """Nothing follows these, so they have had no effect that the reader could feel."""
        self._give_the_reader_something_to_lose()
        self._correct_and_hide()
        shadow = self.word()
        self.both("record", self._hidden_founding.replace("Shadow", shadow), secret=True)
        self.both("record", f'price {shadow} {self.word()} "<amount> gp"', secret=True)
        self._draw_the_map(shadow)
        self._give_every_order_in_one_twin()
        self.in_one_twin('define building folly --cost "3 amber"')
        for place in self.foreign_places:  # the reader's ally falls
            self.in_one_twin(f"hand-over {place} {STRANGER}")
        self.both("record", "house-rule player-names on")
        self.both("record", f"define good {self.word()}", secret=True)
        for nation in (READER, STRANGER):
            self.both("record", f"rename {nation} {self.word()}", secret=True)
        self.both("record", f"player {NEIGHBOUR} {self.words[-1]}", secret=True)
        values = self.game.campaign.rules().house_rules
        switches = [name for name, value in values.items() if value in ("on", "off")]
        for name in self.rng.sample(switches, min(2, len(switches))):
            for campaign, value in zip(self.campaigns, ("on", "off"), strict=True):
                campaign.record(f"house-rule {name} {value}", secret=True)

    def _give_the_reader_something_to_lose(self):
        """An ally, a building that stands idle, and a draw, all of which a secret could alter."""
        self.both("record", f"treaty {READER} {NEIGHBOUR} --ally")
        self.both("record", 'define building folly --cost "1 amber" --upkeep "900000 amber"')
        self.both("record", f"rule {READER} --add folly", why="a gift")
        self.both("record", "advance --anyway")
        view = dm_view(self.campaigns[0])
        self.reader = self.campaigns[0].seat(READER).key
        theirs = (thing for thing in view.world.things if view.holder(thing) != self.reader)
        names = (thing.partition(":")[2] for thing in theirs if thing.startswith("settlement:"))
        self.foreign_places = [f'"{name}"' for name in names if "xyzzy" not in name]

    def _draw_the_map(self, shadow):
        """Each twin has its own secret positions, and its own picture that is then hidden."""
        for number, place in enumerate(self.campaigns[0].seat(READER).map().places):
            assert self.both("record", ["locate", place.name, str(number * 17 % 100), "50"])
        assert self.both("record", f"locate {shadow} <amount> 9")
        assert self.both("record", f"locate {READER} <amount> 90", secret=True)
        for campaign, own in zip(self.campaigns, ("red", "blue"), strict=True):
            for colour in ("green", own):
                Image.new("RGB", (30, 20), colour).save(picture := BytesIO(), "PNG")
                (entry,) = campaign.map_image(BytesIO(picture.getvalue())).entries
            campaign.hide(entry.number)
        assert len({campaign.map(dm=True).png() for campaign in self.campaigns}) == 2

    def _correct_and_hide(self):
        """Each kind of correction is made openly, in each twin's own words, and then hidden."""
        table = 'define table {} --die d6 --row "1-6 | {}"'
        (entry,) = self.both("record", table.format("portents", "Calm"))
        self.both("record", f"draw portents {READER}")
        hidden = [entry, *self.overturn(entry, table.format("portents", self.word()))[:1]]
        for order, dice in ((None, {}), (f"note {self.word()}", {}), (None, {"roll": 1})):
            (entry,) = self.both("record", f"roll d1000000 --for {READER} --dice roll=<face>")
            hidden += entry, self.overturn(entry, order, dice=dice)[0]
        note = f"note {self.word()} --for {READER}"
        hidden.append(self.both("insert", note, month=self.past(), why=self.word())[0])
        for entry in hidden:
            assert self.both("hide", entry)

    def _give_every_order_in_one_twin(self):
        """Try every declared order on the other nations, until the rules allow it."""
        view = dm_view(self.campaigns[0])
        sheets = [self.game.sheet(nation, dm=True) for nation in (NEIGHBOUR, STRANGER)]
        by_bots = {}
        for _ in range(60):
            mine, *others = self.rng.sample(sheets, len(sheets))
            line = self.rng.choice(self._bots).order(self.rng, mine, others, self.fresh)
            by_bots[line.split()[0]] = [line]
        # A hand-over comes last, as it may leave a nation with nothing to give orders for.
        verbs = [verb for verb in orders_in(view) if verb not in CANNOT_BE_SECRET]
        for verb in sorted(verbs, key=lambda verb: verb == "hand-over"):
            name = filled(self.word(), DIFFERENCES[0])
            lines = [made_up(verb, view, self.rng, self.reader, name) for _ in range(TRIES)]
            if any(map(self.in_one_twin, dict.fromkeys(lines + by_bots.get(verb, [])))):
                self.given_in_secret.add(verb)

    def in_one_twin(self, line):
        """Record a secret order in the first twin, unless it is refused or touches the reader."""
        first, second = self.campaigns
        try:
            (entry, *more) = first.record(line, why="unseen", secret=True, dry_run=True).entries
        except Refused:
            return False
        if more or first.seat(READER).about().nation in {e.nation for e in entry.events}:
            return False
        forgot_the_flag = self.rng.random() < 0.3
        for campaign, order in ((first, line), (second, f"note nothing --for {STRANGER}")):
            (entry,) = campaign.record(order, why="unseen", secret=not forgot_the_flag).entries
            if forgot_the_flag and not entry.secret:
                campaign.hide(entry.number)
            elif forgot_the_flag:  # some orders are always secret, and the numbers must keep step
                campaign.record("note nothing", secret=True)
        return True

    def send(self, nation, text):
        """The numbers of its requests."""
        for campaign, own in zip(self.campaigns, DIFFERENCES, strict=True):
            sent = campaign.seat(nation).submit(filled(text, own)).requests
        return [request.number for request in sent]

    def move_advance_for_a_hidden_reason(self):
        months = self.both("record", "advance --months 2 --anyway", why=self.word())
        self.both("hide", self.rng.choice(months))

    def move_send_orders_and_have_them_accepted(self):
        lines = "\n".join(f"{self.line()} --why {self.fresh()}" for _ in range(4))
        self.send(READER, lines)
        self.agree_to_all(NEIGHBOUR)
        self.both("accept")

    def move_make_the_reader_an_offer(self):
        for line in (self.line() for _ in range(4)):
            self.send(NEIGHBOUR, f"{line} --why {self.word()}")
        # Once accepted, a reason is read by both sides.
        for request in self.game.campaign.inbox().requests:
            if request.nation == self.nations()[1]:
                self.both("decline", request.number, why=self.word())

    def move_ask_the_stranger_for_too_much(self):
        self.send(READER, f'trade {STRANGER} --get "900000 amber"')
        self.agree_to_all(STRANGER)
        self.both("accept")

    def move_answer_plots_in_secret(self):
        (theirs,), (own,) = self.send(STRANGER, self.word()), self.send(READER, "any news?")
        self.both("decline", theirs, why=self.word())
        self.sealed += self.both("accept", own, f"note {self.word()} --secret")

    def agree_to_all(self, nation):
        for seat in (campaign.seat(nation) for campaign in self.campaigns):
            for request in seat.requests().requests:
                if "agree" in request.can:
                    seat.agree(request.number)

    def move_make_a_pact_behind_the_readers_back(self):
        pact = f"treaty {NEIGHBOUR} {STRANGER} --terms {self.word()}"
        self.both("record", pact, known_to=[NEIGHBOUR, STRANGER])

    def move_invent_in_secret(self):
        rows = f'--row "1-1000000 | {self.word()}"'
        self.both("record", f"define table doom --die d1000000 {rows} --every 1", secret=True)
        self.both("record", f"advance --anyway --dice {READER}.doom=<face>")
        self.both("record", 'define building vault --cost "<amount> amber"', secret=True)

    def move_track_in_secret(self):
        """One thing rolls and ends, one stalls and is untracked, and one shares an open name."""
        brief, stalled = self.word(), self.word()
        for line in (
            f'track {READER} {brief} --months 1 --yields "d1 salt" --text {self.word()}',
            f'track {READER} {stalled} --months <amount> --upkeep "<amount>000 amber"',
            f"track {READER} Relic --months <amount>",
        ):
            assert self.both("record", line, secret=True)
        self.both("record", "advance --anyway")
        self.both("record", f"untrack everywhere {stalled}")

    def move_give_a_secret_order(self):
        self.sealed += self.both("record", self.line(), why=self.word(), secret=True)

    def move_tell_only_the_neighbour(self):
        note = f"note {self.word()} --for {READER}"
        self.sealed += self.both("record", note, known_to=NEIGHBOUR)
        self.both("reveal", self.sealed[-1], to=STRANGER, why=self.word())

    def move_forget_the_flag(self):
        self.sealed += self.both("record", f"note {self.word()}", why=self.word())
        self.both("hide", self.sealed[-1])

    def move_roll_in_secret(self):
        roll = f"roll d1000000 --for {READER} --dice roll=<face>"
        self.sealed += self.both("record", roll, secret=True)

    def move_enrich_the_stranger(self):
        ruling = f'rule {STRANGER} --gain "<amount> amber"'
        assert self.both("record", ruling, why=self.word())

    def move_let_the_reader_in_on_the_strangers_roll(self):
        (entry,) = self.both("record", f"roll d1000000 --for {STRANGER} --dice roll=<face>")
        self.both("reveal", entry, to=READER)

    def move_open_up_a_private_order(self):
        (entry,) = self.both("record", f"note {self.word()} --for {STRANGER}", why=self.word())
        self.overturn(entry, f"note {self.fresh()}", why="for all")

    def move_insert_in_secret(self):
        month = self.past()
        terms = {"month": month, "why": self.word(), "secret": True, "force": True}
        self.sealed += self.both("insert", self.line(month=month), **terms)[1:]

    def move_insert_a_slip_and_mend_it(self):
        note = f"note {self.word()}"
        _, entry = self.both("insert", note, month=self.past(), why="missed")
        self.overturn(entry, f"{note} {self.rng.choice(['--secret', f'--for {STRANGER}'])}")

    def move_correct_a_secret(self):
        if self.sealed:
            entry = self.rng.choice(self.sealed)
            self.both("open_dispute", entry, self.rng.choice(NATIONS), "what was that?")
            dispute = len(self.game.campaign.disputes().disputes)
            order = self.rng.choice([None, f"note {self.word()} --for {READER}"])
            if self.overturn(entry, order, dispute=dispute) and self.rng.random() < 0.3:
                self.both("undo")

    def move_reword_and_reveal(self):
        if self.sealed:
            entry = self.rng.choice(self.sealed)
            if self.overturn(entry, f"note {self.fresh()} --for {READER} --why told"):
                self.both("reveal", entry, to=self.rng.choice([(), READER]))
                if self.rng.random() < 0.4:
                    self.both("undo")
                else:
                    self.sealed.remove(entry)
                    self.opened.append(entry)

    def move_make_it_secret_again(self):
        if self.opened and self.rng.random() < 0.5:
            self.sealed.append(self.opened.pop())
            self.overturn(self.sealed[-1], f"note {self.word()} --known-to {NEIGHBOUR}")

    def move_void_an_open_order(self):
        if self.plain:
            self.overturn(self.rng.choice(self.plain), why="a slip")


def filled(value, own):
    if isinstance(value, str):
        for blank, text in own.items():
            value = value.replace(blank, text)
    return value
