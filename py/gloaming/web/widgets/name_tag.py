"""A name in little room."""

from gloaming.web.browser import dom

_END = 3


def name_tag(name: str) -> dom.Element:
    """It is shortened in the middle, since long names often begin alike."""
    if len(name) <= 2 * _END or not name[-_END - 1 :].isascii():
        return dom.h("bdi", "name", dom.h("span", "", name))
    return dom.h("bdi", "name", dom.h("span", "", name[:-_END]), dom.h("span", "", name[-_END:]))
