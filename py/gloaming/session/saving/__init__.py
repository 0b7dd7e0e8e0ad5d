"""Keeping matches: in a store, across tabs and in files. `docs/saves.md` has the formats."""
