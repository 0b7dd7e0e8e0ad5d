"""Export and import of all saved games."""

import asyncio
from time import strftime
from typing import Any

import js
from pyodide.ffi import to_js

from gloaming.core.errors import GloamingError
from gloaming.core.i18n import ngettext
from gloaming.session import files
from gloaming.web.browser import dom
from gloaming.web.browser.storage import saves
from gloaming.web.screens import navigation
from gloaming.web.widgets import notices

_picker = dom.by_id("import-file")


async def contents(file: Any) -> bytes:
    files.check_size(file.size)
    return bytes((await file.arrayBuffer()).to_bytes())


@dom.command("export")
def export() -> None:
    blob = js.Blob.new(to_js([files.export_all(saves)]), dom.options(type="application/json"))
    url = js.URL.createObjectURL(blob)
    dom.h("a", href=url, download=strftime("gloaming-%Y-%m-%d.json")).click()
    asyncio.get_event_loop().call_later(60, js.URL.revokeObjectURL, url)


async def _import(_event: Any) -> None:
    if not _picker.files.length:
        return
    try:
        added, known, problems = files.import_all(saves, await contents(_picker.files.item(0)))
    except GloamingError as error:
        notices.notify("import", str(error))
        return
    finally:
        _picker.value = ""  # Or choosing the same file again would go unheard.
    report = [ngettext("{n} game imported.", "{n} games imported.", added)]
    if known:
        report.append(ngettext("{n} was already here.", "{n} were already here.", known))
    if problems:
        count = len(problems)
        report += [
            ngettext("{n} could not be read:", "{n} could not be read:", count),
            *problems[:3],
        ]
    notices.notify("import", " ".join(report))
    navigation.current().refresh()


dom.commands["import"] = lambda: _picker.click()
dom.listen(_picker, "change", _import)
