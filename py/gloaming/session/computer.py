"""The computer's part in a session: bots' seats, standing orders, and laying out the pieces."""

from collections.abc import Callable, Generator

from gloaming.core.layout import fair_layout
from gloaming.core.match import Match
from gloaming.core.names import DUEL
from gloaming.core.options import Cast
from gloaming.core.record import LADDER
from gloaming.core.rivals import RIVALS
from gloaming.core.rng import Rng
from gloaming.core.state import ONLOOKER
from gloaming.games import GAMES, random_seed
from gloaming.session.session import Session


def think(session: Session, warn: Callable[[str], None] = print) -> Generator[None, None, str]:
    """For the seat to move, at its level. `normal` stands in for a person, or a failing bot."""
    from gloaming.bots import custom, make_bot  # Imported late: the page starts sooner without it.

    match, seed = session.match, session.bot_seed()
    kind = match.seats[match.state.to_move]
    stand_in = make_bot(kind if kind in (*LADDER, *RIVALS) else "normal", seed).think(match)
    return custom.think(match.copy(), seed, stand_in, warn) if kind == "custom" else stand_in


def duel_names(game: str) -> list[str] | None:
    """For one person and the computer. Heroes have names of their own."""
    has_heroes = any(isinstance(option, Cast) for option in GAMES[game].options.members.values())
    return None if has_heroes else list(DUEL)


def lay_out(session: Session) -> None:
    """Does the set-up, for people who would rather start playing."""
    for action in fair_layout(session.match, Rng(session.bot_seed())):
        session.play(action)
    session.floor = session.count


def stronger_level(session: Session) -> str | None:
    """The next level up, for people here who have just beaten the computer."""
    seats, winners = session.match.seats, session.match.state.winners
    levels = [LADDER.index(kind) for kind in seats if kind in LADDER]
    beaten = levels and set(winners) <= set(session.local) and max(levels) + 1 < len(LADDER)
    return LADDER[max(levels) + 1] if beaten else None


def rematch(old: Session, level: str | None = None, helped: int | None = None) -> Session:
    """The same table with new luck; perhaps with the bots at `level`, or a seat `helped`."""
    record = old.match.record.with_new_luck(random_seed())
    game, ruleset = record.game, record.ruleset()
    # A new match has every correction, whatever the old one was played under.
    corrections = {rule.key for rule in game.variants.corrections}
    ruleset = ruleset._replace(house_rules=ruleset.house_rules | corrections)
    if helped is not None:
        ruleset = ruleset._replace(helped=ruleset.helped | {helped})
    variants = game.variants.of(ruleset) or None
    record = record._replace(rules_version=game.rules_version, variants=variants)
    if level:
        seats = [level if kind in LADDER else kind for kind in old.match.seats]
        record = record._replace(seats=seats)
    session = Session(Match(record), None if old.me == ONLOOKER else old.me)
    for seat in range(record.players):
        session.leave_orders(seat, old.orders(seat))
    if old.floor:  # Otherwise these people placed the pieces themselves.
        lay_out(session)
    return session


def play_out(session: Session) -> Generator[None, None, None]:
    """Plays a decided game to its end."""
    from gloaming.bots import make_player

    player = make_player("greedy", session.bot_seed())
    while session.match.result is None:
        session.play((yield from player.think(session.match)))
        yield
