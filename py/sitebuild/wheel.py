"""The wheel that `pip install .` builds, made by calling the same backend."""

import os
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from sitebuild import BuildError, Files, cache, downloads, pins

_ALWAYS = "1580601600"  # The backend's own default date, which the environment must not change.


def build(sources: Files) -> tuple[str, bytes]:
    """The wheel's file name and contents, from pyproject.toml and the files that it names."""
    project = tomllib.loads(sources["pyproject.toml"].decode())["project"]
    name = f"{project['name']}-{project['version']}-py3-none-any.whl"
    key = cache.digest("wheel", repr(pins.WHEEL_BUILDER), sources)
    return name, cache.cached(key, lambda: _run_backend(sources, name))


def _run_backend(sources: Files, name: str) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        tools, project = Path(scratch, "tools"), Path(scratch, "project")
        for package in pins.WHEEL_BUILDER:
            cache.write_all(tools, downloads.contents(package))
        cache.write_all(project, sources)
        run = subprocess.run(
            [sys.executable, "-S", "-c", "import hatchling.build as b; b.build_wheel('..')"],
            cwd=project,
            env=os.environ | {"PYTHONPATH": str(tools), "SOURCE_DATE_EPOCH": _ALWAYS},
            capture_output=True,
            text=True,
            errors="replace",
        )
        if run.returncode:
            raise BuildError(f"The wheel could not be built:\n{run.stderr}")
        return Path(scratch, name).read_bytes()
