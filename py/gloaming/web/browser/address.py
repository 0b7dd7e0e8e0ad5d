"""The page's own address."""

import js


def url_of(link: str) -> str:
    return f"{js.location.origin}{js.location.pathname}#{link}"
