import pytest

from .browsing import DeskVisitor


@pytest.fixture
def dm(realm):
    """The DM at the desk of `realm`. Use `read(address)`, and `press(page, label, answers)`."""
    return DeskVisitor(realm.campaign, realm.path)


@pytest.fixture
def newcomer(tmp_path):
    """A DM at a desk that has no ledger yet."""
    visitor = DeskVisitor(path=tmp_path / "campaign.ledger")
    yield visitor
    if visitor.holder.campaign:
        visitor.holder.campaign.close()
