"""What the site takes from other projects: the runtime, the fonts and their licences."""

import re

from sitebuild import Files, downloads, pins

PYSCRIPT = f"runtime/pyscript-{pins.PYSCRIPT.version}"
PYODIDE = f"runtime/pyodide-{pins.PYODIDE.version}"

_NOTICE = f"""\
Gloaming is under the MIT licence: gloaming.txt. This site also holds, unchanged or compiled:

PyScript {pins.PYSCRIPT.version}: Apache 2.0, pyscript.txt
    Source: https://github.com/pyscript/pyscript
Pyodide {pins.PYODIDE.version}: MPL 2.0, pyodide.txt
    Source: https://github.com/pyodide/pyodide
Python, inside Pyodide: PSF licence, python.txt
    Source: https://github.com/python/cpython
    The libraries that Pyodide builds into it keep their own licences, given with their sources.
micropip {pins.MICROPIP.version}: MPL 2.0, micropip.txt
    Source: https://github.com/pyodide/micropip
Trystero {pins.TRYSTERO.version}, bundled: MIT, trystero.txt
nostr-tools {pins.NOSTR_TOOLS.version}, bundled: Unlicense, nostr-tools.txt
    With it, under the MIT licence: noble-ciphers.txt, noble-curves.txt, noble-hashes.txt and
    scure-base.txt
Berkshire Swash: SIL Open Font Licence 1.1, berkshire-swash.txt
Nunito: SIL Open Font Licence 1.1, nunito.txt
""" + "".join(f"{wheel}: {wheel.name}.txt\n" for wheel in pins.LATE_WHEELS)


def runtime() -> Files:
    pyscript, pyodide = downloads.contents(pins.PYSCRIPT), downloads.contents(pins.PYODIDE)
    # PyScript loads its "error" chunk even when that plugin is off.
    chunks = {
        f"{PYSCRIPT}/{path.removeprefix('dist/')}": data
        for path, data in pyscript.items()
        if path.startswith(("dist/core", "dist/error-")) and path.endswith(".js")
    }
    # Not every host knows that .mjs is JavaScript.
    return chunks | {
        f"{PYODIDE}/{name.replace('.mjs', '.js')}": pyodide[name]
        for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
    }


def pyscript_modules() -> list[str]:
    """The paths of PyScript's modules, its entry point first."""
    entry = f"{PYSCRIPT}/core.js"
    return [entry, *(path for path in runtime() if path.startswith(PYSCRIPT) and path != entry)]


def fonts() -> Files:
    title, text = downloads.contents(pins.TITLE_FONT), downloads.contents(pins.TEXT_FONT)
    files = {}
    for subset in ("latin", "latin-ext"):
        files[f"title-{subset}"] = title[f"files/berkshire-swash-{subset}-400-normal.woff2"]
        files[f"text-{subset}"] = text[f"files/nunito-{subset}-wght-normal.woff2"]
    return {f"static/fonts/{name}.woff2": data for name, data in files.items()}


def licences(sources: Files) -> Files:
    texts = {
        "README": _NOTICE.encode(),
        "gloaming": sources["LICENSE"],
        "pyscript": _licence(pins.PYSCRIPT),
        "pyodide": _licence(pins.MICROPIP),  # the same MPL 2.0; Pyodide's package has no copy
        "python": sources["py/sitebuild/python-licence.txt"],
        "micropip": _licence(pins.MICROPIP),
        "trystero": _licence(pins.TRYSTERO),
        **{part.name.lstrip("@").replace("/", "-"): _licence(part) for part in pins.NOSTR},
        "berkshire-swash": _licence(pins.TITLE_FONT),
        "nunito": _licence(pins.TEXT_FONT),
        **{wheel.name: _licence(wheel) for wheel in pins.LATE_WHEELS},
    }
    return {f"licences/{name}.txt": text for name, text in texts.items()}


def _licence(package: pins.Package) -> bytes:
    files = downloads.contents(package)
    return next(files[path] for path in files if re.fullmatch(r"(.*dist-info/.*)?LICENSE", path))
