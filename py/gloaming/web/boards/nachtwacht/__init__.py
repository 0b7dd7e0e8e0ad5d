"""The Nachtwacht board: a cube to spin, and its net."""
