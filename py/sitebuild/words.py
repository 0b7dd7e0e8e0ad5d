"""Compile the catalogues: all of one for Python, and the page's own strings for JavaScript."""

import json
import re
import sys
from html.parser import HTMLParser

from sitebuild import BuildError, Files, downloads, pins

_MARKED = re.compile(r"""\b_\(\s*("(?:[^"\\\n]|\\.)*")\s*,?\s*\)""")


def page_strings(sources: Files) -> set[str]:
    """The English of every `data-t` element, `data-t-attr` attribute and `_("…")` in a script."""
    page = _MarkedText()
    page.feed(sources["index.html"].decode())
    scripts = (data.decode() for path, data in sources.items() if path.endswith(".js"))
    return page.strings | {json.loads(text) for js in scripts for text in _MARKED.findall(js)}


def compile_catalogues(sources: Files) -> Files:
    """NAME.mo and NAME.json for each NAME.po."""
    if (library := str(downloads.archive(pins.POLIB))) not in sys.path:
        sys.path.append(library)
    import polib

    wanted = page_strings(sources)
    compiled = {}
    for path in (path for path in sources if path.endswith(".po")):
        try:
            catalogue = polib.pofile(sources[path].decode("utf-8-sig"))
        except (OSError, ValueError) as error:
            raise BuildError(f"{path} cannot be read: {error}") from error
        strings = {
            entry.msgid: entry.msgstr
            for entry in catalogue.translated_entries()
            if entry.msgid in wanted and entry.msgstr and not entry.msgctxt
        }
        stem = path.removesuffix(".po")
        compiled[f"{stem}.mo"] = catalogue.to_binary()
        compiled[f"{stem}.json"] = json.dumps(strings, ensure_ascii=False).encode()
    return compiled


class _MarkedText(HTMLParser):
    """Reads index.html as static/words.js does: a `data-t` element holds only text."""

    def __init__(self) -> None:
        super().__init__()
        self.strings: set[str] = set()
        self._in_marked_element = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        self._in_marked_element = "data-t" in attributes
        for name in attributes.get("data-t-attr", "").split():
            self._add(attributes.get(name, ""))

    def handle_endtag(self, tag: str) -> None:
        self._in_marked_element = False

    def handle_data(self, data: str) -> None:
        if self._in_marked_element:
            self._add(data)

    def _add(self, text: str) -> None:
        if text.split():
            self.strings.add(" ".join(text.split()))
