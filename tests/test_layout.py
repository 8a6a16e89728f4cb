"""What the import contracts in pyproject.toml cannot say about the library's shape."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import kingdoms_ledger
from kingdoms_cli.root import COMMANDS
from kingdoms_ledger import installed_addons, installed_rulesets, verbs_of

LIBRARY = Path(kingdoms_ledger.__file__).parent
CORE = "kingdoms_ledger.core"


def test_the_core_imports_one_way_even_for_type_checking():
    graph = grimp.build_graph(LIBRARY.name, exclude_type_checking_imports=False, cache_dir=None)
    modules = {CORE, *graph.find_descendants(CORE)}
    imports = {module: graph.find_modules_directly_imported_by(module) for module in modules}
    order = list(TopologicalSorter(imports).static_order())  # its CycleError names the circle
    assert order.index(f"{CORE}.contract.turn") < order.index(f"{CORE}.engine.engine")


def test_no_line_of_the_library_tells_anyone_what_to_type_in_a_terminal():
    commands = {name for _, names in COMMANDS.values() for name in names}
    for rules in installed_rulesets():
        commands |= {verb.name for verb in verbs_of(rules, installed_addons())}
    typed = re.compile(rf"\bkingdoms (-|\{{|[\"']|({'|'.join(commands)})\b)")
    found = [
        f"{path.relative_to(LIBRARY)}:{number}"
        for path in sorted(LIBRARY.rglob("*"))
        if path.suffix in (".py", ".html", ".js", ".txt")
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if typed.search(line)
    ]
    assert found == []
