"""Firefox and WebKitGTK as the system installs them, which Playwright cannot drive.

Each is a context manager that gives an object with `open`, `call`, `click` and `screenshot`.
"""

import base64
import json
import os
import shutil
import subprocess
from contextlib import ExitStack, closing, contextmanager
from itertools import count

import websocket
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

PATIENCE_SECONDS = 180
WIDTH, HEIGHT = 1280, 800
_NO_CALLS_HOME = """
user_pref("network.dns.disabled", true);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
"""
_KEEP_PAINTING = """void (dot => {
    dot.style.cssText = "position:fixed;inset:0;width:1px;height:1px";
    dot.animate({background: ["#000", "#fff"]}, 10_000).onfinish = () => dot.remove();
})(document.body.appendChild(document.createElement("div")))"""


def _program(*names, package):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} was not found. On Debian, install {package}."
    return found


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class _Firefox:
    """Speaks WebDriver BiDi to the browser itself, since Debian has no geckodriver."""

    def __init__(self, socket):
        self._socket, self._numbers = socket, count(1)
        self._send("session.new", capabilities={})
        self._tab = {"context": self._send("browsingContext.create", type="tab")["context"]}
        size = {"width": WIDTH, "height": HEIGHT}
        self._send("browsingContext.setViewport", viewport=size, **self._tab)

    def _send(self, method, **parameters):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": parameters}))
        while (answer := json.loads(self._socket.recv())).get("id") != number:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self._send("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def call(self, expression):
        source = f"(async () => JSON.stringify(await ({expression}) ?? null))()"
        answer = self._send(
            "script.evaluate", expression=source, target=self._tab, awaitPromise=True
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def click(self, x, y):
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._send("input.performActions", actions=[mouse], **self._tab)

    def screenshot(self):
        return base64.b64decode(
            self._send("browsingContext.captureScreenshot", **self._tab)["data"]
        )


@contextmanager
def firefox(folder):
    program = _program("firefox-esr", "firefox", package="firefox-esr")
    flags = ("--headless", "--no-remote", "--remote-debugging-port=0", "--profile", folder)
    home = os.environ | {"HOME": str(folder), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    (folder / "user.js").write_text(_NO_CALLS_HOME)
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with _running(program, *flags, env=home, **pipes) as process:
        address = next((line.split()[-1] for line in process.stderr if "ws://" in line), None)
        assert address, "Firefox did not start."
        socket = websocket.create_connection(
            f"{address}/session", PATIENCE_SECONDS, suppress_origin=True
        )
        with closing(socket):
            yield _Firefox(socket)


class _WebKit:
    def __init__(self, driver):
        self._driver = driver
        driver.set_script_timeout(PATIENCE_SECONDS)
        driver.set_window_size(WIDTH, HEIGHT)
        self.open = driver.get

    def screenshot(self):
        """The driver waits for the next paint, which a page at rest never makes."""
        self.call(_KEEP_PAINTING)
        return self._driver.get_screenshot_as_png()

    def call(self, expression):
        return self._driver.execute_script(f"return {expression}")

    def click(self, x, y):
        mouse = ActionBuilder(self._driver, duration=0)
        mouse.pointer_action.move_to_location(x, y).click()
        mouse.perform()


@contextmanager
def webkit(folder):
    program = _program("WebKitWebDriver", package="webkit2gtk-driver")
    screen = ("-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{WIDTH}x{HEIGHT}x24")
    with ExitStack() as stack:
        xvfb = _running(_program("Xvfb", package="xvfb"), *screen, stdout=subprocess.PIPE)
        display = stack.enter_context(xvfb).stdout.readline().strip()
        # A screen without a graphics card paints far quicker when it does not pretend to have one.
        settings = {"DISPLAY": f":{display}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        environment = os.environ | settings | {"HOME": str(folder)}
        service = webdriver.WebKitGTKService(program, env=environment)
        yield _WebKit(stack.enter_context(webdriver.WebKitGTK(service=service)))
