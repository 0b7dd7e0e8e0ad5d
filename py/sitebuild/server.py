"""A plain static server for the built site, on this computer only."""

import errno
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from sitebuild import BuildError


class Handler(SimpleHTTPRequestHandler):
    # Some systems' own tables lack these, or have them wrong.
    extensions_map = SimpleHTTPRequestHandler.extensions_map | {
        ".css": "text/css",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the address."""


class Server(ThreadingHTTPServer):
    request_queue_size = 128
    allow_reuse_address = sys.platform != "win32"  # there it would let a busy port pass

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab closed in mid-download
            super().handle_error(request, client_address)


def listen(folder: Path, port: int) -> Server:
    try:
        return Server(("127.0.0.1", port), partial(Handler, directory=str(folder)))
    except OSError as error:
        reason = "is in use" if error.errno == errno.EADDRINUSE else f"is closed ({error.strerror})"
        raise BuildError(f"Port {port} {reason}. Choose another with --port N.") from error
