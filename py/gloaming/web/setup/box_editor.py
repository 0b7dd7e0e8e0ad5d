"""The dialog round a game's box editor: the name, what is missing, saving and sharing."""

import json
from importlib import import_module

import js

from gloaming.core.errors import BadOptions, GloamingError
from gloaming.core.i18n import _
from gloaming.core.validation import Field
from gloaming.games import GAMES
from gloaming.presenters.presenter import Commands, Presenter
from gloaming.session.family.boxes import OwnBox, Shelf, declared, read_box_link
from gloaming.session.family.variants import corrections
from gloaming.session.family.work import Work, origin_of
from gloaming.web.browser import address, dom
from gloaming.web.browser.storage import saves
from gloaming.web.page import Page
from gloaming.web.setup import form, starting
from gloaming.web.setup.steppers import Panel
from gloaming.web.widgets import clipboard, dialog, notices


class BoxEditor:
    def __init__(self, origin: OwnBox) -> None:
        module, name = GAMES[origin.game].looks.box_editor.split(":")
        self._panel: Panel
        self._panel, self._parts = getattr(import_module(module), name)(origin.game, origin.edition)
        self._work = Work(saves, origin, self._panel.draft)
        self._name = dom.h("input", "", id="box-name", maxlength=40, value=self._work.name)
        self._status = dom.h("p", "", id="box-status", role="status")
        self._link = dom.h("input", "", id="link-box", readonly=True, aria_label=_("The link"))
        self._save = dom.labelled("primary", "box-save", "check", _("Use this box"))
        self._copy = dom.labelled("", "box-copy", "copy", _("Copy its link"))
        self._discard = dom.button("quiet", "box-discard", _("Discard the changes"))
        self._file = dom.h("a", "rule-download", _("Download the edition file"))

    def show(self, news: str = "") -> None:
        work = self._work
        commands: Commands = {
            "box-press": self._press,
            "box-save": self._ask_to_use,
            "box-copy": self._copy_link,
            "box-reset": self._reset,
            "box-discard": self._start_again,
            "box-delete": self._delete,
        }
        more = dialog.buttons(
            self._copy,
            self._file,
            dom.button("quiet", "box-reset", _("Start from the standard box")),
            self._discard,
            dom.button("quiet", "box-delete", _("Delete this box")) if work.is_saved else None,
        )
        name = dom.h("label", "choice", _("Name"), self._name)
        foot = dom.h("div", "box-foot", self._status, self._save)
        if work.is_changed:
            news = _("These are your changes from before. They are not saved yet.")
        parts = dom.h("p", "aside", news) if news else None, *self._parts, name, more, self._link
        dialog.show(
            "box",
            _("Your own box"),
            *parts,
            foot,
            about=work.key,
            commands=commands,
            on={"input": lambda _event: self._refresh()},
        )
        self._refresh()

    def _press(self, number: str) -> None:
        self._panel.press(int(number))
        self._refresh()

    def _refresh(self) -> None:
        self._work.name = self._name.value.strip()
        self._work.keep()
        self._panel.show()
        missing = self._panel.draft.missing()
        text = self._panel.complaint or " ".join(missing)
        self._status.textContent = text or _("Nothing is missing.")
        self._status.className = "off" if text else ""
        self._save.disabled = self._copy.disabled = self._file.hidden = bool(missing)
        self._link.hidden, self._discard.hidden = True, not self._work.is_changed
        contents = js.encodeURIComponent(json.dumps(self._panel.draft.edition(), indent=2))
        self._file.href = f"data:application/json,{contents}"
        self._file.download = f"{self._work.origin.game}-edition.json"

    def _ask_to_use(self) -> None:
        if not self._work.would_replace:
            self._use("")
            return
        choices = dialog.buttons(
            dom.button("primary", "box-use", _("Replace it"), argument="replace"),
            dom.button("", "box-use", _("Keep both"), argument=""),
            dom.button("", "box", _("Cancel"), argument=self._work.key),
        )
        title = _("Replace the saved box {name}?", name=self._work.origin.name)
        dialog.show("replace-box", title, choices, commands={"box-use": self._use})

    def _use(self, how: str) -> None:
        self._work.use(replace=how == "replace")
        self._leave()
        js.gloamingHome.chooseEdition(None)

    def _leave(self) -> None:
        dialog.close()
        js.gloamingHome.openSetup(self._work.origin.game)
        dom.by_id("more-options").open = dom.by_id("own-box").open = True
        dom.by_id("own-box").scrollIntoView(dom.options(block="nearest"))

    async def _copy_link(self) -> None:
        self._link.value, self._link.hidden = address.url_of(self._work.box().link()), False
        await clipboard.copy(self._link, self._status)

    def _reset(self) -> None:
        self._panel.draft.reset()
        self._refresh()

    def _start_again(self) -> None:
        self._work.discard()
        BoxEditor(self._work.origin).show()

    def _delete(self) -> None:
        game, name, _edition = self._work.origin

        def delete() -> None:
            Shelf(saves, game).remove(name)
            self._work.discard()
            self._leave()

        sentence = _("Games that were started with it keep it.")
        dialog.confirm(_("Delete {name}?", name=name), sentence, _("Delete this box"), delete)


def edit(box: OwnBox, news: str = "") -> None:
    BoxEditor(box).show(news)


def go_on(_page: Page, key: str = "") -> None:
    if origin := origin_of(saves, key):
        edit(origin)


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
