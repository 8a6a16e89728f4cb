"""The files that `report --each` leaves in its folder."""

from pathlib import Path

from tests.support.cli import kingdoms


def posts():
    kingdoms("report --each -o posts")
    return {file.name for file in Path("posts").iterdir()}


def test_a_files_name_is_whole_and_legal(start):
    names = ["भारत", "COM¹", "public", "𐌰" * 80]
    start().given(*(f"found {name} --biome forest --government monarchy" for name in names))
    assert posts() == {"public.txt", "भारत.txt", "COM¹_.txt", "public_.txt", "𐌰" * 50 + ".txt"}


def test_a_post_under_a_name_that_is_gone_is_removed_and_nothing_else_is(realm):
    realm.given('rename A "Salt & Iron"', "found B --biome forest --government monarchy")
    assert {"Salt-Iron.txt", "B.txt"} < posts()
    Path("posts/notes.txt").write_text("the DM's own")
    realm.campaign.undo()
    realm.given("rename Zembla Nova", 'rename "Salt & Iron" Brine')
    assert posts() == {"public.txt", "Brine.txt", "Nova.txt", "notes.txt"}
