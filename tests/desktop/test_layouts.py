import subprocess

import pyatspi
from desktop import DesktopTest, output, press, wait_for

# X key codes name places; the letters are those of a US keyboard.
PLACES = {"W": 25, "A": 38, "S": 39, "D": 40, "H": 43, "J": 44, "K": 45, "L": 46}
WAYS = dict(zip(PLACES, ["Up", "Left", "Down", "Right", "Left", "Down", "Up", "Right"]))
KEY_2, KEY_R, KEY_U, KEY_N, CONTROL = 11, 27, 30, 57, 37


class LayoutTest(DesktopTest):
    def open_lone_tile(self, **environment):
        self.open_game("--lang", "en", "--position", "0,0,0/0,8,0/0,0,0", **environment)

    def expect(self, key, words):
        press(key)
        wait_for(lambda: any(name.startswith(words) for name in self.names()), words)

    def play_every_letter(self):
        for letter, place in PLACES.items():
            self.expect(place, WAYS[letter] + ".")
            self.expect(KEY_U, "Move 1 undone.")
        self.expect(KEY_2, "Row 2: empty, 8, empty.")
        self.expect(KEY_R, "Row 1: all empty.")

    def test_layouts_switched_mid_game(self):
        self.addCleanup(output, "setxkbmap", "us")
        self.open_lone_tile()
        for layout in ["us", "ru", "fr", "de", "gr", "us -variant dvorak"]:
            with self.subTest(layout):
                output("setxkbmap", *layout.split())
                self.play_every_letter()

    def test_shortcuts_under_cyrillic(self):
        self.addCleanup(output, "setxkbmap", "us")
        output("setxkbmap", "ru")
        self.open_lone_tile()
        self.expect(f"{CONTROL}+{KEY_N}", "Row 1: ")

    def test_pinyin(self):
        self.start("ibus-daemon", "--panel", "disable", "--emoji-extension", "disable")

        def switch_to_pinyin():
            subprocess.run(["ibus", "engine", "libpinyin"], capture_output=True, check=False)
            engine = subprocess.run(["ibus", "engine"], capture_output=True, check=False)
            return b"libpinyin" in engine.stdout

        wait_for(switch_to_pinyin, "the input method")
        self.open_lone_tile(QT_IM_MODULE="ibus")

        # First show that it does turn letters into Chinese where text is wanted.
        press("ctrl+e")
        wait_for(lambda: "Parent folder" in self.names(), "the file page")

        def types_chinese():
            press("w", "o")
            fields = [node for node in self.nodes() if node.getRole() == pyatspi.ROLE_TEXT]
            if not any(field.getState().contains(pyatspi.STATE_FOCUSED) for field in fields):
                return False
            press("space")
            return wait_for(
                lambda: any("我" in field.queryText().getText(0, -1) for field in fields), "Chinese"
            )

        wait_for(types_chinese, "the name's field")
        press("Escape")
        wait_for(lambda: "Parent folder" not in self.names(), "the page to close")
        self.play_every_letter()
