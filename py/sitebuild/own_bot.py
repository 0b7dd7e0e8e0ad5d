"""`build.py --bot FILE`: a site that offers someone's own bot as a seat."""

import ast
import sys
from html import escape
from pathlib import Path

from sitebuild import BuildError, Files

_MODULE = "py/gloaming/bots/site_bot.py"
_MARKER = b"<!-- build: own bot -->"


def add(sources: Files, argument: str) -> Files:
    """`argument` is a file that defines `choose`, or `FILE:name`. The file is read, never run."""
    path, _colon, name = argument.rpartition(":")
    if not path or not name.isidentifier():
        path, name = argument, "choose"
    source = Path(path).read_bytes()
    _check(path, source, name)
    label = escape(Path(path).name)
    option = f'<option value="custom" translate="no">{label}</option>'.encode(errors="replace")
    return sources | {
        _MODULE: source + f"\n\nchoose = {name}\n".encode(),
        "index.html": sources["index.html"].replace(_MARKER, option),
    }


def _check(path: str, source: bytes, name: str) -> None:
    try:
        tree = ast.parse(source, path)
        defined = compile(tree, path, "exec").co_names
    except (SyntaxError, ValueError) as error:
        raise BuildError(f"{path} is not valid Python: {error}") from None
    if name not in defined:
        raise BuildError(f"{path} must define `{name}`, a function from a match to an action.")
    for node in ast.walk(tree):
        modules = []
        if isinstance(node, ast.Import):
            modules = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            modules = ["." * node.level + (node.module or "")]
        for module in modules:
            if module.partition(".")[0] not in {"gloaming", *sys.stdlib_module_names}:
                raise BuildError(
                    f"{path} imports {module}. The page has only gloaming and Python's own library."
                )
