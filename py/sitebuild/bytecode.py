"""Compile Python for the browser, with the browser's own Pyodide under Node."""

import base64
import io
import json
import subprocess
import tempfile
import zipfile
from functools import cache as once
from pathlib import Path
from typing import NamedTuple

from sitebuild import BuildError, Files, cache, downloads, pins

_JOB = {
    name: Path(__file__).with_name(name).read_bytes()
    for name in ("compile_job.mjs", "compile_job.py")
}
_COMPILER = cache.digest(pins.PYODIDE.sha256, _JOB)
_NO_DOCSTRINGS = 2  # as python -OO


class Module(NamedTuple):
    pyc: bytes  # empty if the source does not compile
    eager_imports: list[str]
    lazy_imports: list[str]  # inside functions


@once
def standard_library() -> dict[str, Module]:
    """Pyodide's whole library, by source path."""

    def compile_all() -> bytes:
        print("Compiling the browser's standard library (once)", flush=True)
        library = downloads.contents(pins.PYODIDE)["python_stdlib.zip"]
        # Docstrings are dropped, except Pyodide's own, which it reads when it starts.
        job = {
            path: (source, 0 if "pyodide" in path.partition("/")[0] else _NO_DOCSTRINGS)
            for path, source in downloads.unzip(library).items()
            if path.endswith(".py")
        }
        return json.dumps(_run(job, library)).encode()

    results = json.loads(cache.cached(cache.digest("library", _COMPILER), compile_all))
    return {path: _module(result) for path, result in results.items()}


def compile_files(files: Files) -> dict[str, Module]:
    """The Python files among these, by source path. Only changed ones are compiled again."""
    keys = {
        p: cache.digest("file", _COMPILER, p, data)
        for p, data in files.items()
        if p.endswith(".py")
    }
    results = {path: json.loads(cache.recall(key) or "null") for path, key in keys.items()}
    if job := {
        path: (files[path], _NO_DOCSTRINGS) for path, result in results.items() if result is None
    }:
        for path, result in _run(job, _compiled_library_zip()).items():
            results[path] = result
            cache.store(keys[path], json.dumps(result).encode())
    return {path: _module(result) for path, result in results.items()}


_Result = tuple[str, list[str], list[str]]


def _module(result: _Result) -> Module:
    pyc, eager, lazy = result
    return Module(base64.b64decode(pyc), eager, lazy)


def _compiled_library_zip() -> bytes:
    """With this the compiler itself starts in a fraction of the time."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for path, module in standard_library().items():
            zipped.writestr(path + "c", module.pyc)
    return buffer.getvalue()


def _run(job: dict[str, tuple[bytes, int]], library: bytes) -> dict[str, _Result]:
    node = downloads.node_program("node")
    encoded = {p: (base64.b64encode(source).decode(), level) for p, (source, level) in job.items()}
    inputs = {"python_stdlib.zip": library, "job.json": json.dumps(encoded).encode()}
    with tempfile.TemporaryDirectory() as scratch:
        for name, data in (downloads.contents(pins.PYODIDE) | _JOB | inputs).items():
            Path(scratch, name).write_bytes(data)
        run = subprocess.run(
            [node, "compile_job.mjs"], cwd=scratch, capture_output=True, text=True, errors="replace"
        )
        if run.returncode:
            raise BuildError(
                f"Pyodide did not run under Node:\n{run.stderr[-1500:]}\n"
                "Check that `node --version` says 18 or newer, and build again."
            )
        print(run.stderr, end="")
        results: dict[str, _Result] = json.loads(Path(scratch, "result.json").read_bytes())
        return results
