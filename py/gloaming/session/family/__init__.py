"""Fitting a game to the people at the table: seats, boxes, length and young players."""
