"""One device's part in a game: what it signs, and all that it does without asking its person.

Every secret follows from one random value, so that value and a link are all that it has to keep.
"""

from collections.abc import Collection
from itertools import permutations
from typing import Any

from gloaming.core.script import Cards
from gloaming.sealed import curve, deck
from gloaming.sealed.checks import forged
from gloaming.sealed.copy import Commitment, Copy, Keys, Motion, Post, fingerprint
from gloaming.sealed.hashes import SHORT, chain_value, cover, digest
from gloaming.sealed.link import message
from gloaming.sealed.log import DECK_WORK, Log, Plan, Step
from gloaming.sealed.terms import HOST, Terms


class Device:
    def __init__(self, secret: bytes, number: int, serial: int = 0) -> None:
        self.secret, self.number = secret, number
        self.serial = serial  # The highest that it has signed.
        self.present: Collection[int] = ()  # Seats that are there to play a disk themselves.
        self.key = curve.public_key(secret)
        self._plans: dict[bytes, Cards] = {}  # By their hash.

    def is_seated(self, copy: Copy) -> bool:
        return copy.keys[self.number] == self.key

    def may_play(self, copy: Copy) -> bool:
        """Not until it is settled who plays. Between two devices, the guest's word is enough."""
        is_settled = copy.is_firm or self.number == HOST or len(copy.posts) == 2
        return self.is_seated(copy) and all(copy.keys) and is_settled

    # Secrets

    def _seed(self, purpose: str, terms: Terms, keys: Keys) -> bytes:
        """Fresh after each takeover."""
        return digest(purpose, self.secret, *(keys if terms.takeovers else ()))[:SHORT]

    def _deck_secret(self, copy: Copy) -> bytes:
        return self._seed("deck", copy.terms, copy.keys)

    def drawn(self, copy: Copy) -> dict[int, str]:
        return deck.drawn(copy, self.number, self._deck_secret(copy))

    def _cards(self, copy: Copy, plan: Plan, commitment: Commitment) -> Cards:
        """No plan is saved. With its secret, a device finds its own by trying them all."""
        game, opened = copy.terms.record.seed, commitment.opened[: plan.size]
        if (laid := commitment.laid(game)) not in self._plans:
            others = [card for card in copy.log.script.cards if card not in opened]
            for rest in permutations(others, plan.size - len(opened)):
                salt = _salt(self.secret, commitment.nonce, opened + rest)
                if cover(game, rest, salt) == commitment.rest:
                    self._plans[laid] = opened + rest
                    break
            else:
                raise forged()
        return self._plans[laid]

    def plans(self, copy: Copy) -> dict[int, Cards]:
        """The face-down cards of its seats."""
        post = copy.post(self.number)
        return {
            plan.seat: self._cards(copy, plan, commitment)[plan.opened :]
            for plan in copy.log.plans.values()
            if (commitment := post.commitment(plan))
        }

    # Signing

    def _signed(self, terms: Terms, keys: Keys, log: Log, post: Post) -> Post:
        self.serial = max(self.serial, post.serial) + 1
        post = post._replace(serial=self.serial)
        signature = curve.sign(self.secret, message(terms, keys, log, self.number, post))
        return post._replace(signature=signature)

    def first_post(self, terms: Terms, keys: Keys) -> Post:
        return Post(self.key, chain_value(self._seed("chain", terms, keys), 0))

    def says(self, copy: Copy, **news: Any) -> Copy:
        """Not yet signed."""
        return copy.with_post(self.number, copy.post(self.number)._replace(**news))

    def sign(self, copy: Copy) -> Copy:
        """Vouches for the whole log, and drops the evidence that everyone has seen."""
        log = copy.log
        copy = self.says(copy, length=len(log), is_bound=self.may_play(copy))
        unchecked = [entry.step for entry in log.entries[copy.signed_by_all :]]
        wanted = {plan.at for step in unchecked for plan in step.plans}
        wanted.update(plan.at for plan in log.plans.values())
        post = copy.post(self.number)
        if not post.secret:  # For an undo.
            wanted.update(c.at for c in post.commitments[-len(copy.terms.seats_of(self.number)) :])
        elif not any(step.kind == "draw" and self.number in step.devices for step in unchecked):
            post = post._replace(value=b"", released=0)
        post = post._replace(
            commitments=tuple(one for one in post.commitments if one.at in wanted),
            deck=fingerprint(*copy.deck) if log.last_handler == self.number else b"",
        )
        return copy.with_post(self.number, self._signed(copy.terms, copy.keys, log, post))

    def vote(self, copy: Copy, motion: Motion) -> Post:
        terms, keys = copy.next_era(motion)
        post = copy.post(self.number)
        if motion.claims:
            fresh = self.first_post(terms, keys)
            post = post._replace(value=fresh.value, released=0, deck=b"", secret=b"")
            post = post if self.is_seated(copy) else fresh
        elif copy.deck:
            post = post._replace(deck=fingerprint(*copy.deck))
        kept = tuple(one for one in post.commitments if one.at < motion.base)
        post = post._replace(length=motion.base, is_bound=True, commitments=kept, lapsing=())
        return self._signed(terms, keys, copy.log, post)

    # Playing

    def play(self, copy: Copy, action: str) -> Copy:
        copy = copy._replace(log=copy.log.copy())
        log = copy.log
        if log.step.kind == "plan":
            cards, nonce = log.script.cards_of(action), self.serial
            laid = cover(copy.terms.record.seed, cards, _salt(self.secret, nonce, cards))
            commitment, self._plans[laid] = Commitment(len(log), nonce, (), laid), cards
            copy = self.says(copy, commitments=(*copy.post(self.number).commitments, commitment))
        log.add(action if log.step.kind == "act" else None)
        return self.sign(self._go_on(copy, has_baton=True)[0])

    def carry_on(self, copy: Copy) -> Copy:
        """Does all that is due from this device, up to a decision."""
        after, has_news = self._go_on(copy._replace(log=copy.log.copy()), has_baton=False)
        settles_seats = self.number == HOST and self.may_play(copy) and not copy.is_firm
        if has_news or settles_seats:
            return self.sign(after)
        return after if len(after.log) > len(copy.log) else copy

    def concede(self, copy: Copy) -> Copy:
        """After a resignation that ends the game: opens its lock, for the others to check."""
        if not (copy.deck and self.is_seated(copy)) or copy.post(self.number).secret:
            return copy
        return self.sign(self.says(copy, secret=self._deck_secret(copy)))

    def _go_on(self, copy: Copy, has_baton: bool) -> tuple[Copy, bool]:
        """A device has the baton once it has added something that no other has seen.

        Only then does it act for seats elsewhere, for their own devices cannot have got as far.
        """
        log, has_news = copy.log, False
        while True:
            step = log.step
            if self.number in copy.missing(step) and (done := self._take_part(copy, step)):
                copy, has_baton = done, True
            elif step.kind in ("draw", "open") and not copy.missing(step):
                log.add(copy.outcome(step))
            elif has_baton and step.kind == "act" and (action := self._for_another(copy, step)):
                log.add(action)
            else:
                break
        if self.may_play(copy) and (shown := self._show_cards(copy)).posts != copy.posts:
            copy, has_news = shown, True
        return (self.says(copy, lapsing=()) if has_baton else copy), has_baton or has_news

    def _for_another(self, copy: Copy, step: Step) -> str | None:
        log = copy.log
        if self.number in step.devices:
            return None
        if len(log.possible) == 1:
            return log.possible[0]
        is_asked = step.seat in self.present and log.game.policy.question(log.script.state)
        return None if is_asked else copy.ordered_action(log.script)

    def _take_part(self, copy: Copy, step: Step) -> Copy | None:
        is_first_shuffle = (step.kind, self.number) == ("shuffle", HOST) and self.is_seated(copy)
        if step.kind in ("act", "plan") or not (self.may_play(copy) or is_first_shuffle):
            return None
        if step.kind in DECK_WORK:
            copy = copy._replace(deck=deck.worked(copy, step, self._deck_secret(copy)))
            copy.log.add(deck.mark(copy.deck) if step.kind == "shuffle" else None)
            return copy
        if step.kind == "draw":
            value = chain_value(self._seed("chain", copy.terms, copy.keys), step.number)
            return self.says(copy, released=step.number, value=value)
        if step.kind == "over" and copy.deck:
            copy = self.says(copy, secret=self._deck_secret(copy))
        return self._show_cards(copy)

    def _show_cards(self, copy: Copy) -> Copy:
        """Those that are due; all of a plan that is handed over, once everyone has planned."""
        log, post = copy.log, copy.post(self.number)
        commitments = list(post.commitments)
        for plan in log.plans.values():
            if not (commitment := post.commitment(plan)):
                continue
            due = plan.opened + (log.step.kind == "open")
            is_handed_over = due and log.script.hands_over_plan(copy.orders(plan.seat))
            if log.step.kind == "over" or (is_handed_over and log.step.kind != "plan"):
                due = plan.size
            if due > len(commitment.opened):
                cards = self._cards(copy, plan, commitment)
                salt = _salt(self.secret, commitment.nonce, cards)
                rest = cover(copy.terms.record.seed, cards[due:], salt)
                shown = commitment._replace(opened=cards[:due], rest=rest)
                commitments[commitments.index(commitment)] = shown
        return self.says(copy, commitments=tuple(commitments))


def _salt(secret: bytes, nonce: int, cards: Cards) -> bytes:
    return digest("salt", secret, nonce, *cards)[:SHORT]
