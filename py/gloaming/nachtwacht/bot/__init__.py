"""How the computer judges this game, and its hints."""
