"""How the house goes at a table, beyond its rules. `table.customs` explains each name."""

from gloaming.core.game import Json
from gloaming.house.rules.geometry import EXIT, QUARTERS
from gloaming.house.rules.second_story import SecondStory
from gloaming.house.rules.state import House

REVEALING = frozenset({"slot", "ghost", "pick", "trade", "cancel", "switch", "hold"})


def question(state: House) -> str | None:
    return state.moment if isinstance(state, SecondStory) else None


def is_tense(state: House) -> bool:
    return question(state) == "ghost" or (question(state) in ("slot", "card") and could_win(state))


def could_win(state: House) -> bool:
    """Whether the card that is about to act can reach the Exit, judged on what everyone sees."""
    card, ways = state.slot[state.actor], state.joined(state.pawns[state.actor])
    if card not in ("move1", "move2"):
        return False
    if EXIT in ways:
        return True
    if card == "move1" or state.exit not in ways:
        return False
    # The tile before the Exit may turn under the pawn, or be held still.
    turned, tile = state.copy(), state.tiles[state.exit]
    turned.tiles = state.tiles | {state.exit: tile.turned(QUARTERS.get(tile.mark or "", 0))}
    return EXIT in state.joined(state.exit) + turned.joined(state.exit)


def is_secret(state: House) -> bool:
    return state.phase == "plan"


def is_setting_up(state: House) -> bool:
    return False


def is_decided(state: House) -> bool:
    return False


def possible_orders(state: House) -> dict[str, list[bool]]:
    orders = ["disks"] * isinstance(state, SecondStory) + ["random", "steps"]
    return {order: [True] for order in orders}


def is_delegated(state: House, orders: Json) -> bool:
    if question(state) or not state.slot:
        return False
    if state.phase == "random":
        return bool(orders.get("random"))
    return bool(orders.get("steps")) and state.slot[state.actor] in ("move1", "move2", "passage")


def ordered_action(state: House, orders: Json) -> str | None:
    if not orders.get("disks") or not question(state):
        return None
    rival_could_win = state.to_move != state.actor and could_win(state)
    return "disk cancel" if rival_could_win and "disk cancel" in state.legal_actions() else "pass"
