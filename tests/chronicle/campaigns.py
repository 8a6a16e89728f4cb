"""Campaigns with something of everything that a chronicle shows."""

MARKUP = '</script></template><img src=x onerror="window.hacked=1"><script>window.hacked=1</script>'
LONG = "W" * 2500
CONTROLS = "bell\x07 escape\x1b[31m reversed\u202e"
ARABIC = "مملكة الشمال"
HEBREW = "מחנה 7"
HOSTILE_NAME = "</title><b id=hacked>{{7*7}}" + "W" * 50


def war(game):
    """Three months, with a ruling in month 1, a battle in month 2 and a secret in month 3."""
    return game.given(
        """
        found Avalon --biome forest --government monarchy --stock "90 food, 90 water, 9 lumber"
        found Zembla --biome coastal --government monarchy --stock "90 food, 90 water"
        rule Zembla --add barracks --why "a levy"
        advance --dice Avalon.lumber=7
        rule Avalon --add barracks --gain "10 coal" --why "a seam is found"
        march Avalon Zembla
        advance
        battle Avalon Zembla
        advance
        rule Avalon --lose "4 food" --why "spies burned the barns" --secret
        """
    )


def corrected(game):
    """The war, with a die of month 1 changed by #15, and its battle voided by #16."""
    war(game).campaign.overturn(6, dice=["Avalon.lumber=2"], why="a cocked die")
    game.campaign.overturn(11, why="no battle", force=True)
    return game


def hostile(game):
    """Awkward text in a name, a note, a reason, and both sides of a correction."""
    founding = ["--biome", "forest", "--government", "monarchy", "--stock", "50 food"]
    record = game.campaign.record
    record(["found", HOSTILE_NAME, *founding, "--player", MARKUP[:70]])
    record(["found", ARABIC, *founding])
    record(["found", HEBREW, *founding])
    record("advance")
    record(["rule", ARABIC, "--lose", "3 food"], why="rats")
    for text in (MARKUP, LONG, CONTROLS, ARABIC):
        record(["note", text], why=text)
        number = record(["rule", HOSTILE_NAME, "--gain", "1 coal"], why=text).entries[0].number
        game.campaign.overturn(number, ["note", text], why=text)
    return game
