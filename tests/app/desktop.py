"""Finding a running program and its widgets, as a screen reader does."""

import time

import pyatspi
from gi.repository import GLib


def attempt(find):
    try:
        return find()
    except GLib.GError:  # a widget or a program went away in the middle of the walk
        return None


def wait(find):
    deadline = time.monotonic() + 60
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := attempt(find):
            return found
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.05)


def wait_for_app(pid):
    app = wait(lambda: [app for app in pyatspi.Registry.getDesktop(0)
                        if app is not None and attempt(app.get_process_id) == pid])[0]
    # The cache goes stale, and at-spi2-core 2.46 can overflow the stack in clearing it.
    app.setCacheMask(pyatspi.cache.NONE)
    return app


def walk(node):
    yield node
    for child in node:
        if child is not None:
            yield from walk(child)
