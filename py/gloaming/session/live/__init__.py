"""A game by link whose links travel by themselves. `docs/live.md` explains the rules."""
