"""Seating known players: in the set-up form, and against the computer."""

from collections.abc import Iterable, Sequence

from gloaming.core.names import DUEL, folded, translated
from gloaming.core.options import Cast
from gloaming.core.record import BOT_LEVELS
from gloaming.core.rivals import RIVALS
from gloaming.core.state import Json
from gloaming.games import GAMES
from gloaming.session.family.table import Seat, SetUp
from gloaming.session.players.entries import Player


def reseated(
    seats: Sequence[Seat], number: int, before: Seat, players: Iterable[Player]
) -> list[Seat]:
    """A player's hero and switches come with their name, and leave with it."""
    known = {folded(player.name): player for player in players if player.name}
    changed, seat = list(seats), seats[number]
    player, is_renamed = known.get(folded(seat.name)), folded(seat.name) != folded(before.name)
    if player and seat.kind in BOT_LEVELS and not is_renamed:
        changed[number] = Seat(kind=seat.kind, hero=seat.hero)
    elif player and is_renamed:
        changed = [other._replace(hero=None) for other in seats]  # They make way.
        changed[number] = Seat(player.name, seat.kind, player.hero, player.young, player.helped)
    elif is_renamed and folded(before.name) in known:
        changed[number] = Seat(seat.name, seat.kind, seat.hero)
    return changed


def duel(game: str, player: Player, level: str, options: Json) -> SetUp:
    """That player against the computer, which never has their name or their hero."""
    casts = [one.choices for one in GAMES[game].options.members.values() if isinstance(one, Cast)]
    own = Seat(player.name, young=player.young, helped=player.helped)
    person, bot = DUEL
    bot = RIVALS[level].name if level in RIVALS else "" if casts else bot
    if bot and folded(player.name) in (folded(bot), folded(translated(bot))):
        bot = DUEL[1] if level in RIVALS else ""
    if casts:
        hero = player.hero if player.hero in casts[0] else casts[0][0]
        rival = next(other for other in casts[0] if other not in (hero, folded(player.name)))
        return SetUp(game, [own._replace(hero=hero), Seat(bot, level, rival)], options)
    return SetUp(game, [own._replace(name=player.name or person), Seat(bot, level)], options)


def with_a_friend(game: str, player: Player, friend: str, options: Json) -> SetUp:
    """That player here, and one friend at another device."""
    table = duel(game, player, "link", options)
    own, other = table.seats
    return table._replace(seats=[own._replace(name=player.name), other._replace(name=friend)])
