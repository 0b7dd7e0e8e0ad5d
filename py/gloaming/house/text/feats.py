"""The feats in the house that go into a player's album."""

from gloaming.core.album import Album, Sticker
from gloaming.core.i18n import N_
from gloaming.core.state import Event, GameOver
from gloaming.house.rules import events
from gloaming.house.rules.geometry import STAIRS
from gloaming.house.rules.state import House

_PASSAGE = Sticker("card-passage", N_("Walked through a wall"))
_FALL = Sticker("trapdoor", N_("Fell through a trapdoor"))
_SWAP = Sticker("card-places", N_("Switched places"))
_EXIT = Sticker("exit", N_("Got out first"))
_GHOST = Sticker("ghost", N_("Met a Ghost"))
_SPIN = Sticker("mark-half", N_("Spun round on a tile"))
_DISK = Sticker("disk-back", N_("Played a disk"))
_STAIRS = Sticker("stairs", N_("Took the Stairs"))


def _feat(event: Event, state: House) -> str | None:
    match event:
        case events.Stepped(card="passage"):
            return _PASSAGE.picture
        case events.Stepped() if event.place == STAIRS:
            return _STAIRS.picture
        case events.Fell():
            return _FALL.picture
        case events.SwappedPlaces():
            return _SWAP.picture
        case events.GhostShown():
            return _GHOST.picture
        case events.TileTurned(marked=True):
            return _SPIN.picture
        case GameOver():
            return _EXIT.picture
    return _DISK.picture if isinstance(event, events.DiskPlayed) else None


# A game of The Second Story earns the stickers of both.
ALBUMS = {
    "haunting-house": Album((_PASSAGE, _FALL, _SWAP, _EXIT), _feat),
    "second-story": Album((_GHOST, _SPIN, _DISK, _STAIRS), _feat),
}
