"""Why an action is good, in one sentence. Each is a fact, counted with the rules' own walks.

Every sentence names its seat, since a review or a table of three has more than one "you".
"""

from gloaming.core.evaluation import SlicedTask
from gloaming.core.i18n import N_, _, ngettext
from gloaming.nachtwacht.bot.attacks import distances
from gloaming.nachtwacht.bot.odds import best_catches, odds_for
from gloaming.nachtwacht.rules.state import Nachtwacht

_ROLLS = N_("{name} then captures with {better} of the die’s {sides} sides, instead of {worse}.")
_BEST = N_("The best that {name} can then capture with one roll is worth {better}, not {worse}.")
_POINTS = N_("The next roll of {name} is then worth {better} points on average, not {worse}.")
_ASLEEP = N_("{name} ends up under the cube, and cannot walk there.")
_RISK = N_("The risk that {name} is sent home is then {better}%, instead of {worse}%.")
_STEPS = N_("The steps from {name} to the nearest monster are then {better}, instead of {worse}.")
_PULL = N_("The steps from {name} to all the monsters then add up to {better}, not {worse}.")


def reason(state: Nachtwacht, action: str, names: list[str]) -> SlicedTask[str]:
    """Against leaving things as they are, where that can be compared."""
    return _with_its_cost((yield from _reason(state, action, names)), state, action, names)


def advantage(state: Nachtwacht, better: str, played: str, names: list[str]) -> SlicedTask[str]:
    """What `better` achieves that `played` does not; nothing, if no such thing can be named."""
    gain = yield from _advantage(state, better, played, names)
    return gain and _with_its_cost(gain, state, better, names)


def _with_its_cost(gain: str, state: Nachtwacht, action: str, names: list[str]) -> str:
    """A tilt may be best though it puts one's own hero to sleep."""
    is_costly = action == f"tilt {state.hero_square(state.turn)[:1]}"
    return f"{gain} {_(_ASLEEP, name=names[state.turn])}" if is_costly else gain


def _reason(state: Nachtwacht, action: str, names: list[str]) -> SlicedTask[str]:
    seat, after = state.to_move, _after(state, action)
    if deed := _deed(state, after, names):
        return deed
    if state.phase == "place":
        return _placing(after, seat, action.split()[2], names[seat])
    if state.phase in ("monster", "cube") and (
        gain := (yield from _gain(after, state, seat, names))
    ):
        return gain
    return (yield from _standing(after, seat, names[seat]))


def _advantage(state: Nachtwacht, better: str, played: str, names: list[str]) -> SlicedTask[str]:
    seat, good, poor = state.to_move, _after(state, better), _after(state, played)
    more, fewer = (after.scores[seat] - state.scores[seat] for after in (good, poor))
    if more > fewer > 0 and good.winners != (seat,):
        text = N_("{name} captures a monster worth {better}, instead of one worth {worse}.")
        return _(text, name=names[seat], better=more, worse=fewer)
    deed = _deed(state, good, names)
    if deed and more >= fewer and deed != _deed(state, poor, names):
        return deed
    if poor.winners and seat not in poor.winners and not good.winners:
        return _(
            "The game goes on: capturing the last monster loses it for {name}.", name=names[seat]
        )
    return (yield from _gain(good, poor, seat, names))


def _after(state: Nachtwacht, action: str) -> Nachtwacht:
    after = state.copy()
    after.apply(action)
    return after


def _deed(state: Nachtwacht, after: Nachtwacht, names: list[str]) -> str:
    """A capture, a hit, or a rival put to sleep."""
    seat = state.to_move
    if after.winners == (seat,):
        return _("{name} captures the last monster and wins.", name=names[seat])
    if score := after.scores[seat] - state.scores[seat]:
        return ngettext(
            "{name} captures a monster worth {n} point.",
            "{name} captures a monster worth {n} points.",
            score,
            name=names[seat],
        )
    if after.phase == "home":
        return _("The monster lands on {name}, who has to go back home.", name=names[after.to_move])
    for rival in range(state.players) if after.down != state.down else ():
        if rival != seat and after.is_asleep(after.hero_square(rival)):
            return _(_ASLEEP, name=names[rival])
    return ""


def _gain(good: Nachtwacht, poor: Nachtwacht, seat: int, names: list[str]) -> SlicedTask[str]:
    """The plainest way in which one position is better for the seat than another."""
    if not (good.monsters and poor.monsters and good.heroes[seat] and poor.heroes[seat]):
        return ""
    gains = []
    for hero in range(good.players):
        if good.heroes[hero] and poor.heroes[hero]:
            now, was = (yield from best_catches(good, hero)), (yield from best_catches(poor, hero))
            sign = 1 if hero == seat else -1
            gains.append((sign * (sum(now) - sum(was)), sign, names[hero], now, was))
    gain, sign, name, now, was = max(gains)
    sides = len(now)
    for text, better, worse in (
        (_ROLLS, sides - now.count(0), sides - was.count(0)),
        (_BEST, max(now), max(was)),
        (_POINTS, round(sum(now) / sides, 1), round(sum(was) / sides, 1)),
    ):
        if gain > 0 and sign * (better - worse) > 0:
            return _(text, name=name, better=better, worse=worse, sides=sides)
    risks = (yield from odds_for(good, seat)).sent_home, (yield from odds_for(poor, seat)).sent_home
    away = _steps_to_monsters(good, seat), _steps_to_monsters(poor, seat)
    for text, (better, worse) in (
        (_RISK, [round(100 * risk) for risk in risks]),
        (_STEPS, map(min, away)),
        (_PULL, map(sum, away) if len(away[0]) == len(away[1]) else (0, 0)),
    ):
        if better < worse:
            return _(text, name=names[seat], better=better, worse=worse)
    return ""


def _steps_to_monsters(state: Nachtwacht, seat: int) -> list[int]:
    """Over an empty cube."""
    away = distances(state.cube, state.hero_square(seat))
    return [away[lair] for lair in state.monsters]


def _standing(after: Nachtwacht, seat: int, name: str) -> SlicedTask[str]:
    if not after.monsters:
        return _("No monster is on the cube yet, so any start square will do.")
    catches = yield from best_catches(after, seat)
    if rolls := sum(map(bool, catches)):
        text = N_("As things then stand, {name} captures with {rolls} of the die’s {sides} sides.")
        return _(text, name=name, rolls=rolls, sides=len(catches))
    if not (yield from odds_for(after, seat)).sent_home:
        return _("As things then stand, no monster can send {name} home.", name=name)
    return ngettext(
        "Portals aside, the nearest monster is then {n} step from {name}.",
        "Portals aside, the nearest monster is then {n} steps from {name}.",
        min(_steps_to_monsters(after, seat)),
        name=name,
    )


def _placing(after: Nachtwacht, seat: int, lair: str, name: str) -> str:
    away = distances(after.cube, lair)
    own = away[after.hero_square(seat)]
    other = min(away[after.hero_square(rival)] for rival in range(after.players) if rival != seat)
    text = N_("Steps to this lair: {own} for {name}, and {other} for the nearest rival.")
    return _(text, name=name, own=own, other=other)
