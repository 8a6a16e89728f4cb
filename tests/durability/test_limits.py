"""Up to a limit, input works. Past it, the refusal needs next to no time or memory."""

import subprocess
import sys
from pathlib import Path

import pytest

from kingdoms_ledger.core.basics import limits
from tests.durability.ledgers import folder
from tests.support.cli import kingdoms

PAGE = Path(__file__).parents[2] / "docs/limits.md"
CAPPED = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (400 << 20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (10,) * 2)
from kingdoms_cli.main import main
main()
"""
# An order at the limit, one just past it, one far past it, and the limit as it is stated.
ORDERS = [
    ("roll 1000d6", "roll 600d6+401d6", "roll 9999999999d6", "1,000 dice"),
    ("roll d1000000", "roll d1000001", f"roll d{'9' * 400}", "1,000,000 sides"),
    (f"roll {'(' * 20}1{')' * 20}", f"roll {'(' * 21}1{')' * 21}", f"roll {'-+' * 240}1", "of 20"),
    (f"roll 11{'+1' * 249}", f"roll 1{'+1' * 250}", f"roll {'(' * 40_000}", "limit is 500"),
    (f"roll {10**15}", f"roll {10**15 + 1}", f"roll 9{'*9' * 240}", f"{10**15:,}"),
    (
        *(f"rule Avalon --why x --gain {n}coal" for n in (10**9, 10**9 + 1, "9" * 9_000)),
        f"{10**9:,}",
    ),
    (*(f"note {'é' * n}" for n in (10_000, 10_001, 49_000)), "limit is 10,000"),
    (*(f"rename Avalon {'é' * n}" for n in (80, 81, 9_000)), "at most 80"),
    (*(f"note{' ' * n}x" for n in (49_995, 49_996, 9_000_000)), "limit is 50,000"),
]
capped = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")


def refusal_under_cap(*words):
    before = folder()
    done = subprocess.run([sys.executable, "-c", CAPPED, *words], capture_output=True, text=True)
    assert (done.returncode, folder()) == (1, before), done.stderr[-500:]
    assert len(done.stderr) < 5_000
    return done.stderr


@pytest.mark.parametrize("row", ORDERS, ids=[row[3] for row in ORDERS])
def test_the_limit_itself_is_allowed_and_one_more_is_refused(ledger, row):
    at, past, _, limit = row
    kingdoms("run - --dry-run", input=at.encode())
    assert limit in kingdoms("run -", code=1, input=past.encode()).err


def test_one_advance_plays_a_century_and_no_more(start):
    game = start()
    assert "from 1 to 1,200" in game.refusal("advance --months 1201")
    assert game.when("advance --months 1200")["month"] == 1_200


@capped
def test_orders_far_past_their_limits_are_refused_under_a_cap(ledger):
    far = [row[2:] for row in ORDERS] + [("advance --months 999999999", "1,200")]
    Path("orders").write_text("\n".join(order for order, _ in far), encoding="utf-8")
    lines = refusal_under_cap("run", "orders").splitlines()[1::2]  # each is followed by its quote
    assert [limit for (_, limit), line in zip(far, lines, strict=True) if limit not in line] == []


@capped
@pytest.mark.parametrize(
    ("line", "count", "limit"),
    [("note x", 500_001, "500,000 lines"), ("Advance —months 1,200", 417, "1,000,000 entries")],
)
def test_a_file_that_asks_too_much_is_refused_before_any_is_played(ledger, line, count, limit):
    Path("orders").write_text(f"{line}\n" * count, encoding="utf-8")
    assert limit in refusal_under_cap("run", "orders")


@capped
@pytest.mark.parametrize("words", [["run"], ["-l", "new.ledger", "import"]])
def test_an_endless_file_is_refused_under_a_cap(ledger, words):
    assert "limit of 64 MB" in refusal_under_cap(*words, "/dev/zero")


@pytest.mark.parametrize("name", [name for name in vars(limits) if name.isupper()])
def test_the_manual_states_every_limit(name):
    limit = getattr(limits, name)
    stated = f"{limit >> 20} MB" if limit % 2**20 == 0 else f"{limit:,}"
    assert f"| {stated} |" in PAGE.read_text(encoding="utf-8")
