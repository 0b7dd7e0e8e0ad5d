"""The daily puzzles in the house: each is the last few cards of a phase, all face up."""
