"""What a running desk holds: its campaign, and news of the jobs that run beside it."""

from collections.abc import Callable, Mapping
from pathlib import Path

from ..campaign import Campaign
from ..core.basics.errors import LedgerError


class CampaignHolder:
    """The desk's campaign, which is None until the DM has made or opened a ledger."""

    def __init__(self, path: Path, campaign: Campaign | None = None) -> None:
        self.path = path
        """Where the ledger is, or where a new one will be made."""
        self.own_path = path
        """Where the DM's own ledger belongs. It differs from `path` while a sample is open."""
        self.campaign = campaign
        self.damage: LedgerError | None = None
        """Why the ledger at `path` could not be opened, if it is damaged."""
        self.samples: Mapping[str, Callable[[Path], None]] = {}
        """For each game that has a sample campaign, a function that plays it into a new ledger."""
        self.write_launcher: Callable[[Path], str] | None = None
        """Writes a launcher beside a ledger, and returns a sentence on how to use it."""
        self.site_url: str | None = None
        """The players' site on this computer, while it is running."""
        self.problems: dict[str, str] = {}
        """What is wrong with each job that has failed, by the job's name. Every page shows it."""
        self.before_holding: Callable[[Path], None] = lambda path: None
        """The running desk sets this, to refuse a ledger that another desk has open."""
        self.on_change: Callable[[], None] = lambda: None
        """Call this after a change of set-up, such as a saved token, so that failed jobs retry."""

    def hold(self, campaign: Campaign, path: Path | None = None) -> None:
        """Make this the desk's campaign, and close the one before. `path` is its ledger."""
        self.before_holding(path or self.path)
        earlier, self.campaign, self.path = self.campaign, campaign, path or self.path
        self.damage = None
        if earlier is not None and earlier is not campaign:
            earlier.close()
        self.on_change()
