"""A week played by collecting, in the games other than crowns, and in a plug-in."""

import pytest

from kingdoms_ledger.campaign.gate import Gate
from tests.support.cli import kingdoms
from tests.support.plug_ins import install

from .stand_in import TOKEN

# For each game: how to found a nation, what A's player writes, and the order that it means.
GAMES = {
    "blank": ("found {0}", "Please build us a kiln", "build A kiln"),
    "civilization": (
        "found {0} --discovery Agriculture --capital {0}ton",
        "We will fortify Aton",
        "fortify Aton",
    ),
    "domain": (
        'found {0} --hexes 1 --alignment LG --treasury "90,000 gp"',
        "Please claim one more hex",
        "claim A 1",
    ),
    "khalharum": ("found {0} --population 2000 --bp 200", "lets borrow 2 BP", "borrow A 2"),
    "tribes": (
        "found {0} --kind sedentary --biome forest --capital {0}ton",
        "Please build us a kiln",
        "build Aton kiln",
    ),
    "harbours": ("found {0} {0}ton", "Please build us a kiln", "build Aton kiln"),
}


@pytest.mark.parametrize("rules", GAMES)
def test_each_days_messages_become_that_months_orders(rules, start, discord, monkeypatch, tmp_path):
    install(monkeypatch, tmp_path, harbours="tests.promises.harbours:HARBOURS")
    monkeypatch.setenv("KINGDOMS_DISCORD_TOKEN", TOKEN)
    founding, message, order = GAMES[rules]
    game = start(rules).given("define good amber", 'define building kiln --cost "1 amber"')
    for nation in ("A", "Zembla"):
        game.given(founding.format(nation), f'rule {nation} --gain "50 amber" --why rich')
        game.campaign.channel(nation, discord.webhook(nation))
        code = game.campaign.invite(nation).code
        Gate(game.campaign).join(int(discord.id_of(nation)), nation, code)
    game.given("advance").campaign.collect()
    game.campaign.close()

    for month in range(1, 8):
        offers = month != 6
        discord.write("A", "A", "I offer Zembla an alliance" if offers else message)
        answer = "Deal!" if month == 3 else "no deal"
        discord.write("Zembla", "Zembla", answer if offers else "ready")
        kingdoms("collect")
        assert kingdoms("collect --json").json["messages"] == []
        assert kingdoms("inbox --json").json["month"] == month
        played = kingdoms("next-month --guesses --json").json["requests"]
        recorded = [each["order"] for each in played if each["status"] == "recorded"]
        if month == 3:
            assert [each.split()[0] for each in recorded] == ["treaty"]
        else:
            assert recorded == ([] if offers else [order])
    kingdoms("verify")
