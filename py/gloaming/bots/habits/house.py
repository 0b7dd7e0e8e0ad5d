"""The rivals' habits in the house."""

from collections.abc import Callable

from gloaming.core.rng import Rng
from gloaming.house.bot.evaluation import BUILDERS, MOVERS
from gloaming.house.rules.state import House


def _reordered(action: str, goes_first: Callable[[str], bool]) -> str:
    verb, *cards = action.split()
    if verb != "plan":
        return action
    return " ".join([verb, *sorted(cards, key=goes_first, reverse=True)])


def _with(action: str, card: str, spare: tuple[str, ...]) -> str:
    """A plan that has the card: if need be, in place of the first of `spare` that it has."""
    words = action.split()
    if words[0] == "plan" and card not in words:
        words[words.index(next(other for other in spare if other in words))] = card
    return " ".join(words)


def _explore(_state: House, action: str, _rng: Rng) -> str:
    """Begins each plan by going through a wall."""
    plan = _with(action, "passage", ("places", *BUILDERS))
    return _reordered(plan, lambda card: card == "passage")


def _meddle(_state: House, action: str, _rng: Rng) -> str:
    """Plans to turn a tile and to switch two, whatever the way is like."""
    spare = ("places", "turn180", "move1")
    return _with(_with(action, "turn90", spare), "tiles", spare)


def _hoard(state: House, action: str, _rng: Rng) -> str:
    """Saves the big step for last, picks up every disk that she can, and parts with none."""
    if state.moment:
        return "pass"
    if action.startswith("step") and action != "step exit":
        for step in (action, *state.legal_actions()):
            if (tile := state.tiles.get(step.split()[1])) and tile.disk and not tile.disk_known:
                return step
    return _reordered(_with(action, "move2", ("places", *BUILDERS)), lambda card: card != "move2")


def _bully(state: House, action: str, rng: Rng) -> str:
    """Turns or switches a tile so as to shut a door in an opponent's face."""
    if not action.startswith(("turn", "tiles")):
        return action
    pawns = [place for seat, place in enumerate(state.pawns) if seat != state.actor]
    open_to = [place for pawn in pawns for place in state.joined(pawn)]

    def shuts_a_door(move: str) -> bool:
        after = state.copy()
        after.apply(move)
        return sum(len(after.joined(pawn)) for pawn in pawns) < len(open_to)

    near = [move for move in state.legal_actions() if not set(move.split()).isdisjoint(open_to)]
    slams = [move for move in near[:24] if shuts_a_door(move)]
    return rng.pick(slams) if slams and action not in slams else action


def _haunt(_state: House, action: str, _rng: Rng) -> str:
    """Always plans Switch Places."""
    return _with(action, "places", (*reversed(BUILDERS), "move1"))


def _scheme(_state: House, action: str, _rng: Rng) -> str:
    """Builds first, and walks afterwards."""
    return _reordered(action, lambda card: card in BUILDERS)


def _hurry(_state: House, action: str, _rng: Rng) -> str:
    """Runs first, and builds afterwards."""
    plan = _reordered(action, lambda card: card in MOVERS)
    return _reordered(plan, lambda card: card == "move2")


HABITS = {
    "explore": _explore,
    "meddle": _meddle,
    "hoard": _hoard,
    "bully": _bully,
    "haunt": _haunt,
    "scheme": _scheme,
    "hurry": _hurry,
}
