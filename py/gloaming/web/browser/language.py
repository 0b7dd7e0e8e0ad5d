"""Loads the gettext catalogue of the language that the page has chosen."""

from io import BytesIO

import js

from gloaming.core import i18n


async def load() -> None:
    await js.gloamingWords.ready
    code = js.gloamingWords.language
    if code == "en":
        i18n.use(None)
        return
    from gettext import GNUTranslations  # Imported late: English starts sooner without it.

    try:
        response = await js.fetch(f"static/locale/{code}.mo")
        catalogue = GNUTranslations(BytesIO((await response.arrayBuffer()).to_bytes()))
    except Exception:  # Half a catalogue can raise nearly anything.
        catalogue = None  # English is better than no game.
    if js.gloamingWords.language == code:
        i18n.use(catalogue)
