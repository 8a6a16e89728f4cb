"""What the desk does by itself, where the DM has set it up. Each chore returns what is wrong."""

from ...core.basics.text import listing
from ..holder import CampaignHolder
from .jobs import Job


class Chores:
    def __init__(self, holder: CampaignHolder) -> None:
        self._holder = holder
        self._kept: dict[str, dict[str, int]] = {"clock": {}, "collecting": {}}
        """Problems that are reported only once, each with the month in which it arose."""

    def jobs(self) -> list[Job]:
        return [
            Job("Collecting", 60, self.collect),
            Job("Notices", 30, self.send_notices),
            Job("The clock", 20, self.tick),
        ]

    def collect(self) -> str:
        """Collect, but only after the DM has done so by hand. A token may be for the bot alone."""
        campaign = self._holder.campaign
        if campaign is None or not (
            (setup := campaign.discord_setup()).collecting and setup.has_token
        ):
            return ""
        found = campaign.collect()
        once = [f"A message from {each.nation}: {each.cause}" for each in found.problems]
        problems = [str(each) for each in (*found.failures, *found.unanswered)]
        problems += self._for_the_month("collecting", once, campaign.overview().month)
        if authors := listing(dict.fromkeys(each.author for each in found.strangers)):
            problems.append(
                f"Messages from {authors} wait. Say whether they are players, under Discord on "
                "the Set-up page."
            )
        return "\n".join(problems)

    def send_notices(self) -> str:
        campaign = self._holder.campaign
        return "\n".join(map(str, campaign.send_notices().failures)) if campaign else ""

    def tick(self) -> str:
        if (campaign := self._holder.campaign) is None:
            return ""
        clock = campaign.tick()
        once, month = (
            (clock.played.failures, clock.played.month) if clock.played else ([], clock.month)
        )
        return "\n".join(filter(None, [clock.reason, *self._for_the_month("clock", once, month)]))

    def _for_the_month(self, chore: str, new: list[str], month: int) -> list[str]:
        """Keep problems on show until the month is over, since the DM may be away just now."""
        kept = self._kept[chore] | dict.fromkeys(new, month)
        self._kept[chore] = {text: arose for text, arose in kept.items() if arose == month}
        return list(self._kept[chore])
