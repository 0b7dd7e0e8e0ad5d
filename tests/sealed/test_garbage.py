"""A device may sign anything. Whatever it is, the others take it or refuse it with a sentence."""

from contextlib import suppress
from random import Random

import pytest

import gloaming
from gloaming.sealed import link as links
from gloaming.sealed.copy import Claim, Commitment, Motion, with_one
from gloaming.sealed.joining import arrive
from tests.sealed.tables import Table, twin


def nonsense(copy, post, random):
    """A field of a post, well formed and senseless."""
    cards = tuple(random.choices(copy.log.script.cards or [""], k=random.randrange(6)))
    at = random.choice([0, len(copy.log), *(one.at for one in post.commitments)])
    fields = {
        "released": random.randrange(40),
        "value": random.randbytes(16),
        "secret": random.randbytes(16),
        "commitments": (Commitment(at, 0, cards * bool(copy.log.script.cards), bytes(16)),),
        "orders": ({random.choice(["home", "steps", "random", "chores", "name"]): True},),
        "lapsing": (({"home": "nowhere", "disks": "x"},),),
        "notes": {"resigned": "perhaps"},
        "refused": (bytes(8),),
    }
    return dict(random.sample(sorted(fields.items()), random.choice((1, 1, 2))))


def crooked_link(player, random):
    device, copy = player.device, player.copy
    copy = device.says(copy, **nonsense(copy, copy.post(device.number), random))
    if copy.deck and random.random() < 0.3:
        copy = copy._replace(deck=tuple(random.choices([*copy.deck, bytes(32)], k=len(copy.deck))))
    if random.random() < 0.7:
        return links.write(device.sign(copy))
    claims = (Claim(random.randrange(3), random.choice((bytes(33), device.key))),)
    base = random.choice((len(copy.log), copy.log.last_choice(device.number) or 0))
    motion = random.choice(
        (Motion(base, (None,) * 3, claims), Motion(base, (None,) * 3, (), device.number))
    )
    votes = with_one(motion.votes, device.number, device.vote(copy, motion))
    return links.write(player.copy._replace(motion=motion._replace(votes=votes)))


@pytest.mark.parametrize("game", ["nachtwacht", "second-story"])
def test_signed_nonsense_is_taken_or_refused_and_never_crashes(game):
    random, refused = Random(1), []
    table = Table(game, 3, 1, helped=[0, 1, 2], short=True)
    while not table.holder.is_over:
        if table.holder.waiting_for and (len(table.links) < 16 or len(table.links) % 8 == 0):
            link = crooked_link(twin(table.holder), random)
            receiver = twin(table.players[table.holder.waiting_for[0]])
            before = receiver.link()
            try:
                receiver.receive(link)
            except gloaming.BadLink:
                assert receiver.link() == before
                refused.append(True)
            else:
                refused.append(False)
                with suppress(gloaming.BadLink):
                    receiver.agree()
                    receiver.is_to_act and receiver.play(receiver.legal_actions()[0])
                assert twin(receiver).view() == receiver.view()
            with suppress(gloaming.BadLink):
                gloaming.open_link(link).text()
                arrive(link)[0].match.text()
        table.step()
    assert set(refused) == {True, False}
