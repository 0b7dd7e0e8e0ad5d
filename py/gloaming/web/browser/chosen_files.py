"""Files that a person picks, or drops on the page."""

from typing import Any

from pyodide.ffi import JsException

from gloaming.core.errors import BadOptions
from gloaming.core.i18n import _
from gloaming.session.files import check_size


async def contents(file: Any) -> bytes:
    """Call it at once: a browser will not read a file that has changed since it was chosen."""
    check_size(file.size)
    try:
        return bytes((await file.arrayBuffer()).to_bytes())
    except JsException:
        raise BadOptions("unreadable", _("This file could not be read. Choose it again.")) from None
