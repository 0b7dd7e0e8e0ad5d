"""A match's record: with the actions, all that it takes to play the match again."""

from binascii import crc32
from typing import Any, NamedTuple

from gloaming.core.dealer import Dealer, ListedDealer, SeededDealer
from gloaming.core.link.coder import Encoder
from gloaming.core.link.json_codec import MAX_VALUES, JsonEncoder
from gloaming.core.rivals import RIVALS
from gloaming.core.rng import MAX_SEED
from gloaming.core.spec import GameSpec
from gloaming.core.state import FIRST_RULES, Json, Ruleset
from gloaming.core.validation import Field

LADDER = ("easy", "casual", "normal", "hard")  # The levels, from the weakest up.
BOT_LEVELS = (*LADDER, "custom", *RIVALS)  # `custom` is the bot that a site was built with.
SEAT_KINDS = ("here", "link", *BOT_LEVELS)
MAX_NAME = 100


class Record(NamedTuple):
    game: GameSpec[Any]
    rules_version: int
    players: int
    seed: int
    # The rest is optional: None where the match has the default.
    options: Json | None = None
    start: Json | None = None  # The position that the match began at, in place of the set-up.
    branch: int | None = None  # Tells "play on from here" from the match that it came from.
    names: list[str] | None = None
    seats: list[str] | None = None
    variants: Json | None = None
    outcomes: list[int] | None = None  # Of the first draws, where those did not come from the seed.
    night: str | None = None  # The key of the journey's night at which it is an attempt.

    def ruleset(self) -> Ruleset:
        return self.game.variants.ruleset(self.rules_version, self.variants)

    def dealer(self) -> Dealer:
        return ListedDealer(self.outcomes, self.seed) if self.outcomes else SeededDealer(self.seed)

    def with_new_luck(self, seed: int) -> "Record":
        return self._replace(seed=seed, branch=None, outcomes=None)

    def identity(self) -> str:
        """The same for every link of one match, however far it has got."""
        coder = Encoder()
        facts: list[object] = [self.players, self.options, self.start, self.branch]
        if self.ruleset() != FIRST_RULES:  # Saved games' keys were first made without these.
            facts += [self.rules_version, self.variants]
        JsonEncoder(coder).write(facts)
        return f"{self.game.name}-{self.seed:x}-{crc32(coder.text().encode()):x}"


def read_record(game: GameSpec[Any], rules_version: int, data: Field) -> Record:
    """Checks all but the start position, which the game checks as it reads it."""
    players = data["players"].number(game.players[0], game.players[-1])
    given = {key: data[key] for key, value in data.value.items() if value is not None}

    def each_seat(key: str) -> list[Field]:
        return given[key].items(players, players) if key in given else []

    seats = [seat.one_of(SEAT_KINDS) for seat in each_seat("seats")]
    outcomes = given["outcomes"].items(0, MAX_VALUES) if "outcomes" in given else []
    options = data.value.get("options")
    if options:  # The defaults need no check, and checking a whole box takes a while.
        values = game.options.read(Field(options, data.error), {"players": players})
        options = game.options.change(values)
    return Record(
        game,
        rules_version,
        players,
        seed=data["seed"].number(0, MAX_SEED),
        options=options or None,
        start=data.value.get("start"),
        branch=given["branch"].number(0, MAX_SEED) if "branch" in given else None,
        names=[name.text(MAX_NAME) for name in each_seat("names")] or None,
        seats=seats if set(seats) - {"here"} else None,
        variants=game.variants.chosen(given["variants"], players) if "variants" in given else None,
        outcomes=[outcome.number(0, MAX_SEED) for outcome in outcomes] or None,
        night=given["night"].text(MAX_NAME) if "night" in given else None,
    )
