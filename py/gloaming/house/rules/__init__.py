"""The rule sheet, and nothing else. Start with `state.py`."""
