"""What to do when the browser's storage is full."""

from gloaming.core.i18n import _, ngettext
from gloaming.presenters.presenter import Presenter
from gloaming.session.saving.listing import Listing
from gloaming.session.saving.report import report
from gloaming.web.browser import dom
from gloaming.web.browser.scheduler import in_slices
from gloaming.web.browser.storage import saves, trash
from gloaming.web.page import Page
from gloaming.web.widgets import dialog


async def show_at_table(page: Page, presenter: Presenter) -> None:
    await show(page, presenter.place.key)


async def show(page: Page, spared: str = "") -> None:
    """`spared` is the key of the game on the screen."""
    _show(page, [])
    listed = await in_slices(Listing(saves).scan())
    if dialog.is_open("storage-full"):
        _show(page, [g.key for g in listed if g.standing == "finished" and g.key != spared])


def _show(page: Page, finished: list[str], outcome: str | None = None) -> None:
    def clear_finished() -> None:
        before = len(trash)
        trash.delete(finished)
        _show(page, [], ngettext("{n} game deleted.", "{n} games deleted.", len(trash) - before))

    clear = ngettext("Clear {n} finished game", "Clear {n} finished games", len(finished))
    dialog.show(
        "storage-full",
        _("Make room"),
        dom.h("p", "", outcome, role="status") if outcome else None,
        dom.h("p", "", report(saves) or _("Every game here is saved.")),
        dom.h("p", "small", _("An export puts all your games in a file, with every move.")),
        dialog.buttons(
            dom.button("primary", "export", _("Export games")),
            dom.labelled("", "clear-finished", "delete", clear) if finished else None,
        ),
        commands={"clear-finished": clear_finished},
    )
