"""The feats in the house that go into a player's album."""

from collections.abc import Iterator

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


def _feat(event: Event, state: House) -> Sticker | None:
    match event:
        case events.Stepped(card="passage"):
            # With a helping hand the card is an ordinary step, which may go through a door.
            is_helped = event.seat in state.ruleset.helped
            return None if is_helped and event.place in state.joined(event.origin) else _PASSAGE
        case events.Fell():
            return _FALL
        case events.SwappedPlaces():
            return _SWAP
        case events.GhostShown():
            return _GHOST
        case events.TileTurned(marked=True):
            return _SPIN
        case GameOver():
            return _EXIT
    return _DISK if isinstance(event, events.DiskPlayed) else None


def _earned(event: Event, state: House) -> Iterator[tuple[int, str]]:
    if feat := _feat(event, state):
        yield event.seat, feat.picture
    # The Stairs count however a pawn gets there.
    if isinstance(event, events.Stepped | events.SwappedPlaces) and event.place == STAIRS:
        yield event.seat, _STAIRS.picture
    if isinstance(event, events.SwappedPlaces) and event.origin == STAIRS:
        yield event.other, _STAIRS.picture


# A game of The Second Story earns the stickers of both.
ALBUMS = {
    "haunting-house": Album((_PASSAGE, _FALL, _SWAP, _EXIT), _earned),
    "second-story": Album((_GHOST, _SPIN, _DISK, _STAIRS), _earned),
}
