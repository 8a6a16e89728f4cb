"""The names of the files that `report --each` writes."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from kingdoms_ledger import Campaign, LedgerError

_SUFFIXES = {"markdown": ".md", "csv": ".csv", "json": ".json"}
_RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")  # by Windows, which reads ¹ as 1
_STEM_BYTES = 200  # a file's whole name may have 255


def files_for(folder: Path, nations: Iterable[str | None], format: str) -> list[Path]:
    """A different file for each nation, with a name that any system allows. None is the public."""
    stems: dict[str, str] = {}
    for nation in nations:
        stem = "public" if nation is None else _stem(nation)
        while (form := _form(stem)) in stems or _RESERVED.fullmatch(form):
            stem += "_"
        stems[form] = stem
    return [folder / (stem + _SUFFIXES.get(format, ".txt")) for stem in stems.values()]


def remove_stale(campaign: Campaign, folder: Path, format: str, written: list[Path]) -> list[Path]:
    """Remove the posts under names that no player's nation has now, and nothing else."""

    def posts(as_of: int | None) -> dict[str, Path]:
        files = files_for(folder, [None, *campaign.overview(as_of=as_of).nations], format)
        return {_form(file.name): file for file in files}

    current = {_form(file.name) for file in written}
    suffix = _SUFFIXES.get(format, ".txt")
    if all(_form(file.name) in current for file in folder.glob(f"*{suffix}")):
        return []
    earlier = posts(None)
    for entry in _namings(campaign):
        earlier |= posts(entry)
    stale = [file for form, file in earlier.items() if form not in current and file.is_file()]
    for file in stale:
        try:
            file.unlink()
        except OSError as fault:
            raise LedgerError(
                f"Cannot remove the old post {file}: {str(fault.strerror).lower()}."
            ) from None
    return stale


def _namings(campaign: Campaign) -> Sequence[int]:
    """The entries after which a nation may have had a new name."""
    verbs = "found", "rename", "overturn", "insert"
    logs = (campaign.log(verb=verb, everything=True) for verb in verbs)
    return [entry.number for log in logs for entry in log.entries if entry.number]


def _stem(nation: str) -> str:
    # \w would drop the marks that are the vowels of Hindi and Thai.
    kept = (c if c == "_" or unicodedata.category(c)[0] in "LMN" else " " for c in nation)
    stem = "-".join("".join(kept).split())
    return stem.encode()[:_STEM_BYTES].decode(errors="ignore") or "nation"


def _form(name: str) -> str:
    """A name as compared by file systems that ignore case and Unicode variants."""
    return unicodedata.normalize("NFKC", name).casefold()
