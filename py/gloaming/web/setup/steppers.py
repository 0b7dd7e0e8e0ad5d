"""A number beside its picture, between a minus and a plus."""

from collections.abc import Callable

from gloaming.core.i18n import _
from gloaming.session.family.drafts import Draft, Path
from gloaming.web.browser import dom


class Panel:
    """The editor of one draft. Its controls stay in place, so that quick taps all count."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.complaint = ""  # About the last tap.
        self._presses: list[Callable[[], object]] = []
        self._views: list[Callable[[], object]] = []

    def button(
        self, classes: str, press: Callable[[], object], *content: dom.Child, label: str = ""
    ) -> dom.Element:
        self._presses.append(press)
        number = len(self._presses) - 1
        return dom.button(classes, "box-press", *content, argument=number, aria_label=label or None)

    def press(self, number: int) -> None:
        self.complaint = ""
        self._presses[number]()

    def view(self, show: Callable[[], object]) -> None:
        """`show` brings a part of the editor in line with the draft, after every change."""
        self._views.append(show)

    def show(self) -> None:
        for show in self._views:  # One may add others.
            show()

    def stepper(
        self,
        label: str,
        picture: dom.Element,
        number: Callable[[], int],
        can_step: Callable[[int], bool],
        step: Callable[[int], object],
    ) -> dom.Element:
        less = self.button("", lambda: step(-1), "−", label=_("{what}: one less", what=label))
        more = self.button("", lambda: step(1), "+", label=_("{what}: one more", what=label))
        count = dom.h("output", "", aria_label=label)

        def show() -> None:
            if count.textContent != str(number()):
                count.textContent = str(number())
            # Not `disabled`, which would drop the keyboard's focus at the limit.
            less.setAttribute("aria-disabled", str(not can_step(-1)).lower())
            more.setAttribute("aria-disabled", str(not can_step(1)).lower())

        self.view(show)
        return dom.h("div", "stepper", less, dom.h("span", "", picture, count), more)

    def number(self, label: str, picture: dom.Element, path: Path) -> dom.Element:
        draft = self.draft
        return self.stepper(
            label,
            picture,
            lambda: draft.number(path),
            lambda by: draft.can_step(path, by),
            lambda by: draft.step(path, by),
        )


def fold(
    title: str, *content: dom.Child, note: dom.Element = None, is_open: bool = False
) -> dom.Element:
    return dom.h("details", "fold", dom.h("summary", "", title, note), *content, open=is_open)
