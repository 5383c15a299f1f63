"""Turns the output of several runs of screen_race.py into the table of docs/performance.md.

Each run's lines are the two peers, the game, and the game with OpenGL forced. A ratio is to the
better peer of the same run. Exits with 1 if the median of a ratio misses its limit.
"""

import json
import sys
from statistics import median

# The title, the field, the limit, and the limit with OpenGL.
FIGURES = [
    ("Launch to board, ms", "first_paint_ms", 0.56, None),
    ("Key to first changed pixel, ms", "key_to_pixel_ms", 0.49, None),
    ("Memory (PSS), MB", "pss_mb", 0.55, None),
    ("CPU per move, ms", "key_cpu_ms", 0.29, 1.0),
    ("CPU when idle, %", "idle_cpu_pct", 0, 0),
]


def main():
    lines = list(map(json.loads, sys.stdin))
    first, second, game, opengl = (lines[start::4] for start in range(4))
    launches, keys = (sum(run[name] for run in game) for name in ("launches", "keys"))
    print(f"{len(game)} runs, with {launches} launches and {keys} keys for each game in all")
    peers = f"{first[0]['command']} | {second[0]['command']}"
    print(f"| | {peers} | Twenty48 | Limit | With OpenGL | Limit |")
    print("|---|---|---|---|---|---|---|")
    has_missed = False
    for title, name, *limits in FIGURES:
        cells = [f"{median(run[name] for run in runs):g}" for runs in (first, second)]
        better = [min(one[name], other[name]) for one, other in zip(first, second)]
        for runs, limit in zip((game, opengl), limits):
            value = median(run[name] for run in runs)
            cells.append(f"{value:g}")
            if limit != 0:
                ratios = [run[name] / peer for run, peer in zip(runs, better)]
                value = median(ratios)
                cells[-1] += f" ({value:.3f}; {min(ratios):.2f} to {max(ratios):.2f})"
            cells.append("" if limit is None else str(limit))
            has_missed |= limit is not None and value > limit
        print(f"| {title} | {' | '.join(cells)} |")
    return int(has_missed)


if __name__ == "__main__":
    sys.exit(main())
