"""Someone at a presenter, with no browser: the boards' own choices and words, and a fake device."""

from contextlib import contextmanager
from gettext import GNUTranslations
from io import BytesIO

import polib

from gloaming.bots import make_player
from gloaming.core import i18n
from gloaming.presenters.local import LocalPlay
from gloaming.presenters.table import Picking
from gloaming.session.family.table import Seat, SetUp
from gloaming.session.players.book import Book
from gloaming.session.saving.saves import SavedGame, Saves
from gloaming.web.boards.house import choice as house_choice
from gloaming.web.boards.house import wording as house_wording
from gloaming.web.boards.nachtwacht import choice as cube_choice
from gloaming.web.boards.nachtwacht import wording as cube_wording
from tests.catalogues import ROOT
from tests.session.saving.devices import FakeStore

GAMES = ("nachtwacht", "haunting-house", "second-story")
LANGUAGES = ("en", "nl", "hu")
EXPLAINED = (
    "capture monster home tilt portal plan dealt move1 move2 passage places turn90 turn180 tiles"
    " exit trapdoor mark ghost disk"
)


@contextmanager
def speaking(language):
    path = ROOT / "static" / "locale" / f"{language}.po"
    i18n.use(GNUTranslations(BytesIO(polib.pofile(path).to_binary())) if path.exists() else None)
    try:
        yield
    finally:
        i18n.use(None)


class FakeDevice:
    speed, is_covered, has_focus, has_voice, offers_live = 1, False, True, True, True

    def __init__(self, store=None, is_new=False, **settings):
        """Unless it `is_new`, its people have had everything explained."""
        self.saves = Saves(store or FakeStore(), {})
        if not is_new:
            self.saves.note("gloaming.1.explained", EXPLAINED)
        self.book, self.settings = Book(self.saves), {"sound": True, **settings}
        self.sounds, self.notices, self.ran, self.shown, self.asked = [], {}, [], [], None

    def setting(self, name):
        return self.settings.get(name, False)

    def sound(self, name):
        self.sounds.append(name)

    def notify(self, topic, sentence, *buttons):
        self.notices[topic] = sentence

    def confirm(self, title, sentence, yes, then):
        self.asked = sentence, then

    def run(self, command, *arguments):
        self.ran.append((command, *arguments))
        if command == "toggle":
            self.settings[arguments[0]] = not self.setting(arguments[0])

    def show(self, presenter):
        self.shown.append(presenter)


class Sitting:
    """Does what the game's screen does. `tables` are all that it has drawn."""

    def __init__(self, presenter):
        self.presenter, self.device, self.tables = presenter, presenter.device, []
        self.choice = self._decision = self._hint = None
        presenter.open()
        self.draw()

    @property
    def table(self):
        return self.tables[-1]

    @property
    def session(self):
        return self.presenter.session

    @property
    def labels(self):
        return [button.label for button in self.table.buttons]

    def draw(self):
        table = self.presenter.table(Picking())
        scene, self.is_cube = table.scene, hasattr(table.scene.view, "heroes")
        if scene.chooser is not None:
            if (decision := (scene.key, scene.chooser, scene.actions)) != self._decision:
                self._decision = decision
                self.choice = (
                    cube_choice.Choice(scene)
                    if self.is_cube
                    else house_choice.Choice(scene.actions, scene.view)
                )
            if table.hint and table.hint is not self._hint:
                self.choice.suggest(table.hint.action)
            table = self.presenter.table(self._picking(scene))
        self._hint = table.hint
        self.tables.append(table)
        return self

    def _picking(self, scene):
        choice, ask = self.choice, house_wording.prompt
        if self.is_cube:
            ask = cube_wording.confirmation if choice.armed else cube_wording.prompt
        is_armed, question = bool(choice.armed), ask(scene, choice)
        return Picking(
            question, None, choice.can_go_back, is_armed, choice.is_suggested, choice.ticked
        )

    def work(self):
        """Runs what goes on by itself, to its end."""
        work = self.presenter.work
        for seconds in work:
            if seconds is not None:
                self.draw()
        if self.presenter.work is work:
            self.presenter.work = None
        return self.draw()

    def wait(self):
        """Until nothing more happens without a tap."""
        while self.table.act or self.presenter.work:
            if self.table.act:
                self.presenter.next_act()
                self.draw()
            else:
                self.work()
        return self

    def run(self, command, *arguments):
        commands = {**self.presenter.commands(), "hurry": self.presenter.hurry}
        commands[command](*arguments)
        return self.draw()

    def press(self, label=None):
        """By default, the last button on offer."""
        offered = [*self.table.buttons, *(self.table.curtain or ())[:1]]
        button = [one for one in offered if label in (None, one.label)][-1]
        return self.run(button.command, *[str(button.argument)] * (button.argument is not None))

    def touch(self, key):
        """A first tap on the board, or on a card of a plan."""
        if self.table.scene.view.phase == "plan":
            self.choice.toggle(key)
        else:
            self.choice.pick(key, careful=True)
        self.presenter.touch(self._picking(self.table.scene))
        return self.draw()

    def pick(self, action):
        self.presenter.pick(action)
        return self.draw()

    def play(self, until=lambda table: False, most=10**6):
        """Chooses as `greedy` does, and otherwise presses what is offered."""
        player = make_player("greedy", 1)
        while self.wait().table.turn not in ("over", "send") and not until(self.table):
            if self.session.count >= most:
                break
            if self.table.turn == "choose":
                self.pick(player.choose(self.session.decision()))
            elif self.table.turn in ("curtain", "tap"):
                self.press()
            else:
                self.run("go-on")
        return self


def sit(game, *seats, seed=1, device=None, quick=True, **options):
    """A seat is a kind, or a whole `Seat`."""
    names = iter(["Ann", "Bo", "Cy", "Di", "Ed", "Flo"])
    seats = [seat if isinstance(seat, Seat) else Seat(next(names), seat) for seat in seats]
    return sit_at(SetUp(game, seats, options, quick).session(seed), device)


def sit_at(session, device=None, **more):
    device = device or FakeDevice()
    return Sitting(LocalPlay(device, SavedGame(device.saves, session), **more))


def sentences(table):
    """All the words on it."""
    remarks = table.prompt, table.note.remark, table.note.legend, table.cheer
    buttons = [*table.buttons, *(table.curtain[:1] if table.curtain else ())]
    said = [remark[0] for remark in remarks if remark] + [button.label for button in buttons]
    return [text for text in [*said, table.note.recap, *table.speech] if text]
