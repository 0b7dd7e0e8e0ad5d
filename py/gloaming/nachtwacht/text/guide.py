"""The cube for a newcomer: how to win, and one line for each thing that they meet."""

from collections.abc import Iterator, Sequence

from gloaming.core.i18n import _
from gloaming.core.state import Event
from gloaming.core.teaching import First
from gloaming.nachtwacht.rules.events import PortalMoved, Tilted
from gloaming.nachtwacht.rules.state import Nachtwacht


def goal(view: Nachtwacht) -> tuple[str, str]:
    sentence = _("Catch monsters! When the last one is caught, the most points win.")
    return sentence, "monster-3"


def firsts(view: Nachtwacht, recent: Sequence[Event]) -> Iterator[First]:
    due, kinds = view.due, {type(event) for event in recent}
    if due == "hero":
        sentence = _("End your walk on a monster to catch it. Its number is your points.")
        yield First("capture", sentence, "monster-3")
    if due == "monster":
        sentence = _("You move a monster too. If it ends on a rival, that rival goes home.")
        yield First("monster", sentence, "monster-2")
    if due == "home":
        yield First("home", _("You keep your points, and go on from a start square."), "start")
    if due == "tilt" or Tilted in kinds:
        sentence = _("The face under the cube is asleep: nothing moves there until the next tilt.")
        yield First("tilt", sentence, "die-tilt")
    if view.portals and (due in ("hero", "portal") or PortalMoved in kinds):
        sentence = _("A hero who steps on a portal may jump to any other portal.")
        yield First("portal", sentence, "portal")
