"""The real program on a real X server, for the tests that scripts/checks/desktop runs."""

import json
import os
import subprocess
import tempfile
import time
import unittest

import pyatspi
from gi.repository import GLib

PROGRAMS = os.environ["TWENTY48_PROGRAMS"]


def output(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def wait_for(find, what):
    deadline = time.monotonic() + 20
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := find():
            return found
        time.sleep(0.02)
    raise AssertionError(f"gave up waiting for {what}")


def press(*keys):
    """Keys by name, or by their X key code."""
    output("xdotool", "key", *map(str, keys))


class DesktopTest(unittest.TestCase):
    def start(self, *command, **environment):
        process = subprocess.Popen(command, env=os.environ | environment)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def open_game(self, *options, **environment):
        self.folder = self.enterContext(tempfile.TemporaryDirectory())
        game = self.start(
            f"{PROGRAMS}/twenty48", "--data-dir", self.folder, *options, **environment
        )
        self.tree = wait_for(
            lambda: next(
                (
                    application
                    for application in pyatspi.Registry.getDesktop(0)
                    if application and application.get_process_id() == game.pid
                ),
                None,
            ),
            "the game on the accessibility bus",
        )
        wait_for(
            lambda: any(node.getState().contains(pyatspi.STATE_FOCUSED) for node in self.nodes()),
            "the board to take the keys",
        )

    def nodes(self, parent=None):
        """All that a screen reader can find, in its order."""
        for node in parent or self.tree:
            if node is not None:
                node.clearCache()
                if node.getState().contains(pyatspi.STATE_SHOWING):
                    yield node
                    yield from self.nodes(node)

    def names(self):
        return [node.name for node in self.nodes()]

    def saved_game(self):
        return json.loads(
            output(f"{PROGRAMS}/twenty48-cli", "show", "--json", "--data-dir", self.folder)
        )
