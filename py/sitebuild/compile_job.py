"""Runs inside Pyodide, since only the browser's own Python can make the browser's bytecode."""

import ast
import base64
import dis
import importlib.util
import json
import marshal
import re
import sys
from collections.abc import Iterator
from types import CodeType

_CHECKED_HASH = (0b11).to_bytes(4, "little")  # Python ignores such a .pyc if its source differs
_IS_FUNCTION = 0x1  # CO_OPTIMIZED
_SAME_LINE = 0b1110_1000  # An entry of a location table; its low bits count instructions, less one
_MATTERS = re.compile("ClassVar|InitVar|KW_ONLY")  # to `dataclass`
_IMPORT_NAME = dis.opmap["IMPORT_NAME"]


def run(job: str) -> str:
    """From JSON {path: [source, optimize]} to JSON {path: [pyc, eager imports, lazy imports]}."""
    results = {}
    for path, (encoded, optimize) in json.loads(job).items():
        source = base64.b64decode(encoded)
        try:
            code = _compile(source, path, optimize)
        except SyntaxError as error:
            print(f"{path} does not compile, and will fail if imported: {error}", file=sys.stderr)
            results[path] = ["", [], []]
            continue
        header = importlib.util.MAGIC_NUMBER + _CHECKED_HASH + importlib.util.source_hash(source)
        found = set(_imports(code, package=path.split("/")[:-1], lazy=False))
        results[path] = [
            base64.b64encode(header + marshal.dumps(code)).decode(),
            sorted(name for name, lazy in found if not lazy),
            sorted(name for name, lazy in found if lazy),
        ]
    return json.dumps(results)


def _compile(source: bytes, path: str, optimize: int) -> CodeType:
    is_ours = path.startswith("gloaming/") and not path.endswith("/site_bot.py")
    tree = _without_types(ast.parse(source, path)) if is_ours else source
    code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
    return code if path.startswith("gloaming/") else _without_lines(code)


def _without_types(tree: ast.Module) -> ast.Module:
    """Nothing reads them, but Python makes a function for each signature, and works out fields."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.AnnAssign) and not _MATTERS.search(ast.unparse(node.annotation)):
            node.annotation = ast.Name("object", ast.Load())
        elif isinstance(node, ast.ClassDef) and node.decorator_list:
            # `dataclass` would write a missing docstring from the signature.
            node.body += ast.parse("__doc__ = __qualname__").body
    return ast.fix_missing_locations(tree)


def _without_lines(code: CodeType) -> CodeType:
    """Every instruction gets its function's first line: such a table compresses to nothing."""
    eights, rest = divmod(len(code.co_code) // 2, 8)
    table = bytes([_SAME_LINE | 7, 0] * eights + ([_SAME_LINE | rest - 1, 0] if rest else []))
    inner = (_without_lines(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(inner))


def _imports(code: CodeType, package: list[str], lazy: bool) -> Iterator[tuple[str, bool]]:
    """Each name that may be a module which this code imports, and whether a function does so."""
    lazy = lazy or bool(code.co_flags & _IS_FUNCTION)
    if _IMPORT_NAME in code.co_code[::2]:
        steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
        for level, names, step in zip(steps, steps[1:], steps[2:], strict=False):
            if step.opcode == _IMPORT_NAME:
                base = package[: len(package) - level.argval + 1] if level.argval else []
                module = ".".join(filter(None, [*base, step.argval]))
                yield module, lazy
                yield from ((f"{module}.{name}", lazy) for name in names.argval or ())
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _imports(constant, package, lazy)
