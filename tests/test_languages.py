"""The catalogues are whole, and nothing that the page says goes round them."""

import ast
import re
import shutil
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter

import polib
import pytest
from babel.messages.plurals import get_plural

from gloaming.core import i18n
from gloaming.house.text.names import PIECES, full_name
from sitebuild.markup import fill_in
from sitebuild.words import page_strings
from tests import catalogues
from tests.catalogues import CATALOGUES, ROOT, Markup, forms, read, unfinished

PAGE = (ROOT / "index.html").read_text(encoding="utf-8")
NAMES = {"Gloaming", "Keelin", "Vladimir", "Wilko", "English", "Nederlands", "Magyar"}
TITLES = ["Nachtwacht", "The Haunting House", "The Second Story"]

each_catalogue = pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)


@pytest.fixture(scope="module")
def sentences():
    return catalogues.template()


def ids(catalogue):
    return {message.id for message in catalogue if message.id}


def placeholders(text):
    return {parts[1:] for parts in Formatter().parse(text) if parts[1] is not None}


def compiled(path):
    return GNUTranslations(BytesIO(polib.pofile(str(path)).to_binary()))


def test_each_language_on_offer_has_a_catalogue():
    script = (ROOT / "static" / "words.js").read_text(encoding="utf-8")
    known = re.findall(r"\w+", re.search(r"LANGUAGES = (.*)", script)[1])
    offered = re.findall(r'<option value="(\w+)" lang="\1">', PAGE)
    assert known == offered
    assert set(offered) == {"en", *(path.stem for path in CATALOGUES)} >= {"nl", "hu"}


@each_catalogue
def test_every_sentence_is_translated_and_none_is_left_over(path, sentences):
    catalogue = read(path)
    assert ids(catalogue) == ids(sentences), "Run python -m tests.catalogues, then translate."
    assert unfinished(catalogue) == []
    assert not catalogue.obsolete


@each_catalogue
def test_placeholders_match(path):
    for entry in polib.pofile(str(path)):
        for text in entry.msgstr_plural.values() or [entry.msgstr]:
            assert placeholders(text) == placeholders(entry.msgid_plural or entry.msgid), text


@each_catalogue
def test_each_plural_has_all_the_forms_of_its_language(path):
    catalogue, entries = read(path), polib.pofile(str(path))
    assert "Plural-Forms" in entries.metadata
    assert catalogue.num_plurals >= get_plural(path.stem).num_plurals
    every_form = set(range(catalogue.num_plurals))
    assert set(map(compiled(path).plural, range(200))) == every_form
    for entry in entries:
        assert set(entry.msgstr_plural) == (every_form if entry.msgid_plural else set()), entry


@each_catalogue
def test_titles_stay_and_pieces_keep_their_printed_name(path):
    i18n.use(compiled(path))
    try:
        assert list(map(i18n._, TITLES)) == TITLES
        for piece, (printed, _explanation) in PIECES.items():
            assert full_name(piece).endswith(f" ({printed})")
    finally:
        i18n.use(None)


@each_catalogue
def test_a_sentence_calls_a_card_or_disk_by_its_name(path):
    catalogue = read(path)
    for printed, _explanation in PIECES.values():
        stem = catalogue[printed].string[:-1]  # An ending may change the last letter.
        for message in catalogue:
            if re.search(rf"{printed}\b", forms(message.id)[0]):
                assert all(stem in text for text in forms(message.string)), message.id


def test_the_page_has_no_text_that_would_stay_english():
    assert set(Markup(PAGE).unmarked) <= NAMES


def test_unmarked_text_is_found():
    page = Markup('<p data-t>One</p>Two<b data-t>Three<i>Four</i></b><img alt="Five"><p>6</p>')
    assert (page.marked, page.unmarked) == (["One", "Three"], ["Two", "Four", "Five"])


def test_the_build_finds_each_sentence_that_is_shown_without_python(sentences):
    files = [ROOT / "index.html", *ROOT.glob("static/*.js")]
    expected = {
        message.id
        for message in sentences
        if any(not name.endswith(".py") for name, _line in message.locations)
    }
    assert page_strings({path.name: fill_in(path.read_bytes()) for path in files}) == expected


def test_nothing_is_translated_on_import():
    """It would stay in the language of that moment."""

    def early_calls(node):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "ngettext"):
            yield ast.unparse(node)
        elif not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            for child in ast.iter_child_nodes(node):
                yield from early_calls(child)

    for path in ROOT.glob("py/gloaming/**/*.py"):
        assert list(early_calls(ast.parse(path.read_bytes()))) == [], path


def test_updating_keeps_translations_and_asks_for_what_is_new(tmp_path):
    path = tmp_path / "nl.po"
    shutil.copy(ROOT / "static" / "locale" / "nl.po", path)
    changed = catalogues.Catalog()
    for text in "Rules", "Show the older games", ("{n} bat", "{n} bats"):
        changed.add(text)
    catalogues.update(path, changed)
    catalogue = read(path)
    assert (ids(catalogue), catalogue["Rules"].string) == (ids(changed), "Regels")
    assert unfinished(catalogue) == ["Show the older games", ("{n} bat", "{n} bats")]
    assert not catalogue.obsolete


def test_no_sentence_hides_in_an_f_string():
    """Before Python 3.12, the extractor does not look there."""
    sources = Path(__file__).parents[1].glob("py/gloaming/**/*.py")
    assert [path.name for path in sources if "{_('" in path.read_text("utf-8")] == []
