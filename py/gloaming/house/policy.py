"""How a session runs the house, beyond its rules. `core.spec.Policy` explains each name."""

from gloaming.core.i18n import N_
from gloaming.core.options import Flag, Option
from gloaming.core.state import Event, Json
from gloaming.house.rules import events
from gloaming.house.rules.options import OPEN_DISKS
from gloaming.house.rules.second_story import SecondStory
from gloaming.house.rules.state import STEPS, House

_DISKS = Flag("disks", N_("With my disks, cancel a card that would win, and otherwise pass"))
_RANDOM = Flag("random", N_("Play my random phase for me"))
_STEPS = Flag("steps", N_("Walk for me with the cards that I plan"))


def reveals(event: Event) -> bool:
    return isinstance(
        event, events.CardsTurnedUp | events.GhostShown | events.DiskPickedUp | events.DiskPlayed
    )


def question(state: House) -> str | None:
    if not state.moment:
        return None
    slot = f"{state.first} {state.phase} {len(state.cards[0])}"
    return f"{state.moment} {state.actor} {state.steps} of {slot}"


def coming(state: House, seat: int) -> list[House]:
    """Before each card of this slot, and between the steps of a Move Two."""
    if not (isinstance(state, SecondStory) and state.slot and state.hands[seat]):
        return []
    order = [(state.first + turn) % state.players for turn in range(state.players)]
    found: list[House] = []
    for actor in order[order.index(state.actor) :]:
        has_two_steps = STEPS.get(state.slot[actor]) == 2 and OPEN_DISKS.holds(state.ruleset)
        for steps, moment in enumerate(("card", "step")[: 1 + has_two_steps]):
            if actor != state.actor or _is_still_to_come(state, moment):
                ahead = state.copy()
                ahead.actor, ahead.steps, ahead.behind = actor, steps, None
                ahead.moment, ahead.asked = moment, seat
                found.append(ahead)
    return found


def _is_still_to_come(state: House, moment: str) -> bool:
    """For the card that acts."""
    if moment == "card":
        return state.moment == "slot"
    return not state.steps or (state.steps == 1 and state.moment in ("ghost", "mark"))


def is_tense(state: House) -> bool:
    return state.moment == "ghost" or (state.moment in ("slot", "card") and could_win(state))


def is_fleeting(state: House) -> bool:
    return state.moment == "mark"


def could_win(state: House) -> bool:
    """Whether the card that is about to act can reach the Exit, judged on what everyone sees."""
    if state.steps >= STEPS.get(state.card, 0):
        return False
    # A marked tile on the way may turn under the pawn, or be held still.
    return any(_walks_out(_without_disks(state, turning)) for turning in (True, False))


def _without_disks(state: House, turning: bool) -> House:
    bare = state.copy()
    bare.moment, bare.hands, bare.tiles = None, [()] * state.players, state.tiles.copy()
    for place, tile in state.tiles.items():
        if tile.mark:
            bare.tiles[place] = tile._replace(mark=tile.mark if turning else None, disk=None)
    return bare


def _walks_out(state: House) -> bool:
    for action in state.card_actions():
        after = state.copy()
        after.apply(action)
        if after.winners or (after.steps and _walks_out(after)):
            return True
    return False


def is_secret(state: House) -> bool:
    return state.phase == "plan"


def is_setting_up(state: House) -> bool:
    return False


def is_decided(state: House) -> bool:
    return False


def possible_orders(state: House) -> list[Option]:
    return [_DISKS, _RANDOM, _STEPS] if isinstance(state, SecondStory) else [_RANDOM, _STEPS]


def is_delegated(state: House, orders: Json) -> bool:
    if question(state) or not state.slot:
        return False
    if orders.get("chores") and state.card in ("turn90", "turn180", "tiles"):
        return True
    if state.phase == "random":
        return bool(orders.get(_RANDOM.key))
    return bool(orders.get(_STEPS.key)) and state.card in STEPS


def ordered_action(state: House, orders: Json) -> str | None:
    if not orders.get(_DISKS.key) or not question(state):
        return None
    rival_could_win = state.to_move != state.actor and could_win(state)
    return "disk cancel" if rival_could_win and "disk cancel" in state.legal_actions() else "pass"
