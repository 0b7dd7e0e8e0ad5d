"""Building HTML and hearing from it. Text only ever enters the page as text."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

Element = Any
Child = Element | str | None

document = js.document

error_handlers: list[Callable[[Exception], None]] = []
_tasks: set[asyncio.Task[None]] = set()


def by_id(name: str) -> Element:
    return document.getElementById(name)


def h(tag: str, classes: str = "", *children: Child, **attributes: object) -> Element:
    """An element. `aria_label` becomes aria-label; an attribute of None or False is left out."""
    element = document.createElement(tag)
    if classes:
        element.className = classes
    for name, value in attributes.items():
        if value is not None and value is not False:
            element.setAttribute(name.replace("_", "-"), "" if value is True else str(value))
    if children:
        element.append(*[child for child in children if child is not None])
    return element


def art(name: str, classes: str = "", alt: str = "") -> Element:
    return h("img", classes, src=f"static/art/{name}.svg", alt=alt, draggable="false")


def icon(name: str) -> Element:
    return h("span", f"icon icon-{name}", aria_hidden="true")


def button(
    classes: str, command: str, *children: Child, argument: object = None, **attributes: object
) -> Element:
    data = {"data_do": command, "data_with": None if argument is None else str(argument)}
    return h("button", classes, *children, type="button", **data, **attributes)


def labelled(
    classes: str, command: str, symbol: str, label: str, argument: object = None
) -> Element:
    """A button with an icon and a word."""
    return button(classes, command, icon(symbol), h("span", "", label), argument=argument)


def fill(parent: Element, children: Iterable[Child]) -> None:
    """Replaces the children; the control that had the focus keeps it, if it is there again."""
    focused = document.activeElement
    had_focus = focused and parent.contains(focused)
    parent.replaceChildren(*[child for child in children if child is not None])
    if had_focus:
        for control in parent.querySelectorAll("[data-do]"):
            if command_of(control) == command_of(focused):
                control.focus()


def command_of(control: Element) -> tuple[str, ...]:
    """Its command, and the argument if it has one."""
    words = [name for name in ("data-do", "data-with") if control.hasAttribute(name)]
    return tuple(control.getAttribute(name) for name in words)


def options(**values: object) -> Any:
    """A plain JavaScript object."""
    return to_js(values, dict_converter=js.Object.fromEntries)


def guarded(handler: Callable[..., object]) -> Callable[..., None]:
    """The handler, with its errors shown on the page. It may be a coroutine function."""

    def run(*arguments: object) -> None:
        try:
            started(handler(*arguments))
        except Exception as error:
            _report(error)

    return run


def proxy(handler: Callable[..., object]) -> Any:
    """A guarded handler that JavaScript may keep, for the life of the page."""
    return create_proxy(guarded(handler))


def started(outcome: object) -> object:
    return spawn(outcome) if isinstance(outcome, Coroutine) else outcome


def spawn(work: Coroutine[Any, Any, object]) -> asyncio.Task[None]:
    async def run() -> None:
        try:
            await work
        except Exception as error:
            _report(error)

    task = asyncio.ensure_future(run())
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    task.add_done_callback(lambda _task: work.close())  # It may be cancelled before it starts.
    return task


def _report(error: Exception) -> None:
    for handler in error_handlers:
        handler(error)


def listen(
    target: Element, kind: str, handler: Callable[[Any], object], capture: bool = False
) -> None:
    """For the life of the page: call it once for each target, not once for each game."""
    target.addEventListener(kind, proxy(handler), capture)
