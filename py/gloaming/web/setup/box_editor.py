"""The dialog round a game's box editor: the name, what is missing, saving and sharing."""

import json
from collections.abc import Callable
from importlib import import_module

import js

from gloaming.core.errors import BadOptions, GloamingError
from gloaming.core.i18n import _
from gloaming.core.state import Json
from gloaming.core.validation import Field
from gloaming.games import GAMES
from gloaming.presenters.presenter import Presenter
from gloaming.session.family.boxes import OwnBox, Shelf, declared, read_box_link
from gloaming.session.family.variants import corrections
from gloaming.web.browser import address, dom
from gloaming.web.browser.storage import saves
from gloaming.web.page import Page
from gloaming.web.setup import form, starting
from gloaming.web.setup.steppers import Panel
from gloaming.web.widgets import clipboard, dialog, notices


class BoxEditor:
    def __init__(self, origin: OwnBox) -> None:
        self.origin, self._shelf = origin, Shelf(saves, origin.game)
        self._is_saved = self._shelf.get(origin.name) == origin
        self._name = dom.h("input", "", id="box-name", maxlength=40, value=origin.name)
        self._status = dom.h("p", "", id="box-status", role="status")
        self._link = dom.h("input", "", id="link-box", readonly=True, aria_label=_("The link"))
        self._save = dom.labelled("primary", "box-save", "check", _("Use this box"))
        self._copy = dom.labelled("", "box-copy", "copy", _("Copy its link"))
        self._file = dom.h("a", "rule-download", _("Download the edition file"))
        self._build(origin.edition)

    def _build(self, edition: Json) -> None:
        module, name = GAMES[self.origin.game].looks.box_editor.split(":")
        self._panel: Panel
        self._panel, self._parts = getattr(import_module(module), name)(self.origin.game, edition)

    def show(self, news: str = "") -> None:
        commands: dict[str, Callable[..., object]] = {
            "box-press": self._press,
            "box-save": self._use,
            "box-copy": self._copy_link,
            "box-reset": self._reset,
            "box-delete": self._delete,
        }
        more = dialog.buttons(
            self._copy,
            self._file,
            dom.button("quiet", "box-reset", _("Start from the standard box")),
            dom.button("quiet", "box-delete", _("Delete this box")) if self._is_saved else None,
        )
        name = dom.h("label", "choice", _("Name"), self._name)
        foot = dom.h("div", "box-foot", self._status, self._save)
        about = dom.h("p", "aside", news) if news else None
        parts = about, *self._parts, name, more, self._link, foot
        dialog.show("box", _("Your own box"), *parts, commands=commands)
        self._refresh()

    def _box(self) -> OwnBox:
        name = self._name.value.strip() or _("Our box")
        return OwnBox(self.origin.game, name, self._panel.draft.edition())

    def _press(self, number: str) -> None:
        self._panel.press(int(number))
        self._refresh()

    def _refresh(self) -> None:
        self._panel.show()
        missing = self._panel.draft.missing()
        text = self._panel.complaint or " ".join(missing)
        self._status.textContent = text or _("Nothing is missing.")
        self._status.className = "off" if text else ""
        self._save.disabled = self._copy.disabled = self._file.hidden = bool(missing)
        self._link.hidden = True
        contents = js.encodeURIComponent(json.dumps(self._panel.draft.edition(), indent=2))
        self._file.href = f"data:application/json,{contents}"
        self._file.download = f"{self.origin.game}-edition.json"

    def _use(self) -> None:
        box = self._box()
        if not (self._is_saved and box.name == self.origin.name):  # Never in another box's place.
            box = box._replace(name=self._shelf.free_name(box))
        if not self._shelf.put(box):
            sentence = _("This browser will not keep the box. Keep its link or its file.")
            notices.notify("box", sentence, lasting=True)
        self._leave()

    def _leave(self) -> None:
        global _unfinished
        _unfinished = None
        dialog.close()
        js.gloamingHome.chooseEdition(None)
        js.gloamingHome.openSetup(self.origin.game)
        dom.by_id("own-box").scrollIntoView(dom.options(block="nearest"))

    async def _copy_link(self) -> None:
        self._link.value, self._link.hidden = address.url_of(self._box().link()), False
        await clipboard.copy(self._link, self._status)

    def _reset(self) -> None:
        self._build({})
        self.show()

    def _delete(self) -> None:
        def delete() -> None:
            self._shelf.remove(self.origin.name)
            self._leave()

        sentence = _("Games that were started with it keep it.")
        dialog.confirm(
            _("Delete {name}?", name=self.origin.name), sentence, _("Delete this box"), delete
        )


_unfinished: BoxEditor | None = None  # A tap beside the dialog must not undo ten minutes' work.


def edit(box: OwnBox, news: str = "") -> None:
    global _unfinished
    if _unfinished is None or _unfinished.origin != box:
        _unfinished = BoxEditor(box)
    _unfinished.show(news)


async def edit_the_box_in_use(_page: Page, game: str = "") -> None:
    """That of the form's chosen file, else this device's, else the standard one."""
    try:
        from_file = {} if game else await starting.chosen_file()
    except GloamingError as error:
        starting.complain(error)
        return
    game = game or form.game_of_form()
    kept = None if from_file else Shelf(saves, game).chosen()
    edit(kept or OwnBox(game, _("Our box"), from_file.get("edition", {})))


def edit_the_box_in_play(_page: Page, presenter: Presenter) -> None:
    match = presenter.session.match
    game = match.record.game.name
    edit(OwnBox(game, _("Our box"), declared(game).read(Field(corrections(match), BadOptions), {})))


def open_link(page: Page, text: str) -> bool:
    try:
        box = read_box_link(text)
    except GloamingError as error:
        notices.notify("link", str(error))
        return False
    page.run("home")
    game = _(GAMES[box.game].looks.title)
    edit(box, _("This link holds a box for {game}: {name}.", game=game, name=box.name))
    return True
