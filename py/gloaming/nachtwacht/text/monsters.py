"""The monsters' own names and looks. Those of one score share a colour."""

from gloaming.core.album import Album, Sticker
from gloaming.core.i18n import N_, _
from gloaming.core.state import Event
from gloaming.nachtwacht.rules.events import Captured
from gloaming.nachtwacht.rules.state import Monster, Nachtwacht

_BY_RANK = (
    (
        Sticker("monster-1", N_("Fuzz")),
        Sticker("monster-1b", N_("Flicker")),
        Sticker("monster-1c", N_("Bumble")),
    ),
    (
        Sticker("monster-2", N_("Flap")),
        Sticker("monster-2b", N_("Squiggle")),
        Sticker("monster-2c", N_("Hoot")),
    ),
    (
        Sticker("monster-3", N_("Gloop")),
        Sticker("monster-3b", N_("Croak")),
        Sticker("monster-3c", N_("Prickle")),
    ),
    (Sticker("monster-4", N_("Shiver")), Sticker("monster-4b", N_("Howler"))),
    (Sticker("monster-5", N_("King Cinder")),),
)
MONSTERS = [monster for alike in _BY_RANK for monster in alike]


def _monster(view: Nachtwacht, score: int) -> Sticker:
    """For a bare score, the first of its kind."""
    alike = _BY_RANK[view.edition.rank(score) - 1]
    return alike[score.twin % len(alike) if isinstance(score, Monster) else 0]


def monster_art(view: Nachtwacht, score: int) -> str:
    return _monster(view, score).picture


def monster_name(view: Nachtwacht, score: int) -> str:
    return _(_monster(view, score).name)


def _captured(event: Event, state: Nachtwacht) -> list[tuple[int, str]]:
    return [(event.seat, monster_art(state, event.score))] if isinstance(event, Captured) else []


ALBUM = Album(MONSTERS, _captured)
