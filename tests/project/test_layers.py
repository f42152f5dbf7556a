"""Each layer of src/ includes only the layers and libraries below it."""

import os
import re
import tempfile
import unittest
from pathlib import Path

SRC = Path(__file__).resolve().parents[2] / "src"
MAY_USE = {
    "core": set(),
    "explain": {"core"},
    "model": {"core", "explain"},
    "render": {"core", "explain", "drawing"},
    "cli": {"core", "explain", "render", "drawing"},
    "app": {"core", "explain", "model", "render", "drawing", "GTK"},
}
LIBRARIES = {
    "drawing": r"cairo|pango|cgif|gdk-pixbuf",
    "GTK": r"gtk|gdk|gsk|graphene|adw|libadwaita",
}


def find_owner(src, source, header):
    """The layer or library that a header belongs to, or None for one that all may use."""
    for folder in source.parent, src:
        if (folder / header).exists():
            return Path(os.path.relpath(folder / header, src)).parts[0]
    # A generated header is not in src/, but its name starts with its layer too.
    if (layer := header.split("/")[0]) in MAY_USE:
        return layer
    return next((name for name, start in LIBRARIES.items() if re.match(start, header)), None)


def find_faults(src):
    for source in sorted(src.rglob("*.[ch]")):
        name = source.relative_to(src)
        layer = name.parts[0]
        if layer not in MAY_USE:
            yield f"{name} is in no layer"
            continue
        for header in re.findall(r'(?m)^\s*#\s*include\s*[<"](.+?)[>"]', source.read_text("utf-8")):
            owner = find_owner(src, source, header)
            if owner not in {None, layer, *MAY_USE[layer]}:
                yield f"{name} includes {header}, but {layer} may not use {owner}"


class Layers(unittest.TestCase):
    def test_sources_keep_to_their_layers(self):
        self.assertEqual({path.name for path in SRC.iterdir() if path.is_dir()}, set(MAY_USE))
        self.assertEqual(list(find_faults(SRC)), [])

    def test_each_kind_of_breach_is_found(self):
        for name, line in [
            ("core/a.c", '#include "explain/jug-words.h"'),
            ("core/deep/a.h", "#  include <cairo.h>"),
            ("core/a.c", '#include "../app/b.h"'),
            ("core/a.c", '#include "core/../app/b.h"'),
            ("explain/a.c", "#include <pango/pangocairo.h>"),
            ("model/a.c", "#include <cairo-pdf.h>"),
            ("model/a.c", '#include "render/jug-view.h"'),
            ("render/a.c", '#include "model/jug-play.h"'),
            ("render/a.c", "#include <gdk/gdk.h>"),
            ("cli/a.c", "#include <gtk/gtk.h>"),
            ("cli/a.c", "#include <adwaita.h>"),
            ("app/a.c", '#include "cli/jug-print.h"'),
            ("extra/a.c", ""),
        ]:
            with self.subTest(name=name, line=line), tempfile.TemporaryDirectory() as folder:
                src = Path(folder)
                for path, text in (src / "app/b.h", ""), (src / name, line):
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_text(text)
                self.assertEqual([fault.split()[0] for fault in find_faults(src)], [name])


if __name__ == "__main__":
    unittest.main()
