"""A store that can fail, and short matches to put in it."""

import gloaming
from gloaming.core.evaluation import run_to_end
from gloaming.session.players.book import Book
from gloaming.session.saving import backup
from gloaming.session.saving.backup import import_file, read_backup, write_backup
from gloaming.session.saving.saves import SavedGame, Saves
from gloaming.session.session import Session


class FakeStore:
    is_full = True

    def __init__(self, texts=()):
        self.texts = dict(texts)
        self.room = float("inf")  # In characters.
        self.failures = []  # For each coming write, whether it fails whatever the room.

    def used(self):
        return sum(len(key) + len(text) for key, text in self.texts.items())

    def get(self, key):
        return self.texts.get(key)

    def write(self, key, text):
        growth = len(text) - len(self.texts[key]) if key in self.texts else len(key) + len(text)
        if (self.failures and self.failures.pop(0)) or growth > max(self.room - self.used(), 0):
            return False
        self.texts[key] = text
        return True

    def remove(self, key):
        self.texts.pop(key, None)

    def keys(self, prefix):
        return [key for key in self.texts if key.startswith(prefix)]


def after(moves, choice=0, seed=1, **options):
    match = gloaming.new_match("nachtwacht", seed=seed, **options)
    for _move in range(moves):
        match.play(match.legal_actions()[choice])
    return Session(match)


def device(*sessions):
    saves = Saves(FakeStore(), {})
    for session in sessions:
        SavedGame(saves, session).save()
    return saves


def lengths(saves):
    return sorted(saves.load(key).session.count for key in saves.newest_first())


def import_games(saves, data):
    return run_to_end(backup.import_games(saves, read_backup(data)))


def export(saves):
    return write_backup(saves).encode()


def take_in(saves, data):
    """As the page imports a file and returns to the home screen. Gives the report."""
    book = Book(saves)
    report = run_to_end(import_file(saves, book, data))
    run_to_end(book.catch_up())
    return report.text
