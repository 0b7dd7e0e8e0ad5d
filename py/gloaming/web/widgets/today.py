"""Today's puzzles on the home screen."""

from typing import Any

from gloaming.core.i18n import _, ngettext
from gloaming.games import GAMES
from gloaming.session.players.entries import GUEST, Player, PuzzleName
from gloaming.session.players.tally import streak
from gloaming.web.browser import dates, dom
from gloaming.web.browser.storage import book

LEVELS = (1, 2, 3)
GAMES_WITH_PUZZLES = [name for name, game in GAMES.items() if game.puzzles]


def streak_in_words(player: Player) -> str | None:
    """Nothing is said of a streak that has ended."""
    days = streak(player, dates.today()).current
    return ngettext("Streak: {n} day", "Streak: {n} days", days) if days else None


def unsolved(game: str, player: Player) -> list[PuzzleName]:
    names = [PuzzleName(game, dates.today(), level) for level in LEVELS]
    return [name for name in names if str(name) not in player.solved]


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
    dom.fill(dom.by_id("who-solves"), [solver_menu("todays-solver")])
    _draw_progress()


def _draw_progress() -> None:
    player = book.solver()
    dom.fill(dom.by_id("todays"), [_button(game, player) for game in GAMES_WITH_PUZZLES])
    dom.fill(dom.by_id("streak"), [streak_in_words(player)])


def _button(game: str, player: Player) -> dom.Element:
    looks, left = GAMES[game].looks, [name.level for name in unsolved(game, player)]
    label = _("{done} of {total} solved", done=len(LEVELS) - len(left), total=len(LEVELS))
    dots = [dom.h("i", "" if level in left else "done") for level in LEVELS]
    return dom.button(
        "todays-puzzle",
        "puzzle-today",
        dom.art(looks.emblem),
        dom.h("span", "", _(looks.title)),
        dom.h("span", "dots", *dots, role="img", aria_label=label),
        argument=game,
    )


def _choose_solver(event: Any) -> None:
    book.choose_solver(event.target.value)
    _draw_progress()


dom.listen(dom.by_id("who-solves"), "change", _choose_solver)
