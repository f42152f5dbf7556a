#!/usr/bin/python3
"""Uses the real program by keyboard, and reads what Orca says. usage: THIS PATH/TO/decant"""

import os
import pathlib
import re
import subprocess
import sys
import tempfile
import time
import unittest

DECANT = sys.argv.pop(1)

# Orca with no voice and no braille, and with a log that is written line by line.
ORCA = """
import sys
from orca import debug
debug.debugLevel = debug.LEVEL_INFO
debug.debugFile = open(sys.argv[1], "w", buffering=1, encoding="utf-8")
from orca import orca, speech
speech.init = lambda: None
orca.getSettingsManager().activate(
    None, {"enableBraille": False, "enableSound": False, "enableKeyEcho": False})
orca.main()
"""


def xdotool(*arguments):
    subprocess.run(["xdotool", *arguments], check=True)


def focus(title):
    xdotool("search", "--sync", "--onlyvisible", "--name", f"^{title}$", "windowfocus", "--sync")


def is_open(title):
    search = ["xdotool", "search", "--onlyvisible", "--name", f"^{title}$"]
    return subprocess.run(search, capture_output=True, check=False).returncode == 0


class Speech(unittest.TestCase):
    def start(self, *command, **options):
        process = subprocess.Popen(command, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def setUp(self):
        self.log = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()), "orca.log")
        self.log.touch()
        self.mark = 0
        xdotool("mousemove", "1919", "1079")
        self.start(sys.executable, "-W", "ignore", "-c", ORCA, self.log)
        self.wait(lambda: "Starting registry" in self.read_log())
        # GTK 4.8 warns when Orca asks where on the screen something is.
        self.decant = self.start(DECANT, "3 5 to 4",
                                 env={**os.environ, "G_DEBUG": "fatal-criticals"})
        self.wait(lambda: "[application | decant]" in self.read_log())
        focus("Decant")
        # With no window manager, the window was active before Orca knew of it.
        self.press("shift+Tab", "Enlarge the Jugs")
        self.press("Tab", "Jugs picture")

    def tearDown(self):
        self.assertIsNone(self.decant.poll(), "the program has died")

    def read_log(self):
        return self.log.read_text("utf-8", "replace")

    def get_speech(self):
        log = self.read_log()
        utterances = re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?(?:\{|None)", log, re.S)
        return " ".join(" ".join(utterances).split())

    def wait(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline, f"Orca said: {self.get_speech()}")
            time.sleep(0.05)

    def hear(self, words):
        """Waits for the words, and returns what was said from the last ones awaited up to them."""
        start = self.mark
        self.wait(lambda: words in self.get_speech()[start:])
        speech = self.get_speech()
        self.mark = speech.index(words, start) + len(words)
        return speech[start:self.mark]

    def press(self, keys, words):
        xdotool("key", *keys.split())
        return self.hear(words)

    def test_answers_and_errors_of_the_form(self):
        self.press("ctrl+l", "Jug A capacity")
        self.press("6 Tab 1 0 Return", "Measure 4 with jugs of 6 and 10")
        self.hear("2 moves")
        self.press("Return", "2 moves")
        self.press("ctrl+a 9 Return", "Impossible")
        self.hear("multiple of 3")
        self.press("ctrl+a x Return", "Jug B capacity: ")

    def test_play(self):
        self.press("ctrl+m", "Drag a jug")
        self.press("b", "Holding jug B")
        said = self.press("t", "Fill B with 5") + self.press("b t", "full")
        self.assertEqual(said.count("Fill B with 5"), 1, said)
        self.assertNotIn("B holds 0", said)
        self.press("b t", "full")
        self.press("F1", "Look for a move")
        self.press("F1", "5 moves")

    def test_moves_are_spoken_wherever_the_focus_is(self):
        self.press("Right", "Fill B with 5")
        self.press("ctrl+l", "Jug A capacity")
        self.press("Page_Down", "Pour B into A until A is full")
        self.press("F11", "Esc leaves")
        self.press("Page_Down", "Empty 3 from A")

    def test_toasts(self):
        self.press("ctrl+c", "opied")
        self.press("ctrl+c", "opied")

    def test_a_hidden_answer_is_not_spoken(self):
        self.press("ctrl+l", "Jug A capacity")
        self.press("7 Return", "Measure 4 with jugs of 7 and 5")
        self.hear("6 moves")
        self.press("ctrl+m", "Drag a jug")
        said = self.press("ctrl+l", "Jug A capacity")
        said += self.press("Tab", "Jug B capacity")
        self.assertNotRegex(said, r"\d moves?")
        self.press("ctrl+m", "6 moves")

    def test_lesson(self):
        xdotool("key", "ctrl+k")
        focus("Learn")
        self.hear("Two jugs, one dot")
        xdotool("key", "Return")
        self.wait(lambda: not is_open("Learn"))
        focus("Decant")
        self.hear("Page 1 of 4")
        self.hear("Can you get exactly 2?")
        self.press("b t b a", "A pour stops only")
        self.press("Return", "Page 2 of 4")
        self.press("a t a b", "is called a state")
        self.press("Return", "Where will the dot be")
        self.press("x Return", "Type the level of each jug")
        self.press("2 comma 3 Return", "Your dot means 2 in A")
        self.press("3 comma 2 Return", "Right!")

    def test_errors_in_dialogs(self):
        xdotool("key", "ctrl+p")
        focus("Worksheet")
        self.hear("Number of puzzles")
        self.press("Tab", "Seed")
        self.press("x", "A seed is a whole number")


if __name__ == "__main__":
    unittest.main()
