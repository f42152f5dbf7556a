"""A pupil at a published page, in Debian's headless Chromium. Each action is real input."""

import shutil
import time

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

PHONE = {"width": 390, "height": 750, "deviceScaleFactor": 2, "mobile": True}
LAPTOP = {"width": 1366, "height": 680, "deviceScaleFactor": 1, "mobile": False}
PATIENCE = 30  # seconds


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"line {condition.__code__.co_firstlineno} never came true")
        time.sleep(0.02)
    return result


def end(name):
    """The selector of a jug by its letter, of the tap as T, or of the drain as X."""
    return f'[aria-keyshortcuts="{name}"]'


class Browser:
    def __init__(self, folder):
        self.downloads = folder / "downloads"
        self.downloads.mkdir()
        self.touch = False
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for argument in [
            "--headless",
            "--no-sandbox",  # CI runs as root, and only our own page is opened
            "--disable-gpu",
            "--disable-dev-shm-usage",
            "--disable-background-networking",
            "--disable-component-update",
            "--host-resolver-rules=MAP * ~NOTFOUND",
            f"--user-data-dir={folder / 'profile'}",
        ]:
            options.add_argument(argument)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.driver = webdriver.Chrome(
            service=Service(shutil.which("chromedriver")), options=options
        )
        self.send("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))

    def send(self, command, **arguments):
        return self.driver.execute_cdp_cmd(command, arguments)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def prefer(self, dark=False, motion=False):
        features = {
            "prefers-color-scheme": "dark" if dark else "light",
            "prefers-reduced-motion": "no-preference" if motion else "reduce",
        }
        self.send(
            "Emulation.setEmulatedMedia",
            features=[{"name": name, "value": value} for name, value in features.items()],
        )

    def open(self, page, screen, **preferences):
        self.touch = screen["mobile"]
        self.send("Emulation.setDeviceMetricsOverride", **screen)
        self.send("Emulation.setTouchEmulationEnabled", enabled=self.touch)
        self.prefer(**preferences)
        self.driver.get(page.as_uri())
        wait_for(lambda: self.shows("#player"))

    def reload(self):
        self.driver.refresh()
        wait_for(lambda: self.shows("#player"))

    def list_errors(self):
        """What has reached the console since the last call, such as a breach of the policy."""
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def read(self, selector, expression="e.textContent"):
        return self.run(
            f"const e = document.querySelector(arguments[0]); return e && {expression}", selector
        )

    def shows(self, selector):
        return bool(self.read(selector, "e.checkVisibility()"))

    def locate(self, selector):
        x, y, width, height = self.read(
            selector,
            "(e.scrollIntoView({block: 'nearest'}), "
            "['x', 'y', 'width', 'height'].map(key => e.getBoundingClientRect()[key]))",
        )
        assert width > 0, f"{selector} is not on the screen"
        return {"x": x + width / 2, "y": y + height / 2}

    def point(self, phase, at):
        """Phase 0 presses, 1 moves and 2 lets go."""
        if self.touch:
            kind = ["touchStart", "touchMove", "touchEnd"][phase]
            self.send("Input.dispatchTouchEvent", type=kind, touchPoints=[at] if phase < 2 else [])
        else:
            kind = ["mousePressed", "mouseMoved", "mouseReleased"][phase]
            self.send("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **at)

    def press(self, *selectors):
        for selector in selectors:
            at = self.locate(selector)
            self.point(0, at)
            self.point(2, at)

    def drag(self, source, target):
        start, stop = self.locate(source), self.locate(target)
        self.point(0, start)
        for share in 0.5, 1:
            self.point(1, {axis: start[axis] + share * (stop[axis] - start[axis]) for axis in "xy"})
        self.point(2, stop)

    def type(self, keys):
        webdriver.ActionChains(self.driver, duration=0).send_keys(keys).perform()

    def hand_in(self, name):
        """Returns the file that was saved."""
        before = set(self.downloads.glob("*.jugs"))
        self.press("#hand-in", "#pupil")
        self.type(name)
        self.press("#save")
        (saved,) = wait_for(lambda: set(self.downloads.glob("*.jugs")) - before)
        wait_for(lambda: saved.stat().st_size)
        self.press("#close")
        return saved
