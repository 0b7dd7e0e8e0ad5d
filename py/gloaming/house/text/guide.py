"""The house for a newcomer: how to win, and one line for each thing that they meet."""

from collections.abc import Iterator, Sequence

from gloaming.core.i18n import N_, _
from gloaming.core.state import Event
from gloaming.core.teaching import First
from gloaming.house.rules import events
from gloaming.house.rules.state import House

_TO_TURN = N_("Turn a tile to open your way to the Exit, or to block a rival.")
_TO_WALK = N_("Head for the Exit: the first one out wins.")
_PURPOSES = {
    "move1": _TO_WALK,
    "move2": _TO_WALK,
    "passage": N_("A wall in your way? This card takes you through it."),
    "places": N_("Change places with someone who is closer to the Exit."),
    "turn90": _TO_TURN,
    "turn180": _TO_TURN,
    "tiles": N_("Switch tiles to join up your way to the Exit, or to break a rival’s."),
    "exit": N_("Bring the way out closer to you, or take it away from a rival."),
}


def goal(view: House) -> tuple[str, str]:
    if view.stairs:
        return _("Find the Stairs, go down, and be the first to reach the Exit."), "exit"
    return _("Be the first to reach the Exit. The hallways keep moving, so build your way."), "exit"


def firsts(view: House, recent: Sequence[Event]) -> Iterator[First]:
    if view.phase == "plan":
        sentence = _("Your four cards are played in this order, however the house has changed.")
        yield First("plan", sentence, "card-back")
    elif not view.moment and (purpose := _PURPOSES.get(view.card)):
        if view.phase == "random":
            dealt = _("You must play this card.")
            yield First("dealt", dealt + " " + _(purpose), f"card-{view.card}")
        yield First(view.card, _(purpose), f"card-{view.card}")
    for event in recent:
        match event:
            case events.Fell():
                sentence = _("The card Trap Door drops a pawn to the nearest other trapdoor.")
                yield First("trapdoor", sentence, "trapdoor")
            case events.TileTurned(marked=True):
                sentence = _("A tile with an arrow turns whenever a pawn steps on it.")
                yield First("mark", sentence, f"mark-{event.way}")
            case events.GhostShown():
                sentence = _("Some disks are Ghosts. A Ghost scares a pawn one step back, once.")
                yield First("ghost", sentence, "ghost")
            case events.DiskPickedUp():
                sentence = _("A disk is a secret trick, to play once. Tap yours to see them.")
                yield First("disk", sentence, "disk-back")
