"""Finds every sentence of the page. `python -m tests.catalogues` brings the catalogues in line."""

import re
import sys
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "py"))

from sitebuild import markup

ROOT = Path(__file__).parent.parent
CATALOGUES = sorted((ROOT / "static" / "locale").glob("*.po"))
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}
SPOKEN_ATTRIBUTES = {"alt", "aria-label", "aria-roledescription", "placeholder", "title"}


class Markup(HTMLParser):
    """The texts of a page: those that words.js translates, and those that it would miss."""

    def __init__(self, html):
        super().__init__()
        self.marked, self.unmarked = [], []
        self._text_goes_to = self.unmarked
        # Without scripts, nothing can translate.
        self.feed(re.sub("<noscript>.*?</noscript>", "", html, flags=re.DOTALL))

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        listed = attributes.get("data-t-attr", "").split()
        for name, value in attrs:
            if name in listed:
                self._add(self.marked, value)
            elif name in SPOKEN_ATTRIBUTES:
                self._add(self.unmarked, value)
        self._text_goes_to = self.marked if "data-t" in attributes else self.unmarked

    def handle_endtag(self, tag):
        self._text_goes_to = self.unmarked

    def handle_data(self, data):
        self._add(self._text_goes_to, data)

    @staticmethod
    def _add(texts, text):
        if re.search(r"[^\W\d]", text or ""):
            texts.append(" ".join(text.split()))


def _sentences() -> Iterator[tuple[Path, str | tuple[str, str]]]:
    page = ROOT / "index.html"
    for text in Markup(markup.fill_in(page.read_bytes()).decode()).marked:
        yield page, text
    for method, pattern in ("javascript", "static/*.js"), ("python", "py/gloaming/**/*.py"):
        for path in sorted(ROOT.glob(pattern)):
            for _line, text, _comments, _context in extract_from_file(method, path, KEYWORDS):
                yield path, text


def template() -> Catalog:
    """Every sentence, with the files that use it."""
    found = Catalog()
    for path, text in _sentences():
        found.add(text, locations=[(path.relative_to(ROOT).as_posix(), None)])
    return found


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(text: str | tuple[str, ...]) -> list[str]:
    return [text or ""] if isinstance(text, str | None) else list(text)


def unfinished(catalogue: Catalog) -> list[str | tuple[str, str]]:
    """The sentences that are fuzzy, or empty in any form."""
    return [
        message.id
        for message in catalogue
        if message.id and (message.fuzzy or not all(map(str.strip, forms(message.string))))
    ]


def update(path: Path, sentences: Catalog) -> None:
    """Adds new sentences and drops unused ones. A reworded one is guessed, and marked fuzzy."""
    catalogue = read(path)
    catalogue.update(sentences, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, include_lineno=False, ignore_obsolete=True)
    print(f"{path.name}: {len(catalogue)} sentences, {len(unfinished(catalogue))} to translate")


if __name__ == "__main__":
    current = template()
    for catalogue_path in CATALOGUES:
        update(catalogue_path, current)
