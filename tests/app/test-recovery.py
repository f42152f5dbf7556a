#!/usr/bin/python3
"""Ends the real program as a logout or a crash would. usage: THIS PATH/TO/decant"""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path

from desktop import wait, wait_for_app, walk
from gi.repository import Gio, GLib

DECANT = sys.argv.pop(1)
LOGOUT = 1
MANAGER = "org.gnome.SessionManager"
PORTAL = "org.freedesktop.portal"
VERSION = '<property name="version" type="u" access="read"/>'
REQUEST = "/org/freedesktop/portal/desktop/request/test/1"

# GTK 4.8 asks GNOME's session manager to hold up a logout, and GTK 4.22 asks the portal.
INTERFACES = {
    "/org/gnome/SessionManager": f"""<interface name="{MANAGER}">
      <method name="Inhibit"><arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/>
        <arg type="u" direction="out"/></method>
      <method name="Uninhibit"><arg type="u"/></method>
      <method name="RegisterClient"><arg type="s"/><arg type="s"/><arg type="o" direction="out"/>
      </method></interface>""",
    "/org/freedesktop/portal/desktop": f"""<interface name="{PORTAL}.Inhibit">
      <method name="Inhibit"><arg type="s"/><arg type="u"/><arg type="a{{sv}}"/>
        <arg type="o" direction="out"/></method>
      <method name="CreateMonitor"><arg type="s"/><arg type="a{{sv}}"/>
        <arg type="o" direction="out"/></method>
      {VERSION}</interface>
      <interface name="org.freedesktop.host.portal.Registry">
      <method name="Register"><arg type="s"/><arg type="a{{sv}}"/></method>{VERSION}</interface>
      <interface name="{PORTAL}.Settings">
      <method name="ReadAll"><arg type="as"/><arg type="a{{sa{{sv}}}}" direction="out"/></method>
      {VERSION}</interface>""",
    REQUEST: f"""<interface name="{PORTAL}.Request"><method name="Close"/></interface>""",
}
inhibitors = []


def answer(bus, sender, path, interface, method, arguments, call):
    if method == "Inhibit" and interface == MANAGER:
        inhibitors.append(arguments.unpack()[2:])
        call.return_value(GLib.Variant("(u)", (len(inhibitors),)))
    elif method == "Inhibit":
        inhibitors.append((arguments[2]["reason"], arguments[1]))
        call.return_value(GLib.Variant("(o)", (REQUEST,)))
    elif method in ("Uninhibit", "Close"):
        inhibitors.pop()
        call.return_value(None)
    elif method == "Register":
        call.return_value(None)
    elif method == "ReadAll":
        call.return_value(GLib.Variant("(a{sa{sv}})", ({},)))
    else:
        call.return_value(GLib.Variant("(o)", ("/client",)))


def setUpModule():
    """Stands in for the desktop's session manager, on the test's own bus. It has a thread of its
    own, because AT-SPI calls block while the program called may be waiting for an answer."""
    context = GLib.MainContext()
    context.push_thread_default()
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)

    # GTK uses only a portal that the bus says it could start.
    service = Path(os.environ["XDG_RUNTIME_DIR"], "dbus-1/services", f"{PORTAL}.Desktop.service")
    service.parent.mkdir(parents=True, exist_ok=True)
    service.write_text(f"[D-BUS Service]\nName={PORTAL}.Desktop\nExec=/bin/false\n")
    bus.call_sync("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus",
                  "ReloadConfig", None, None, Gio.DBusCallFlags.NONE, -1)
    for path, xml in INTERFACES.items():
        for interface in Gio.DBusNodeInfo.new_for_xml(f"<node>{xml}</node>").interfaces:
            bus.register_object(path, interface, answer, lambda *_: GLib.Variant("u", 3))
    owned = threading.Semaphore(0)
    for name in MANAGER, f"{PORTAL}.Desktop":
        Gio.bus_own_name_on_connection(bus, name, Gio.BusNameOwnerFlags.NONE,
                                       lambda *_: owned.release())
    context.pop_thread_default()

    def serve():
        while True:
            context.iteration(True)

    threading.Thread(target=serve, daemon=True).start()
    owned.acquire()
    owned.acquire()


class Recovery(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.file = self.folder / "Monday.jugs"
        self.file.write_text("7 9 to 8\n")

    def launch(self, *arguments):
        inhibitors.clear()
        self.process = subprocess.Popen([DECANT, *arguments], env={
            **os.environ, "G_DEBUG": "fatal-warnings", "XDG_STATE_HOME": str(self.folder)})
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)
        self.app = wait_for_app(self.process.pid)

    def find(self, name, role=""):
        return wait(lambda: [node for node in walk(self.app)
                             if node.name == name and role in node.getRoleName()])[0]

    def press(self, name):
        self.find(name, "button").queryAction().doAction(0)

    def keys(self, *names):
        subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Decant$",
                        "windowfocus", "--sync"], check=True)
        # Apart, or a key that opens a dialog is never released.
        subprocess.run(["xdotool", "key", *names], check=True)

    def copies(self):
        return list(self.folder.glob("decant/*.unsaved"))

    def edit(self):
        self.launch(self.file)
        self.find("Measure 8 with jugs of 7 and 9")
        self.assertEqual(inhibitors, [])
        self.keys("ctrl+d")
        wait(lambda: inhibitors and self.copies())
        self.assertEqual(inhibitors, [("“Monday” has changes that are not saved.", LOGOUT)])

    def end(self, number):
        self.process.send_signal(number)
        self.assertEqual(self.process.wait(), -number)

    def restore_and_save(self):
        self.launch()
        self.press("Restore")
        wait(lambda: inhibitors)
        self.assertEqual(self.file.read_text(), "7 9 to 8\n")
        self.press("Save Set")
        wait(lambda: not inhibitors and not self.copies())
        self.assertEqual(self.file.read_text(), "7 9 to 8\n7 9 to 8\n")

    def test_logout(self):
        self.edit()
        self.end(signal.SIGTERM)
        self.restore_and_save()

    def test_crash_and_offers_not_taken(self):
        self.edit()
        self.end(signal.SIGKILL)
        self.launch()
        self.find("Restore", "button")
        self.end(signal.SIGKILL)
        self.launch()
        self.press("Not Now")
        self.end(signal.SIGTERM)
        self.restore_and_save()

    def test_discarding_the_offer(self):
        self.edit()
        self.end(signal.SIGKILL)
        self.launch()
        self.press("Discard")
        wait(lambda: not self.copies())
        self.assertEqual(self.file.read_text(), "7 9 to 8\n")

    def test_discarding_on_the_way_out(self):
        self.edit()
        self.keys("ctrl+w")
        self.press("Discard")
        wait(lambda: self.process.poll() is not None)
        self.assertEqual(self.process.returncode, 0)
        self.assertEqual(list(self.folder.glob("decant/*")), [])


unittest.main()
