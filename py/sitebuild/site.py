"""Put the site together, and write it to a folder."""

import base64
import hashlib
import html
import json
import re
from contextlib import suppress
from pathlib import Path

from sitebuild import (
    ROOT,
    BuildError,
    Files,
    borrowed,
    bundle,
    cache,
    downloads,
    live,
    markup,
    packs,
    pins,
    sounds,
    wheel,
    words,
)

_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' '{boot}'; "
    "connect-src {hosts}; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'none'"
)
_HEAD_MARKER = "<!-- build: head -->"
_MODULES_MARKER = "<!-- build: modules -->"
_BOOT_TAG = '<script src="static/boot.js"></script>'
_TEXT = (
    ".css",
    ".html",
    ".js",
    ".json",
    ".md",
    ".po",
    ".py",
    ".svg",
    ".toml",
    ".txt",
    ".webmanifest",
    "",
)
_STYLE_END = b"#page-end { display: none; }\n"  # Shows boot.js that a sheet is whole.
_RELEASE_MARKER = b"const RELEASE = null;"
_LISTING = "gloaming-files.json"


def read_sources(root: Path = ROOT) -> Files:
    """Everything in the checkout that the site is made from."""
    names = ["index.html", "pyproject.toml", "README.md", "LICENSE"]
    paths = [root / name for name in (*names, "py/sitebuild/python-licence.txt")]
    paths += [*root.glob("static/**/*"), *root.glob("py/gloaming/**/*")]
    return {
        path.relative_to(root).as_posix(): _read(path)
        for path in sorted(paths)
        if path.is_file() and not path.name.startswith(".") and path.suffix != ".pyc"
    }


def _read(path: Path) -> bytes:
    """Text as it is in the repository, also from a checkout with Windows's line endings."""
    data = path.read_bytes()
    return data.replace(b"\r\n", b"\n") if path.suffix in _TEXT else data


def assemble(sources: Files, servers: live.Servers | None = live.PUBLIC) -> Files:
    downloads.fetch(*pins.FOR_THE_SITE)
    sources = sources | {"index.html": markup.fill_in(sources["index.html"])}
    files = {
        path: data + _STYLE_END * path.endswith(".css")
        for path, data in sources.items()
        if path.startswith("static/") and not path.endswith((".po", ".pot"))
    }
    worker = files.pop("static/sw.js")
    files |= words.compile_catalogues(sources) | sounds.files()
    files |= borrowed.runtime() | borrowed.fonts() | borrowed.licences(sources)
    parts = _add_packages(files, sources)
    module, libraries = bundle.live()
    parts["live"] = servers and servers.config() | {"module": module}
    boot = files.pop("static/boot.js")
    hosts = ["'self'", *(servers.origins() if servers else ())]
    policy = _POLICY.format(boot=_hash(boot), hosts=" ".join(hosts))
    release = cache.digest(files, sources["index.html"], worker, policy, json.dumps(parts))[:12]
    files["index.html"] = _page(sources["index.html"], boot, policy, files, release, parts)
    hashes = {path: hashlib.sha256(data).hexdigest() for path, data in sorted(files.items())}
    listed = json.dumps({"id": release, "files": hashes}, indent=1)
    files["sw.js"] = worker.replace(_RELEASE_MARKER, f"const RELEASE = {listed};".encode())
    cache.prune()
    # They are of no use offline, so only those who play live fetch these libraries.
    return files | ({module: libraries} if servers else {})


def write(files: Files, out: Path) -> None:
    """Bring the folder up to date. Only files that an earlier build wrote are ever removed."""
    listing = out / _LISTING
    if out.exists() and not listing.exists() and (out.is_file() or any(out.iterdir())):
        raise BuildError(f"{out} holds something else. Empty it, or choose another with --out.")
    earlier = set(json.loads(listing.read_bytes())) if listing.exists() else set()
    cache.write_whole(listing, json.dumps(sorted(earlier | files.keys())).encode())
    for name, data in files.items():
        if not (out / name).is_file() or (out / name).read_bytes() != data:
            cache.write_whole(out / name, data)
    for name in earlier - files.keys():
        (out / name).unlink(missing_ok=True)
        with suppress(OSError):
            (out / name).parent.rmdir()
    cache.write_whole(listing, json.dumps(sorted(files), indent=1).encode())


def _add_packages(files: Files, sources: Files) -> dict[str, object]:
    """Add each package's wheels and packs, under names that change with their contents."""
    name, data = wheel.build({p: d for p, d in sources.items() if not p.startswith("static/")})
    wheels = {"gloaming": {name: data}}
    for name, pinned in {"micropip": (pins.MICROPIP,), **pins.LATE_LIBRARIES}.items():
        wheels[name] = {path.name: path.read_bytes() for path in map(downloads.archive, pinned)}
    packed = packs.build(wheels)
    named = {
        name: {f"{cache.digest(data)[:12]}/{file}": data for file, data in group.items()}
        for name, group in wheels.items()
    }

    def add(groups: dict[str, Files]) -> dict[str, list[str]]:
        for group in groups.values():
            files.update({f"python/{path}": data for path, data in group.items()})
        return {name: [f"python/{path}" for path in group] for name, group in groups.items()}

    return {"wheels": add(named), "packs": add(packed), "readyMade": pins.READY_MADE}


def _config(release: str, parts: dict[str, object], files: Files, page: str) -> str:
    """What static/boot.js and the modules that it loads need to know about this build."""
    lock = json.loads(downloads.contents(pins.PYODIDE)["pyodide-lock.json"])
    fetched = (".wasm", ".zip", ".whl", ".pack", ".js", ".css")
    config = {
        "release": release,
        "pyscript": borrowed.pyscript_modules(),
        "pyodide": borrowed.PYODIDE,
        "lock": {"info": lock["info"], "packages": {}},
        "library": packs.LIBRARY,
        "styles": page.count('rel="stylesheet"'),
        **parts,
        "sizes": {path: len(data) for path, data in files.items() if path.endswith(fetched)},
    }
    return json.dumps(config, separators=(",", ":"))


def _hash(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _page(
    source: bytes, boot: bytes, policy: str, files: Files, release: str, parts: dict[str, object]
) -> bytes:
    page = source.decode()
    for line in (_HEAD_MARKER, _BOOT_TAG, _MODULES_MARKER):
        if line not in page:
            raise BuildError(f"index.html has lost its {line} line. Put it back in <head>.")

    def with_version(match: re.Match[str]) -> str:
        # A browser's HTTP cache must not pair a new page with an old script.
        return f"{match[0]}?v={cache.digest(files.get(match[0], b''))[:8]}"

    page = re.sub(r'(?<==")static/(?!boot)[\w/-]+\.(?:js|css)(?=")', with_version, page)
    config = _config(release, parts, files, page)
    quoted = html.escape(config, quote=False).replace("'", "&#39;")
    starter = f"static/python.js?v={release}"
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        f"<meta name=\"gloaming-build\" content='{quoted}'>",
        '<link rel="manifest" href="static/manifest.webmanifest">',
    ]
    modules = [
        f'<script type="module" async blocking="render" src="{starter}"></script>',
        f'<link rel="modulepreload" href="static/offline.js?v={release}">',
    ]
    page = page.replace(_HEAD_MARKER, "\n".join(head)).replace(_MODULES_MARKER, "\n".join(modules))
    return page.replace(_BOOT_TAG, f"<script>{boot.decode()}</script>").encode()
