"""The one report on what the store has refused."""

from gloaming.core.i18n import N_, _
from gloaming.session.saving import store
from gloaming.session.saving.saves import Saves

_KINDS = (
    (store.GAME_KEYS, N_("games")),
    ((store.PLAYER_KEYS, store.RESULT_KEYS), N_("players’ records")),
    (store.BOX_KEYS, N_("boxes")),
    (store.PREFIX, N_("settings")),
)


def why_unsaved(saves: Saves) -> str:
    if saves.store.is_full:
        return _("This browser’s storage is full.")
    return _("This browser blocks saving.")


def report(saves: Saves) -> str | None:
    """What to tell the person. None if every write has held."""
    found = {
        next(kind for prefixes, kind in _KINDS if key.startswith(prefixes))
        for key in saves.unsaved(store.PREFIX)
        if key != store.DELETED_KEY  # Only Back and Forward read it.
    }
    if not found:
        return None
    kinds = ", ".join(_(kind) for _prefixes, kind in _KINDS if kind in found)
    sentences = [why_unsaved(saves), _("Not saved: {kinds}.", kinds=kinds)]
    if "games" in found:
        sentences.append(_("You can play on: the link holds your game."))
    return " ".join(sentences)
