"""Nachtwacht as JSON data, both ways. The game has no secrets, so a view is the position."""

from gloaming.core.i18n import _
from gloaming.core.state import Json, Ruleset
from gloaming.core.validation import Field
from gloaming.nachtwacht.rules.edition import (
    CUBE_DIE,
    MAX_PORTALS,
    MAX_SCORE,
    a_square,
    claim,
    read_edition,
    read_square,
)
from gloaming.nachtwacht.rules.geometry import FACES, TOWN
from gloaming.nachtwacht.rules.options import CAST, HEROES
from gloaming.nachtwacht.rules.state import SET_UP, Nachtwacht

PHASES = (*SET_UP, "hero", "monster", "home", "cube", "over")


def write_position(state: Nachtwacht) -> Json:
    position: Json = {
        "game": "nachtwacht",
        "down": state.down,
        "heroes": state.heroes.copy(),
        "monsters": {square: int(score) for square, score in sorted(state.monsters.items())},
        "portals": sorted(state.portals),
        "scores": state.scores.copy(),
        "turn": state.turn,
        "phase": state.phase,
        "dice": list(state.dice) if state.dice[0] else None,
    }
    if state.unplaced and list(state.unplaced) != _still_in_the_box(state):
        position["unplaced"] = list(state.unplaced)
    if state.cast != HEROES[: state.players]:
        position["cast"] = list(state.cast)
    if corrections := state.edition.corrections:
        position["edition"] = {
            key: value.copy() if isinstance(value, list) else value
            for key, value in corrections.items()
        }
    return position


def read_position(data: Field, ruleset: Ruleset) -> Nachtwacht:
    players = len(data["heroes"].items(2, len(HEROES)))
    edition = read_edition(data.get("edition"))
    state = Nachtwacht(edition, CAST.read(data.get("cast"), {"players": players}), ruleset)
    state.phase = data["phase"].one_of(PHASES)
    state.down = data["down"].one_of(tuple(FACES))
    state.turn = data["turn"].number(0, players - 1)
    state.scores = [score.number(0, 10**6) for score in data["scores"].items(players, players)]
    _read_pieces(data, state)
    _check_absent_heroes(data["heroes"], state)
    if state.phase in SET_UP:
        data.get("dice").expect(data.get("dice").value is None, "null")
        _read_unplaced(data, state)
    elif state.phase != "over" or data.get("dice").value is not None:
        _read_dice(data["dice"], state)
    if state.phase == "over":
        if state.monsters:
            data["monsters"].fail(_("the game is not over while a monster is left"))
        state.finish()
    elif not state.monsters and not state.unplaced:
        data["monsters"].fail(_("with no monster left, the game is over"))
    return state


def _read_pieces(data: Field, state: Nachtwacht) -> None:
    cube, taken = state.cube, set[str]()
    state.heroes = [
        None if hero.value is None else claim(hero, read_square(hero, cube), taken)
        for hero in data["heroes"].items(2, len(HEROES))
    ]
    for square, score in data["monsters"].entries(cube.neighbours, a_square(cube)).items():
        state.add_monster(claim(score, square, taken), score.number(1, MAX_SCORE))
    portals = data["portals"].items(0, MAX_PORTALS)
    state.portals = frozenset(claim(portal, read_square(portal, cube), taken) for portal in portals)


def _check_absent_heroes(heroes: Field, state: Nachtwacht) -> None:
    absent = [seat for seat, square in enumerate(state.heroes) if square is None]
    if state.phase == "start":
        fits = absent == list(range(state.turn, state.players))
    elif state.phase == "home":
        fits = len(absent) == 1 and state.down != TOWN
    else:
        fits = not absent
    if not fits:
        heroes.fail(_("the heroes that are off the cube do not fit the phase and the turn"))
    if len(absent) > len(state.free_starts()):
        heroes.fail(_("there are too few free start squares"))


def _still_in_the_box(state: Nachtwacht) -> list[int]:
    scores = sorted(state.edition.scores)
    for score in state.monsters.values():
        if score in scores:
            scores.remove(score)
    return scores


def _read_unplaced(data: Field, state: Nachtwacht) -> None:
    unplaced = data.get("unplaced", _still_in_the_box(state))
    if unplaced.value == []:
        data["phase"].fail(_("the set-up is over when every monster is placed"))
    state.unplaced = tuple(sorted(score.number(1, MAX_SCORE) for score in unplaced.items(1, 48)))
    if len(state.unplaced) > len(state.free_lairs()):
        data["monsters"].fail(_("there are more monsters than lairs"))


def _read_dice(dice: Field, state: Nachtwacht) -> None:
    hero, monster, cube = dice.items(3, 3)
    state.dice = (
        hero.number(1, max(state.edition.light_blue)),
        monster.number(1, max(state.edition.dark_red)),
        cube.one_of(CUBE_DIE),
    )
