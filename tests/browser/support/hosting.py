"""A plain static host and a browser, for the browser tests and the benchmarks."""

import os
import shutil
import threading
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from sitebuild.server import Handler, Server

FOLDER = "/family/games/"


def launch_chromium(playwright, *flags):
    """The browser named by GLOAMING_BROWSER, else an installed one, else Playwright's own."""
    # The shell is the same engine without the windows, which cost a second for every profile.
    shell = None if "GLOAMING_BROWSER" in os.environ else shutil.which("chromium-headless-shell")
    return playwright.chromium.launch(executable_path=shell or installed_chromium(), args=flags)


def installed_chromium():
    names = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
    found = (path for name in names if (path := shutil.which(name)))
    return os.environ.get("GLOAMING_BROWSER") or next(found, None)


class Host:
    """Serves a site from a sub-folder, with no special headers. It can be stopped and restarted.

    `url` is the site's address, and `requests` lists the paths asked for, relative to it.
    `folders` maps an address's folder to the directory served there. `faults` maps the end of a
    path to what is sent in its place: an HTTP status, other bytes, or "cut" for half of the file.
    """

    def __init__(self, site, handler=None):
        self.folders = {FOLDER: Path(site)}
        self.faults = {}
        self.requests = []
        self.port = 0
        self._handler = handler or HostHandler
        self._server = None
        self.start()
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url = self.origin + FOLDER

    def start(self):
        self._server = Server(("127.0.0.1", self.port), partial(self._handler, self))
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def serve(self, site):
        """Publish another build at the same address."""
        self.folders[FOLDER] = Path(site)


class HostHandler(Handler):
    def __init__(self, host, *args):
        self.host = host
        super().__init__(*args)

    def translate_path(self, path):
        for folder, directory in self.host.folders.items():
            if path.startswith(folder):
                self.directory = str(directory)
                return super().translate_path(path[len(folder) - 1 :])
        return ""

    def do_GET(self):
        path = urlsplit(self.path).path
        self.host.requests.append(path.removeprefix(FOLDER))
        faults = [fault for end, fault in list(self.host.faults.items()) if path.endswith(end)]
        if not faults:
            super().do_GET()
        elif isinstance(faults[0], int):
            self.send_error(faults[0])
        elif faults[0] == "cut":
            body = Path(self.translate_path(path)).read_bytes()
            self.send_bytes(body[: len(body) // 2], promised=len(body))
        else:
            self.send_bytes(faults[0])

    def send_bytes(self, body, promised=None):
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(urlsplit(self.path).path))
        self.send_header("Content-Length", str(promised or len(body)))
        self.end_headers()
        self.wfile.write(body)
