"""The evaluator's quick maps, the routes and the forecast agree with the rules."""

import pytest

from gloaming.house.bot.bitboards import maze_of, spread
from gloaming.house.bot.forecast import forecast
from gloaming.house.bot.routes import reachable, way_out
from tests.bots.matches import choices, played
from tests.house.houses import actions_of, doors, house, marked, story


@pytest.mark.parametrize("game", ["haunting-house", "second-story"])
def test_the_maze_has_the_houses_doors_walls_and_trapdoors(game):
    for match in choices(played(game, "easy"))[::15]:
        state, maze = match.state.copy(), maze_of(match.state)

        def bits(actions, maze=maze):
            return sum(maze.bit(action.split()[-1]) for action in actions if action != "pass")

        for place in (*state.grid, state.outside()[0][2]):
            state.pawns[state.actor], bit = place, maze.bit(place)
            assert spread(bit, maze.joins) == bits(state.joined(place))
            assert maze.beside(bit) == bits(state.neighbours(place).values())
            assert maze.through_walls(bit) == bits(actions_of(state, "passage"))
            assert maze.nearest_trapdoors(bit) == bits(actions_of(state, "trapdoor"))


@pytest.mark.parametrize("game", ["haunting-house", "second-story"])
def test_a_helped_seats_maze_has_only_the_walls_that_stop_it(game):
    for match in choices(played(game, "easy", helped=[0]))[::15]:
        state, maze = match.state.copy(), maze_of(match.state)
        assert maze.of(1) is maze
        state.actor, own = 0, maze.of(0)
        for place in (*state.grid, state.outside()[0][2]):
            state.pawns[0], bit = place, maze.bit(place)
            ends = sum(map(maze.bit, state.walkable(place, 0)))
            assert spread(bit, own.joins) == own.through_walls(bit) == ends


def test_a_helped_seats_way_out_and_forecast_go_through_walls():
    match = house([], [], pawns=["Gd6"] * 2, tiles={"Ge6": doors("N")}, phase="plan", helped=[0])
    assert way_out(match.state, 0) == (["Gd6", "Ge6", "Gf6", "exit"], 3, 0)
    assert way_out(match.state, 1).steps == 5
    assert forecast(match.state, 0, ["move2", "passage"])[-1] == "exit"
    assert forecast(match.state, 1, ["move2", "passage"])[-1] != "exit"


def test_reachable_places_and_their_steps():
    tiles = {"Ga1": doors("WE"), "Gb1": doors("WS"), "Gb2": doors("N")}
    match = house(pawns=["Ga1", "Gf6"], tiles=tiles)
    assert reachable(match.state, 0) == {"Ga1": 0, "entrance": 1, "Gb1": 1, "Gb2": 2}
    assert reachable(match.state, 1)["exit"] == 1


def test_the_way_out_goes_round_a_wall_only_if_that_is_no_longer():
    walled = house(pawns=["Ge6", "Ge5"], tiles={"Ge6": doors("NW")}).state
    assert way_out(walled, 0) == (["Ge6", "Gf6", "exit"], 2, 1)
    assert way_out(walled, 1) == (["Ge5", "Gf5", "Gf6", "exit"], 3, 0)


def test_the_way_out_from_upstairs_takes_the_stairs():
    places, steps, walls = way_out(story(pawns=["Ua5", "Ga1"]).state, 0)
    assert (places[9], steps, walls) == ("stairs", 21, 0)


@pytest.mark.parametrize(
    ("cards", "way"),
    [
        ([], ["Gc6"]),
        (["move1"], ["Gc6", "Gd6"]),
        (["move1", "passage", "move2", "tiles"], ["Gc6", "Gd6", "Ge6", "Gf6", "exit"]),
        (["turn90", "move2"], ["Gc6", "Gd6", "Ge6"]),
        (["places", "move1"], ["Gc6", "Gd6"]),
    ],
)
def test_a_forecast_makes_the_best_of_each_card(cards, way):
    tiles = {"Ge6": doors("NE"), "Gd6": doors("WE"), "Gc6": doors("E")}
    match = house([], [], pawns=["Gc6", "Ga1"], tiles=tiles, phase="plan")
    before = match.position()
    assert forecast(match.state, 0, cards) == way
    assert match.position() == before


def test_a_forecast_knows_only_the_ghosts_that_everyone_knows():
    def way(**known):
        tiles = {"Gc3": doors("E"), "Gd3": marked("ghost")}
        return forecast(story(tiles=tiles, **known).state, 0, ["move1"])

    assert way() == ["Gc3", "Gd3"]
    assert way(known_ghosts=["Gd3"]) == ["Gc3", "Gd3", "Gc3"]
