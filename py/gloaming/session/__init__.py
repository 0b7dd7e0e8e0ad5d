"""A match at one device: whose go it is, curtains, undo and saves. No browser, no game."""
