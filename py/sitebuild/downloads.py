"""Fetch pinned packages by name with npm and pip, so that the user's own mirrors apply."""

import hashlib
import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from functools import cache as once
from pathlib import Path

from sitebuild import BuildError, Files, cache
from sitebuild.pins import Package


def node_program(name: str) -> str:
    """The path of `node` or `npm`."""
    # On Windows, some Pythons would find the shell script that lies beside npm.cmd, and cannot run.
    endings = (".exe", ".cmd") if sys.platform == "win32" else ("",)
    path = next(filter(None, (shutil.which(name + ending) for ending in endings)), None)
    if path is None:
        raise BuildError(
            f"{name} was not found. Install Node.js 18 or newer, with npm, and build again."
        )
    return path


def fetch(*packages: Package) -> None:
    """Download those of the packages that the cache does not hold intact."""
    missing = [package for package in packages if _cached(package) is None]
    for tool in ("npm", "pip"):
        if wanted := [package for package in missing if package.tool == tool]:
            _download(tool, wanted)


def archive(package: Package) -> Path:
    """The package's tarball or wheel, checked against its pin."""
    fetch(package)
    path = _cached(package)
    assert path is not None
    return path


@once
def contents(package: Package) -> Files:
    data = archive(package).read_bytes()
    if package.tool == "pip":
        return unzip(data)
    with tarfile.open(fileobj=io.BytesIO(data)) as tar:
        return {
            member.name.removeprefix("package/"): file.read()
            for member in tar
            if (file := tar.extractfile(member))
        }


def unzip(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist() if not name.endswith("/")}


def _folder(package: Package) -> Path:
    return cache.folder() / "downloads" / package.sha256[:16]


def _sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _cached(package: Package) -> Path | None:
    candidates = _folder(package).glob("[!.]*")
    return next((path for path in candidates if _sha256(path) == package.sha256), None)


def _command(tool: str, packages: list[Package]) -> list[str]:
    if tool == "npm":
        specs = [f"{package.name}@{package.version}" for package in packages]
        return [node_program("npm"), "pack", "--ignore-scripts", "--loglevel=error", *specs]
    specs = [f"{package.name}=={package.version}" for package in packages]
    # Without the browser's Python version, pip on an older Python refuses micropip.
    options = ["--quiet", "--no-deps", "--only-binary=:all:", "--python-version=3.14"]
    return [sys.executable, "-m", "pip", "download", *options, *specs]


def _download(tool: str, packages: list[Package]) -> None:
    names = ", ".join(map(str, packages))
    command = _command(tool, packages)
    print(f"Fetching with {tool}: {names}", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        run = subprocess.run(command, cwd=scratch, capture_output=True, text=True, errors="replace")
        if run.returncode:
            complaint = "\n".join(run.stderr.strip().splitlines()[-6:])
            raise BuildError(
                f"{tool} could not download {names}:\n{complaint}\n"
                f"Check that {tool} is installed and reaches its registry, and build again."
            )
        found = {_sha256(path): path for path in Path(scratch).iterdir() if path.is_file()}
        for package in packages:
            if package.sha256 not in found:
                raise BuildError(
                    f"The {package} that {tool} downloaded does not have the pinned hash, so it "
                    f"was not used. Clear {tool}'s cache or try another mirror, and build again."
                )
            path = found[package.sha256]
            cache.write_whole(_folder(package) / path.name, path.read_bytes())
