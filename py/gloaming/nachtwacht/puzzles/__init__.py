"""The daily puzzles on the cube: each is one turn, with the dice already rolled."""
