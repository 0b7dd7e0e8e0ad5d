"""The libraries for live play in one file: a browser retries only an import with no others."""

import subprocess
import tempfile
from pathlib import Path

from sitebuild import BuildError, cache, downloads, pins

_ENTRY = Path(__file__).with_name("live.js").read_bytes()
_PACKAGES = (pins.ESBUILD, pins.TRYSTERO, *pins.NOSTR)


def live() -> tuple[str, bytes]:
    """Its path in the site, which changes with its contents, and those."""
    code = cache.cached(cache.digest("bundle", repr(_PACKAGES), _ENTRY), _run_esbuild)
    return f"runtime/live-{cache.digest(code)[:12]}.js", code


def _run_esbuild() -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        for package in _PACKAGES:
            cache.write_all(
                Path(scratch, "node_modules", package.name), downloads.contents(package)
            )
        Path(scratch, "live.js").write_bytes(_ENTRY)
        esbuild = [downloads.node_program("node"), "node_modules/esbuild-wasm/bin/esbuild"]
        options = ["--bundle", "--format=esm", "--minify", "--outfile=bundle.js"]
        run = subprocess.run(
            [*esbuild, "live.js", *options],
            cwd=scratch,
            capture_output=True,
            text=True,
            errors="replace",
        )
        if run.returncode:
            raise BuildError(
                f"The libraries for live play could not be bundled:\n{run.stderr[-1500:]}"
            )
        return Path(scratch, "bundle.js").read_bytes()
