#!/usr/bin/python3
"""Uses the real program as a screen reader would, through AT-SPI. usage: THIS PATH/TO/decant"""

import os
import subprocess
import sys
import unittest

import pyatspi
from desktop import wait, wait_for_app, walk

DECANT = sys.argv.pop(1)
TABS = ["Graph", "Euclid", "Bézout", "Clock", "Map", "Search"]
PRESSABLE = {"push button", "toggle button", "page tab"}
CONTROLS = {*PRESSABLE, "check box", "text", "entry", "slider", "combo box", "spin button",
            "image", "img"}


def keys(*names):
    subprocess.run(["xdotool", "key", *names], check=True)


class Accessibility(unittest.TestCase):
    def setUp(self):
        os.environ["XDG_STATE_HOME"] = os.path.expanduser(f"~/{self.id()}")  # nothing to restore
        self.process = subprocess.Popen([DECANT, "3 5 to 4"],
                                        env={**os.environ, "G_DEBUG": "fatal-warnings"})
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.terminate)
        self.app = wait_for_app(self.process.pid)
        self.find("Move 0 of 6")
        subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Decant$",
                        "windowfocus", "--sync"], check=True)

    def tearDown(self):
        self.assertIsNone(self.process.poll(), "the program has died")

    def find(self, name, usable=lambda node: True):
        return wait(lambda: [n for n in walk(self.app) if n.name == name and usable(n)])[0]

    def press(self, name):
        self.find(name, lambda n: n.getRoleName() in PRESSABLE).queryAction().doAction(0)

    def assert_all_named(self):
        controls = wait(lambda: [
            (node.name, f"a {node.getRoleName()} in “{node.parent.name}”")
            for node in walk(self.app)
            if node.getRoleName() in CONTROLS and node.getState().contains(pyatspi.STATE_FOCUSABLE)
        ])
        self.assertEqual([place for name, place in controls if not name], [])

    def test_solving_by_the_agreed_names(self):
        for name, text in ("Jug A capacity", "6"), ("Jug B capacity", "10"), ("Target", "8"):
            field = self.find(name, lambda n: n.getRoleName() != "label")
            field.queryEditableText().setTextContents(text)
        self.press("Solve")
        self.find("Measure 8 with jugs of 6 and 10")
        for name, position in [("Last Move", 6), ("Previous Move", 5), ("First Move", 0),
                               ("Next Move", 1)]:
            self.press(name)
            self.find(f"Move {position} of 6")
        self.press("Add Jug")
        self.find("Jug C capacity")

    def test_every_control_is_named_and_every_picture_described(self):
        for tab in TABS:
            self.press(tab)
            picture = self.find(f"{tab} picture", lambda n: n.description)
            self.assertRegex(picture.description, r"\d")
            self.assert_all_named()
        self.press("Try")
        self.find("Hint")
        self.find("Undo")
        keys("ctrl+d")
        self.find("Move Up")
        self.assert_all_named()

    def test_each_move_is_announced(self):
        heard = []

        def listen(event):
            heard.append(str(event.any_data))

        name = "object:property-change:accessible-description"
        pyatspi.Registry.registerEventListener(listen, name)
        self.addCleanup(pyatspi.Registry.deregisterEventListener, listen, name)
        self.find("Jugs picture", lambda n: n.getState().contains(pyatspi.STATE_FOCUSED))
        for sentence in "Fill B with 5 from the tap", "until A is full. A holds 3 of 3":
            keys("Right")
            wait(lambda: any(sentence in text for text in heard))

    def test_tab_reaches_the_main_controls(self):
        reached = set()

        def listen(event):
            if event.detail1:
                reached.add(event.source.name)

        name = "object:state-changed:focused"
        pyatspi.Registry.registerEventListener(listen, name)
        self.addCleanup(pyatspi.Registry.deregisterEventListener, listen, name)
        keys(*["Tab"] * 45)
        wanted = {"Jug A capacity", "Jug B capacity", "Target", "Solve", "Library", "Next Move",
                  "Position", "Speed", "Graph picture", "Jugs picture", *TABS}
        try:
            wait(lambda: wanted <= reached)
        finally:
            self.assertEqual(wanted - reached, set())


if __name__ == "__main__":
    unittest.main()
