import subprocess

import pyatspi
from desktop import DesktopTest, output, press, wait_for

# X key codes name places; the letters are those of a US keyboard.
PLACES = {"W": 25, "A": 38, "S": 39, "D": 40, "H": 43, "J": 44, "K": 45, "L": 46}
WAYS = dict(zip(PLACES, ["Up", "Left", "Down", "Right", "Left", "Down", "Up", "Right"]))
KEY_1, KEY_2, KEY_6, KEY_R, KEY_U, KEY_N, KEY_COMMA, CONTROL = 10, 11, 15, 27, 30, 57, 59, 37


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

    def use_layout(self, layout):
        self.addCleanup(output, "setxkbmap", "us", "-variant", "")
        output("setxkbmap", *layout.split())

    def test_layouts_switched_mid_game(self):
        self.open_lone_tile()
        for layout in ["us", "ru", "fr", "de", "gr"]:
            with self.subTest(layout):
                self.use_layout(layout)
                self.play_every_letter()

    def test_dvorak_goes_by_the_letter_typed(self):
        self.use_layout("us -variant dvorak")
        self.open_lone_tile()
        for letter, way in WAYS.items():
            self.expect(letter.lower(), way + ".")
            self.expect("u", "Move 1 undone.")
        self.expect("t", "Hint: ")

    def test_speed_keys_in_the_row_of_digits(self):
        self.open_game("--lang", "en", "--position", "2" + ",0" * 63)

        def is_chosen(speed):
            return any(
                node.name == speed and node.getState().contains(pyatspi.STATE_CHECKED)
                for node in self.nodes()
            )

        self.expect("p", "Stop")
        for layout, key, speed in [("cz", KEY_1, "4×"), ("fr", KEY_6, "1×")]:
            self.use_layout(layout)
            press(key)
            wait_for(lambda speed=speed: is_chosen(speed), speed)

    def test_shortcuts_under_cyrillic(self):
        self.use_layout("ru")
        self.open_lone_tile()
        self.expect(f"{CONTROL}+{KEY_COMMA}", "Language")
        self.expect(f"{CONTROL}+{KEY_N}", "Row 1: ")

    def test_scrolling_over_the_board_moves(self):
        self.open_lone_tile()
        cell = next(node for node in self.nodes() if node.name.startswith("8, row 2"))
        box = cell.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
        output("xdotool", "mousemove", str(box.x + 9), str(box.y + 9), "click", "6")
        wait_for(lambda: self.saved_game()["moves"] == 1, "a move")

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
