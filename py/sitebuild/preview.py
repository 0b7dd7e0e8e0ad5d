"""`build.py --url URL`: some chat apps show a link's picture only if its address is whole."""

import re
from html import escape

from sitebuild import BuildError, Files

_PICTURE = b'property="og:image" content="'


def add_address(sources: Files, url: str) -> Files:
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", url):
        raise BuildError(
            f"--url takes the site's address, such as https://example.org/gloaming/, not {url!r}."
        )
    folder = escape(url.removesuffix("index.html").rstrip("/") + "/").encode()
    return sources | {"index.html": sources["index.html"].replace(_PICTURE, _PICTURE + folder)}
