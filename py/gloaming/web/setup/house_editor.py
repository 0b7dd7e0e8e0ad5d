"""The editor of the house's box: tiles and disks, counted beside their pictures."""

from gloaming.core.i18n import _
from gloaming.core.state import Json
from gloaming.house.rules.edition import DISKS, SHAPES
from gloaming.house.rules.geometry import QUARTERS
from gloaming.session.family.drafts import HouseDraft
from gloaming.web.browser import dom
from gloaming.web.setup.steppers import Panel, fold

Editor = tuple[Panel, list[dom.Element]]


def one_floor(game: str, edition: Json) -> Editor:
    return _build(HouseDraft(game, edition), "base")


def two_floors(game: str, edition: Json) -> Editor:
    return _build(HouseDraft(game, edition), "base", "expansion", "disks")


def _build(draft: HouseDraft, *keys: str) -> Editor:
    panel, draft.shown = Panel(draft), list(keys)

    def part(key: str) -> dom.Element:
        total = dom.h("b", "total")

        def show() -> None:
            there, needed = draft.total(key)
            total.textContent = f"{there} / {needed}"
            total.classList.toggle("off", there < needed if key == "disks" else there != needed)

        panel.view(show)
        rows = [_disks(panel)] if key == "disks" else _tiles(panel, key)
        return fold(_(draft.option((key,)).label), *rows, note=total, is_open=key == keys[0])

    return panel, [part(key) for key in keys]


def _tiles(panel: Panel, key: str) -> list[dom.Element]:
    rows = []
    for kind in panel.draft.values[key]:
        title = _(panel.draft.option((key, kind)).label)
        steppers = [
            panel.number(f"{_(label)} ({title})", _tile(doors, kind), (key, kind, shape))
            for shape, (doors, label) in SHAPES.items()
        ]
        rows += [dom.h("h3", "", title), dom.h("div", "steppers", *steppers)]
    return rows


def _tile(doors: str, kind: str) -> dom.Element:
    printed = {"trapdoor": "trapdoor"} | {mark: f"mark-{mark}" for mark in QUARTERS}
    hallways = [dom.h("i", side) for side in doors]
    return dom.h("span", "box-tile", *hallways, dom.art(printed[kind]) if kind in printed else None)


def _disks(panel: Panel) -> dom.Element:
    steppers = [
        panel.number(_(panel.draft.option(path).label), dom.art(f"disk-{path[1]}"), path)
        for path in [("disks", disk) for disk in DISKS]
    ]
    return dom.h("div", "steppers", *steppers)
