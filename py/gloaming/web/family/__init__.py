"""The parts of the page that fit a game to a family. All are imported late."""
