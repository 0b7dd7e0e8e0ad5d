"""Why an action is not legal, in words. Where there are several reasons, the rules say which."""

from collections.abc import Sequence

from gloaming.core.errors import IllegalAction
from gloaming.core.i18n import N_, _
from gloaming.core.match import not_an_action
from gloaming.house.rules.edition import DISKS
from gloaming.house.rules.geometry import ENTRANCE, EXIT, QUARTERS, STAIRS
from gloaming.house.rules.options import ANY_TWO_TILES
from gloaming.house.rules.second_story import SecondStory
from gloaming.house.rules.state import CARDS, CHOOSABLE, SLOTS, STEPS, House

_CARDS_OF_VERB = {
    "step": tuple(STEPS),
    "swap": ("places",),
    "fall": ("trapdoor",),
    "turn": ("turn90", "turn180"),
    "tiles": ("tiles",),
    "exit": ("exit",),
    "stairs": ("exit",),
}
_BANS = {
    "too-far": N_("A step goes to a place right next to your pawn."),
    "wall": N_("A wall is in the way."),
    "no-way-back": N_("The second step may not go back there."),
    "no-wall": N_("A Secret Passage only leads through a wall."),
    "off-grid": N_("A Secret Passage only leads from tile to tile."),
    "not-neighbours": N_("Those two tiles are not next to each other."),
    "not-one-floor": N_("Pick two different tiles on the same floor."),
    "no-such-disk": N_("You do not hold that disk."),
    "wrong-moment": N_("This is not the moment for that disk."),
}


def refuse(state: House, action: str, names: Sequence[str]) -> IllegalAction:
    verb, *details = action.split(" ")
    if verb not in (*_CARDS_OF_VERB, "plan", "disk") and action != "pass":
        return not_an_action(action)
    if state.phase == "plan":
        return _refuse_plan(details if verb == "plan" else [])
    if isinstance(state, SecondStory) and state.moment:
        if verb == "disk" and details and details[0] in DISKS:
            return _refuse_disk(state, state.moment, details[0])
        return IllegalAction("wrong-phase", _("Play a disk now, or pass."))
    if verb == "disk":
        return _because("wrong-moment")
    if action == "pass":
        return IllegalAction("must-play", _("A card must be played if it can be."))
    if state.slot[state.actor] not in _CARDS_OF_VERB.get(verb, ()):
        return IllegalAction("wrong-card", _("That is not what this card does."))
    return _refuse_card(state, verb, details) or not_an_action(action)


def _refuse_plan(cards: list[str]) -> IllegalAction:
    if any(card in CARDS and card not in CHOOSABLE for card in cards):
        message = _("Trap Door, Hall of Mirrors and Move Exit may not be picked.")
        return IllegalAction("card-not-choosable", message)
    code = "card-twice" if len(cards) == SLOTS > len(set(cards)) else "bad-plan"
    return IllegalAction(code, _("Plan four different cards now."))


def _refuse_card(state: House, verb: str, details: list[str]) -> IllegalAction | None:
    match verb, details:
        case ("step", [place]) if place in (*state.grid, ENTRANCE, STAIRS, EXIT):
            return _refuse_step(state, place)
        case ("swap", [_seat]):
            message = _("You can only change places with a pawn right next to yours.")
            return IllegalAction("no-neighbour", message)
        case ("fall", [_place]):
            message = _("You fall to the nearest other trapdoor on your floor.")
            return IllegalAction("not-nearest-trapdoor", message)
        case ("turn", [place, way]) if way in QUARTERS:
            return _refuse_tiles(state, [place]) or IllegalAction(
                "wrong-turn", _("This card does not turn a tile that far.")
            )
        case ("tiles", [one, other]):
            return _refuse_tiles(state, [one, other]) or _because(
                "not-one-floor" if ANY_TWO_TILES.holds(state.ruleset) else "not-neighbours"
            )
        case ("exit", [_corner]):
            return IllegalAction("bad-corner", _("The Exit must go to another open corner."))
        case ("stairs", [_row]) if isinstance(state, SecondStory):
            if state.stairs_in_use():
                return IllegalAction("stairs-in-use", _("The Stairs stay while a pawn is on them."))
            message = _("The Stairs move one place, and stay between both floors.")
            return IllegalAction("bad-row", message)
    return None


def _refuse_step(state: House, place: str) -> IllegalAction:
    here = state.pawns[state.actor]
    if place not in state.neighbours(here).values():
        return _because("too-far")
    if state.takes_a_passage():
        return _because("no-wall" if here in state.tiles and place in state.tiles else "off-grid")
    return _because("no-way-back" if place in state.walkable(here, state.actor) else "wall")


def _refuse_tiles(state: House, places: list[str]) -> IllegalAction | None:
    if any(place not in state.tiles for place in places):
        return IllegalAction(
            "not-a-tile", _("Only the tiles of a floor can be turned or switched.")
        )
    if any(place in state.fixed_places() for place in places):
        return IllegalAction("pawn-on-tile", _("A tile with a pawn on it stays as it is."))
    return None


def _refuse_disk(state: SecondStory, moment: str, disk: str) -> IllegalAction:
    if ban := state.disk_ban(disk):
        return _because(ban)
    if disk == "trade":
        return IllegalAction("bad-trade", _("Trade cards with another player."))
    if disk != "switch":
        return IllegalAction("unknown-action", _("That disk needs no target."))
    if moment == "ghost":
        return IllegalAction("bad-switch", _("Switch the Ghost with another disk on the board."))
    return IllegalAction("bad-switch", _("Switch two disks that lie on the board."))


def _because(code: str) -> IllegalAction:
    return IllegalAction(code, _(_BANS[code]))
