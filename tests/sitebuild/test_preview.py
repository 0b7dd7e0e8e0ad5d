"""A chat shows a picture for a link to the site."""

import re

import pytest

from sitebuild import BuildError, preview, site


def picture_in(sources):
    return re.search(r'"og:image" content="(.*?)"', sources["index.html"].decode())[1]


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
def test_the_picture_is_in_the_site_and_gets_its_whole_address(ending):
    sources = site.read_sources()
    assert picture_in(sources) in sources
    published = preview.add_address(sources, f"https://a.example/games{ending}")
    assert picture_in(published) == f"https://a.example/games/{picture_in(sources)}"


@pytest.mark.parametrize("url", ["", "a.example", "https://", "https://a.example/#x"])
def test_what_is_no_address_is_refused(url):
    with pytest.raises(BuildError, match="--url takes"):
        preview.add_address({}, url)
