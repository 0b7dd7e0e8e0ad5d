"""Who was ahead: a line for each seat, told apart by its dashes and its portrait."""

from collections.abc import Mapping, Sequence

from gloaming.web.browser import dom

_DASHES = ("none", "7 3", "2 3", "10 3 2 3", "4 6", "14 4")
_MOST_POINTS = 240


def draw(
    chances: Sequence[Sequence[float]], avatars: Mapping[str, str], marks: Sequence[int]
) -> list[dom.Element]:
    """`chances` is by stop and seat, and `avatars` has each seat's colour. `marks` are stops."""
    last = max(len(chances) - 1, 1)
    stops = [*range(0, last, last // _MOST_POINTS + 1), len(chances) - 1]

    def spot(stop: int, seat: int) -> tuple[float, float]:
        return 100 * stop / last, 90 - 80 * chances[stop][seat]

    svg = _shape("svg", viewBox="0 0 100 100", preserveAspectRatio="none", aria_hidden="true")
    for stop in marks:
        svg.append(_line([(100 * stop / last, 0), (100 * stop / last, 100)], "#ffc85755", 6))
    portraits = []
    for seat, avatar in enumerate(avatars):
        points = [spot(stop, seat) for stop in stops]
        svg.append(_line(points, avatars[avatar], 2, _DASHES[seat]))
        # Each portrait stands where its line is highest, away from the edges.
        inner = stops[len(stops) // 12 : -len(stops) // 12] or stops
        x, y = min((spot(stop, seat) for stop in inner), key=lambda point: point[1])
        portraits.append(dom.art(avatar))
        portraits[-1].style.cssText = f"left:{x}%;top:{max(y, 20)}%"
    return [svg, *portraits]


def _line(
    points: Sequence[tuple[float, float]], colour: str, width: int, dashes: str = "none"
) -> dom.Element:
    return _shape(
        "polyline",
        points=" ".join(f"{x:.1f},{y:.1f}" for x, y in points),
        fill="none",
        stroke=colour,
        stroke_width=width,
        stroke_dasharray=dashes,
        stroke_linejoin="round",
        vector_effect="non-scaling-stroke",
    )


def _shape(tag: str, **attributes: object) -> dom.Element:
    element = dom.document.createElementNS("http://www.w3.org/2000/svg", tag)
    for name, value in attributes.items():
        element.setAttribute(name.replace("_", "-"), str(value))
    return element
