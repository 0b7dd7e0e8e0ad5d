"""Sentences aloud, in the page's language, and only by a voice that runs on this device."""

from collections.abc import Callable
from typing import Any

import js

from gloaming.web.browser import dom, settings

_RATE = 0.95


class Speech:
    def __init__(self) -> None:
        self._engine: Any = getattr(js, "speechSynthesis", None)
        self.on_voices: list[Callable[[], object]] = []
        self._unlocked = False
        if self._engine:  # Browsers list their voices a moment after they are first asked.
            self._engine.getVoices()
            if hasattr(self._engine, "addEventListener"):
                dom.listen(self._engine, "voiceschanged", self._tell_of_voices)
            dom.listen(dom.document, "click", self._unlock)

    def _tell_of_voices(self, _event: Any) -> None:
        for listener in self.on_voices:
            listener()

    def _unlock(self, _event: Any) -> None:
        """Safari speaks by itself only once it has spoken during a tap."""
        if not self._unlocked and dom.document.querySelector("#setup[open] [name^=young]:checked"):
            self.say(" ")

    def voice(self) -> Any:
        """Any other voice would send the players' names to a server."""
        language = str(js.gloamingWords.language)
        voices = [
            voice
            for voice in (self._engine.getVoices() if self._engine else ())
            if voice.localService and voice.lang.lower().replace("_", "-").split("-")[0] == language
        ]
        wished = list(js.navigator.languages)
        return max(voices, key=lambda v: (v.lang in wished, bool(v.default)), default=None)

    def say(self, sentence: str, interrupt: bool = True) -> None:
        if interrupt:
            self.hush()
        if settings.get("sound") and (voice := self.voice()):
            utterance = js.SpeechSynthesisUtterance.new(sentence)
            utterance.voice, utterance.lang, utterance.rate = voice, voice.lang, _RATE
            self._engine.speak(utterance)
            self._unlocked = True

    def hush(self) -> None:
        if self._engine:
            self._engine.cancel()


speech = Speech()
