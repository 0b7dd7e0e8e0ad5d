"""Lessons read aloud."""

from typing import Any

from gloaming.core.i18n import _
from gloaming.web.browser import dom, settings
from gloaming.web.family.speech import speech
from gloaming.web.screens import navigation
from gloaming.web.screens.aide import Aide
from gloaming.web.widgets.note import note

SETTING = "spoken_lessons"


class Reader(Aide):
    """Reads the coach's sentences, but not the quick ones that go with each move."""

    def open(self) -> None:
        content = dom.icon("sound"), dom.h("span", "unseen", _("Read aloud"))
        dom.by_id("now").append(dom.button("round", "read-aloud", *content, id="read-aloud"))
        _show_setting()

    def on_prompt(self, sentence: str) -> None:
        if settings.get(SETTING) and dom.by_id("game").dataset.turn != "acting":
            speech.say(sentence)

    def close(self) -> None:
        dom.by_id("read-aloud").remove()
        speech.hush()


def _show_setting() -> None:
    dom.by_id("read-aloud").setAttribute("aria-pressed", str(settings.get(SETTING)).lower())


@dom.command("read-aloud")
def _toggle() -> None:
    settings.toggle(SETTING)
    speech.hush()
    _show_setting()
    if settings.get(SETTING) and not speech.voice():
        note.remark(dom.by_id("no-voice").textContent, "young")
    elif settings.get(SETTING) and not settings.get("sound"):
        note.remark(_("Turn the sound on in the menu to hear it."), "young")
    _repeat(None)


def _repeat(_event: Any) -> None:
    if navigation.current().place.command == "learn":
        Reader().on_prompt(dom.by_id("prompt").textContent)


dom.listen(dom.by_id("prompt"), "click", _repeat)
