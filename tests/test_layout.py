"""What the import contracts in pyproject.toml cannot say about the library's shape."""

import ast
import re
from collections import defaultdict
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


def modules():
    """Each module of the library, as its path and its syntax tree."""
    for path in sorted(LIBRARY.rglob("*.py")):
        yield path.relative_to(LIBRARY), ast.parse(path.read_text("utf-8"))


def is_command_line_help(node):
    """A docstring, or a verb's `example`."""
    if isinstance(node, ast.Assign):
        return ast.unparse(node.targets[0]) == "example"
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def strings_in(node):
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node
    elif not is_command_line_help(node):
        for child in ast.iter_child_nodes(node):
            yield from strings_in(child)


def test_only_one_module_writes_a_flag():
    # An f-string may go on after the dashes. The flag of another program, pipx, is not ours.
    flag = re.compile(r"(?<![\w-])(?<!pipx install )--([a-z]|$)")
    found = {
        (path.as_posix(), string.value)
        for path, tree in modules()
        if path != Path("core/basics/command_line.py")
        for string in strings_in(tree)
        if flag.search(string.value)
    }
    assert found == {
        ("ledger/safety/export.py", "--"),  # what an editor may have made of a dash
        ("access/webhook.py", "--"),  # the boundary between the parts of an upload
    }


def test_no_two_classes_share_a_name_unless_two_games_each_have_one():
    homes = defaultdict(list)
    for path, tree in modules():
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(path)
    shared = {}
    for name, paths in homes.items():
        games = {path.parts[:2] for path in paths if path.parts[0] in ("rulesets", "addons")}
        if len(paths) > max(len(games), 1):
            shared[name] = [path.as_posix() for path in paths]
    # These names were released, and promises/surface.txt lists both classes of each pair.
    assert shared == {
        "Figure": ["reports/players/books.py", "reports/players/figures.py"],
        "Seat": ["campaign/seat.py", "rulesets/khalharum/state.py"],
    }
