"""Turns the output of screen_race.py into the table of docs/performance.md.

Its lines are the two peers, the game, and the game with OpenGL forced. Exits with 1 if the game
misses a limit, which is a ratio to the better peer.
"""

import json
import sys

LIMITS = [
    ("Launch to board, ms", "first_paint_ms", 0.5),
    ("Key to first changed pixel, ms", "key_to_pixel_ms", 0.5),
    ("Memory (PSS), MB", "pss_mb", 0.55),
    ("CPU per move, ms", "key_cpu_ms", 0.3),
    ("CPU when idle, %", "idle_cpu_pct", 0),
]


def main():
    first, second, game, opengl = map(json.loads, sys.stdin)
    print(f"{game['launches']} launches and {game['keys']} keys each")
    print(f"| | {first['command']} | {second['command']} | Twenty48 | Limit | With OpenGL |")
    print("|---|---|---|---|---|---|")
    has_missed = False
    for title, name, limit in LIMITS:
        peer = min(first[name], second[name])
        ours, emulated = (
            f"{run[name]:g}" + (f" ({run[name] / peer:.2f})" if limit else "")
            for run in (game, opengl)
        )
        print(f"| {title} | {first[name]:g} | {second[name]:g} | {ours} | {limit} | {emulated} |")
        has_missed |= game[name] > limit * peer
    return int(has_missed)


if __name__ == "__main__":
    sys.exit(main())
