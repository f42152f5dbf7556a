"""Every string is extracted, and every catalogue translates exactly those strings."""

import gettext
import io
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import update

MARKED = r'\b(N?C?_|\w*gettext2?)\s*\(\s*(\w+,\s*)?"|translatable=.(yes|true|1)'


def run(*command):
    return subprocess.run(command, capture_output=True, text=True)


def find_unread_files(root, template):
    """Files with marked strings that put nothing in the template."""
    read = " ".join(re.findall(r"(?m)^#: (.*)", template.read_text("utf-8"))).split()
    return [
        str(path.relative_to(root))
        for folder in ("src", "ui", "data")
        for path in sorted((root / folder).rglob("*"))
        if path.is_file()
        and str(path.relative_to(root)) not in read
        and (path.suffix == ".in" or re.search(MARKED.encode(), path.read_bytes()))
    ]


def find_faults(catalogue, template):
    """Maps each kind of fault in a catalogue to the details."""
    # Merging takes the format flags from the sources, so a catalogue cannot drop them. It also
    # marks a wrong format fuzzy, which would hide it from msgfmt but for --use-fuzzy.
    merged = template.with_name("merged.po")
    compiled = template.with_name("merged.mo")
    run("msgmerge", "--no-fuzzy-matching", "-o", merged, catalogue, template).check_returncode()
    check = run("msgfmt", "--check", "--use-fuzzy", "-o", compiled, merged)
    if check.returncode != 0:
        return {"format": check.stderr}

    translate = gettext.GNUTranslations(io.BytesIO(compiled.read_bytes())).gettext
    sets = "\n".join(path.read_text("utf-8") for path in catalogue.parents[1].glob(update.SETS))
    faults = {
        "untranslated": run("msgattrib", "--untranslated", "--no-obsolete", merged).stdout,
        "fuzzy": run("msgattrib", "--only-fuzzy", merged).stdout,
        "obsolete": run("msgattrib", "--only-obsolete", merged).stdout,
        "placeholder": "\n".join(
            text
            for text, _ in update.read_set(sets)
            if list_placeholders(text) != list_placeholders(translate(text))
        ),
    }
    return {kind: details for kind, details in faults.items() if details}


def list_placeholders(text):
    return sorted(re.findall(r"\{[^{}]*\}|[{}]", text))


class Scratch(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)


class Catalogues(Scratch):
    def test_catalogues_match_the_sources(self):
        template = update.extract(update.ROOT, self.folder)
        for catalogue in update.list_catalogues(update.ROOT):
            faults = find_faults(catalogue, template)
            report = "".join(f"\n== {kind}\n{details[:3000]}" for kind, details in faults.items())
            self.assertFalse(list(faults), f"run po/update.py, then edit {catalogue.name}{report}")


class Tools(Scratch):
    """The checks, on a small project whose catalogue starts complete."""

    HEADER = (update.ROOT / "po/zh_CN.po").read_text("utf-8").split("\n\n")[0]
    PROJECT = {
        "src/core/a.c": '_ ("Pour %1$s into %2$s"); C_ ("verb", "Empty");\n'
        'ngettext ("%s move", "%s moves", n);',
        "ui/a.ui": '<interface><object class="GtkLabel">'
        '<property name="label" translatable="yes">Target</property></object></interface>',
        "data/a.jugs": '# No: no\n#: difficulty easy\n#: note Say "go".\nA: B: 3 5 to 4\n3 to 3',
        "data/lessons/b.jugs": "# explain Not this\n#: answer gcd\n#: explain It is {answer}.\n",
    }
    ENTRIES = r"""
msgid "Pour %1$s into %2$s"
msgstr "向 %2$s 倒入 %1$s"

msgctxt "verb"
msgid "Empty"
msgstr "倒空"

msgid "%s move"
msgid_plural "%s moves"
msgstr[0] "%s 步"

msgid "Target"
msgstr "目标"

msgid "Say \"go\"."
msgstr "说“开始”。"

msgid "A: B"
msgstr "甲：乙"

msgid "It is {answer}."
msgstr "有 {answer}。"
"""

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    def extract(self):
        for name, text in self.PROJECT.items():
            self.write(name, text)
        return update.extract(self.folder, self.folder)

    def write_catalogue(self, old, new):
        self.assertIn(old, self.ENTRIES)
        return self.write("po/zh_CN.po", f"{self.HEADER}\n{self.ENTRIES.replace(old, new)}")

    def test_a_complete_catalogue_passes(self):
        self.assertEqual(find_faults(self.write_catalogue("", ""), self.extract()), {})

    def test_each_kind_of_fault_is_found(self):
        template = self.extract()
        for kind, old, new in [
            ("untranslated", "目标", ""),
            ("untranslated", 'msgid "Target"\nmsgstr "目标"', ""),
            ("fuzzy", 'msgid "Target"', '#, fuzzy\nmsgid "Target"'),
            ("obsolete", 'msgid "Target"', 'msgid "Gone"\nmsgstr "无"\n\nmsgid "Target"'),
            ("obsolete", 'msgid "Target"', '#~ msgid "Gone"\n#~ msgstr "无"\n\nmsgid "Target"'),
            ("format", "向 %2$s", "向 %2$d"),
            ("format", "%s 步", "%d 步"),
            ("placeholder", "有 {answer}", "有 {答案}"),
            ("placeholder", "有 {answer}", "有 ｛answer｝"),
        ]:
            with self.subTest(kind=kind, new=new):
                catalogue = self.write_catalogue(old, new)
                self.assertEqual(list(find_faults(catalogue, template)), [kind])

    def test_refreshing_keeps_translations_and_drops_unused_ones(self):
        template = self.extract()
        catalogue = self.write_catalogue('msgid "Target"', 'msgid "Vanished"')
        update.refresh(catalogue, template)
        self.assertEqual(list(find_faults(catalogue, template)), ["untranslated"])
        self.assertIn("倒空", catalogue.read_text("utf-8"))

    def test_a_file_that_is_not_read_is_found(self):
        self.write("src/app/rows.inc", '{ N_ ("Hint") },')
        self.write("data/menu.ui", '<item translatable="yes">Hint</item>')
        unread = find_unread_files(self.folder, self.extract())
        self.assertEqual(unread, ["src/app/rows.inc", "data/menu.ui"])

    def test_every_file_of_decant_is_read(self):
        template = update.extract(update.ROOT, self.folder)
        self.assertEqual(find_unread_files(update.ROOT, template), [])


if __name__ == "__main__":
    unittest.main()
