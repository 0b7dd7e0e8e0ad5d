"""How many minutes or links a game will take. `docs/figures.md` has the method for the minutes."""

from gloaming.core.record import BOT_LEVELS
from gloaming.games import GAMES
from gloaming.session.family.table import Seat, SetUp

# For 2, 3… people, as the page starts the game.
MINUTES = {
    "nachtwacht": (19.5, 23.8),
    "haunting-house": (8.6, 14.1, 13.4, 14.7, 19.2),
    "second-story": (17.1, 24.2, 33.1, 38.8, 48.9),
}
# How many times as long a game is with each variant.
FACTORS = {
    "nachtwacht": {
        "quick": 0.59,
        "helped": 0.56,
        "retrace": 1.06,
        "exact": 0.89,
        "monsters_cross_portals": 1.06,
    },
    "haunting-house": {"quick": 0.8, "helped": 0.76, "any_two_tiles": 0.99, "random_phase": 0.8},
    "second-story": {"quick": 0.65, "helped": 0.87, "any_two_tiles": 1.0, "random_phase": 1.01},
}
# For 2, 3… devices, without and with all standing orders: `python -m tests.benchmarks sealed`.
LINKS = {
    "nachtwacht": ((49, 33), (64, 37)),
    "haunting-house": ((33, 18), (58, 36), (105, 33), (83, 38), (97, 47)),
    "second-story": ((86, 46), (148, 81), (166, 121), (195, 128), (296, 173)),
}
_YOUNG_PACE, _BOT_PACE = 1.4, 0.25  # Of a grown-up's time, watching the moves included.


def minutes(table: SetUp) -> int | None:
    """None for a game by link, which takes as long as the friends do."""
    game, seats = GAMES[table.game], table.seats
    if table.game not in MINUTES or any(seat.kind == "link" for seat in seats):
        return None
    expected = MINUTES[table.game][len(seats) - 2] * sum(map(_pace, seats)) / len(seats)
    quick = game.quick_form.options if table.quick and game.quick_form else {}
    rules = table.options.get("rules", {})
    in_use = {
        rule.key: rules.get(rule.key, rule.default) != rule.default
        and rule.key not in quick.get("rules", ())
        for rule in game.variants.house_rules
    }
    in_use |= {"quick": bool(quick), "helped": any(seat.helped for seat in seats)}
    for variant, factor in FACTORS[table.game].items():
        expected *= factor if in_use[variant] else 1
    if game.box and not quick and (monsters := table.options.get("edition", {}).get("scores")):
        expected *= len(monsters) / len(game.box.default["scores"])
    return max(round(expected), 1) if expected < 12.5 else 5 * round(expected / 5)


def _pace(seat: Seat) -> float:
    return _BOT_PACE if seat.kind in BOT_LEVELS else _YOUNG_PACE if seat.young else 1


def links(table: SetUp) -> tuple[int, int, int] | None:
    """On how many devices it is played, and its links without and with standing orders."""
    devices = min(1 + sum(seat.kind == "link" for seat in table.seats), len(table.seats))
    return (
        (devices, *LINKS[table.game][devices - 2]) if devices > 1 and table.game in LINKS else None
    )
