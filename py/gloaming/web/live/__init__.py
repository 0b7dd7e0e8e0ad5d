"""Live play in the page. Nothing here is imported until a game has a room."""
