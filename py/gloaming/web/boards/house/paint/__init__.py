"""Everything that draws the house on the canvas."""
