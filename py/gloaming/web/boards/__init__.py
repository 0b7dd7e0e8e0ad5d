"""One board for each game: it shows a scene and turns taps into actions, and knows no rules."""
