"""What `meson install` would put on a system is complete, valid and consistent."""

import configparser
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

BUILD = Path(os.environ["BUILD_DIR"])
ID = "app.decant.Decant"
DESKTOP = f"applications/{ID}.desktop"
METAINFO = f"metainfo/{ID}.metainfo.xml"
MIME = f"mime/packages/{ID}.mime.xml"


def find(ending):
    """The file that is installed under this name. A real install would replace the log that
    `ninja uninstall` works from, so this asks Meson for its plan."""
    plan = json.loads((BUILD / "meson-info/intro-installed.json").read_text("utf-8"))
    found = [source for source, target in plan.items() if target.endswith("/" + ending)]
    assert len(found) == 1, f"{ending} is installed {len(found)} times"
    return Path(found[0])


def read_desktop_entry():
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(find(DESKTOP), "utf-8")
    return parser["Desktop Entry"]


class InstalledFiles(unittest.TestCase):
    def call(self, *command, **variables):
        result = subprocess.run(
            command, capture_output=True, text=True, env={**os.environ, **variables}
        )
        self.assertEqual((result.returncode, result.stderr), (0, ""), result.stdout)
        return result.stdout

    def test_desktop_file(self):
        entry = read_desktop_entry()
        self.assertEqual(self.call("desktop-file-validate", find(DESKTOP)), "")
        self.assertTrue(os.access(find("bin/" + entry["Exec"].split()[0]), os.X_OK))

    def test_icons(self):
        icon = read_desktop_entry()["Icon"]
        for name, size in (f"scalable/apps/{icon}", 128), (f"symbolic/apps/{icon}-symbolic", 16):
            svg = find(f"icons/hicolor/{name}.svg")
            self.assertIn("<path", self.call("rsvg-convert", "--format=svg", svg))
            self.assertEqual(ElementTree.parse(svg).getroot().get("viewBox"), f"0 0 {size} {size}")

    def test_metainfo(self):
        report = subprocess.run(
            ["appstreamcli", "validate", "--no-net", "--no-color", find(METAINFO)],
            capture_output=True,
            text=True,
        )
        # Decant has no home page, which some versions of the validator count as a failure.
        issues = set(re.findall(r"(?m)^\s*[EW]: \S+ (\S+)", report.stdout))
        self.assertLessEqual(issues, {"url-homepage-missing"}, report.stdout)
        self.assertTrue(report.returncode == 0 or issues, report.stdout + report.stderr)

        component = ElementTree.parse(find(METAINFO))
        version = component.find("releases/release").get("version")
        self.assertEqual(component.findtext("launchable"), find(DESKTOP).name)
        for program in "decant", "decant-cli":
            self.assertIn(program, [binary.text for binary in component.iter("binary")])
            self.assertEqual(self.call(find("bin/" + program), "--version").split()[1], version)

    def test_a_puzzle_set_has_the_type_that_the_app_opens(self):
        media_type = ElementTree.parse(find(METAINFO)).findtext("provides/mediatype")
        self.assertEqual(read_desktop_entry()["MimeType"], media_type + ";")
        with tempfile.TemporaryDirectory() as folder:
            database = Path(folder, "mime")
            (database / "packages").mkdir(parents=True)
            shutil.copy(find(MIME), database / "packages")
            self.call("update-mime-database", database, XDG_DATA_HOME=folder)
            self.assertIn(f":{media_type}:*.jugs\n", (database / "globs2").read_text())
            self.assertIn(f"{media_type} text/plain\n", (database / "subclasses").read_text())

    def test_schema(self):
        schema = find(f"glib-2.0/schemas/{ID}.gschema.xml")
        self.call("glib-compile-schemas", "--strict", "--dry-run", schema.parent)

    def test_catalogues(self):
        name = "zh_CN/LC_MESSAGES/decant.mo"
        self.assertEqual(find(name), BUILD / "po" / name)  # where an uninstalled program looks
        self.assertIn("Language: zh_CN", self.call("msgunfmt", "--force-po", find(name)))

    def test_man_pages_name_every_command_and_option(self):
        for program in "decant", "decant-cli":
            path = find("bin/" + program)
            page = find(f"man1/{program}.1")
            self.call("groff", "-man", "-Tutf8", "-ww", "-z", page)
            text = page.read_text("utf-8").replace("\\-", "-")
            usage = self.call(path, "--help")
            commands = re.findall(r"(?m)^  ([a-z]+)  ", usage) if program == "decant-cli" else []
            for command in commands:
                self.assertTrue(f".TP\n.B {command}\n" in text, f"{page} lacks {command}")
                usage += self.call(path, command, "--help")
            options = set(re.findall(r"--[a-z][a-z-]*", usage))
            self.assertIn("--json" if program == "decant-cli" else "--version", options)
            self.assertEqual(set(re.findall(r"(?m)^\.BI? (--[a-z-]+)", text)), options, page)


if __name__ == "__main__":
    unittest.main()
