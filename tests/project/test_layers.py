"""The shape of src/: what each layer may include, what a view may do, and that names are unique.

A rule is a function from a folder of sources to its faults. A fault begins with a file's name.
"""

import os
import re
import tempfile
import unittest
from collections import defaultdict
from pathlib import Path

SRC = Path(__file__).resolve().parents[2] / "src"
MAY_USE = {
    "core": set(),
    "explain": {"core"},
    "draw": {"drawing"},
    "views": {"core", "explain", "draw", "drawing"},
    "export": {"core", "explain", "draw", "views", "drawing"},
    "model": {"core", "explain"},
    "cli": {"core", "explain", "draw", "views", "export", "drawing"},
    "app": {"core", "explain", "draw", "views", "export", "model", "drawing", "GTK"},
}
LIBRARIES = {
    "drawing": r"cairo|pango|cgif|gdk-pixbuf",
    "GTK": r"gtk|gdk|gsk|graphene|adw|libadwaita",
}
SOLVING = (
    r"jug_(?:solve|explore|space_new|find_nearest|bezout_solve|identity_init_cheapest"
    r"|hint_solve|hint_find|review_new|(?:lattice|sweep)_\w+|search_run)"
)
THREADING = (
    r"g_thread_(?:try_)?new|g_thread_pool_\w+|g_task_run_in_thread\w*|pthread_create|thrd_create"
)


def read_sources(src):
    """Each file's text without its comments, by its path within src."""
    string_or_comment = r'''(?s)("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|/\*.*?\*/|//[^\n]*'''
    return {
        path.relative_to(src): re.sub(string_or_comment, r"\1", path.read_text("utf-8"))
        for path in sorted(src.rglob("*.[ch]"))
    }


def list_includes(src):
    """Pairs of a file and a header it includes, which is a path within src if it is there."""
    for name, text in read_sources(src).items():
        for header in re.findall(r'(?m)^\s*#\s*include\s*[<"](.+?)[>"]', text):
            beside = src / name.parent / header
            yield name, Path(os.path.relpath(beside if beside.exists() else src / header, src))


def find_owner(header):
    """The layer or library that a header belongs to, or None for one that all may use."""
    if header.parts[0] in MAY_USE:
        return header.parts[0]
    return next((name for name, start in LIBRARIES.items() if re.match(start, str(header))), None)


def layers_use_only_those_below(src):
    for name in read_sources(src):
        if name.parts[0] not in MAY_USE:
            yield f"{name} is in no layer"
    for name, header in list_includes(src):
        layer, owner = name.parts[0], find_owner(header)
        if layer in MAY_USE and owner not in {None, layer, *MAY_USE[layer]}:
            yield f"{name} includes {header}, but {layer} may not use {owner}"


def find_repeats(pairs):
    """Faults for the words that more than one file claims, given pairs of a word and a file."""
    files = defaultdict(list)
    for word, name in pairs:
        files[word].append(name)
    for word, (first, *others) in files.items():
        for name in others:
            yield f"{name} repeats the name {word} of {first}"


def file_names_are_unique(src):
    """But for main.c, which each program has."""
    return find_repeats((name.name, name) for name in read_sources(src) if name.name != "main.c")


def list_types(text):
    """The names that typedefs and GObject's macros declare."""
    count = 1
    while count:
        text, count = re.subn(r"\{[^{}]*\}", " ", text)
    for body in re.findall(r"(?m)^(?:__extension__ )?typedef\b([^;]*);", text):
        body = re.sub(r"(?s)__attribute__.*|\[.*", "", body)
        yield (re.search(r"\(\s*\*\s*(\w+)", body) or re.search(r"(\w+)\s*(?:\(|$)", body))[1]
    yield from re.findall(r"\bG_DECLARE_\w+\s*\(\s*(\w+)", text)


def public_types_are_unique(src):
    """A type is public if a header declares it. No other file may declare that name at all."""
    types = [(word, name) for name, text in read_sources(src).items() for word in list_types(text)]
    public = {word for word, name in types if name.suffix == ".h"}
    return find_repeats((word, name) for word, name in types if word in public)


def includes_have_no_cycle(src):
    """A .c file and its header count as one."""
    uses = defaultdict(dict)
    for name, header in list_includes(src):
        if (src / header).exists() and header.with_suffix("") != name.with_suffix(""):
            uses[name.with_suffix("")][header.with_suffix("")] = name
    done = set()

    def visit(trail):
        for pair, name in uses[trail[-1]].items():
            if pair in trail:
                cycle = [*trail[trail.index(pair):], pair]
                yield f"{name} closes the cycle {' → '.join(step.name for step in cycle)}"
            elif pair not in done:
                yield from visit([*trail, pair])
        done.add(trail[-1])

    for pair in list(uses):
        if pair not in done:
            yield from visit([pair])


def get_view(path):
    """The view whose folder holds a file, "common", or None."""
    return path.parts[1] if path.parts[0] == "views" and len(path.parts) > 2 else None


def views_keep_to_their_folders(src):
    for name, header in list_includes(src):
        if get_view(name) and get_view(header) not in {None, "common", get_view(name)}:
            yield f"{name} includes {header}, of another view"


def find_in_views(src, pattern):
    for name, text in read_sources(src).items():
        if name.parts[0] == "views":
            for word in sorted(set(re.findall(rf"\b(?:{pattern})\b", text))):
                yield name, word


def views_only_paint(src):
    for name, word in find_in_views(src, f"{SOLVING}|{THREADING}"):
        yield f"{name} uses {word}, but a view neither solves nor starts a thread"


def one_file_hides_the_answer(src):
    for name, _ in find_in_views(src, "concealed"):
        if name != Path("views/jug-view.c"):
            yield f"{name} mentions concealed, which is for views/jug-view.c to decide"


def include(header):
    return f'#include "{header}"\n'


# For each rule, sources that break it once, in the last file named.
BREACHES = {
    layers_use_only_those_below: [
        {"core/a.c": include("explain/jug-words.h")},
        {"core/deep/a.h": "#  include <cairo.h>"},
        {"app/b.h": "", "core/a.c": include("../app/b.h")},
        {"app/b.h": "", "core/a.c": include("core/../app/b.h")},
        {"explain/a.c": "#include <pango/pangocairo.h>"},
        {"draw/a.c": include("core/jug-puzzle.h")},
        {"draw/a.c": include("explain/jug-words.h")},
        {"views/a.c": include("export/jug-export.h")},
        {"views/a.c": include("model/jug-play.h")},
        {"export/a.c": "#include <gdk/gdk.h>"},
        {"model/a.c": "#include <cairo-pdf.h>"},
        {"model/a.c": include("views/jug-view.h")},
        {"cli/a.c": "#include <gtk/gtk.h>"},
        {"cli/a.c": "#include <adwaita.h>"},
        {"app/a.c": include("cli/jug-print.h")},
        {"extra/a.c": ""},
    ],
    file_names_are_unique: [{"app/a.c": "", "core/deep/a.c": ""}],
    public_types_are_unique: [
        {"app/a.h": "typedef struct _JugA JugA;", "core/b.h": text}
        for text in [
            "typedef struct\n{\n  struct { int x; } y;\n} JugA;",
            "typedef enum { JUG_X } JugA;",
            "typedef void (*JugA) (int x);",
            "typedef int JugA[2];",
            "G_DECLARE_FINAL_TYPE (JugA, jug_a, JUG, A, GObject)",
        ]
    ] + [{"app/a.h": "typedef int JugA;", "core/b.c": "typedef long JugA;"}],
    includes_have_no_cycle: [
        {"app/a.h": "", "app/b.h": "", "app/a.c": include("app/b.h"), "app/b.c": include("a.h")},
        {"app/a.h": include("b.h"), "app/b.h": include("c.h"), "app/c.h": include("a.h")},
    ],
    views_keep_to_their_folders: [
        {"views/map/a.c": include("views/clock/b.h")},
        {"views/clock/b.h": "", "views/map/a.c": include("../clock/b.h")},
        {"views/common/a.c": include("views/clock/b.h")},
    ],
    views_only_paint: [
        {"views/map/a.c": "outcome = jug_solve (puzzle, NULL, NULL);"},
        {"views/map/a.c": "space = jug_space_new (puzzle, 9, NULL);"},
        {"views/a.c": 'g_thread_new ("/*", run, "*/");'},
        {"views/a.c": "g_task_run_in_thread (task, run);"},
    ],
    one_file_hides_the_answer: [
        {"views/jug-view.c": "scene->concealed", "views/map/a.c": "scene->concealed"},
    ],
}


class Layers(unittest.TestCase):
    maxDiff = None

    def test_every_layer_is_there(self):
        self.assertEqual({path.name for path in SRC.iterdir() if path.is_dir()}, set(MAY_USE))

    def test_sources_keep_each_rule(self):
        for rule in BREACHES:
            with self.subTest(rule.__name__):
                self.assertEqual(list(rule(SRC)), [])

    def test_each_rule_can_fail(self):
        for rule, cases in BREACHES.items():
            for files in cases:
                with self.subTest(files), tempfile.TemporaryDirectory() as folder:
                    src = Path(folder)
                    for name, text in files.items():
                        (src / name).parent.mkdir(parents=True, exist_ok=True)
                        (src / name).write_text(text)
                    self.assertEqual([fault.split()[0] for fault in rule(src)], [list(files)[-1]])


if __name__ == "__main__":
    unittest.main()
