"""A half-made plan outlasts a reload. It stays in its tab, and only its own seat gets it back."""

from collections.abc import MutableMapping, Sequence
from zlib import crc32

from gloaming.house.rules.state import CHOOSABLE, SLOTS, House
from gloaming.session.saving.store import DRAFT_KEYS
from gloaming.session.scene import Scene


def _key(scene: Scene[House]) -> str | None:
    """For this seat in this house, if it plans."""
    view = scene.view
    if view.phase != "plan" or not scene.actions:
        return None
    moment = scene.chooser, scene.names, view.pawns, sorted(view.tiles.items())
    return f"{DRAFT_KEYS}plan.{crc32(ascii(moment).encode())}"


def keep(tab: MutableMapping[str, str], scene: Scene[House], cards: Sequence[str]) -> None:
    if key := _key(scene):
        if cards:
            tab[key] = " ".join(cards)
        else:
            tab.pop(key, None)


def recall(tab: MutableMapping[str, str], scene: Scene[House]) -> list[str]:
    cards = tab.get(_key(scene) or "", "").split()
    return [card for card in dict.fromkeys(cards) if card in CHOOSABLE][:SLOTS]
