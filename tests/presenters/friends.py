"""Friends at remote tables, with no browser: moves go by hand, or through a simulated relay."""

from gloaming.bots import make_player
from gloaming.core.link.contents import read_link
from gloaming.games import GAMES, open_link
from gloaming.presenters.remote import RemotePlay
from gloaming.session.remote import starting
from gloaming.session.remote.line import Line
from gloaming.session.saving.merge import from_link
from gloaming.session.saving.saves import SavedGame
from tests.presenters.sitting import FakeDevice, Sitting, sit
from tests.session.mailbox.world import World


class Friend(FakeDevice):
    """A device. It does what the page does to open a game, and `sitting` is its screen."""

    def __init__(self, world, store=None, **network):
        super().__init__(store)
        self.network, self.sitting = world.device(**network), None

    @property
    def play(self):
        return self.sitting.presenter

    @property
    def session(self):
        return self.play.session

    @property
    def table(self):
        return self.sitting.draw().wait().table

    @property
    def asks(self):
        return {notice.topic: notice.sentence for notice in self.table.notices}

    def run(self, command, *arguments):
        super().run(command, *arguments)
        if self.sitting and command == "live-news":
            self.sitting.run(command)

    def show(self, presenter):
        self.close()
        self.sitting = Sitting(presenter)

    def close(self):
        if self.sitting:
            self.play.close()
        self.sitting = None

    def _show(self, line):
        self.show(RemotePlay(self, line, lambda: self.network.office))
        return self

    def host(self, game, *kinds, **options):
        new = sit(game, *kinds, **options).session
        return self._show(Line(SavedGame(self.saves, starting.seal(new, new.local))))

    def open(self, link):
        self.close()
        if not (contents := read_link(link, GAMES.values())).is_sealed:
            return self._show(Line(self.saves.receive(from_link(open_link(link))).saved))
        saved, is_stranger = starting.arrive(self.saves, link, contents)
        self._show(Line(saved, is_saved=not is_stranger)).play.line.receive(link)
        return self.do("live-news")

    def resume(self):
        self.close()
        return self._show(Line(self.saves.load(self.saves.newest_first()[0])))

    def agree(self, wanted=6):
        self.play.line.agree()
        self.play.wanted = 0 if self.session.local else wanted
        self.play.connect()
        return self.do("live-news")

    def do(self, command, *arguments):
        self.sitting.run(command, *arguments)
        return self

    def send(self):
        self.session.mark_sent()
        self.play.refresh()
        return self.session.link()

    def move(self):
        """One pick, if it is asked for any."""
        table, session = self.table, self.session
        if table.turn == "choose":
            self.sitting.pick(make_player("greedy", 1).choose(session.decision()))
        elif table.turn == "ask" and table.scene.actions and session.count % 2:
            self.sitting.pick(table.scene.actions[0])
        elif table.curtain:
            self.sitting.press()
        elif table.turn in ("ask", "speak"):
            self.do("go-on")
        return table.turn not in ("send", "over")

    def play_on(self):
        while self.move():
            pass
        return self


class Room:
    """Everyone has agreed that the moves arrive by themselves."""

    def __init__(self, game, *kinds, **options):
        self.world = World()
        self.host = Friend(self.world).host(game, *kinds, **options).agree()
        self.invitation, self.friends = self.host.session.link(), [self.host]
        for _seat in range(kinds.count("link")):
            self.wait().friends.append(Friend(self.world).open(self.invitation).agree())
        self.wait()

    def wait(self, seconds=5):
        self.world.run(seconds)
        return self

    def play(self, until=lambda: False):
        for _round in range(3000):
            present = [friend for friend in self.friends if friend.sitting]
            if until() or all(friend.table.turn == "over" for friend in present):
                return self.wait()
            for friend in present:
                friend.move()
            self.wait(0.5)
        raise AssertionError([friend.table.prompt for friend in present])

    def chooser(self):
        """Plays on to a choice that only one friend has."""

        def choosers():
            return [f for f in self.wait(1).friends if f.sitting and f.table.turn == "choose"]

        self.play(until=lambda: len(choosers()) == 1)
        return choosers()[0]
