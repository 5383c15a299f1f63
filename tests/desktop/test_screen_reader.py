import contextlib
import os
import re

import pyatspi
from desktop import DesktopTest, press, wait_for

CELL = re.compile(r"(\d+|Empty), row (\d), column (\d)")


def can_slide(lines):
    return any(b and a in (0, b) for line in lines for a, b in zip(line, line[1:]))


def choose_move(rows):
    columns = list(zip(*rows))
    ways = {
        "Left": rows,
        "Down": [column[::-1] for column in columns],
        "Right": [row[::-1] for row in rows],
        "Up": columns,
    }
    return next((key for key, lines in ways.items() if can_slide(lines)), None)


class ScreenReaderTest(DesktopTest):
    def read_board(self):
        rows = [[None] * 4 for _ in range(4)]
        for cell in filter(None, map(CELL.fullmatch, self.names())):
            rows[int(cell[2]) - 1][int(cell[3]) - 1] = 0 if cell[1] == "Empty" else int(cell[1])
        return rows

    def test_a_whole_game_from_the_tree_alone(self):
        self.open_game("--seed", "5", "--lang", "en")
        moves = 0
        rows = self.read_board()
        while key := choose_move(rows):
            press(key)
            moves += 1
            told = wait_for(
                lambda key=key, before=rows: (
                    self.read_board() != before
                    and [name for name in self.names() if name.startswith(key + ".")]
                ),
                f"move {moves}",
            )[0]
            rows = self.read_board()
            value, row, column = map(int, re.search(r"New (\d)\D+(\d)\D+(\d)", told).groups())
            self.assertEqual(rows[row - 1][column - 1], value)

        saved = self.saved_game()
        self.assertEqual((saved["moves"], saved["over"]), (moves, True))
        self.assertTrue(told.endswith(f"Game over. Score {saved['score']}."), told)
        self.assertIn(f"Score: {saved['score']:,}", self.names())
        print(f"{moves} moves, score {saved['score']}")

        new_game = next(node for node in self.nodes() if node.name == "New game")
        self.assertEqual(new_game.getRole(), pyatspi.ROLE_PUSH_BUTTON)
        new_game.queryAction().doAction(0)
        wait_for(lambda: "Score: 0" in self.names(), "a new game")

    def test_orca_speaks_the_game(self):
        # Its log goes to a terminal, because it writes to a file only in large blocks.
        reading, writing = os.openpty()
        os.set_blocking(reading, False)
        self.start("orca", "--debug-file", os.ttyname(writing))
        log = bytearray()

        def speaks(words):
            with contextlib.suppress(BlockingIOError):
                while True:
                    log.extend(os.read(reading, 1 << 16))
            return re.search(f"SPEECH OUTPUT: '.*{re.escape(words)}", log.decode(errors="replace"))

        wait_for(lambda: speaks("Screen reader on"), "Orca to start")
        # Seeded, because a new 4 beside the old one would change what is said.
        self.open_game("--seed", "2", "--lang", "en", "--position", "1024,1024,0/4,0,0/8,0,0")
        for key, words in [
            ("r", "Row 1: 1024, 1024, empty."),
            ("Up", "Can't move up."),
            ("Up", "Can't move up."),
            ("Left", "You made 2048!"),
            ("Return", "Board, 3 by 3"),
            ("Right", "Right. New "),
            ("F1", "Help"),
            ("Tab", "Back"),
        ]:
            speaks("")
            log.clear()
            press(key)
            wait_for(lambda words=words: speaks(words), f"Orca to say: {words}")
