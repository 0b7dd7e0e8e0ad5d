"""What a game's screen shows and does, with no browser: each presenter gives one `Table`."""
