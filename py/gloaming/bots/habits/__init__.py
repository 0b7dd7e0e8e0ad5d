"""What a rival likes to do. A habit amends the action that the rival's skill has chosen."""

from gloaming.bots.habits import cube, house
from gloaming.core.rng import Rng
from gloaming.core.state import State
from gloaming.house.rules.state import House
from gloaming.nachtwacht.rules.state import Nachtwacht


def amend(habit: str, state: State, action: str, rng: Rng) -> str:
    """`action` itself wherever the habit has nothing to say."""
    if isinstance(state, Nachtwacht):
        return cube.HABITS[habit](state, action, rng)
    return house.HABITS[habit](state, action, rng) if isinstance(state, House) else action
