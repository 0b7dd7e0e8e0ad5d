"""How a session runs Nachtwacht, beyond its rules. `core.spec.Policy` explains each name."""

from gloaming.core.i18n import N_
from gloaming.core.options import Option, Spot
from gloaming.core.state import Event, Json
from gloaming.nachtwacht.rules.events import Rolled
from gloaming.nachtwacht.rules.geometry import TOWN, locate
from gloaming.nachtwacht.rules.state import SET_UP, Nachtwacht


def reveals(event: Event) -> bool:
    return isinstance(event, Rolled)


def question(state: Nachtwacht) -> None:
    """Nobody may interrupt in this game."""


def is_tense(state: Nachtwacht) -> bool:
    return False


def is_fleeting(state: Nachtwacht) -> bool:
    return False


def coming(state: Nachtwacht, seat: int) -> list[Nachtwacht]:
    return []


def is_secret(state: Nachtwacht) -> bool:
    return False


def is_setting_up(state: Nachtwacht) -> bool:
    return state.phase in SET_UP


def is_decided(state: Nachtwacht) -> bool:
    second, best = sorted(state.scores)[-2:]
    return not state.unplaced and best > second + sum(state.monsters.values())


def possible_orders(state: Nachtwacht) -> list[Option]:
    label = N_("When I am sent home, put me on this square, or else on any free one")
    places = {square: locate(square)[1:] for square in state.edition.starts}
    return [Spot("home", label, f"face-{TOWN}", state.edition.size, places)]


def is_delegated(state: Nachtwacht, orders: Json) -> bool:
    return bool(orders.get("chores")) and state.due in ("monster", "portal")


def ordered_action(state: Nachtwacht, orders: Json) -> str | None:
    if state.phase != "home" or not orders.get("home"):
        return None
    free = state.free_starts()
    return f"home {orders['home'] if orders['home'] in free else free[0]}"
