"""The shape of the code, where the import linter cannot see it."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import referee

ROOT = Path(referee.__file__).parent
MODULES = {
    ".".join(path.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_bytes()
    )
    for path in ROOT.rglob("*.py")
    if "v1" not in path.relative_to(ROOT).parts
}


def imported_by(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                module = f"{node.module}.{alias.name}"
                yield module if module in MODULES else node.module


def test_no_modules_import_one_another_in_a_circle_even_for_their_types():
    graph = {name: MODULES.keys() & set(imported_by(tree)) for name, tree in MODULES.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)


def test_each_class_has_a_name_of_its_own():
    names = Counter(node.name for tree in MODULES.values() for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
