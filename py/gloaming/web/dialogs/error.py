"""An error that nobody expected: shown, with the game's link, so that nothing is lost."""

import sys
from contextlib import suppress

from gloaming.core.i18n import _
from gloaming.web.browser import address, dom
from gloaming.web.page import Page
from gloaming.web.widgets import dialog


def show(page: Page, error: Exception) -> None:
    sys.excepthook(type(error), error, error.__traceback__)
    link = None
    with suppress(Exception):  # The report must not fail in turn.
        link = page.screen.presenter and page.screen.presenter.session.link()
    url = address.url_of(link) if link else None
    box = dom.h("input", "", readonly=True, value=url, aria_label=_("The link")) if url else None
    dialog.show(
        "mishap",
        _("Something went bump"),
        dom.h(
            "p", "", _("Gloaming has hit an unexpected error. Nothing is lost: reload to go on.")
        ),
        box,
        dom.h("p", "small", f"{type(error).__name__}: {error}"),
        dialog.buttons(
            dom.button("primary", "reload", _("Reload")), dom.button("", "home", _("Home"))
        ),
        picture="ghost",
    )
