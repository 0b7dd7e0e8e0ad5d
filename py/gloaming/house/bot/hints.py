"""Why an action is good, in one sentence. Each is a fact, found by playing the action.

Every sentence names its seat, since a review or a table of three has more than one "you".
A disk that lies face down counts as no Ghost, as in a forecast.
"""

from collections.abc import Sequence

from gloaming.core.evaluation import PLAYOUT, SlicedTask
from gloaming.core.i18n import N_, _, ngettext
from gloaming.core.rng import Rng
from gloaming.house import policy
from gloaming.house.bot.bitboards import maze_of
from gloaming.house.bot.evaluator import ranked
from gloaming.house.bot.forecast import forecast
from gloaming.house.bot.routes import Route, reachable, way_out
from gloaming.house.rules.geometry import EXIT
from gloaming.house.rules.state import House
from gloaming.house.text.names import name as piece_name
from gloaming.house.text.names import place_name

_WAY = N_("The way out for {name} is then {better}, instead of {worse}.")
_LIKELY_WAY = N_("After these cards, the way out for {name} may be {better}, instead of {worse}.")


def reason(state: House, action: str, names: list[str]) -> SlicedTask[str]:
    """Against leaving things as they are; for a disk, against keeping it."""
    seat, name = state.to_move, names[state.to_move]
    yield
    if state.phase == "plan":
        return _plan(state, action, name)
    if state.moment and action == "pass":
        return _("{name} keeps the disk for a later moment.", name=name)
    if state.moment:
        gain = yield from advantage(state, action, "pass", names)
        text = N_("The computer’s trial games went best for {name} with this disk.")
        return gain or _(text, name=name)
    after = yield from _after(state, action)
    if gain := _gain(after, state, seat, names, _WAY) or _find(state, action, name):
        return gain
    text = N_("The card has to be played, and this leaves {name} a way out of {way}.")
    return _(text, name=name, way=_in_words(way_out(after, seat)))


def advantage(state: House, better: str, played: str, names: list[str]) -> SlicedTask[str]:
    """What `better` achieves that `played` does not; nothing, if no such thing can be named."""
    seat, name = state.to_move, names[state.to_move]
    yield
    if state.phase == "plan":
        far = _steps_left_after(state, played)
        yield
        if not 0 < (near := _steps_left_after(state, better)) < far:
            return _plan(state, better, name) if near < far else ""
        text = N_("If nobody gets in the way, {name} ends {better} from the Exit, not {worse}.")
        return _(text, name=name, better=_steps(near), worse=_steps(far))
    if better.startswith("disk switch"):
        return _switch(state, better.split()[2:], names)
    if better == "disk cancel" and seat != state.actor and policy.could_win(state):
        text = N_("Otherwise {name} could win with {card}.")
        return _(text, name=names[state.actor], card=piece_name(state.card))
    good, poor = (yield from _after(state, better)), (yield from _after(state, played))
    is_certain = state.moment in (None, "mark")
    gain = _gain(good, poor, seat, names, _WAY if is_certain else _LIKELY_WAY)
    if state.moment and better == "pass":
        return gain or _("{name} keeps the disk for a later moment.", name=name)
    return gain or ("" if _find(state, played, name) else _find(state, better, name))


def _after(state: House, action: str) -> SlicedTask[House]:
    """With nobody playing a further disk. Before a card, the rest of the slot is played well."""
    after, rng = state.copy(), Rng(0)
    after.tiles = {
        place: tile._replace(disk=None) if tile.disk and not tile.disk_known else tile
        for place, tile in state.tiles.items()
    }
    after.apply(action)
    plays_on = state.moment in ("slot", "card", "step")
    while after.slot and len(after.cards[0]) == len(state.cards[0]):
        if not (plays_on or after.moment in ("ghost", "mark")):
            break
        after.apply("pass" if after.moment else (yield from ranked(after, PLAYOUT, rng))[0])
    return after


def _gain(good: House, poor: House, seat: int, names: list[str], text: str) -> str:
    """The plainest way in which one position is better for the seat than another."""
    if good.winners or poor.winners:
        is_a_win = good.winners == (seat,) != poor.winners
        return _("{name} can then step out and win.", name=names[seat]) if is_a_win else ""
    gains = []
    for pawn in range(good.players):
        now, was = way_out(good, pawn), way_out(poor, pawn)
        gain = (was.steps + was.walls - now.steps - now.walls) * (1 if pawn == seat else -1)
        gains.append((gain, pawn == seat, pawn, now, was))
    gain, _is_own, pawn, now, was = max(gains)
    if gain > 0:
        return _(text, name=names[pawn], better=_in_words(now), worse=_in_words(was))
    for pawn in sorted(range(good.players), key=seat.__ne__) if text == _WAY else ():
        more, fewer = (len(reachable(state, pawn)) - 1 for state in (good, poor))
        if (more - fewer) * (1 if pawn == seat else -1) > 0:
            text = N_("The places that {name} can walk to are then {better}, instead of {worse}.")
            return _(text, name=names[pawn], better=more, worse=fewer)
    return ""


def _steps(count: int) -> str:
    return ngettext("{n} step", "{n} steps", count)


def _in_words(route: Route) -> str:
    walls = ngettext("{n} wall", "{n} walls", route.walls)
    steps = _steps(route.steps)
    return _("{steps} and {walls}", steps=steps, walls=walls) if route.walls else steps


def _find(state: House, action: str, name: str) -> str:
    tile = state.tiles.get(action.removeprefix("step "))
    if not tile or not tile.disk or tile.disk_known:
        return ""
    return _("A disk lies on that tile, and {name} gets it unless it is a Ghost.", name=name)


def _switch(state: House, places: Sequence[str], names: list[str]) -> str:
    ghost, other = sorted(places, key=lambda place: not state.tiles[place].disk_known)
    if not state.tiles[ghost].disk_known or state.tiles[other].disk_known:
        return ""
    if state.moment == "ghost":
        text = N_("{name} may stay, unless the new disk is a Ghost too.")
        return _(text, name=names[state.actor])
    return _("The Ghost at {one} goes to {two}.", one=place_name(ghost), two=place_name(other))


def _plan(state: House, plan: str, name: str) -> str:
    if not (steps := _steps_left_after(state, plan)):
        return _("If nobody gets in the way, these cards take {name} out of the house.", name=name)
    text = N_(
        "If nobody gets in the way, {name} ends {steps} from the Exit, and is now {now} away."
    )
    now = _steps_left(state, state.pawns[state.actor])
    return _(text, name=name, steps=_steps(steps), now=_steps(now))


def _steps_left_after(state: House, plan: str) -> int:
    return _steps_left(state, forecast(state, state.actor, plan.split()[1:])[-1])


def _steps_left(state: House, place: str) -> int:
    """Walls or not."""
    maze, steps = maze_of(state), 0
    reached = maze.exit if place == EXIT else maze.bit(place)
    while not reached & maze.exit:
        reached, steps = reached | maze.beside(reached), steps + 1
    return steps
