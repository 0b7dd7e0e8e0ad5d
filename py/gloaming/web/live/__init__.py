"""Remote games in the page. Nothing here is imported for a game at one device."""
