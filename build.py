"""Build the site into dist/, and serve it with --serve. See --help."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (an older Python should get this message)
        sys.exit("Building Gloaming needs Python 3.11 or newer.")
    sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))
    from sitebuild.command import main

    sys.exit(main())
