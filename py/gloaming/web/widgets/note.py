"""The line beside the board, so that no words ever cover it.

It shows the first of these that there is: a passing remark, a legend, and what has just happened.
While Odds or Way out is on there is always a legend, so then that has a row of its own.
"""

import asyncio

from gloaming.core.i18n import _
from gloaming.core.spec import Remark
from gloaming.web.browser import dom, settings

_game = dom.by_id("game")


class Note:
    def __init__(self, element: dom.Element) -> None:
        self._element = element
        self._remark: Remark | None = None
        self._legend: Remark | None = None
        self._recap = ""
        self._shown: object = None
        self._fading: asyncio.TimerHandle | None = None

    def remark(self, sentence: str, picture: str = "", lasting: bool = False) -> None:
        """A `lasting` one stays until it is cleared."""
        self._stop_fading()
        self._remark = sentence, picture
        if not lasting:
            self._fading = asyncio.get_event_loop().call_later(3 + len(sentence) / 14, self.clear)
        self._show()

    def clear(self) -> None:
        self._stop_fading()
        self._remark = None
        self._show()

    def reset(self) -> None:
        self._legend, self._recap = None, ""
        self.clear()

    def legend(self, remark: Remark | None) -> None:
        self._legend = remark
        self._show()

    def recap(self, text: str) -> None:
        self._recap = text
        self._show()

    def _stop_fading(self) -> None:
        if self._fading:
            self._fading.cancel()
        self._fading = None

    def _show(self) -> None:
        two_rows = _game.getAttribute("data-mode") == "play" and bool(settings.get("aids"))
        if self._shown == (showing := (self._remark, self._legend, self._recap, two_rows)):
            return
        self._shown = showing
        self._element.classList.toggle("two-rows", two_rows)
        parts = [_line("legend above", self._legend)] if two_rows and self._legend else []
        remark = self._remark or (None if two_rows else self._legend)
        if remark:
            parts.append(_line("remark" if self._remark else "legend", remark))
        if self._recap:
            text = dom.h("span", "unseen" if remark else "", self._recap)
            again = dom.h("span", "unseen", _("Show it again"))
            parts.append(
                dom.button("recap", "replay", text, dom.icon("replay"), again, aria_live="off")
            )
        dom.fill(self._element, parts)


def _line(style: str, remark: Remark) -> dom.Element:
    sentence, picture = remark
    return dom.h("p", style, dom.art(picture) if picture else None, dom.h("span", "", sentence))


note = Note(dom.by_id("note"))
