"""Sentences aloud, in the page's language."""

from collections.abc import Callable
from typing import Any

import js

from gloaming.core.match import Match
from gloaming.presenters import voices
from gloaming.web.browser import dom, settings

_RATE = 0.95


class Speech:
    def __init__(self) -> None:
        self._engine: Any = getattr(js, "speechSynthesis", None)
        self.on_voices: Callable[[], object] = object
        self._sentences: tuple[str, ...] = ()
        self._is_cheering = self._is_unlocked = False
        # Android calls every voice local, also one that sends its words to a server.
        self._may_say_names = "Android" not in js.navigator.userAgent
        if self._engine:  # Browsers list their voices a moment after they are first asked.
            self._engine.getVoices()
            self._engine.onvoiceschanged = dom.proxy(lambda _event: self.on_voices())
            dom.listen(js.window, "click", self._on_tap, capture=True)

    def _on_tap(self, _event: Any) -> None:
        if self._sentences and not self._is_unlocked:
            self._is_unlocked = True
            self.unlock()

    def unlock(self) -> None:
        """Safari speaks by itself only once it has spoken during a tap."""
        self._utter(" ")

    def voice(self) -> Any:
        found = {
            voices.Voice(
                one.name, getattr(one, "voiceURI", ""), one.lang, one.localService, one.default
            ): one
            for one in (self._engine.getVoices() if self._engine else ())
        }
        best = voices.best([*found], str(js.gloamingWords.language), list(js.navigator.languages))
        return best and found[best]

    def follow(self, sentences: tuple[str, ...], match: Match) -> None:
        """Says those that are new. They cut short what is being said, unless that is a cheer."""
        new = [sentence for sentence in sentences if sentence not in self._sentences]
        if (new or not sentences) and not self._is_cheering:
            self.hush()
        self._sentences, self._is_cheering = sentences, self._is_cheering and not new
        for sentence in new:
            self._say(sentence, match)

    def cheer(self, sentence: str, match: Match) -> None:
        self.hush()
        self._is_cheering = True
        self._say(sentence, match)

    def _say(self, sentence: str, match: Match) -> None:
        self._utter(sentence if self._may_say_names else voices.without_names(sentence, match))

    def _utter(self, sentence: str) -> None:
        if settings.get("sound") and (voice := self.voice()):
            utterance = js.SpeechSynthesisUtterance.new(sentence)
            utterance.voice, utterance.lang, utterance.rate = voice, voice.lang, _RATE
            self._engine.speak(utterance)

    def hush(self) -> None:
        self._is_cheering = False
        if self._engine:
            self._engine.cancel()


speech = Speech()
