"""Drives WebKitGTK, which has Safari's engine, through its WebDriver server on a display of its own."""

import base64
import io
import json
import os
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from urllib.error import URLError
from urllib.request import ProxyHandler, Request, build_opener

from PIL import Image


class WebKit:
    def __init__(self, port: int):
        self.address = f"http://127.0.0.1:{port}"
        deadline = time.monotonic() + 30
        while not self.is_listening():
            assert time.monotonic() < deadline, "WebKitWebDriver did not start"
            time.sleep(0.1)
        self.address += "/session/" + self.ask("POST", "/session", {"capabilities": {}})["sessionId"]

    def is_listening(self) -> bool:
        try:
            self.ask("GET", "/status")
        except URLError:
            return False
        return True

    def ask(self, method: str, path: str, body: dict | None = None):
        request = Request(self.address + path, None if body is None else json.dumps(body).encode(), method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=120) as response:
            return json.load(response)["value"]

    def goto(self, url: str) -> None:
        self.ask("POST", "/url", {"url": url})

    def evaluate(self, expression: str):
        return self.ask("POST", "/execute/sync", {"script": f"return {expression}", "args": []})

    def element(self, selector: str) -> str:
        (identifier,) = self.ask("POST", "/element", {"using": "css selector", "value": selector}).values()
        return f"/element/{identifier}"

    def click(self, selector: str) -> None:
        self.ask("POST", f"{self.element(selector)}/click", {})

    def type(self, selector: str, text: str) -> None:
        self.ask("POST", f"{self.element(selector)}/value", {"text": text})

    def screenshot(self) -> Image.Image:
        self.evaluate("Promise.allSettled([...document.images].map(i => (i.loading = 'eager') && i.decode()))")
        return Image.open(io.BytesIO(base64.b64decode(self.ask("GET", "/screenshot")))).convert("RGB")

    def color_at(self, selector: str) -> tuple[int, ...]:
        """At the element's middle. The driver's picture of a single element comes out black."""
        box = self.evaluate(f"document.querySelector({json.dumps(selector)}).getBoundingClientRect().toJSON()")
        return self.screenshot().getpixel((box["x"] + box["width"] // 2, box["y"] + box["height"] // 2))


@contextmanager
def webkit() -> Iterator[WebKit]:
    with ExitStack() as stack:

        def start(command: list[str], **options) -> subprocess.Popen:
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL, **options))
            stack.callback(process.terminate)
            return process

        screen = start(["Xvfb", "-displayfd", "1", "-screen", "0", "1440x1000x24"], stdout=subprocess.PIPE)
        display = ":" + screen.stdout.readline().decode().strip()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        start(["WebKitWebDriver", f"--port={port}"], env=os.environ | {"DISPLAY": display})
        browser = WebKit(port)
        stack.callback(browser.ask, "DELETE", "")
        browser.ask("POST", "/window/rect", {"width": 1400, "height": 960})
        yield browser
