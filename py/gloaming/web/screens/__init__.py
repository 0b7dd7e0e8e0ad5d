"""One module for each screen, and the ways from one to another."""
