from contextlib import ExitStack
from functools import cache

import pytest

from .support import MESSAGES, campaign_of, writer


@pytest.fixture(scope="module")
def player(tmp_path_factory):
    """Gives a nation's player in a sample campaign, such as "crowns" or "second/crowns"."""
    folder = tmp_path_factory.mktemp("guessing")
    with ExitStack() as stack:

        @cache
        def campaign(sample):
            script = (MESSAGES / f"{sample}.orders").read_text(encoding="utf-8")
            path, rules = folder / sample.replace("/", "-"), sample.rpartition("/")[2]
            return stack.enter_context(campaign_of(path, rules, script))

        yield cache(lambda sample, nation: stack.enter_context(writer(campaign(sample), nation)))
