"""The page: the only code that imports the browser."""
