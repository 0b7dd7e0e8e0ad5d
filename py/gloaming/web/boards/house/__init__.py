"""The board of The Haunting House and The Second Story.

`layout`, `choice`, `wording`, `spots`, `rooms`, `viewport`, `frame` and `motion` know no browser.
"""
