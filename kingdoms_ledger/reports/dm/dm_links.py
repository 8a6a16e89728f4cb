"""The results of making and ending the DM's own links to the desk."""

from ...core.basics.page import Block, Line, Readable
from ...core.basics.text import plural

_DRY_RUN = Line("A dry run: nothing was changed.", "warning")


class DMInvited(Readable):
    """A new link to the desk on the players' address. After a dry run, `link` is None."""

    link: str | None
    dry_run: bool = False

    def page(self) -> list[Block]:
        if self.link is None:
            return [Line("This would make a link to your desk on the players' address."), _DRY_RUN]
        return [
            Line("This link is for you alone. It is shown only this once.", "good"),
            Line(self.link, "command"),
            Line("It works while the desk is running.", "quiet"),
            Line("Whoever has it can read every secret and change the campaign.", "warning"),
        ]


class DMRevoked(Readable):
    revoked: int
    dry_run: bool = False

    def page(self) -> list[Block]:
        count = plural(self.revoked, "link")
        if self.dry_run:
            return [Line(f"This would end {count} to your desk."), _DRY_RUN]
        return [Line(f"Ended {count} to your desk. The players' address has no DM page.", "good")]
