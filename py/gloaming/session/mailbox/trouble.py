"""Why a move cannot be left with any relay."""

import re
from typing import Literal

from gloaming.core.i18n import N_, _

Trouble = Literal["offline", "clock", "rate-limited", "proof-of-work", "refused", "no-relay"]

# Where relays fail in different ways, the first of these is named.
SENTENCES: dict[Trouble, str] = {
    "offline": N_("This device is offline."),
    "clock": N_("The relays refuse moves from this device, because its date or time is wrong."),
    "rate-limited": N_("The relays ask for a pause. The page will try again by itself."),
    "proof-of-work": N_("The relays ask for proof of work, which this page does not give."),
    "refused": N_("The relays refuse to carry this game."),
    "no-relay": N_("No relay answers. This network may block them."),
}
WORTH_A_TRY = ("offline", "no-relay")  # In the other cases, a relay has asked for a pause.
_ABOUT_TIME = re.compile(r"created.at|creation date|timestamp|expired|future|too (old|late|early)")


def sentence(trouble: Trouble) -> str:
    return _(SENTENCES[trouble])


def named_by(reason: str) -> Trouble:
    """A relay's reason begins with one of NIP-01's prefixes, which have none for the time."""
    if reason.startswith("rate-limited"):
        return "rate-limited"
    if reason.startswith("pow"):
        return "proof-of-work"
    return "clock" if _ABOUT_TIME.search(reason.lower()) else "refused"
