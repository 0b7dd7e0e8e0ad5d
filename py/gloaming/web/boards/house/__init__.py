"""The board of The Haunting House and The Second Story.

`layout`, `choice`, `wording`, `snapshot` and `motion` know no browser.
"""
