"""Export and import of all saved games, and making room for more."""

import asyncio
from time import strftime
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from gloaming.core.errors import GloamingError
from gloaming.core.i18n import _, ngettext
from gloaming.session import files
from gloaming.session.saving import backup
from gloaming.web.browser import dom
from gloaming.web.browser.scheduler import in_slices
from gloaming.web.browser.storage import book, saves, store
from gloaming.web.page import Page
from gloaming.web.widgets import notices

_one_import = asyncio.Lock()


def export(_page: Page) -> None:
    text = backup.write_backup(saves, record=book.export(), boxes=backup.export_boxes(saves))
    blob = js.Blob.new(to_js([text]), dom.options(type="application/json"))
    url = js.URL.createObjectURL(blob)
    dom.h("a", href=url, download=strftime("gloaming-%Y-%m-%d.json")).click()
    asyncio.get_event_loop().call_later(60, js.URL.revokeObjectURL, url)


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

    def show(done: float) -> None:
        bar.value = done

    try:
        data = await _contents(file)
        async with _one_import:
            notices.notify("import", _("Importing games…"), bar, lasting=True)
            read, record = backup.read_backup(data), book.export()
            imported = await in_slices(backup.import_games(saves, read), show)
            imported.problems.extend(backup.import_boxes(saves, read.get("boxes", [])))
            imported.problems.extend(await in_slices(book.merge(read.get("record", {}))))
    except GloamingError as error:
        notices.notify("import", str(error))
        return
    news = [_("The players’ records are up to date.")] if book.export() != record else []
    is_full = imported.refused and store.is_full
    way_out = [dom.button("", "make-room", _("Make room"))] if is_full else []
    notices.notify("import", " ".join([*news, *_report(imported)]), *way_out)
    page.refresh()


def _report(imported: backup.Imported) -> list[str]:
    added, updated, known, refused, problems = imported
    report = [ngettext("{n} game imported.", "{n} games imported.", added)]
    if updated:
        report.append(
            ngettext("{n} was brought up to date.", "{n} were brought up to date.", updated)
        )
    if known:
        report.append(ngettext("{n} was already here.", "{n} were already here.", known))
    if refused:
        report.append(ngettext("{n} could not be saved.", "{n} could not be saved.", refused))
        report.append(why_unsaved())
    if problems:
        report.append(ngettext("{n} could not be read:", "{n} could not be read:", len(problems)))
    return report + problems[:3]


def why_unsaved() -> str:
    return (
        _("This browser’s storage is full.") if store.is_full else _("This browser blocks saving.")
    )
