"""Cards and their names as HTML."""

from gloaming.house.text.names import name, printed_name
from gloaming.web.browser import dom


def face(card: str | None, classes: str = "") -> dom.Element:
    """A small card; with None, its back."""
    if card is None:
        return dom.h("span", f"hh-card hh-back {classes}", dom.art("card-back"))
    return dom.h("span", f"hh-card {classes}", dom.art(f"card-{card}"))


def title(piece: str) -> dom.Element:
    printed = printed_name(piece)
    english = dom.h("small", "hh-printed", printed, lang="en") if printed else None
    return dom.h("span", "hh-title", name(piece), english)
