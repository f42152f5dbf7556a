"""Publishes sets with decant-cli, and does them in a browser as a pupil would."""

import base64
import csv
import json
import os
import re
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

from browser import LAPTOP, PHONE, Browser, end, wait_for
from selenium.webdriver import Keys

LESSONS = Path(__file__).resolve().parents[2] / "data" / "lessons"
MARKUP = "</script><b>&amp;{{book}}"
HOMEWORK = f"""\
# A private comment.
#: teacher A private note.
#: colour private
#: attempt impossible
#: note {MARKUP}
{MARKUP}: 3 5 to 4

Even: 2 6 to 5

#: answer gcd
#: nudge Think smaller.
#: explain It is {{answer}}.
1.5 2.5 to 1

Untouched: 4 9 to 6
"""
SOLUTION = "(0, 0) -> (0, 5) -> (3, 2) -> (0, 2) -> (2, 0) -> (2, 5) -> (3, 4)"
TAP, DRAIN, A, B = map(end, "TXAB")


def run_cli(*arguments, given=None):
    command = [os.environ["DECANT_CLI"], *map(str, arguments)]
    return subprocess.run(command, input=given, capture_output=True, encoding="utf-8")


def read_book(page):
    packed = re.search(r'<script id="book"[^>]*>([^<]*)', page.read_text("utf-8"))[1]
    return json.loads(zlib.decompress(base64.b64decode(packed)))


def read_attempts(hand_in):
    """For each puzzle, its attempt or None."""
    blocks = hand_in.read_text("utf-8").split("\n\n")
    return [(re.findall(r"(?m)^#: attempt (.*)", block) or [None])[0] for block in blocks]


def tab(number):
    return f"nav button:nth-child({number})"


class Page(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        cls.browser = Browser(cls.folder)
        cls.addClassCleanup(cls.browser.driver.quit)
        cls.set = cls.folder / "<i>Week & 1.jugs"
        cls.set.write_text(HOMEWORK, "utf-8")
        cls.page = cls.publish(cls.set, "homework")

    @classmethod
    def publish(cls, source, name, *options):
        page = cls.folder / f"{name}.html"
        result = run_cli("publish", source, f"--output={page}", *options)
        warned = source == cls.set  # of its unknown key
        assert result.returncode == 0 and bool(result.stderr) == warned, result.stderr
        return page

    def tearDown(self):
        self.browser.run("try { localStorage.clear(); } catch (denied) {}")
        self.assertEqual(self.browser.list_errors(), [])

    def expect(self, words):
        wait_for(lambda: words in self.browser.read("#news"))

    def assert_levels(self, a, b):
        self.assertEqual(
            self.browser.read("figure g[role=img]", "e.ariaLabel"),
            f"A holds {a} of 3 and B holds {b} of 5",
        )

    def reply(self, text):
        self.browser.press("#fields input")
        self.browser.run("document.activeElement.select()")
        self.browser.type(text + Keys.ENTER)

    def do_homework(self, screen, name):
        """Returns the hand-in."""
        browser = self.browser
        browser.open(self.page, screen)
        browser.drag(A, B)
        self.expect("A is empty, so there is nothing to pour.")
        browser.drag(A, TAP)
        self.assert_levels(3, 0)
        browser.press("#undo")
        self.assert_levels(0, 0)
        browser.drag(TAP, B)
        browser.press(B, A)
        browser.drag(A, DRAIN)
        browser.reload()
        self.assert_levels(0, 2)
        browser.press(B, A, TAP, B)
        browser.drag(B, A)
        self.expect("You reached the goal in 6 moves. No solution is shorter.")

        browser.press("#solution")
        start = browser.read("figure:last-child", "e.innerHTML")
        browser.press(".forward")
        self.assert_levels(0, 5)
        self.assertNotEqual(browser.read("figure:last-child", "e.innerHTML"), start)

        browser.press(tab(2), "#claim")
        self.expect("You are right.")
        browser.press(tab(3))
        self.reply("lots")
        self.expect("Type a number")
        self.reply("1 1/2")
        self.expect("Think smaller.")
        self.reply("０，５")
        browser.reload()
        self.expect("Right! The answer is 0.5.")
        self.expect("It is 0.5.")
        self.assertEqual(browser.read("nav"), "✓✓✓4")
        self.assertEqual(browser.read("html", "e.scrollWidth"), screen["width"])
        return browser.hand_in(name)

    def test_homework_is_done_and_handed_in(self):
        pupils = {"=Ada <b>": PHONE, "李明": LAPTOP}
        hand_ins = []
        for name, screen in pupils.items():
            hand_ins.append(self.do_homework(screen, name))
            self.browser.run("localStorage.clear()")

        for name, hand_in in zip(pupils, hand_ins):
            text = hand_in.read_text("utf-8")
            self.assertTrue(text.startswith(f"#: pupil {name}\n"))
            self.assertIn(f"\n{MARKUP}: 3 5 to 4\n", text)
            self.assertNotIn("private", text)
            attempts = read_attempts(hand_in)
            self.assertEqual(attempts, [SOLUTION, "impossible", "1.5", None])

        table = self.set.with_suffix(".csv")
        marked = run_cli("mark", self.set, *hand_ins, f"--output={table}")
        self.assertEqual((marked.returncode, marked.stderr), (0, ""))
        rows = list(csv.reader(table.read_text("utf-8-sig").splitlines()))
        self.assertEqual([row[0] for row in rows[1:]], ["'=Ada <b>", "李明"])
        for row in rows[1:]:
            self.assertEqual(row[2:8], ["2", "solved", "6", "6", "", "rightly called impossible"])

    def test_keys_pour_and_a_watched_solution_is_not_handed_in(self):
        browser = self.browser
        browser.open(self.page, LAPTOP, motion=True)
        browser.type(Keys.TAB + Keys.ENTER + Keys.TAB * 2 + Keys.SPACE)
        wait_for(lambda: browser.read(".stream", "e.getAttribute('stroke-width') > 0"))
        self.expect("Fill A with 3 from the tap")
        browser.type("tb" + Keys.BACKSPACE + "b" + Keys.ESCAPE)
        self.assert_levels(3, 0)
        browser.type("abta12bxabtaab")
        self.expect("Can you find a better way?")
        browser.prefer(motion=False)
        browser.press("#solution")
        browser.type(Keys.RIGHT * 3 + Keys.LEFT)
        self.assert_levels(3, 2)
        browser.press("#again")
        browser.type("tbbaaxbatbba")
        self.expect("No solution is shorter.")
        attempt = read_attempts(browser.hand_in("Bo"))[0]
        checked = json.loads(run_cli("check", "3 5 to 4", "--json", given=attempt).stdout)
        self.assertEqual((checked["outcome"], checked["move_count"]), ("solved", "8"))

    def test_the_cheaper_win_is_handed_in(self):
        self.browser.open(self.page, LAPTOP)
        self.browser.type("taabtaabbxabtaab")
        self.browser.press("#again")
        self.browser.type("taaxtaax" + "taabtaabbxabtaab")
        self.expect("Can you find a better way?")
        self.assertEqual(read_attempts(self.browser.hand_in("Flo"))[0].count("->"), 8)

    def test_a_second_tab_keeps_the_first_tab_s_work(self):
        browser = self.browser
        browser.open(self.page, LAPTOP)
        first = browser.driver.current_window_handle
        browser.driver.switch_to.new_window("tab")
        browser.open(self.page, LAPTOP)
        browser.type("tbbaaxbatbba")
        self.expect("No solution is shorter.")
        browser.driver.close()
        browser.driver.switch_to.window(first)
        self.expect("No solution is shorter.")
        browser.press(tab(2))
        browser.reload()
        self.assertEqual(read_attempts(browser.hand_in("Di"))[0], SOLUTION)

    def test_a_unit_may_follow_a_reply_in_either_number(self):
        source = self.set.with_name("litres.jugs")
        source.write_text("#: answer gcd\n#: nudge Smaller.\n3 5 to 4 unit litres\n")
        self.browser.open(self.publish(source, "litres"), LAPTOP)
        replies = {"1 ml": "Type a number", "2 Litres": "Smaller.", "1 litre": "Right!"}
        for text, words in replies.items():
            self.reply(text)
            self.expect(words)

    def test_hints_start_with_a_nudge_and_can_be_left_out(self):
        browser = self.browser
        browser.open(self.page, LAPTOP)
        browser.press("#hint")
        nudge = browser.read("#message")
        browser.press("#hint")
        self.expect("The goal is 6 moves away.")
        browser.press("#hint")
        self.expect("Try this: Fill B")
        browser.press("#claim")
        self.expect("This puzzle can be solved.")
        browser.type("tbba")
        browser.press("#claim", "#undo")
        self.assertEqual(read_attempts(browser.hand_in("Ed"))[0], "(0, 0) -> (0, 5)")
        browser.reload()
        browser.press(tab(2), "#hint")
        self.assertEqual(browser.read("#message"), nudge)

        bare = self.publish(self.set, "bare", "--no-hints")
        browser.open(bare, LAPTOP)
        self.assertTrue(browser.shows("#claim"))
        self.assertFalse(browser.shows("#hint"))
        self.assertNotIn("Try this", json.dumps(read_book(bare)))

    def test_a_second_wrong_reply_brings_the_explanation(self):
        self.browser.open(self.page, LAPTOP)
        self.browser.press(tab(3))
        for text, words in [
            ("0.3", "never hold such a fine fraction"),
            ("1", "Think smaller."),
            ("1.0", "Think smaller."),
            ("2½", "Not quite. The answer is 0.5."),
        ]:
            self.reply(text)
            self.expect(words)
        self.expect("It is 0.5.")

    def test_text_stays_text_and_private_notes_stay_out(self):
        browser = self.browser
        browser.open(self.page, PHONE)
        self.assertEqual(
            [browser.read(name) for name in ("title", "#title", "#note")],
            [self.set.stem, MARKUP, MARKUP],
        )
        self.assertNotIn("private", self.page.read_text("utf-8") + json.dumps(read_book(self.page)))

    def test_the_drawings_follow_the_theme(self):
        fills = []
        self.browser.open(self.page, LAPTOP)
        for dark in False, True:
            self.browser.prefer(dark=dark)
            fills.append(self.browser.read("figure path", "getComputedStyle(e).fill"))
        self.assertNotEqual(*fills)

    def test_storage_may_be_damaged_or_denied(self):
        browser = self.browser
        browser.open(self.page, LAPTOP)
        damaged = {"page": 99, "works": [{"moves": [7, "x", 3], "won": [1], "replies": 3}, None]}
        browser.run("localStorage.setItem(localStorage.key(0), arguments[0])", json.dumps(damaged))
        browser.reload()
        self.assert_levels(0, 5)

        denial = browser.send(
            "Page.addScriptToEvaluateOnNewDocument",
            source="Object.defineProperty(window, 'localStorage', {get() { throw new Error(); }})",
        )
        self.addCleanup(browser.send, "Page.removeScriptToEvaluateOnNewDocument", **denial)
        browser.run("localStorage.clear()")
        browser.reload()
        self.expect("This browser will forget your work")
        browser.type("tb")
        self.assertEqual(read_attempts(browser.hand_in("Cy"))[0], "(0, 0) -> (0, 5)")

    def answer(self, book, page):
        """Solves as decant-cli does, or gives the answer that the page has."""
        reply = page["reply"]
        if reply["kind"] == "poured":
            puzzle = book["texts"][page["source"]].splitlines()[-1]
            moves = json.loads(run_cli("solve", puzzle, "--json").stdout)["moves"]
            keys = "".join(move.get("from", "T") + move.get("to", "X") for move in moves)
            self.browser.type(keys.lower())
        elif reply["kind"] == "chosen":
            self.browser.press("#" + book["texts"][reply["notation"]])
        else:
            self.reply(Keys.TAB.join(re.findall(r"\d+", book["texts"][reply["notation"]])))

    def test_every_lesson_can_be_finished(self):
        lessons = sorted(LESSONS.glob("*.jugs"))
        self.assertGreaterEqual(len(lessons), 7)
        for lesson in lessons:
            page = self.publish(lesson, lesson.stem)
            book = read_book(page)
            self.browser.open(page, LAPTOP)
            for number, each in enumerate(book["pages"], 1):
                with self.subTest(lesson=lesson.stem, page=number):
                    self.answer(book, each)
                    tone, explanation, shapes = self.browser.read(
                        "#message",
                        "[e.className, e.nextElementSibling.textContent, "
                        "document.querySelectorAll('figure:last-child > svg use').length]",
                    )
                    self.assertEqual(tone, "good")
                    self.assertRegex(explanation, r"^[^{]+$")
                    self.assertGreater(shapes, 10)
                    self.browser.type(Keys.ENTER)


if __name__ == "__main__":
    unittest.main()
