"""What the helping hand is worth, how fair the page's set-up is, and how long games take."""

from statistics import median

import gloaming
from gloaming.cli.report import wilson
from gloaming.core.layout import fair_layout
from gloaming.core.rng import Rng
from gloaming.games import GAMES
from gloaming.session.family.table import Seat, SetUp

FRESH = 10**6  # Seeds from here on were not used for tuning.
SECONDS_PER_CHOICE, CHOICES_PER_PLAN, SECONDS_PER_EVENT = 10, 3, 1


def laid_out(game, players, seed, **options):
    match = gloaming.new_match(game, players, FRESH + seed, **options)
    for action in fair_layout(match, Rng(seed)):
        match.play(action)
    return match


def shares(match, levels, seed):
    bots = [gloaming.bot(level, seed) for level in levels]
    while match.result is None:
        match.play(bots[match.to_move].choose(match))
    winners = match.result.winners
    return [(seat in winners) / len(winners) for seat in range(len(levels))]


def percent(figure, wins, games, target=None):
    low, high = wilson(wins, games)
    return f"{figure}, % of {games} ({100 * low:.0f}–{100 * high:.0f})", 100 * wins / games, target


def helping_hand(games=400):
    """Each deal is played from both seats."""
    for game in GAMES:
        wins = 0
        for number in range(games):
            deal, seat = divmod(number, 2)
            match = gloaming.new_match(game, 2, FRESH + deal, helped=[seat])
            wins += shares(match, ["normal", "easy"] if seat else ["easy", "normal"], number)[seat]
        yield percent(f"{game}: helped easy beats normal", wins, games, 65)


def fairness(games=900):
    for players in GAMES["nachtwacht"].players:
        levels = ["normal"] * players
        results = [shares(laid_out("nachtwacht", players, n), levels, n) for n in range(games)]
        for seat, wins in enumerate(map(sum, zip(*results, strict=True))):
            yield percent(f"nachtwacht: seat {seat + 1} of {players} wins", wins, games)


def minutes_of(table, games):
    """The median, if people chose as `normal` does. Disk questions pass by themselves."""

    def one(seed):
        match = laid_out(table.game, len(table.seats), seed, **table.all_options())
        bot, seconds = gloaming.bot("normal", seed), 0
        while match.result is None:
            action = bot.choose(match)
            if len(match.legal_actions()) > 1 and not GAMES[table.game].policy.question(
                match.state
            ):
                seconds += SECONDS_PER_CHOICE * (CHOICES_PER_PLAN if "plan" in action else 1)
            match.play(action)
            seconds += SECONDS_PER_EVENT * len(match.state.events)
        return seconds / 60

    return median(map(one, range(games)))


def lengths():
    for name, game in GAMES.items():
        two = SetUp(name, [Seat()] * 2, {})
        usual = minutes_of(two, 101)
        yield f"{name}: minutes for 2", usual, None
        for players in game.players[1:]:
            table = two._replace(seats=[Seat()] * players)
            yield f"{name}: minutes for {players}", minutes_of(table, 31), None
        others = {"quick": two._replace(quick=True)}
        others["helped"] = two._replace(seats=[Seat(helped=True), Seat()])
        for rule in game.variants.house_rules:
            if rule.key not in two.all_options()["rules"]:
                others[rule.key] = two._replace(options={"rules": {rule.key: not rule.default}})
        for variant, table in others.items():
            yield f"{name}: times as long, {variant}", minutes_of(table, 101) / usual, None


def measure():
    yield from helping_hand()
    yield from lengths()
    yield from fairness()
