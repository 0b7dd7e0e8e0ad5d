"""What an arena's games add up to."""

from math import fsum, sqrt

from gloaming.cli.arena import Contest, Outcome
from gloaming.core.state import Json

Z_95 = 1.959964


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a win rate."""
    middle = (wins + Z_95**2 / 2) / (games + Z_95**2)
    margin = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4) / (games + Z_95**2)
    return max(0.0, middle - margin), min(1.0, middle + margin)


def summarise(contest: Contest, outcomes: list[Outcome]) -> Json:
    games = len(outcomes)

    def standing(bot: int) -> Json:
        wins = fsum(outcome.shares[bot] for outcome in outcomes)
        return {
            "name": contest.bots[bot],
            "wins": round(wins, 4),
            "rate": round(wins / games, 4),
            "interval": [round(end, 4) for end in wilson(wins, games)],
            "seconds": round(fsum(outcome.seconds[bot] for outcome in outcomes) / games, 4),
        }

    return {
        "game": contest.game,
        "options": contest.options,
        "seed": contest.seed,
        "limit": contest.limit,
        "games": games,
        "unfinished": sum(not any(outcome.shares) for outcome in outcomes),
        "actions": round(sum(outcome.actions for outcome in outcomes) / games, 1),
        "bots": [standing(bot) for bot in range(len(contest.bots))],
        "links": [outcome.link for outcome in outcomes],
    }


def as_text(contest: Contest, outcomes: list[Outcome]) -> str:
    summary = summarise(contest, outcomes)
    width = max(len("bot"), *(len(bot["name"]) for bot in summary["bots"]))
    lines = [
        "{game}, seed {seed}, games: {games}, actions a game: {actions}".format(**summary),
        f"{'bot':{width}}     wins    rate    95% interval seconds a game",
    ]
    for bot in summary["bots"]:
        interval = "{:.1%} to {:.1%}".format(*bot["interval"])
        figures = f"{bot['wins']:8.1f} {bot['rate']:7.1%} {interval:>15} {bot['seconds']:14.3f}"
        lines.append(f"{bot['name']:{width}} {figures}")
    if summary["unfinished"]:
        lines.append(
            "Stopped at {limit} actions, and won by nobody: {unfinished}".format(**summary)
        )
    losses = [one.link for one in outcomes if any(one.shares) and not one.shares[0] and one.link]
    if losses:
        lines.append(f"A game that {contest.bots[0]} lost: {losses[0]}")
    return "\n".join(lines)
