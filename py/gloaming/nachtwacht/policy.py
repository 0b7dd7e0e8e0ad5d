"""How Nachtwacht goes at a table, beyond its rules. `table.customs` explains each name."""

from gloaming.core.game import Json
from gloaming.nachtwacht.io.position import SET_UP
from gloaming.nachtwacht.rules.state import Nachtwacht

REVEALING = frozenset({"roll"})


def question(state: Nachtwacht) -> None:
    """Nobody may interrupt in this game."""


def is_tense(state: Nachtwacht) -> bool:
    return False


def is_secret(state: Nachtwacht) -> bool:
    return False


def is_setting_up(state: Nachtwacht) -> bool:
    return state.phase in SET_UP


def is_decided(state: Nachtwacht) -> bool:
    second, best = sorted(state.scores)[-2:]
    return not state.unplaced and best > second + sum(state.monsters.values())


def possible_orders(state: Nachtwacht) -> dict[str, list[str]]:
    return {"home": state.edition.starts}


def is_delegated(state: Nachtwacht, orders: Json) -> bool:
    return False


def ordered_action(state: Nachtwacht, orders: Json) -> str | None:
    if state.phase != "home" or not orders.get("home"):
        return None
    free = state.free_starts()
    return f"home {orders['home'] if orders['home'] in free else free[0]}"
