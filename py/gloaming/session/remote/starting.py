"""Where a sealed game at this device comes from: a set-up, a rematch, or a link."""

from gloaming.core.link.contents import Contents
from gloaming.core.record import BOT_LEVELS
from gloaming.core.state import ONLOOKER
from gloaming.sealed import joining
from gloaming.session.remote.sealed import SealedSession
from gloaming.session.saving.saves import SavedGame, Saves
from gloaming.session.saving.shelved import Shelved
from gloaming.session.saving.store import GAME_KEYS
from gloaming.session.session import CHORES, YOUNG, Session


def seal(new: Session, local: list[int], rematch: int = 0) -> SealedSession:
    """From a session that has only been set up, with this device as the host."""
    kinds = [
        kind if kind in BOT_LEVELS else "here" if seat in local else "link"
        for seat, kind in enumerate(new.match.seats)
    ]
    is_laid_out = not new.policy.is_setting_up(new.match.state)
    host = joining.host(new.match.record._replace(seats=kinds), is_laid_out, rematch)
    session = SealedSession([host])
    carry_over(new, session)
    return session


def carry_over(old: Session, new: SealedSession) -> None:
    """What the people here have chosen for themselves. Handing over a plan is chosen each game."""
    for seat in new.local:
        orders = {key: old.orders(seat).get(key) for key in (YOUNG, CHORES, "home", "random")}
        new.leave_orders(seat, new.orders(seat) | orders)


def copies(saves: Saves, contents: Contents) -> list[SavedGame]:
    """Those of that game, with the one that has a seat first."""
    keys = saves.newest_first(saves.all_keys(f"{GAME_KEYS}{contents.record.identity()}."))
    found = [saved for saved in map(saves.load, keys) if saved]
    sealed = [
        saved
        for saved in found
        if isinstance(saved.session, Shelved) and saved.session.copy.terms.record == contents.record
    ]
    return sorted(sealed, key=lambda saved: not saved.session.private_part["players"])


def arrive(saves: Saves, text: str, contents: Contents, key: str = "") -> tuple[SavedGame, bool]:
    """The saved game that a link belongs with, or a new one; and whether it is new.

    The caller hands it the link. `key` is the copy for which this tab put the link in its address.
    """
    found = sorted(copies(saves, contents), key=lambda saved: saved.key != key)
    if secrets := contents.delivery.secrets:
        found = [one for one in found if secrets[0] in str(one.session.private_part["players"])]
    if found:
        return found[0], False
    session = SealedSession(joining.arrive(text))
    session.mark_sent()
    return SavedGame(saves, session), session.me == ONLOOKER
