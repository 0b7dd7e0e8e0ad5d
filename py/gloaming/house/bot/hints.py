"""Why an action is good, in one sentence. Each sentence is checked against the rules first."""

from collections.abc import Sequence

from gloaming.core.evaluation import SlicedTask
from gloaming.core.i18n import _, ngettext
from gloaming.house.bot.bitboards import maze_of
from gloaming.house.bot.forecast import forecast
from gloaming.house.bot.routes import reachable, way_out
from gloaming.house.rules.geometry import EXIT
from gloaming.house.rules.second_story import SecondStory
from gloaming.house.rules.state import House


def reason(state: House, action: str, names: list[str]) -> SlicedTask[str]:
    verb, *details = action.split()
    yield
    if verb == "plan":
        return _plan(state, details)
    if verb == "pass":
        return _("Keep your disk for a better moment.")
    if verb == "disk" and isinstance(state, SecondStory):
        return _disk(state, details, names)
    if action == "step exit":
        return _("You step out of the house and win.")
    after = state.copy()
    if verb == "step":  # Not played, since the disk on that tile is only a guess.
        after.pawns[state.actor] = details[0]
    else:
        after.apply(action)
    gains = [old - new for old, new in zip(_costs(state), _costs(after), strict=True)]
    yield
    if verb in ("step", "fall", "swap"):
        return _move(state, after, gains[state.actor], verb)
    return _building(state, after, gains, verb, names)


def _costs(state: House) -> list[int]:
    maze = maze_of(state)
    return [maze.of(seat).cost(maze.bit(place)) for seat, place in enumerate(state.pawns)]


def _plan(state: House, cards: Sequence[str]) -> str:
    way = forecast(state, state.actor, cards)
    if way[-1] == EXIT:
        return _("If nobody gets in your way, these cards take you out of the house.")
    after = state.copy()
    after.pawns[state.actor] = way[-1]
    if (nearer := _squares_left(state) - _squares_left(after)) > 0:
        return ngettext(
            "If nobody gets in your way, these cards bring you {n} step nearer to the Exit.",
            "If nobody gets in your way, these cards bring you {n} steps nearer to the Exit.",
            nearer,
        )
    return _("The way is hard just now, and these cards make the best of it.")


def _squares_left(state: House) -> int:
    """Walls or not."""
    maze, steps = maze_of(state), 0
    reached = maze.bit(state.pawns[state.actor])
    while not reached & maze.exit:
        reached, steps = reached | maze.beside(reached), steps + 1
    return steps


def _move(state: House, after: House, gain: int, verb: str) -> str:
    tile = state.tiles.get(after.pawns[state.actor])
    if verb == "step" and tile and tile.disk_known:
        return _("The Ghost there sends you back, but the other ways look worse.")
    if verb == "fall":
        return _("Of the nearest trapdoors, this one looks best for getting out.")
    if _squares_left(after) < _squares_left(state):
        if verb == "swap":
            return _("Changing places brings you nearer to the Exit.")
        return _("This step brings you nearer to the Exit.")
    if gain > 0:
        return _("This is a little way round, but fewer walls stand in your way from there.")
    if verb == "step" and tile and tile.disk:
        return _("A disk lies on that tile, and it may be a useful one.")
    return _("You have to move, and this way looks best for what comes next.")


def _building(state: House, after: House, gains: list[int], verb: str, names: list[str]) -> str:
    seat = state.actor
    rival = min((other for other in range(state.players) if other != seat), key=gains.__getitem__)
    helps, hinders = gains[seat] > 0, gains[rival] < 0
    if helps and hinders:
        return _("This makes the way out easier for you, and harder for {name}.", name=names[rival])
    if (
        helps
        and verb in ("turn", "tiles")
        and way_out(after, seat).walls < way_out(state, seat).walls
    ):
        return _("This opens a wall on your way to the Exit.")
    if helps:
        return _("This makes your way to the Exit easier.")
    if hinders:
        return _("This makes the way out harder for {name}.", name=names[rival])
    if verb in ("exit", "stairs"):
        return _("Something has to move, and this does you the least harm.")
    if reachable(after, seat).keys() - reachable(state, seat).keys():
        return _("This opens a new way for you.")
    if reachable(state, rival).keys() - reachable(after, rival).keys():
        return _("This closes a way for {name}.", name=names[rival])
    if gains[seat] == 0:
        return _("The card has to be played, and here it leaves your way out as good as it is.")
    return _("The card has to be played, and here it does you the least harm.")


def _disk(state: SecondStory, details: Sequence[str], names: list[str]) -> str:
    own, name = state.actor == state.asked, names[state.actor]
    if details[0] == "trade":
        return _("You are better off with the card of {name}.", name=names[int(details[1])])
    if details[0] == "cancel" and own:
        return _("Your own card would do you more harm than good now.")
    if details[0] == "cancel":
        return _("Stop this card, before it helps {name} or harms you.", name=name)
    if details[0] == "hold" and own:
        return _("The tile under you suits you better as it lies now.")
    if details[0] == "hold":
        return _("You are better off if the tile under {name} does not turn.", name=name)
    if state.moment == "ghost":
        return _("Swap the Ghost for another disk, and you may be able to stay.")
    return _("This moves a Ghost out of your way.")
