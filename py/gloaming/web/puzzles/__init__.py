"""The daily puzzle on the page: the way into it, and its dialogs."""
