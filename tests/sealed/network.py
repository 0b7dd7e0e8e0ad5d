"""A sealed game on a network that delays, drops, repeats and reorders, with unlucky devices."""

from collections import Counter
from random import Random

import gloaming
from gloaming.games import GAMES
from gloaming.sealed.joining import join
from gloaming.sealed.link import write
from tests.sealed.tables import replayed, seeded, sync, twin

ORDERS = ({"disks": False}, {"disks": True}, {"random": True}, {"steps": True}, {"home": "Td4"})
ORDERS += ({"random": False, "steps": False, "home": False},)
MOST_TICKS = 10_000
MISHAPS = ("reload", "old link", "orders", "undo", "lost", "stand-in", "stale tab", "old device")
HOUSE_RULES = {
    "nachtwacht": ("retrace", "exact", "monsters_cross_portals"),
    "haunting-house": ("any_two_tiles", "random_phase"),
    "second-story": ("any_two_tiles", "random_phase", "open_disks"),
}


def options(game, seats, random):
    """One game in eight has the usual rules. The others are short, under any house rules."""
    if random.random() < 1 / 8:
        return {}
    rules = {rule: random.random() < 0.5 for rule in HOUSE_RULES[game]}
    helped = [seat for seat in range(seats) if random.random() < 0.5]
    return GAMES[game].quick_form.options | {"rules": rules, "helped": helped}


class Network:
    def __init__(self, game, devices, seed):
        self.random, self.bot = Random(seed), gloaming.bot("greedy", seed)
        seats = ["here", *["link"] * (devices - 1)]
        seats += ["easy"] * (seed % 4 == 3 and devices < GAMES[game].players[-1])
        host = gloaming.invite(
            game, len(seats), seats=seats, **options(game, len(seats), self.random)
        )
        self.sent = [host.link()]  # Every link so far, as a chat keeps them.
        self.players = [host, *(join(self.sent[0], seat) for seat in range(1, devices))]
        self.letters, self.tally = [], Counter()
        self.tabs, self.lost = [], []  # Players that were left behind, and may wake up.

    def post(self, number, player=None):
        self.sent.append((player or self.players[number]).link())
        for other in range(len(self.players)):
            if other != number or player:
                self.letters += [(other, self.sent[-1])] * self.random.choice((0, 1, 1, 1, 1, 2))

    def deliver(self):
        late = self.random.random() < 0.2
        number, link = self.letters.pop(self.random.randrange(len(self.letters)) if late else 0)
        player = self.players[number]
        old, said = player.copy, player.device.serial
        try:
            player.receive(link)
        except gloaming.BadLink as error:
            if error.code != "split":
                raise
            self.tally["splits"] += 1
            assert player.copy is old
            self.end_the_split(link)
            return
        self.check_nothing_is_lost(player, old)
        if player.device.serial != said or (player.copy is not old and self.random.random() < 0.1):
            self.post(number)

    def check_nothing_is_lost(self, player, old):
        lost = old.log.choosers(old.log.shared(player.copy.log))
        is_undo = old.motion and old.motion.asker is not None
        if lost and old.keys[player.device.number] == player.device.key:
            assert is_undo or player.copy.keys == old.keys or player.given_up[-1] == write(old)
            assert player.copy.terms != old.terms

    def end_the_split(self, link):
        """The people talk it over, and all go on with one copy."""
        self.letters.clear()
        for player in self.players:
            player.give_way(link)

    def act(self, number):
        player, random = self.players[number], self.random
        if question := player.question:
            self.tally[question.kind] += 1
            player.agree() if random.random() < 0.8 else player.refuse()
        elif legal := player.legal_actions():
            is_whim = len(legal) == 1 or random.random() < (0.4 if "pass" in legal else 0.05)
            player.play(random.choice(legal) if is_whim else self.bot.choose(player.sample(1)))
        elif not (player.seats or player.is_newcomer or player.copy.is_open):
            self.replace(number, player.link())
        elif self.letters:
            return  # Only when all is quiet does it send its link again.
        elif player.has_voted and random.random() < 0.05:
            player.refuse()  # Tired of waiting, perhaps for a device that is lost.
        if not player.is_to_act or random.random() < 0.1:
            self.post(number)

    def replace(self, number, link, is_stand_in=False):
        self.tally["lost device"] += 1
        seat = self.players[number].copy.terms.person_at(number)
        self.lost.append(self.players[number])
        self.players[number] = join(link, seat, is_stand_in)

    def mishap(self, number):
        player, random = self.players[number], self.random
        kind = random.choice(MISHAPS)
        if kind == "reload":
            self.tabs.append(player)
            self.players[number] = twin(player)
        elif kind in ("stale tab", "old device"):
            self.wake(self.tabs if kind == "stale tab" else self.lost, kind)
        elif kind == "old link":
            self.letters.append((number, random.choice(self.sent)))
        elif kind == "orders" and player.seats:
            player.leave_orders(random.choice(ORDERS))
        elif kind == "undo" and player.undo_point() is not None:
            player.ask_to_undo()
        elif kind == "lost" and self.tally["lost device"] < 3:
            self.replace(number, random.choice(self.sent[-20:]))
        elif kind == "stand-in" and self.tally["lost device"] < 3 and player.copy.is_firm:
            self.replace(number, player.link(), is_stand_in=True)
        self.post(number)

    def wake(self, sleepers, kind):
        """One of them moves where it left off, and is never heard of again."""
        if sleepers and (player := sleepers.pop()).is_to_act:
            self.tally[kind] += 1
            player.play(self.random.choice(player.legal_actions()))
            self.post(player.device.number, player)

    def run(self):
        for _tick in range(MOST_TICKS):
            if all(player.copy.is_open for player in self.players):
                return
            number, luck = self.random.randrange(len(self.players)), self.random.random()
            if luck < 0.04:
                self.mishap(number)
            elif luck < 0.75 and self.letters:
                self.deliver()
            else:
                self.act(number)
        raise AssertionError("The game never ends.")


def play(game, devices, seed):
    """Plays one game, checks it, and says what happened on the way."""
    with seeded(seed):
        network = Network(game, devices, seed)
        network.run()
        sync(network.players)
    match = gloaming.open_link(network.players[0].link())
    assert replayed(match).position() == match.position()
    for player in network.players:
        assert (player.result, player.cheats) == (match.result, [])
        assert player.match.actions == match.actions
    terms = network.players[0].copy.terms
    return network.tally + Counter(undos=terms.undos, takeovers=len(terms.takeovers))
