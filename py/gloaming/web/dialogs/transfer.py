"""Export and import of all that this device keeps."""

import asyncio
from time import strftime
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from gloaming.core.errors import GloamingError
from gloaming.core.i18n import _
from gloaming.presenters.table import Button
from gloaming.session import files
from gloaming.session.saving import backup
from gloaming.web.browser import dom, downloads
from gloaming.web.browser.scheduler import in_slices
from gloaming.web.browser.storage import book, saves
from gloaming.web.page import Page
from gloaming.web.widgets import notices

_one_import = asyncio.Lock()


def export(_page: Page) -> None:
    text = backup.write_backup(saves)
    blob = js.Blob.new(to_js([text]), dom.options(type="application/json"))
    downloads.save(blob, strftime("gloaming-%Y-%m-%d.json"))


async def _contents(file: Any) -> bytes:
    files.check_size(file.size)
    try:
        return bytes((await file.arrayBuffer()).to_bytes())
    except JsException:
        raise files.unreadable() from None


def pick_or_import(page: Page, file: Any = None) -> object:
    return _import(page, file) if file else dom.by_id("import-file").click()


async def _import(page: Page, file: Any) -> None:
    bar = dom.h("progress", max=1, value=0, aria_label=_("Importing games…"))

    def show(done: float | None) -> None:
        bar.removeAttribute("value") if done is None else bar.setAttribute("value", done)

    try:
        data = await _contents(file)
        async with _one_import:
            notices.notify("import", _("Importing games…"), bar, lasting=True)
            outcome = await in_slices(backup.import_file(saves, book, data), show)
    except GloamingError as error:
        outcome = backup.Outcome(str(error))
    buttons = [Button("make-room", _("Make room"))] if outcome.needs_room else []
    page.notify("import", outcome.text, *buttons)
    page.refresh()
