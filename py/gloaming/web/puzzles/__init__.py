"""The daily puzzle on the page: its screen, its dialogs, and its part of the home screen."""
