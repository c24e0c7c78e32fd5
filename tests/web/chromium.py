"""Real Chromium at a phone's size, driven over its DevTools pipe.

A pipe reaches into another network namespace, where a WebDriver's port would not. Every wait runs
the Qt event loop, so the host may be in this process.
"""

import base64
import json
import os
import shutil
import subprocess
from itertools import count
from time import time

from PySide6.QtCore import QSocketNotifier

from tests.loopback import until

PROGRAM = shutil.which("chromium") or shutil.which("chromium-browser")
_FLAGS = (
    *("--headless", "--remote-debugging-pipe", "--no-first-run", "--disable-gpu"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--disable-quic", "--no-proxy-server", "--disable-dev-shm-usage", "--disable-breakpad"),
    # No name is ever looked up, so even outside a namespace it can reach only what a test names.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 192.0.2.*",
)


class Chromium:
    """One browser process. Each of its phones has storage and connections of its own."""

    def __init__(self, folder, prefix=()):
        root = ["--no-sandbox"] if os.geteuid() == 0 else []
        command = [*prefix, PROGRAM, *_FLAGS, *root, f"--user-data-dir={folder}"]
        # It reads commands on descriptor 3 and answers on 4.
        redirect = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh"]
        self._process = subprocess.Popen(
            [*redirect, *command], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self._output = self._process.stdout.fileno()
        os.set_blocking(self._output, False)
        self._notifier = QSocketNotifier(self._output, QSocketNotifier.Type.Read)
        self._notifier.activated.connect(self._read)
        self._unread = b""
        self._ids = count(1)
        self._answers = {}
        self._phones = {}

    def phone(self, width=390, height=700, language="en-GB", like=None):
        """With `like`, another tab of that phone."""
        context = like.context if like else self.call("Target.createBrowserContext")
        target = self.call("Target.createTarget", url="about:blank", **context)
        session = self.call("Target.attachToTarget", flatten=True, **target)["sessionId"]
        phone = self._phones[session] = Phone(self, session, context, target)
        phone.start(width, height, language)
        return phone

    def send(self, method, session=None, **params):
        id = next(self._ids)
        message = {"id": id, "method": method, "params": params}
        message |= {"sessionId": session} if session else {}
        self._process.stdin.write(json.dumps(message).encode() + b"\0")
        self._process.stdin.flush()
        return id

    def call(self, method, session=None, **params):
        id = self.send(method, session, **params)
        answer = until(lambda: self._answers.pop(id, None), seconds=90)
        if "error" in answer:
            raise DevToolsError(f"{method}: {answer['error']}")
        return answer["result"]

    def close(self):
        self._notifier.setEnabled(False)
        self._process.stdin.close()  # It quits when its pipe ends.
        try:
            self._process.wait(20)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._process.stdout.close()

    def _read(self):
        data = os.read(self._output, 1 << 20)
        self._notifier.setEnabled(bool(data))
        *messages, self._unread = (self._unread + data).split(b"\0")
        for message in map(json.loads, messages):
            if "id" in message:
                self._answers[message["id"]] = message
            elif phone := self._phones.get(message.get("sessionId")):
                phone.on_event(message["method"], message["params"])


class DevToolsError(Exception):
    pass


class Phone:
    """A tab with a touch screen."""

    def __init__(self, chromium, session, context, target):
        self.context = context
        self.errors = []
        """Uncaught exceptions, and breaches of the content security policy."""
        self.requests = []
        self.frames = []
        """After `start_recording`: the wall time and the PNG of each frame that was drawn."""
        self._clock = time()
        self.chromium, self._session, self._target = chromium, session, target

    def start(self, width, height, language):
        for domain in ("Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setTouchEmulationEnabled", enabled=True)
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.call("Emulation.setUserAgentOverride", userAgent="Phone", acceptLanguage=language)
        self.resize(width, height)

    def on_event(self, method, params):
        if method == "Runtime.exceptionThrown":
            self.errors.append(params["exceptionDetails"])
        elif method == "Log.entryAdded" and params["entry"]["source"] == "security":
            self.errors.append(params["entry"]["text"])
        elif method == "Network.requestWillBeSent":
            self.requests.append(params["request"]["url"])
        elif method == "Page.screencastFrame":
            self.frames.append((params["metadata"]["timestamp"], base64.b64decode(params["data"])))
            self.chromium.send(
                "Page.screencastFrameAck", self._session, sessionId=params["sessionId"]
            )

    def start_recording(self):
        self.call("Page.startScreencast", format="png")
        until(lambda: self.frames)

    def call(self, method, **params):
        return self.chromium.call(method, self._session, **params)

    def close(self):
        self.chromium.call("Target.closeTarget", **self._target)

    def resize(self, width, height, scale=1):
        size = {"width": width, "height": height, "deviceScaleFactor": scale}
        self.call("Emulation.setDeviceMetricsOverride", mobile=True, **size)

    def open(self, url):
        self.call("Page.navigate", url=url)

    def reload(self):
        self.run("window.stale = true")
        self.call("Page.reload")
        self.wait("!window.stale && document.querySelector('main')")

    def run(self, expression):
        """Its value, or None while the tab is between two pages."""
        try:
            done = self.call(
                "Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True
            )
        except DevToolsError:
            return None
        assert "exceptionDetails" not in done, done
        return done["result"].get("value")

    def wait(self, condition, seconds=40):
        """Until the expression is true. The page does the polling, which costs far less."""
        polling = f"""new Promise(done => {{
            const look = left => ({condition}) ? done(true)
                : left ? setTimeout(look, 25, left - 1) : done(false);
            look(20);
        }})"""
        until(lambda: self.run(polling), seconds)

    def text(self, selector="body"):
        return self.run(f"document.querySelector({json.dumps(selector)})?.innerText") or ""

    def wait_for_text(self, text):
        self.wait(f"document.body?.innerText.includes({json.dumps(text)})")

    def centre(self, selector):
        """Of the first match, once there is one, scrolled into view."""
        find = f"document.querySelector({json.dumps(selector)})"
        self.wait(find)
        return self.run(f"""(element => {{
            if (!element) return null;
            document.getAnimations().forEach(each => each.finish());
            element.scrollIntoView({{block: "nearest"}});
            const box = element.getBoundingClientRect();
            return {{x: box.x + box.width / 2, y: box.y + box.height / 2}};
        }})({find})""")

    def touch(self, kind, *points):
        self.call("Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=points)

    def tap(self, selector):
        self.tap_at(until(lambda: self.centre(selector)))

    def tap_at(self, point):
        # Dated a second after the last, so that two taps on one spot are never a double tap.
        self._clock += 1
        self.call(
            "Input.dispatchTouchEvent",
            type="touchStart",
            touchPoints=[point],
            timestamp=self._clock,
        )
        self.call(
            "Input.dispatchTouchEvent",
            type="touchEnd",
            touchPoints=[],
            timestamp=self._clock + 0.05,
        )

    def press(self, command):
        """Tap the button that sends this command, once it is enabled."""
        self.tap(f'[data-command="{command}"]:enabled')

    def type(self, selector, text):
        self.tap(selector)
        self.wait(f"document.activeElement.matches({json.dumps(selector)})")
        self.insert(text)

    def insert(self, text):
        self.call("Input.insertText", text=text)

    def open_dialog(self, id):
        self.tap(".frame > header button")
        self.tap(f'[data-opens="{id}"]')
        self.wait("document.querySelector('.dialog') && !document.querySelector('[data-opens]')")

    def close_dialog(self):
        self.tap(".dialog header button")
        self.wait("!document.querySelector('.dialog')")

    def screenshot(self):
        """As PNG, with the fonts and pictures in and nothing still moving."""
        self.run("""(async () => {
            await new Promise(requestAnimationFrame);
            await Promise.all([document.fonts.ready, ...[...document.images].map(i => i.decode())]);
            const moving = document.getAnimations().filter(a => a.animationName != "float");
            moving.forEach(each => each.finish());
        })()""")
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])
