"""Each day may bring an attack. The dice say by what, and the DM says how it ends."""

from typing import Annotated

from ...core import MONEY, NATION, Arg, Opt, Option, Order, Refused, Sentence, Turn, Whole, listing
from .events.land import Attacked, AttacksResolved, QuietDays
from .house_rules import ATTACK_ROLLS, ATTACKS, MONTH_DAYS
from .state import Attack, Domain, DomainFigures
from .tables import ATTACK_DIE, ATTACKERS, MOST_HEXES_ROLLED
from .treasury import write_off

_NUMBERS_OFFERED = 12


def roll_attacks(turn: Turn[Domain], domain: Domain) -> None:
    if not (domain.hexes and turn.rule(ATTACKS)):
        return
    days, dc = turn.rule(MONTH_DAYS), DomainFigures(turn, domain).attack_dc
    rolls = min(domain.hexes, MOST_HEXES_ROLLED) if turn.rule(ATTACK_ROLLS) == "hex" else 1
    chances = [(day, f"{day}.{n}") for day in range(1, days + 1) for n in range(1, rolls + 1)]
    faces = [turn.roll(domain.id, "attack", ATTACK_DIE, of=chance) for _, chance in chances]
    troubled = set()
    for (day, chance), face in zip(chances, faces, strict=True):
        if face >= dc:
            attacker = turn.roll(domain.id, "attacker", ATTACK_DIE, of=chance)
            kind = ATTACKERS[max(attacker - domain.soldiers, 0)]
            attack = Attack(turn.serial(domain.id, "attack", of=chance), turn.month, day, kind)
            turn.emit(domain, Attacked(attack, face, dc, attacker, domain.soldiers))
            troubled.add(day)
    if quiet := days - len(troubled):
        turn.emit(domain, QuietDays(quiet, days, dc))


class Resolve(Order):
    """Say how an attack ended, and what it cost.

    It needs --why. "todo" and the sheet give the numbers of the attacks that wait.
    """

    verb = "resolve"
    example = 'resolve Avalon 1 --lose "250 gp" --why "the bandits burn a mill"'
    sentence = Sentence(
        "settle [attacks {attack} to {through}|attack {attack}] on {nation}[, at a loss of {lose}]"
    )
    needs_reason = True
    by_player = False

    nation: Annotated[str, Arg(NATION)]
    attack: Annotated[int, Arg(Whole(1))]
    through: Annotated[
        int | None, Opt(Whole(1), "Also resolve every waiting attack up to this number.")
    ] = None
    lose: Annotated[int, Opt(MONEY, "What the treasury loses in all, even into debt.")] = 0

    def carry_out(self, turn: Turn[Domain]) -> None:
        domain, last = turn.nation(self.nation), self.through or self.attack
        if last < self.attack:
            raise Refused(
                Option("through", last), f" is below {self.attack}. Give the lower number first."
            )
        waiting = sorted(domain.attacks)
        chosen = tuple(domain.attacks[n] for n in waiting if self.attack <= n <= last)
        if not chosen:
            wanted = f"from {self.attack} to {last}" if self.through else str(self.attack)
            offered = [str(number) for number in waiting[:_NUMBERS_OFFERED]]
            offered += (
                [f"{len(waiting) - len(offered):,} more"] if len(waiting) > len(offered) else []
            )
            raise Refused(
                f"{turn.name(domain.id)} has no attack {wanted} waiting. "
                + (f"Those waiting: {listing(offered)}." if waiting else "It has none to resolve."),
                kind="unknown",
                facts={"what": "attack", "typed": wanted, "near": list(map(str, waiting[:3]))},
            )
        turn.emit(domain, AttacksResolved(chosen, self.lose))
        write_off(turn, domain)
