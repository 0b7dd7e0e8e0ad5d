"""The calendar as this device has it."""

from datetime import date

import js

from gloaming.web.browser import dom


def today() -> date:
    now = js.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


def in_words(day: date) -> str:
    style = dom.options(dateStyle="long", timeZone="UTC")
    return str(js.Date.new(day.isoformat()).toLocaleDateString(js.gloamingWords.language, style))
