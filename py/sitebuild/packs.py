"""Bytecode packs, which spare the browser compiling at each start. See docs/start-up.md.

Each package has two: its own bytecode, and the part of the standard library that it needs and that
the packs before it lack. static/python.js unpacks them into Pyodide's file system.
"""

import gzip
import io
import json
import marshal
import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from sitebuild import Files, bytecode, cache, downloads, pins
from sitebuild.bytecode import Module

LIBRARY = "/lib/python3.14"
_SITE_PACKAGES = f"{LIBRARY}/site-packages"
_HOME = "/home/pyodide"  # where PyScript writes its own Python package
_PYC_SUFFIX = ".cpython-314.pyc"
_PYC_HEADER = 16
_FINDER = {"sitecustomize.py": Path(__file__).with_name("finder.py").read_bytes()}

# Imported by the interpreter's C code or by name, where no import statement shows it.
_UNSEEN = """
    encodings.aliases encodings.ascii encodings.cp437 encodings.latin_1 encodings.unicode_escape
    encodings.utf_8 encodings.utf_8_sig encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
    encodings.utf_32 encodings.utf_32_be encodings.utf_32_le
    _pylong copyreg linecache traceback warnings
    _pyodide._future_helper _pyodide.docstring _pyodide.jsbind
    pyodide._package_loader pyodide.code pyodide.ffi pyodide.webloop
""".split()  # noqa: SIM905 (a list would take a line a name)

_BY_NAME = {"decimal": ["numbers"], "sysconfig": ["_sysconfigdata__emscripten_wasm32-emscripten"]}

# The library mentions these for self-tests, debugging, other systems and things that a page cannot
# do, or has them built in. They are packed only if one of our packages imports them itself.
_NOT_FOR_A_PAGE = frozenset(
    """
    _py_abc _pydatetime _pyio _pyrepl _threading_local argparse asyncio.proactor_events
    asyncio.windows_events bz2 compression.zstd concurrent.futures.interpreter
    concurrent.futures.process difflib doctest ftplib getopt getpass http.cookiejar
    importlib._bootstrap importlib._bootstrap_external lzma multiprocessing netrc optparse pdb
    pickle plistlib pprint py_compile pydoc pyodide._nodesock_transport rlcompleter ssl statistics
    tracemalloc unittest webbrowser
    """.split()  # noqa: SIM905
)

# These are packed for an import at the top of a library module, but not for one in a function.
_NOT_FOR_A_FUNCTION = frozenset({"calendar", "ctypes", "email.policy", "gzip", "urllib.request"})

# Parts of our packages that the page never imports.
_PACKAGING = "micropip/_vendored/packaging/src/packaging"
_NOT_IN_THE_PAGE = (
    "ecdsa/test_",
    "gloaming/__main__",
    "gloaming/cli",
    "gloaming/learning",
    "gloaming/openspiel",
    "gloaming/pettingzoo",
    "micropip/_compat/_compat_not_in_pyodide",
    f"{_PACKAGING}/licenses",
    f"{_PACKAGING}/metadata",
    "segno/cli",
)


def build(wheels: dict[str, Files]) -> dict[str, Files]:
    """The packs to fetch for each package, given its wheels and micropip's."""
    contents = {name: _in_the_page(group) for name, group in wheels.items()}
    pyscript = _pyscript_sources()
    compiled = bytecode.compile_files(
        {p: data for files in (_FINDER, pyscript, *contents.values()) for p, data in files.items()}
    )
    finder = {f"{LIBRARY}/{path}c": compiled[path].pyc for path in _FINDER}

    def library_for(*names: str) -> set[str]:
        paths = [*pyscript, *(path for name in names for path in contents[name])]
        modules = [compiled[path] for path in paths if path in compiled]
        return library_paths(n for m in modules for n in m.eager_imports + m.lazy_imports)

    def packs_of(name: str, *earlier: str) -> Files:
        needed = library_for(name) - (library_for(*earlier) if earlier else set())
        library = {f"{LIBRARY}/{p}": bytecode.standard_library()[p].pyc for p in needed}
        own = {
            f"{_SITE_PACKAGES}/{path}": compiled[path].pyc if path in compiled else data
            for path, data in contents[name].items()
        }
        if not earlier:
            own |= {f"{_HOME}/{path}": compiled[path].pyc for path in pyscript}
        if name in pins.READY_MADE:
            own = _for_the_finder(name, own)
        else:
            own = {_beside_source(path): pyc for path, pyc in own.items() if path.endswith(".py")}
        library = _for_the_finder(f"{name}-library", library)
        return _pack(f"{name}-library", library | finder) | _pack(name, own | finder)

    packs = {"gloaming": packs_of("gloaming"), "micropip": packs_of("micropip", "gloaming")}
    for name in pins.LATE_LIBRARIES:
        earlier = ["gloaming"] if name in pins.READY_MADE else ["gloaming", "micropip"]
        packs[name] = packs_of(name, *earlier)
    return packs


def _for_the_finder(name: str, compiled: Files) -> Files:
    """All modules become one file, which finder.py reads. Other files stay as they are."""
    files, modules = {}, {}
    for path, data in sorted(compiled.items()):
        if not path.endswith(".py"):
            files[path] = data
        elif "/encodings/" in path:  # Python needs these before it runs the finder.
            files[f"{path}c"] = data
        else:
            inside = re.sub(f"^({_SITE_PACKAGES}|{LIBRARY}|{_HOME})/", "", path)
            modules[_module_name(inside)] = path, data[_PYC_HEADER:]
    # Every Python writes this version alike.
    return files | {f"/packs/{name}": marshal.dumps(modules, 2)}


def library_paths(imports: Iterable[str]) -> set[str]:
    """The source paths of the library modules that these imports can lead to."""
    library: dict[str, Module] = bytecode.standard_library()
    paths = {_module_name(path): path for path in library}
    found: set[str] = set()
    waiting = [*imports, *_UNSEEN]
    while waiting:
        name = waiting.pop()
        if name in paths and paths[name] not in found:
            found.add(paths[name])
            module = library[paths[name]]
            waiting += [name.rpartition(".")[0], *_BY_NAME.get(name, ())]
            lazy = [n for n in module.lazy_imports if not _is_within(n, _NOT_FOR_A_FUNCTION)]
            waiting += (
                n for n in module.eager_imports + lazy if not _is_within(n, _NOT_FOR_A_PAGE)
            )
    return found


def _is_within(name: str, modules: frozenset[str]) -> bool:
    parts = name.split(".")
    return any(".".join(parts[: n + 1]) in modules for n in range(len(parts)))


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _in_the_page(wheels: Files) -> Files:
    """finder.py knows a package by its `__init__.py`, which some of micropip's lack."""
    files = {
        path: data
        for wheel in wheels.values()
        for path, data in downloads.unzip(wheel).items()
        if not path.startswith(_NOT_IN_THE_PAGE) and ".dist-info/" not in path
    }
    modules = [PurePosixPath(path) for path in files if path.endswith(".py")]
    return {f"{up}/__init__.py": b"" for path in modules for up in path.parents[:-1]} | files


def _beside_source(path: str) -> str:
    folder, _, name = path.rpartition("/")
    return f"{folder}/__pycache__/{name.removesuffix('.py')}{_PYC_SUFFIX}"


def _pyscript_sources() -> Files:
    script = downloads.contents(pins.PYSCRIPT)["src/stdlib/pyscript.js"].decode()
    sources = json.loads(script[script.index("{") : script.rindex("}") + 1])["pyscript"]
    return {f"pyscript/{name}": source.encode() for name, source in sources.items()}


def _pack(name: str, files: Files) -> Files:
    """A line of JSON [digest, [[path, size], …]] and then the contents, gzipped as one.

    The digest is in the pack's address too, which is how the page knows a stale one.
    """
    paths, digest = sorted(files), cache.digest(files)[:12]
    index = json.dumps([digest, [[path, len(files[path])] for path in paths]]).encode()
    plain = b"".join([index, b"\n", *(files[path] for path in paths)])
    return {
        f"{digest}/{name}.pack": cache.cached(cache.digest("gzip", plain), lambda: _gzip(plain))
    }


def _gzip(plain: bytes) -> bytes:
    """`gzip.compress` would name the system in the header, on some Pythons and not on others."""
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", mtime=0) as file:
        file.write(plain)
    return packed.getvalue()
