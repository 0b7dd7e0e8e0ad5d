"""Three spooky family board games."""
