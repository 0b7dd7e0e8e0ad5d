"""Setting a game up: the form, Play now, and the editors of a box."""
