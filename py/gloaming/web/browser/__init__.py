"""What the page needs of the browser: the DOM, storage, the address bar, sound and time."""
