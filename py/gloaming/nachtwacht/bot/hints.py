"""Why an action is good, in one sentence. Each sentence is checked against the rules first."""

from gloaming.core.evaluation import SlicedTask
from gloaming.core.i18n import _, ngettext
from gloaming.nachtwacht.bot.attacks import distances
from gloaming.nachtwacht.bot.odds import best_catches, odds_for
from gloaming.nachtwacht.rules.state import Nachtwacht


def reason(state: Nachtwacht, action: str, names: list[str]) -> SlicedTask[str]:
    seat, after = state.to_move, state.copy()
    after.apply(action)
    verb, *details = action.split()
    if verb == "hero" and details[0] in state.monsters:
        return _capture(after, seat, state.monsters[details[0]])
    if verb in ("start", "home", "hero"):
        return (yield from _standing(after, seat))
    if verb == "place":
        return _placing(after, seat, int(details[0]), details[1])
    if after.phase == "home":
        return _("The monster lands on {name}, who has to go back home.", name=names[after.to_move])
    if verb == "tilt" and (sleepers := _sleepers(state, after, seat, names)):
        return sleepers
    if change := (yield from _change(state, after, seat, names)):
        return change
    if verb == "monster":
        return _("A monster has to move, and this move does you the least harm.")
    if verb == "tilt":
        return _("The cube has to tilt, and this way does you the least harm.")
    if verb == "portal":
        return _("The portal looks more useful to you here than where it was.")
    return _("The portals are fine where they are.")


def _capture(after: Nachtwacht, seat: int, score: int) -> str:
    if after.winners == (seat,):
        return _("You capture the last monster and win.")
    return ngettext(
        "You capture a monster worth {n} point.", "You capture a monster worth {n} points.", score
    )


def _catching_rolls(state: Nachtwacht, seat: int) -> SlicedTask[tuple[int, int]]:
    """How many sides of the die let `seat` capture, and the sum of the best scores."""
    best = yield from best_catches(state, seat)
    return sum(map(bool, best)), sum(best)


def _standing(after: Nachtwacht, seat: int) -> SlicedTask[str]:
    if not after.monsters:
        return _("No monster is on the cube yet, so any start square will do.")
    rolls, _total = yield from _catching_rolls(after, seat)
    if rolls:
        return ngettext(
            "From here, {n} of the {sides} rolls would capture a monster next turn.",
            "From here, {n} of the {sides} rolls would capture a monster next turn.",
            rolls,
            sides=len(after.edition.light_blue),
        )
    if not (yield from odds_for(after, seat)).sent_home:
        return _("As things stand, no monster can reach you here.")
    away = distances(after.cube, after.hero_square(seat))
    return ngettext(
        "From here, the nearest monster is {n} step away.",
        "From here, the nearest monster is {n} steps away.",
        min(away[lair] for lair in after.monsters),
    )


def _placing(after: Nachtwacht, seat: int, score: int, lair: str) -> str:
    away = distances(after.cube, lair)
    own, *others = (
        away[after.hero_square((seat + i) % after.players)] for i in range(after.players)
    )
    if own < min(others):
        return _("This lair is nearer to you than to anyone else.")
    if own == min(others):
        return _("Nobody is nearer to this lair than you are.")
    if score <= min(after.unplaced, default=0):
        return _("Someone else is nearer to this lair, so it gets the smallest monster.")
    return _("A monster has to go somewhere, and here it does you the least harm.")


def _sleepers(state: Nachtwacht, after: Nachtwacht, seat: int, names: list[str]) -> str | None:
    for rival in range(state.players):
        if rival != seat and after.hero_square(rival)[0] == after.down:
            return _("{name} ends up under the cube, and cannot walk there.", name=names[rival])
    return None


def _change(
    state: Nachtwacht, after: Nachtwacht, seat: int, names: list[str]
) -> SlicedTask[str | None]:
    """The biggest change for the better in what a hero can capture."""
    gains = []
    for hero in range(state.players):
        _rolls, before = yield from _catching_rolls(state, hero)
        _rolls, now = yield from _catching_rolls(after, hero)
        gains.append(now - before if hero == seat else before - now)
    hero = gains.index(max(gains))
    if gains[hero] > 0 and hero == seat:
        return _("This gives you a better chance of a good capture next turn.")
    if gains[hero] > 0:
        return _("This makes a good capture harder for {name}.", name=names[hero])
    if (yield from odds_for(after, seat)).sent_home < (yield from odds_for(state, seat)).sent_home:
        return _("This makes it harder for a monster to send you home.")
    return None
