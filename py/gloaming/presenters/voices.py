"""Which of a browser's voices speaks, and what it may be told."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gloaming.core.match import Match
from gloaming.session.acts import shown_names

_THREE_LETTERS = {"eng": "en", "nld": "nl", "dut": "nl", "hun": "hu"}
# Apple's joke voices and its robotic ones. Safari calls each of them the default.
_ODD_MAKES = ("com.apple.speech.synthesis.voice.", "com.apple.eloquence.")
_ODD_NAMES = re.compile(
    "Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma"
    "|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Ralph|Reed|Rocko|Sandy|Shelley"
    "|Superstar|Trinoids|Whisper|Wobble|Zarvox"
)


class Voice(NamedTuple):
    name: str
    uri: str
    tag: str  # Such as en-US. Android writes en_US, or eng-US-f000.
    is_local: bool
    is_default: bool

    @property
    def locale(self) -> str:
        language, *rest = re.split("[-_]", self.tag)
        return "-".join([_THREE_LETTERS.get(language.lower(), language.lower()), *rest[:1]])

    @property
    def is_odd(self) -> bool:
        name = self.name.partition(" (")[0]
        return self.uri.startswith(_ODD_MAKES) or bool(_ODD_NAMES.fullmatch(name))


def best(voices: Sequence[Voice], language: str, wished: Sequence[str]) -> Voice | None:
    """Never one that is known to run on a server."""
    usable = [one for one in voices if one.is_local and one.locale.split("-")[0] == language]
    return max(
        usable, key=lambda one: (not one.is_odd, one.locale in wished, one.is_default), default=None
    )


def without_names(sentence: str, match: Match) -> str:
    """With the game's own names in place of those that people have typed."""
    usual = match.record.game.default_names(match.state)
    own = dict(zip([*shown_names(match), *match.names], usual * 2, strict=True))
    names = "|".join(map(re.escape, sorted(own, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{names})(?!\w)", lambda found: own[found[0]], sentence)
