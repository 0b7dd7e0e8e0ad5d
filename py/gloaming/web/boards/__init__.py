"""One board for each game: it shows a scene and turns taps into actions, and knows no rules."""

FINGER = 44  # CSS pixels that a finger hits reliably. A smaller target needs a second touch.
