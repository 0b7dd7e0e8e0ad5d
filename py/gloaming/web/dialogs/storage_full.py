"""What to do when the browser's storage is full."""

from gloaming.core.i18n import _, ngettext
from gloaming.session.saving.listing import Listing
from gloaming.web.browser import dom
from gloaming.web.browser.scheduler import in_slices
from gloaming.web.browser.storage import saves, trash
from gloaming.web.dialogs import dialog
from gloaming.web.screens import saved_play


@dom.command("make-room")
async def show() -> None:
    _show([])
    finished = await _finished()
    if dialog.is_open("storage-full"):
        _show(finished)


async def _finished() -> list[str]:
    play = saved_play.playing()
    listed = await in_slices(Listing(saves).scan())
    keys = [game.key for game in listed if game.standing == "finished"]
    return [key for key in keys if not (play and play.saved.key == key)]


def _show(finished: list[str], outcome: str | None = None) -> None:
    unsaved = len(saves.unsaved())
    at_risk = ngettext(
        "{n} game has moves that last only as long as this tab.",
        "{n} games have moves that last only as long as this tab.",
        unsaved,
    )
    clear = ngettext("Clear {n} finished game", "Clear {n} finished games", len(finished))
    dialog.show(
        "storage-full",
        _("Make room"),
        dom.h("p", "", outcome, role="status") if outcome else None,
        dom.h("p", "", at_risk if unsaved else _("Every game here is saved.")),
        dom.h("p", "small", _("An export puts all your games in a file, with every move.")),
        dialog.buttons(
            dom.button("primary", "export", _("Export games")),
            dom.labelled("", "clear-finished", "delete", clear) if finished else None,
        ),
    )


@dom.command("clear-finished")
async def _clear_finished() -> None:
    before = len(trash)
    trash.delete(await _finished())
    saved_play.report_unsaved()
    _show([], ngettext("{n} game deleted.", "{n} games deleted.", len(trash) - before))
