"""What every board shares: the canvas, the timeline, sprites and input."""
