"""Nachtwacht: De Monsters Komen! Heroes chase monsters over a cube that tips."""
