#!/usr/bin/env python3
"""Refreshes each catalogue in LINGUAS from the sources. Run it with no arguments."""

import json
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ["src/**/*.[ch]", "ui/**/*.ui", "data/*.desktop.in", "data/*.xml.in"]
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3", "g_dpgettext2:2c,3"]
SETS = "data/**/*.jugs"

# A string, and a note for its translator.
Message = tuple[str, str]


def read_set(text: str) -> Iterator[Message]:
    for line in text.splitlines():
        if entry := re.fullmatch(r"#:\s*(note|question|nudge|explain)[:\s]\s*(.*\S)\s*", line):
            advice = " Keep {answer} exactly as it is." if "{" in entry[2] else ""
            yield entry[2], f"A puzzle's “{entry[1]}” text.{advice}"
        elif puzzle := re.fullmatch(r"(?!#)\s*(.*\S)\s*:([^:]*)", line):
            yield puzzle[1], f"The title of the puzzle {puzzle[2].strip()}."


def format_data(root: Path) -> str:
    """The strings of the puzzle sets, which xgettext cannot read, as a template that it can."""
    notes: dict[str, list[str]] = {}
    for path in sorted(root.glob(SETS)):
        for text, note in read_set(path.read_text("utf-8")):
            notes.setdefault(text, []).append(f"#. {note}\n#: {path.relative_to(root)}\n")
    return 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n' + "".join(
        f'\n{"".join(comments)}msgid {json.dumps(text, ensure_ascii=False)}\nmsgstr ""\n'
        for text, comments in notes.items()
    )


def extract(root: Path, folder: Path) -> Path:
    """Writes the template of every translatable string under root into folder."""
    data = folder / "data.pot"
    template = folder / "decant.pot"
    sources = [path.relative_to(root) for pattern in SOURCES for path in sorted(root.glob(pattern))]
    data.write_text(format_data(root), "utf-8")
    subprocess.run(
        ["xgettext", "--from-code=UTF-8", "--add-comments=Translators", "--add-location=file"]
        + [f"--keyword={keyword}" for keyword in KEYWORDS]
        + [f"--output={template}", *map(str, sources), str(data)],
        cwd=root,
        check=True,
    )
    return template


def list_catalogues(root: Path) -> list[Path]:
    return [root / "po" / f"{name}.po" for name in (root / "po/LINGUAS").read_text().split()]


def refresh(catalogue: Path, template: Path) -> None:
    """Adds the new strings, marks the changed ones fuzzy and drops the unused ones."""
    output = ["--no-wrap", "--add-location=file", f"--output-file={catalogue}", str(catalogue)]
    subprocess.run(["msgmerge", "--quiet", "--previous", *output, str(template)], check=True)
    subprocess.run(["msgattrib", "--no-obsolete", *output], check=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        template = extract(ROOT, Path(folder))
        for catalogue in list_catalogues(ROOT):
            refresh(catalogue, template)
            subprocess.run(
                ["msgfmt", "--statistics", "--verbose", "--output-file=/dev/null", str(catalogue)],
                check=True,
            )


if __name__ == "__main__":
    main()
