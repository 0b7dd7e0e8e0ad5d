"""A whole match as a short text. `docs/formats.md` is the specification."""
