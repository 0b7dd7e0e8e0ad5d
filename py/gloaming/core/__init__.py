"""What all games share: matches, chance, links and errors. Knows no game."""
