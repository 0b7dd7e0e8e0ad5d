"""Keeps a game that is being played in storage."""

from gloaming.core.i18n import _
from gloaming.presenters.presenter import Device
from gloaming.presenters.table import Place
from gloaming.session.saving.saves import Outcome, SavedGame
from gloaming.session.saving.store import OPEN_GAME_KEY, PREFIX


def keep(device: Device, saved: SavedGame) -> Outcome:
    outcome, store = saved.save(), device.saves.store
    if saved.parted:
        saved.parted = False
        device.notify("tabs", _("Another tab played this game differently. Both games are kept."))
    if saved.session.match.result:
        store.remove(OPEN_GAME_KEY)
    elif store.get(OPEN_GAME_KEY) != saved.key:
        store.write(OPEN_GAME_KEY, saved.key)
    if armed := saved.session.disks.as_text():
        device.saves.note(_armed_key(saved), armed)
    elif device.saves.text(_armed_key(saved)):
        device.saves.remove(_armed_key(saved))
    return outcome


def restore_armed_disks(device: Device, saved: SavedGame) -> None:
    if not saved.session.disks.armed:
        saved.session.disks.restore(device.saves.text(_armed_key(saved)) or "")


def _armed_key(saved: SavedGame) -> str:
    return f"{PREFIX}armed.{saved.session.match.record.identity()}"


def place_of(saved: SavedGame) -> Place:
    return Place("resume", "", saved.key, saved.session.link())
