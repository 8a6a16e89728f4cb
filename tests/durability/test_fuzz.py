"""Seeded noise for every parser of ours. Each input gives a result or a refusal."""

import json
import random
import re
from contextlib import suppress
from pathlib import Path

from kingdoms_ledger import Campaign, KingdomsError, Refused, render
from kingdoms_ledger.core.basics.goods import goods_text, money_text, parse_goods, parse_money
from kingdoms_ledger.core.dice import notation
from tests.durability.ledgers import LEDGER, folder, rehashed

ODD = [*"\0\n\t\\'\"“”%²½٣１İß\u200b\u202e\udc80🎲", "9" * 30, "9" * 5_000, "--", "—"]


def noise(common, count, longest=8):
    chance = random.Random(1)
    for _ in range(count):
        pools = (
            ODD if chance.random() < 0.05 else common for _ in range(chance.randint(0, longest))
        )
        yield "".join(map(chance.choice, pools))


def accepted(parse, texts):
    results = []
    for text in texts:
        with suppress(Refused):
            results.append((text, parse(text)))
    assert len(results) > 100, "the noise should not all be refused"
    return results


def test_a_roll_that_is_accepted_means_what_arithmetic_says():
    pieces = [*"d12+-*() x%k", "d6", "2d20", "kh", "kl1", "10", "−"]
    for text, tidy in accepted(notation.tidy, noise(pieces, 12_000)):
        assert notation.tidy(tidy) == tidy
        if not re.search(r"k.*k", tidy):
            total, _ = notation.evaluate(text, lambda sides: sides)
            assert total == eval(re.sub(r"(\d*)d(\d+|%)(k[hl]?(\d*))?|\d+", at_best, tidy))


def test_a_roll_with_modifiers_means_the_same_once_tidied():
    pieces = [*"+/ 2!#[]e<", *["3d6", "d20"] * 4, "dF", " adv", "dl", "ro<3", "rr1", "cs>=5", "mi2"]

    def rolled(text):
        chance = random.Random(1)
        return notation.evaluate(text, lambda sides: chance.randint(1, sides))

    for text, result in accepted(rolled, noise(pieces, 8_000, longest=5)):
        assert rolled(notation.tidy(text)) == result
        assert all(notation.doubts(text))


def at_best(term):
    if not term[2]:
        return str(int(term[0]))
    count = (term[4] if term[3] else term[1]) or 1
    return str(int(count) * int(term[2].replace("%", "100")))


def test_goods_that_are_accepted_are_positive_and_can_be_typed_again():
    pieces = [*"0123 ,.;+-&x", "3 ", "1,000", " and ", "lumber", "gp", " sp", "animal products"]
    for _, goods in accepted(parse_goods, noise(pieces, 20_000)):
        assert min(goods.values()) > 0
        assert parse_goods(goods_text(goods)) == goods


def test_money_that_is_accepted_can_be_typed_again():
    pieces = [*"0125 ,.-", "1,000", "gp", " sp", " CP", " gold", " and "]
    for _, copper in accepted(parse_money, noise(pieces, 20_000)):
        assert parse_money(money_text(copper)) == copper


def test_a_mangled_orders_file_is_recorded_whole_or_refused(ledger):
    chance, recorded = random.Random(1), 0
    with Campaign.open(ledger) as campaign:
        examples = [verb.example.replace("Camelot", "Avalon") for verb in campaign.verbs()]
        examples += ["roll d6 --why x", "note x --for Bánh", "advance --months 2"] * 4
        spare = [word for example in examples for word in example.split()] + ODD * 3
        for _ in range(300):
            words = chance.choice(examples).split()
            place = chance.randrange(len(words) + 1)
            words[place : place + chance.randint(0, 1)] = chance.sample(spare, chance.randint(0, 2))
            Path("orders").write_bytes(" ".join(words).encode(errors="surrogateescape"))
            seal = campaign.seal()
            try:
                render(campaign.run(Path("orders")))
                recorded += 1
            except Refused:
                assert campaign.seal() == seal
        campaign.verify()
    assert recorded > 20


def imported(stored):
    """The seal of what was imported; None if it was refused, which must leave nothing behind."""
    Path("e").write_bytes(stored)
    try:
        with Campaign.import_from("e", LEDGER) as campaign:
            return campaign.verify().seal
    except KingdomsError:
        assert set(folder()) == {"e"}
        return None
    finally:
        LEDGER.unlink(missing_ok=True)


def test_a_mangled_export_gives_the_same_ledger_or_none(export):
    chance, stored = random.Random(1), export.encode()
    seal = imported(stored)
    for _ in range(80):
        place = chance.randrange(len(stored))
        junk = chance.choice([b"", b" ", b"\n", b"[" * 50_000, b"\\ud800", chance.randbytes(2)])
        assert imported(stored[:place] + junk + stored[place + chance.randrange(3) :]) in (
            seal,
            None,
        )


def test_an_export_of_nonsense_with_good_hashes_is_imported_or_refused(export):
    chance, outcomes = random.Random(1), set()
    values = ["0", "-1", "3", "9" * 25, '""', '"nation:nobody"', "null", "[]", "{}", "[" * 9_000]
    for _ in range(100):
        lines = [json.loads(line) for line in export.splitlines()]
        line = chance.choice(lines[1:-1])
        holder, key = chance.choice(
            [(line, "entry"), *((line["events"], s) for s in line["events"])]
        )
        start, end = chance.choice(
            list(re.finditer(r'(?<=[:,\[])(\d+|"[^"]*"(?!:))', holder[key]))
        ).span()
        holder[key] = holder[key][:start] + chance.choice(values) + holder[key][end:]
        outcomes.add(imported(rehashed("\n".join(map(json.dumps, lines))).encode()) is None)
    assert outcomes == {True, False}
