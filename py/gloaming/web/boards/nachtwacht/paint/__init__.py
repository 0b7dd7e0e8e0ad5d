"""Everything that draws the cube and its net."""
