"""The rules page. Where a rule comes from is told by a label, a shape and a colour."""

import json
from collections.abc import Sequence

import js

from gloaming.core.errors import BadOptions
from gloaming.core.i18n import N_, _
from gloaming.core.match import Match
from gloaming.core.teaching import Chapter, Rulebook
from gloaming.core.validation import Field
from gloaming.games import GAMES, new_match
from gloaming.presenters.presenter import Presenter
from gloaming.session.family.variants import corrections, rulebook_of
from gloaming.web.browser import dom
from gloaming.web.dialogs.variants import listing
from gloaming.web.page import Page
from gloaming.web.setup import form
from gloaming.web.widgets import dialog

_OUR_KINDS = {
    "ruling": (N_("Our ruling"), N_("The source is silent or unclear, so we decided.")),
    "reconstructed": (N_("Reconstructed"), N_("Our best guess at what is in the box.")),
}


def show_at_table(page: Page, presenter: Presenter, game: str) -> None:
    match = presenter.session.match
    show(page, game, match if match.record.game.name == game else None)


def show(_page: Page, game: str, match: Match | None = None) -> None:
    """For that match, or else for the one that Play now would start."""
    match = match or new_match(game, **form.remembered(game))
    book = rulebook_of(match)
    summary = [dom.h("li", "", dom.art(picture), text) for text, picture in book.summary]
    dialog.show(
        "rules",
        _("Rules"),
        dom.h("nav", "rule-games", *[_tab(other, game) for other in GAMES]),
        dom.h(
            "div",
            "rulebook",
            dom.h("ol", "rule-summary", *summary),
            listing(match),
            dialog.buttons(dom.labelled("primary", "learn", "learn", _("Learn to play"), game)),
            _legend(book),
            *[_chapter(chapter, book) for chapter in book.chapters],
            *[_section(c.title, c.pictures, _list(c.sourced)) for c in book.on_screen],
            _about_the_box(match, book),
            tabindex=0,
            role="region",
            aria_label=_(GAMES[game].looks.title),
        ),
        about=game,
    )


def _tab(game: str, shown: str) -> dom.Element:
    content = dom.art(GAMES[game].looks.emblem), _(GAMES[game].looks.title)
    return dom.button("", "rules", *content, argument=game, aria_pressed=str(game == shown).lower())


def _kind(kind: str, label: str, sentences: Sequence[str], *more: dom.Child) -> dom.Element:
    if not sentences:
        return None
    return dom.h("div", f"rule-kind {kind}", dom.h("p", "rule-tag", label), _list(sentences), *more)


def _list(sentences: Sequence[str]) -> dom.Element:
    return dom.h("ul", "", *[dom.h("li", "", sentence) for sentence in sentences])


def _legend(book: Rulebook) -> dom.Element:
    ours = [_kind(kind, _(label), [_(about)]) for kind, (label, about) in _OUR_KINDS.items()]
    return dom.h("div", "rule-legend", _kind("sourced", book.source, [book.about_source]), *ours)


def _rules(chapter: Chapter, book: Rulebook) -> dom.Element:
    table = _table(*chapter.table) if chapter.table else None
    return dom.h(
        "div",
        "rule-kinds",
        _kind("sourced", book.source, chapter.sourced),
        _kind("ruling", _(_OUR_KINDS["ruling"][0]), chapter.rulings),
        _kind("reconstructed", _(_OUR_KINDS["reconstructed"][0]), chapter.reconstructed, table),
        _kind("variant", _("Our own variant"), chapter.variant),
    )


def _table(headings: Sequence[str], *rows: Sequence[str]) -> dom.Element:
    lines = [dom.h("tr", "", *[dom.h("th", "", text, scope="col") for text in headings])]
    for heading, *cells in rows:
        first = dom.h("th", "", heading, scope="row")
        lines.append(dom.h("tr", "", first, *[dom.h("td", "", cell) for cell in cells]))
    return dom.h("table", "", *lines)


def _section(title: str, pictures: Sequence[str], *content: dom.Child) -> dom.Element:
    images = [dom.art(picture, picture) for picture in pictures]
    figure = dom.h("div", "rule-figure", *images) if images else None
    return dom.h("section", "rule-chapter", dom.h("h3", "", title), figure, *content)


def _chapter(chapter: Chapter, book: Rulebook) -> dom.Element:
    pieces = [_piece(piece, book) for piece in chapter.pieces]
    gallery = dom.h("div", "rule-pieces", *pieces) if pieces else None
    return _section(chapter.title, chapter.pictures, _rules(chapter, book), gallery)


def _piece(piece: Chapter, book: Rulebook) -> dom.Element:
    english = dom.h("small", "", piece.printed, lang="en") if piece.printed else None
    heading = dom.h("h4", "", dom.art(piece.pictures[0]), dom.h("span", "", piece.title, english))
    return dom.h("div", "rule-piece", heading, _rules(piece, book))


def _about_the_box(match: Match, book: Rulebook) -> dom.Element:
    game, box = match.record.game.name, match.record.game.box
    values = box and box.read(Field(corrections(match), BadOptions), {})
    edition = json.dumps(values if corrections(match) else box and box.default, indent=2)
    download = dom.h(
        "a",
        "rule-download",
        _("Download the edition file"),
        href=f"data:application/json,{js.encodeURIComponent(edition)}",
        download=f"{game}-edition.json",
    )
    sentences = [
        _("We have not seen the boxes. If you own one, you can correct what we reconstructed."),
        _("Make your own box under Choose players. It can be kept as a file too."),
    ]
    unofficial = _("This version is unofficial, and the makers have not endorsed it.")
    return _section(
        _("Does your box differ?"),
        ["lantern"],
        dom.h("div", "rule-kinds", _list(sentences), download),
        dom.h("p", "small", book.credit, " ", unofficial),
    )
