from contextlib import ExitStack
from functools import cache

import pytest

from .support import campaign_of, writer


@pytest.fixture(scope="module")
def player(tmp_path_factory):
    """Gives a nation's player in the sample campaign of a game."""
    folder = tmp_path_factory.mktemp("guessing")
    with ExitStack() as stack:

        @cache
        def campaign(rules):
            return stack.enter_context(campaign_of(folder / f"{rules}.ledger", rules))

        yield cache(lambda rules, nation: stack.enter_context(writer(campaign(rules), nation)))
