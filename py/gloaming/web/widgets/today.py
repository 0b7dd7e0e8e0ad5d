"""Today's puzzles on the home screen."""

from gloaming.core.i18n import _, ngettext
from gloaming.games import GAMES
from gloaming.session.players.entries import GUEST, Player
from gloaming.session.players.tally import streak
from gloaming.web.browser import dates, dom
from gloaming.web.browser.storage import book

LEVELS = (1, 2, 3)
GAMES_WITH_PUZZLES = [name for name, game in GAMES.items() if game.puzzles]


def streak_in_words(player: Player) -> str | None:
    """Nothing is said of a streak that has ended."""
    days = streak(player, dates.today()).current
    return ngettext("Streak: {n} day", "Streak: {n} days", days) if days else None


def solver_menu(its_id: str) -> dom.Element | None:
    """None until someone here has a name."""
    if not (names := [player.name for player in book.players() if player.name]):
        return None
    solver = book.solver().name
    options = [
        dom.h("option", "", name or _("Guest"), value=name, selected=name == solver)
        for name in (*names, GUEST)
    ]
    menu = dom.h("select", "", *options, id=its_id)
    return dom.h("label", "choice solver", _("Who is solving?"), menu)


def draw() -> None:
    """A dot for each game, which is filled once any of its levels is solved."""
    player, day = book.solver(), dates.today()
    solved = {puzzle.game for puzzle in player.puzzles() if puzzle.day == day}
    dots = [dom.h("i", "done" if game in solved else "") for game in GAMES_WITH_PUZZLES]
    label = _("{done} of {total} solved", done=len(solved), total=len(dots))
    dom.fill(dom.by_id("todays"), [dom.h("span", "dots", *dots, role="img", aria_label=label)])
    dom.fill(dom.by_id("streak"), [streak_in_words(player)])
