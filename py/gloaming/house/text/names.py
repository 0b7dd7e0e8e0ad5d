"""What the cards, disks and places are called, and what each card and disk does."""

from gloaming.core.i18n import N_, _
from gloaming.house.rules.geometry import ENTRANCE, EXIT, STAIRS
from gloaming.house.rules.options import ANY_TWO_TILES, OPEN_DISKS
from gloaming.house.rules.state import House

# By id: the name printed on the piece, and one sentence. No card shares an id with a disk.
PIECES = {
    "move1": (N_("Move One"), N_("Take one step along a hallway.")),
    "move2": (N_("Move Two"), N_("Take two steps along the hallways, without turning back.")),
    "passage": (N_("Secret Passage"), N_("Step through a wall, onto the tile behind it.")),
    "places": (
        N_("Switch Places"),
        N_("Change places with a pawn next to yours, wall or no wall."),
    ),
    "turn90": (N_("Rotate 90"), N_("Give a tile without a pawn a quarter turn, either way.")),
    "turn180": (N_("Rotate 180"), N_("Give a tile without a pawn a half turn.")),
    "tiles": (N_("Switch Two Tiles"), N_("Two neighbouring tiles without pawns change places.")),
    "trapdoor": (N_("Trap Door"), N_("You drop to the nearest other trapdoor on your floor.")),
    "mirrors": (N_("Hall of Mirrors"), N_("You are lost among the mirrors, and do nothing.")),
    "exit": (
        N_("Move Exit"),
        N_("Move the Exit to another corner."),
    ),
    "ghost": (N_("Ghost"), N_("A Ghost scares the pawn back to where its step began.")),
    "trade": (
        N_("Trade Card"),
        N_("Just after the cards are turned up, trade yours for another player’s."),
    ),
    "cancel": (N_("Cancel Card"), N_("Stop any card, just before it acts.")),
    "switch": (
        N_("Switch Disks"),
        N_("Switch two disks on the board: before a card, between two steps or at a Ghost."),
    ),
    "hold": (N_("No Rotation"), N_("Keep a marked tile still, just as it would turn.")),
}
_OUTSIDE = {ENTRANCE: N_("the Entrance"), STAIRS: N_("the Stairs"), EXIT: N_("the Exit")}


def name(piece: str) -> str:
    return _(PIECES[piece][0])


def printed_name(piece: str) -> str | None:
    """The English on the piece itself, where the page speaks another language."""
    printed = PIECES[piece][0]
    return None if printed == name(piece) else printed


def full_name(piece: str) -> str:
    printed = printed_name(piece)
    return f"{name(piece)} ({printed})" if printed else name(piece)


def as_played(piece: str, view: House, seat: int) -> str:
    """To a helped pawn, walls and doors are alike: its Secret Passage is an ordinary step."""
    return "move1" if piece == "passage" and seat in view.ruleset.helped else piece


def explanation(piece: str, view: House, seat: int) -> str:
    """What it does for that seat, in this house and under these rules."""
    match as_played(piece, view, seat):
        case "move1" if seat in view.ruleset.helped:
            return _("Take one step, along a hallway or through a wall.")
        case "move2" if seat in view.ruleset.helped:
            return _("Take two steps, along hallways or through walls, without turning back.")
        case "tiles" if ANY_TWO_TILES.holds(view.ruleset):
            return _("Any two tiles without pawns on one floor change places.")
        case "exit" if view.stairs:
            return _("Move the Exit to another corner, or the Stairs by one place.")
        case "switch" if not OPEN_DISKS.holds(view.ruleset):
            return _("Switch two disks on the board, before a card acts or at a Ghost.")
    return _(PIECES[piece][1])


def explained(piece: str, view: House, seat: int) -> str:
    return f"{full_name(piece)}: {explanation(piece, view, seat)}"


def place_name(place: str) -> str:
    """As the letters and numbers on the house's outer walls have it."""
    if place in _OUTSIDE:
        return _(_OUTSIDE[place])
    square = place[1:].upper()
    return _("upstairs {square}", square=square) if place[0] == "U" else square
