"""What every board shows of a seat."""

from typing import Any

from gloaming.core.i18n import _
from gloaming.core.rivals import portrait
from gloaming.core.state import State
from gloaming.session.scene import Scene
from gloaming.web.browser import dom

_SHORT, _END = 8, 3  # Characters.


def name_tag(name: str) -> dom.Element:
    """A seat sets it smaller to fit. Then it loses its middle: long names often begin alike."""
    end = _END if len(name) > _SHORT else int(name[-1].isdigit())
    parts = [name[:-end], name[-end:]] if end and name[-end - 1 :].isascii() else [name]
    tag = dom.h("bdi", "name", *[dom.h("span", "", part) for part in parts])
    if parts[1:]:  # Or a screen reader would say two words.
        tag.role, tag.ariaLabel = "img", name
    tag.style.setProperty("--letters", len(name))
    return tag


def kind_badge(kind: str) -> dom.Element:
    """For a seat that the computer plays, or a friend by link."""
    if kind in ("here", "live"):
        return None
    art, alt = ("letter", _("plays by link")) if kind == "link" else (portrait(kind), _("computer"))
    return dom.art(art, "kind", alt)


def own_seat(scene: Scene[Any]) -> int | None:
    """Whom the screen calls "you": the person who chooses, or else the only one here."""
    here = [seat for seat, kind in enumerate(scene.seats) if kind == "here"]
    return scene.chooser if scene.chooser in here else here[0] if len(here) == 1 else None


def you_tag() -> dom.Element:
    return dom.h("span", "you", data_text=_("You"), aria_hidden="true")


def helping_hand(view: State, seat: int) -> dom.Element:
    helped = seat in view.ruleset.helped
    return dom.art("helping-hand", "helped", _("has a helping hand")) if helped else None
