"""What every board shows of a seat."""

from gloaming.core.i18n import _
from gloaming.core.state import State
from gloaming.web.browser import dom

_SHORT, _END = 8, 3  # Characters.


def name_tag(name: str) -> dom.Element:
    """It is shortened in the middle, since long names often begin alike."""
    end = _END if len(name) > _SHORT else int(name[-1].isdigit())
    if not end or not name[-end - 1 :].isascii():
        return dom.h("bdi", "name", dom.h("span", "", name))
    return dom.h("bdi", "name", dom.h("span", "", name[:-end]), dom.h("span", "", name[-end:]))


def helping_hand(view: State, seat: int) -> dom.Element:
    helped = seat in view.ruleset.helped
    return dom.art("helping-hand", "helped", _("has a helping hand")) if helped else None
