"""`python -m gloaming` is the `gloaming` command."""

import sys

from gloaming.cli import main

if __name__ == "__main__":
    sys.exit(main())
