"""The line beside the board, so that no words ever cover it.

It shows the first of these that there is: a passing remark, a legend, and what has just happened.
"""

import asyncio

from gloaming.core.i18n import _
from gloaming.core.spec import Remark
from gloaming.web.browser import dom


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
        if self._shown == (self._remark, self._legend, self._recap):
            return
        self._shown = self._remark, self._legend, self._recap
        remark, parts = self._remark or self._legend, []
        if remark:
            picture = dom.art(remark[1]) if remark[1] else None
            style = "remark" if self._remark else "legend"
            parts.append(dom.h("p", style, picture, dom.h("span", "", remark[0])))
        if self._recap:
            text = dom.h("span", "unseen" if remark else "", self._recap)
            again = dom.h("span", "unseen", _("Show it again"))
            parts.append(
                dom.button("recap", "replay", text, dom.icon("replay"), again, aria_live="off")
            )
        dom.fill(self._element, parts)


note = Note(dom.by_id("note"))
