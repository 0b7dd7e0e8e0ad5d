"""The bytecode packs hold all that the page needs, and the page starts without them too."""

import ast
import marshal

import pytest

from sitebuild import ROOT, packs, pins

# PyScript gets the interpreter from the same module.
RUN_PYTHON = """async ([release, code]) => {
  const pyodide = await (await import(`./static/python.js?v=${release}`)).loadPyodide();
  return JSON.parse(await pyodide.runPythonAsync(code));
}"""

# Expects AT_ONCE and LATE, the modules to import before and after the LIBRARIES are there.
USE_EVERYTHING = """
import gc, importlib, json, sys, traceback
from importlib.machinery import SourceFileLoader
import gloaming

assert gc.isenabled()
for name in sys.modules["sitecustomize"].ON_DEMAND:
    assert "__getattr__" in vars(sys.modules[name]), f"The start has used {name}."
for name in sys.modules["sitecustomize"].ON_DEMAND:
    assert not hasattr(sys.modules[name], "nothing") and len(vars(sys.modules[name])) > 10

compiled = []
compile_source = SourceFileLoader.source_to_code
def noting(self, data, path, **options):
    compiled.append(path)
    return compile_source(self, data, path, **options)
SourceFileLoader.source_to_code = noting

from gloaming.web.browser.runtime import require
names, missing = set(), {}
def import_all(modules):
    for name in sorted(modules - names):
        names.add(name)
        try:
            importlib.import_module(name.removesuffix(".__init__"))
        except ImportError as error:
            missing[name] = str(error)

import_all(AT_ONCE)
for name in LIBRARIES:
    await require(name)
import_all(LATE)
import_all(set(sys.modules["sitecustomize"].packs.modules))
import segno

# What the interpreter imports by itself, when first needed.
for codec in ("ascii", "latin-1", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"):
    assert "a".encode(codec).decode(codec) == "a"
assert (10**20000 // 10**10000).bit_length() == 33220
try:
    gloaming.new_matsh
except AttributeError:
    assert "new_match" in traceback.format_exc()

code = segno.make("https://example.org/#" + "a" * 300)
pictures = [code.svg_data_uri()[:14], code.png_data_uri()[:14]]
json.dumps({"missing": missing, "compiled": compiled, "pictures": pictures, "names": len(names)})
"""

USE_THE_CURVE = """
import json
from gloaming.web.browser.runtime import require
json.dumps((await require("ecdsa")).SECP256k1.name)
"""

MAKE_QR_CODE = """
from gloaming.web.browser.runtime import require
str((await require("segno")).make("hello", micro=False).version)
"""

REQUIRE = """
import asyncio
from gloaming.web.browser.runtime import require
str(len(await asyncio.gather(*map(require, {}))))
"""
RELEASE = "JSON.parse(document.querySelector('meta[name=gloaming-build]').content).release"


def require(page, *libraries):
    """All at once."""
    page.evaluate(RUN_PYTHON, [page.evaluate(RELEASE), REQUIRE.format(libraries)])


def modules_and_their_imports():
    """Read from the sources, where the build reads the bytecode."""
    names = set()
    for path in (ROOT / "py" / "gloaming").rglob("*.py"):
        parts = path.relative_to(ROOT / "py").with_suffix("").parts
        if parts[1] not in ("cli", "__main__", "learning", "openspiel", "pettingzoo"):
            names.add(".".join(parts))
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.Import):
                    names.update(alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and not node.level:
                    names.add(node.module)
    return names


def test_nothing_is_missing_from_the_trimmed_library(visit, server, build_config):
    names, libraries = modules_and_their_imports(), list(pins.LATE_LIBRARIES)
    at_once = {name for name in names if name.split(".")[0] not in ("gloaming", *libraries)}
    code = f"AT_ONCE, LATE, LIBRARIES = {at_once, names, libraries}{USE_EVERYTHING}"
    found = visit().evaluate(RUN_PYTHON, [build_config["release"], code])
    assert found["missing"] == {}
    assert found["names"] > 150
    assert found["compiled"] == []
    assert found["pictures"] == ["data:image/svg", "data:image/png"]
    assert not [path for path in server.requests if "stdlib" in path]


def test_python_keeps_to_the_main_stack(visit, build_config):
    page = visit(own_python=True)
    asking = "from pyodide.ffi import can_run_sync\nstr(can_run_sync()).lower()"
    assert page.evaluate(RUN_PYTHON, [build_config["release"], asking]) is False
    assert page.evaluate("'Suspending' in WebAssembly")


def of_another_release(_pack):
    """Whole, and made of other sources: these would start nothing."""
    ((_path, stale),) = packs._pack("gloaming", {"/packs/gloaming": marshal.dumps({}, 2)}).items()
    return stale


@pytest.mark.parametrize(
    ("pack", "damage"),
    [
        pytest.param("gloaming-library.pack", None, id="missing"),
        pytest.param("gloaming.pack", lambda data: data[:-8] + bytes(8), id="damaged"),
        pytest.param("gloaming.pack", of_another_release, id="stale"),
    ],
)
def test_a_bad_pack_means_a_plain_start(visit, server, site, pack, damage):
    visit.allow("404")
    server.faults[pack] = damage(next(site.rglob(pack)).read_bytes()) if damage else 404
    visit()
    assert [path for path in server.requests if path.endswith("python_stdlib.zip")]


def test_a_library_loads_without_its_pack(visit, server, build_config):
    page = visit()
    server.faults["segno-library.pack"] = server.faults["ecdsa.pack"] = b"not a pack"
    assert page.evaluate(RUN_PYTHON, [build_config["release"], USE_THE_CURVE]) == "SECP256k1"
    assert page.evaluate(RUN_PYTHON, [build_config["release"], MAKE_QR_CODE]) == 1
