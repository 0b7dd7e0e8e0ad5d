"""What the end screen adds for a family."""

from collections.abc import Iterator

from gloaming.core.i18n import _
from gloaming.core.state import ONLOOKER
from gloaming.session.acts import shown_names
from gloaming.session.family import streaks
from gloaming.session.family.table import young_seats
from gloaming.session.players.tally import first_earned
from gloaming.session.session import Session
from gloaming.web.browser import dom
from gloaming.web.browser.storage import book, saves
from gloaming.web.widgets.speech import speech

_CONFETTI = 28


def parts(session: Session) -> list[dom.Element]:
    return [*_kind_words(session), *_new_stickers(session), _offer(session)]


def _kind_words(session: Session) -> list[dom.Element]:
    match, young = session.match, young_seats(session)
    names, winners, view = shown_names(match), match.state.winners, match.view_at(-1, ONLOOKER)
    lines, sentences = [], []
    for seat in sorted(young, key=lambda seat: seat not in winners):
        if seat in winners:
            sentences.append(_("Hooray, {name}, you won!", name=names[seat]))
        else:
            sentences.append(_("Well played, {name}! You were very brave.", name=names[seat]))
        avatar = dom.art(match.record.game.narrator().avatar(view, seat))
        lines.append(dom.h("p", "kind-words", avatar, sentences[-1], dom.art("star")))
    if sentences:
        speech.cheer(" ".join(sentences), match)
    return [*lines, _confetti() if set(young) & set(winners) else None]


def _new_stickers(session: Session) -> Iterator[dom.Element]:
    """They lead to the album, which a child would not find by itself."""
    if (young := young_seats(session)) and (game := book.counted(session)):
        for seat in young:
            if stickers := first_earned(game, seat, book.results()):
                label = _("New in the album of {name}", name=shown_names(session.match)[seat])
                content = dom.h("span", "", label), *map(dom.art, stickers)
                yield dom.button("stickers", "players", *content, argument=game.seats[seat].name)


def _confetti() -> dom.Element:
    scraps = [dom.h("i") for _scrap in range(_CONFETTI)]
    for number, scrap in enumerate(scraps):
        scrap.style.cssText = f"left:{100 * number / _CONFETTI}%;--late:{number * 11 % 17 / 10}s"
    return dom.h("div", "confetti", *scraps)


def _offer(session: Session) -> dom.Element:
    match = session.match
    hand = match.record.game.variants.helping_hand
    if not session.local or (seat := streaks.offer(saves, match)) is None or hand is None:
        return None
    label = _("Rematch with a helping hand for {name}", name=shown_names(match)[seat])
    rule = dom.h(
        "p", "small", _("A helping hand is our own variant:"), " ", dom.h("q", "", _(hand.label))
    )
    content = dom.art("helping-hand"), dom.h("span", "", label)
    button = dom.button("", "rematch-helped", *content, argument=seat)
    return dom.h("div", "offer aside", button, rule)
