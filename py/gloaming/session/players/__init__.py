"""The people who play at this device, and their record. `docs/players.md` describes it."""
