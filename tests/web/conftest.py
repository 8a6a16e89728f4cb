import pytest

from kingdoms_ledger.access import limits

from .visitor import Site


@pytest.fixture
def unrationed(monkeypatch):
    """For a test that reads faster than a person can."""
    for work in limits.RATES:
        monkeypatch.setitem(limits.RATES, work, limits.Rate(10_000, 10_000))


@pytest.fixture
def site(realm):
    return Site(realm.campaign)


@pytest.fixture
def a(site):
    return site.invite("A")


@pytest.fixture
def zembla(site):
    return site.invite("Zembla")
