"""The journey's balance, the rivals' styles, and whether Play now finds an even match."""

from statistics import fmean, median

import gloaming
from gloaming.core.record import LADDER
from gloaming.core.rivals import RIVALS
from gloaming.session.players.entries import Player
from gloaming.session.players.rating import RATINGS, even_rival
from gloaming.session.players.seating import duel
from tests.journey.attempts import play_out
from tests.journey.traits import TRAITS, choices, occasions, share

FRESH = 10**6  # Seeds from here on were not used for tuning.
ATTEMPTS = {"random": 20, "easy": 20, "casual": 40, "normal": 20, "hard": 10}
POSITIONS = 40
PLAYERS = {"easy": 10, "casual": 10, "normal": 10, "hard": 2}
GAMES_TO_SETTLE, GAMES_COUNTED = 10, 10


def searches(player):
    return player == "hard" or (player in RIVALS and RIVALS[player].skill > 100)


def balance():
    nights, wins = gloaming.nights(), {level: [] for level in ATTEMPTS}
    for night in nights:
        for level, count in ATTEMPTS.items():
            earned, minutes = [], []
            for seed in range(FRESH, FRESH + count):
                minutes.append(play_out(match := night.match(seed), [level, *night.rivals], seed))
                earned.append(night.earned(match))
            shares = [100 * fmean(star in stars for stars in earned) for star in range(3)]
            wins[level].append(shares[0])
            for star, percent in enumerate(shares, 1):
                yield f"{night.key}, {level}: star {star}, % of {count}", percent, None
            if level == "casual":
                yield f"{night.key}: minutes, median of {count}", median(minutes), 8
    for level, percents in wins.items():
        for third in range(3):
            yield f"{level} wins in third {third + 1}, %", fmean(percents[8 * third :][:8]), None
    yield "random wins over all nights, %", fmean(wins["random"]), 15


def styles():
    """All are asked in the same positions."""
    for game, traits in TRAITS.items():
        matches = list(choices(game, range(FRESH, FRESH + (4 if game == "nachtwacht" else 12))))
        for rival, (name, trait) in traits.items():
            found = occasions(trait, matches, POSITIONS)
            others = [one for one in (*LADDER, *RIVALS) if one != rival and not searches(one)]
            most = max(share(other, trait, found) for other in others)
            yield (
                f"{game}, {name}: {rival}, % of {len(found)}",
                100 * share(rival, trait, found),
                None,
            )
            yield f"{game}, {name}: the most of any other, %", 100 * most, None


def play_now(levels=LADDER, games=RATINGS):
    for game in games:
        for level in levels:
            won = []
            for player in range(PLAYERS[level]):
                duels = []
                for number in range(GAMES_TO_SETTLE + GAMES_COUNTED):
                    rival, seed = even_rival(game, duels), FRESH + 100 * player + number
                    match = duel(game, Player(""), rival, {}).session(seed).match
                    play_out(match, [level, rival], seed)
                    duels.append((RATINGS[game][rival], 0 in match.result.winners))
                won += [has_won for _rating, has_won in duels[GAMES_TO_SETTLE:]]
            yield f"{game}: {level} wins once settled, % of {len(won)}", 100 * fmean(won), None


def measure():
    yield from balance()
    yield from styles()
    yield from play_now()
