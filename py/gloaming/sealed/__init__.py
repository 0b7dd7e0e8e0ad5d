"""Games between devices in which nobody deals, so nobody can peek. See `docs/sealed.md`."""
