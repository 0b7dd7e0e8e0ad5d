"""The editor of Nachtwacht's box: the unfolded cube, the monsters and the dice."""

from collections.abc import Callable
from functools import partial

from gloaming.core.i18n import _
from gloaming.core.state import Json
from gloaming.nachtwacht.rules.edition import CUBE_DIE, SQUARE_KEYS, rank_among
from gloaming.nachtwacht.rules.geometry import FACES, TOWN, locate, square_at
from gloaming.nachtwacht.text.narration import place_name, square_name
from gloaming.session.family.drafts import CubeDraft
from gloaming.web.browser import dom
from gloaming.web.setup.steppers import Panel, fold

_PICTURES = dict(zip(SQUARE_KEYS, ("start", "portal", "lair"), strict=True))


def build(game: str, edition: Json) -> tuple[Panel, list[dom.Element]]:
    draft = CubeDraft(game, edition)
    panel = Panel(draft)

    def monster(score: int) -> str:
        return f"monster-{rank_among(draft.values['scores'], score)}"

    return panel, [
        fold(_("The cube"), *Net(panel, draft).parts, is_open=True),
        _numbers(panel, draft, "scores", monster),
        _numbers(panel, draft, "light_blue", "die-light-{}".format),
        _numbers(panel, draft, "dark_red", "die-red-{}".format),
        _dark_blue(panel, draft),
    ]


def _label(draft: CubeDraft, key: str) -> str:
    return _(draft.option((key,)).label)


class Net:
    """The whole cube in small, and the face that is picked there large enough for a finger."""

    def __init__(self, panel: Panel, draft: CubeDraft) -> None:
        self._panel, self._draft = panel, draft
        self._face, self._tool = TOWN, "lairs"
        self._faces = {
            face: panel.button(f"face {face}", partial(self._turn_to, face), label=place_name(face))
            for face in FACES
        }
        self._tools = {key: panel.button("", partial(self._take, key)) for key in SQUARE_KEYS}
        self._large = dom.h("div", "face large", role="group")
        self._squares: dict[str, dom.Element] = {}
        self._laid: tuple[str, int] | None = None
        size = _label(draft, "size")
        self.parts = [
            dom.h("div", "choice", size, panel.number(size, None, ("size",))),
            dom.h("p", "small", _("Pick a mark and a face. Then tap squares to set or clear it.")),
            dom.h("div", "box-tools", *self._tools.values()),
            dom.h("div", "box-cube", dom.h("div", "net", *self._faces.values()), self._large),
        ]
        panel.view(self._show)

    def _turn_to(self, face: str) -> None:
        self._face = face
        self._large.scrollIntoView(dom.options(block="nearest"))

    def _take(self, key: str) -> None:
        self._tool = key
        if key == "starts":
            self._face = TOWN

    def _mark(self, square: str) -> None:
        self._panel.complaint = self._draft.mark(square, self._tool) or ""

    def _show(self) -> None:
        box = self._draft.values
        for key, tool in self._tools.items():
            text = dom.h("span", "", f"{_label(self._draft, key)}: {len(box[key])}")
            tool.replaceChildren(dom.art(_PICTURES[key]), text)
            tool.setAttribute("aria-pressed", str(key == self._tool).lower())
        for face, button in self._faces.items():
            marks = [(at, key) for key in SQUARE_KEYS for at in box[key] if at[0] == face]
            button.replaceChildren(*[_placed(dom.art(_PICTURES[key]), at) for at, key in marks])
            button.style.setProperty("--size", box["size"])
            button.setAttribute("aria-pressed", str(face == self._face).lower())
        if self._laid != (self._face, box["size"]):
            self._lay(self._face, box["size"])
        for square, button in self._squares.items():
            use = self._draft.use_of(square)
            button.replaceChildren(*[dom.art(_PICTURES[use])] if use else [])
            name = square_name(square)
            button.setAttribute(
                "aria-label", f"{name}: {_label(self._draft, use)}" if use else name
            )

    def _lay(self, face: str, size: int) -> None:
        self._laid = face, size
        squares = [square_at(face, column, row) for row in range(size) for column in range(size)]
        self._squares = {at: self._panel.button("", partial(self._mark, at)) for at in squares}
        self._large.replaceChildren(*self._squares.values())
        self._large.className = f"face large {face}"
        self._large.setAttribute("aria-label", place_name(face))
        self._large.style.setProperty("--size", size)


def _placed(element: dom.Element, square: str) -> dom.Element:
    _face, column, row = locate(square)
    element.style.gridArea = f"{row + 1} / {column + 1}"
    return element


def _numbers(panel: Panel, draft: CubeDraft, key: str, art: Callable[[int], str]) -> dom.Element:
    """A stepper for each monster or face of a die, and one for how many there are."""
    label, items = _label(draft, key), dom.h("div", "steppers")
    pictures: list[dom.Element] = []

    def show() -> None:
        numbers = draft.values[key]
        for index in range(len(pictures), len(numbers)):
            pictures.append(dom.art(art(numbers[index])))
            items.append(_item(panel, draft, (key, index), f"{label}, {index + 1}", pictures[-1]))
        for index, picture in enumerate(pictures):
            items.children.item(index).hidden = index >= len(numbers)
            if index < len(numbers):
                picture.setAttribute("src", f"static/art/{art(numbers[index])}.svg")

    panel.view(show)
    how_many = _("How many monsters") if key == "scores" else _("How many faces")
    length = panel.stepper(
        f"{label}. {how_many}",
        None,
        lambda: len(draft.values[key]),
        partial(draft.has_room, key),
        partial(draft.lengthen, key),
    )
    return fold(label, dom.h("div", "choice", how_many, length), items)


def _item(
    panel: Panel, draft: CubeDraft, path: tuple[str, int], label: str, picture: dom.Element
) -> dom.Element:
    def is_there() -> bool:
        return path[1] < len(draft.values[path[0]])

    return panel.stepper(
        label,
        picture,
        lambda: draft.number(path) if is_there() else 0,
        lambda by: is_there() and draft.can_step(path, by),
        partial(draft.step, path),
    )


def _dark_blue(panel: Panel, draft: CubeDraft) -> dom.Element:
    def count(face: str) -> int:
        return list(draft.values["dark_blue"]).count(face)

    labels = (_("Tilt"), _("Portal"), _("Blank"))
    steppers = [
        panel.stepper(
            label,
            dom.art(f"die-{face}"),
            partial(count, face),
            partial(draft.can_count, face),
            partial(draft.count, face),
        )
        for face, label in zip(CUBE_DIE, labels, strict=True)
    ]
    return fold(_label(draft, "dark_blue"), dom.h("div", "steppers", *steppers))
