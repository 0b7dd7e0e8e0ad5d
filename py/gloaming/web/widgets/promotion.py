"""The home screen's offer of the computer's next level."""

from gloaming.core.i18n import _
from gloaming.games import GAMES
from gloaming.session.players.tally import Promotion
from gloaming.web.browser import dom


def level_name(level: str) -> str:
    """As the set-up form has it, which also knows the name of a site's own bot."""
    option = dom.document.querySelector(f"#setup-seats option[value={level}]")
    return str(option.textContent) if option else level


def draw(due: Promotion | None) -> None:
    offer = None
    if due:
        game = _(GAMES[due.game].looks.title)
        reason = (
            _("{name} keeps winning {game}. Ready for more?", name=due.name, game=game)
            if due.name
            else _("You keep winning {game}. Ready for more?", game=game)
        )
        words = dom.h(
            "span",
            "summary",
            dom.h("span", "", reason),
            dom.h("strong", "here", level_name(due.level)),
        )
        offer = dom.button("saved-game", "next-level", dom.art("robot"), words)
    dom.fill(dom.by_id("promotion"), [offer])
