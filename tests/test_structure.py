"""The shape of the code, beyond what import-linter checks."""

import ast
import re
from graphlib import TopologicalSorter

import grimp

from tests.catalogues import ROOT

PACKAGE = ROOT / "py" / "gloaming"
SOURCES = {path: path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")}


def test_no_import_goes_round_in_a_circle():
    graph = grimp.build_graph("gloaming", exclude_type_checking_imports=True, cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 200


def test_no_class_of_the_page_is_more_than_two_deep():
    parents = {}
    for path, source in SOURCES.items():
        if path.relative_to(PACKAGE).parts[0] in ("web", "presenters", "session"):
            for node in ast.walk(ast.parse(source)):
                if isinstance(node, ast.ClassDef):
                    bases = {re.sub(r".*\.", "", ast.unparse(b).split("[")[0]) for b in node.bases}
                    parents.setdefault(node.name, set()).update(bases)
    derived = {name for name, bases in parents.items() if bases & parents.keys()}
    assert derived and not [name for name in derived if parents[name] & derived]


def test_every_command_of_the_page_names_a_function():
    paths = re.findall(r'"([\w.]+):(\w+)"', SOURCES[PACKAGE / "web" / "commands.py"])
    assert len(paths) > 30
    for module, name in paths:
        path = PACKAGE / "web" / f"{module.replace('.', '/')}.py"
        assert f"def {name}(" in SOURCES[path], f"{module}:{name}"
