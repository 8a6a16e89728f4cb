"""Installs a game for one test, through a real entry point."""


def install(monkeypatch, folder, **rulesets):
    """Each keyword is a ruleset's name, and its value is "module:ATTRIBUTE"."""
    info = folder / "site" / "test_games-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: test-games\nVersion: 1.0\n")
    points = "".join(f"{name} = {target}\n" for name, target in rulesets.items())
    (info / "entry_points.txt").write_text(f"[kingdoms_ledger.rulesets]\n{points}")
    monkeypatch.syspath_prepend(info.parent)
