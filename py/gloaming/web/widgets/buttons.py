"""A presenter's `Button` as an element."""

from gloaming.presenters.table import Button
from gloaming.web.browser import dom


def draw(button: Button) -> dom.Element:
    return dom.button(
        button.style,
        button.command,
        dom.icon(button.icon) if button.icon else None,
        *map(dom.art, button.pictures),
        None if button.is_wordless else dom.h("span", "", button.label),
        argument=button.argument,
        aria_label=button.label if button.is_wordless else None,
    )
