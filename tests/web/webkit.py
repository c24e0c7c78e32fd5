"""python -m tests.web.webkit URL FOLDER: plays in WebKitGTK, and prints the winner's step.

It runs in the phone's network namespace, because WebKit's driver can be reached only by a port. It
leaves a screenshot of each headline in FOLDER.
"""

import json
import os
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from time import monotonic, sleep

from PIL import ImageGrab

from tests.web.hands import tap_something

_PORT = 4444
_SECONDS = 400


class WebKit:
    """The part of `Phone` that `hands` needs, over the W3C WebDriver protocol."""

    def __init__(self):
        session = _eventually(lambda: _call("/session", capabilities={}))
        self._session = f"/session/{session['sessionId']}"

    def call(self, path, method="POST", **body):
        return _call(self._session + path, method, **body)

    def run(self, expression):
        return self.call("/execute/sync", script=f"return ({expression})", args=[])

    def wait(self, condition):
        _eventually(lambda: self.run(f"!!({condition})"))

    def tap_at(self, point):
        move = {"type": "pointerMove", "x": round(point["x"]), "y": round(point["y"])}
        steps = [move, *({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))]
        self.call("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def insert(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.call("/actions", actions=[{"type": "key", "id": "keyboard", "actions": keys}])


def _call(path, method="POST", **body):
    connection = HTTPConnection("127.0.0.1", _PORT, timeout=45)
    try:
        connection.request(method, path, json.dumps(body) if method == "POST" else None)
        response = connection.getresponse()
        value = json.load(response)["value"]
    except ConnectionRefusedError:
        return None  # The driver is still starting.
    finally:
        connection.close()
    assert response.status == 200, value
    return value


def _eventually(condition, seconds=60):
    deadline = monotonic() + seconds
    while not (found := condition()):
        assert monotonic() < deadline, "the condition never came true"
        sleep(0.1)  # WebDriver has no way to wait for a page's change.
    return found


def play(browser, url, folder):
    browser.call("/window/rect", width=414, height=860)
    browser.call("/url", url=url)
    browser.wait("document.querySelector('main input')")
    browser.run("addEventListener('error', event => window.failure = event.message)")
    headlines = []

    def finished():
        assert browser.run("window.failure") is None, browser.run("window.failure")
        if (headline := browser.run("document.querySelector('h1').textContent")) not in headlines:
            headlines.append(headline)
            browser.run("document.getAnimations().forEach(each => each.finish())")
            # From X, because the driver's own screenshot hangs under Xvfb.
            ImageGrab.grab((0, 0, 500, 900)).save(folder / f"webkit-{len(headlines):02}.png")
        tap_something(browser)
        return browser.run("document.querySelector(`[data-place='1'] .block`)?.innerText")

    return _eventually(finished, _SECONDS)


def main(url, folder):
    settings = {"HOME": folder, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
    command = ["WebKitWebDriver", f"--port={_PORT}"]
    with subprocess.Popen(command, env=os.environ | settings, stdout=sys.stderr) as driver:
        try:
            browser = WebKit()
            try:
                print(json.dumps(play(browser, url, Path(folder))))
            finally:
                browser.call("", "DELETE")
        finally:
            driver.terminate()


if __name__ == "__main__":
    main(*sys.argv[1:])
