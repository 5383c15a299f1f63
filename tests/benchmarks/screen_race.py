#!/usr/bin/python3
"""Black-box race of X11 2048 games driven by arrow keys.

  screen_race.py [--budget 40] [--shots DIR] 'command one' 'env A=b command two' ...

Prints one JSON line per command; exits 1 if a command never painted or never
answered a key. Needs Xvfb and python3-xlib. Commands are split like a shell
would, but no shell is run.

Method: a private Xvfb (no window manager, no D-Bus, software rendering) whose
framebuffer is read through mmap. Each command has a throw-away HOME and one
discarded warm-up launch. Rounds are interleaved (AB, BA, ...) until the budget
is spent.
  first_paint_ms   exec -> first frame that looks like the settled window (80% of
                   its pixels, and half of those outside its commonest colour),
                   so a blank window does not count as a board
  settled_ms       exec -> last change of the opening animation
  launch_cpu_ms    CPU used by the process tree until then
  key_to_pixel_ms  XTEST key press on a still screen -> first changed pixel
  key_to_still_ms  the same press -> last changed pixel (all animations done)
  key_cpu_ms       CPU per key
  pss_mb, rss_mb   process tree, after the keys (PSS falls if another running
                   program shares the same libraries)
  idle_cpu_pct     percent of one core over one second, from a second after the keys
A game that animates for ever has never_still > 0: its key times mean nothing.
Only descendants of this script are signalled, each by pid.
"""

import argparse
import collections
import ctypes
import json
import mmap
import os
import select
import shlex
import signal
import statistics
import struct
import subprocess
import sys
import tempfile
import time

from Xlib import XK, X, display, error
from Xlib.ext import xtest

W, H, ROOT_COLOUR = 1280, 1024, 0xFF00FF
ARROWS = ["Left", "Down", "Right", "Up"]
now = time.monotonic


def descendants(skip=()):
    """Live or zombie pids below this script (orphans return to it: it is a subreaper)."""
    children = collections.defaultdict(list)
    for name in filter(str.isdigit, os.listdir("/proc")):
        try:
            with open(f"/proc/{name}/stat") as f:
                children[int(f.read().rpartition(")")[2].split()[1])].append(int(name))
        except (OSError, IndexError):
            pass
    found, todo = [], [os.getpid()]
    while todo:
        new = [p for p in children[todo.pop()] if p not in skip]
        found += new
        todo += new
    return found


def end_descendants(skip=()):
    for sig in (signal.SIGTERM, signal.SIGKILL):
        for pid in descendants(skip):
            try:
                os.kill(pid, sig)
            except ProcessLookupError:
                pass
        until = now() + 0.7
        while now() < until:
            left = descendants(skip)
            if not left:
                return
            for pid in left:
                try:
                    os.waitpid(pid, os.WNOHANG)
                except ChildProcessError:
                    pass
            time.sleep(0.01)


def cpu_seconds(pids):
    total = 0.0
    for pid in pids:
        try:
            total += time.clock_gettime((~pid << 3) | 2)  # clock_getcpuclockid(pid)
        except OSError:
            pass
    return total


def memory_mb(pids, field):
    total = 0
    for pid in pids:
        try:
            with open(f"/proc/{pid}/smaps_rollup") as f:
                total += sum(int(line.split()[1]) for line in f if line.startswith(field + ":"))
        except OSError:
            pass
    return total / 1024


class Screen:
    def __init__(self, tmp, first):
        for number in range(first, first + 4):
            if os.path.exists(f"/tmp/.X11-unix/X{number}"):
                continue
            r, w = os.pipe()
            self.server = subprocess.Popen(
                [
                    "Xvfb",
                    f":{number}",
                    "-displayfd",
                    str(w),
                    "-screen",
                    "0",
                    f"{W}x{H}x24",
                    "-fbdir",
                    tmp,
                    "-nolisten",
                    "tcp",
                    "-nocursor",
                ],
                pass_fds=[w],
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
            os.close(w)
            ready = select.select([r], [], [], 10)[0] and os.read(r, 16)
            if ready:
                break
            os.close(r)
        else:
            sys.exit(f"no free display in :{first}-:{first + 3}")
        self.name = f":{number}"
        self.x = display.Display(self.name)
        self.root = self.x.screen().root
        self.root.change_attributes(background_pixel=ROOT_COLOUR)
        self.root.clear_area(0, 0, W, H)
        self.root.warp_pointer(W - 1, H - 1)
        self.x.sync()
        with open(f"{tmp}/Xvfb_screen0", "rb") as f:
            self.fb = mmap.mmap(f.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack(">25I", self.fb[:100])  # XWD header
        self.start, self.stride = header[0] + header[19] * 12, header[12]

    def rows(self, step, box=(0, 0, W, H)):
        x0, y0, x1, y1 = box
        return b"".join(
            self.fb[(o := self.start + y * self.stride) + x0 * 4 : o + x1 * 4]
            for y in range(y0, y1, step)
        )

    def focus_largest(self):
        found = []
        for win in self.root.query_tree().children:
            try:
                if win.get_attributes().map_state == X.IsViewable:
                    found.append((win.get_geometry(), win))
            except error.XError:
                pass
        if not found:
            raise RuntimeError("window disappeared")
        g, win = max(found, key=lambda item: item[0].width * item[0].height)
        win.set_input_focus(X.RevertToPointerRoot, X.CurrentTime)
        self.x.sync()
        return max(g.x, 0), max(g.y, 0), min(g.x + g.width, W), min(g.y + g.height, H)

    def tap(self, key):
        code = self.x.keysym_to_keycode(XK.string_to_keysym(key))
        xtest.fake_input(self.x, X.KeyPress, code)
        xtest.fake_input(self.x, X.KeyRelease, code)
        self.x.flush()

    def wait_still(self, box, quiet, limit=1.5):
        """Time of the last change, or None if the picture never came to rest."""
        begin = changed = now()
        last = self.rows(4, box)
        while now() - changed < quiet:
            if now() - begin > limit:
                return None
            time.sleep(0.008)
            if (frame := self.rows(4, box)) != last:
                last, changed = frame, now()
        return changed

    def save(self, path):
        from PIL import Image

        Image.frombytes("RGB", (W, H), self.rows(1), "raw", "BGRX").save(path)


def sample(frame):
    return [p & 0xFFFFFF for p in memoryview(frame).cast("I")[::8]]


def watch_launch(screen, started, deadline):
    frames, last, has_content, content_since = [], None, False, None
    while now() < deadline:
        frame, t = screen.rows(12), now()
        if frame != last:
            last = frame
            frames.append((t - started, sample(frame)))
            has_content = len(set(frames[-1][1])) >= 5
            content_since = (content_since or t) if has_content else None
        if has_content and (t - started - frames[-1][0] > 0.35 or t - content_since > 3):
            break
        time.sleep(0.003)
    if not has_content:
        raise RuntimeError("nothing was painted in time")
    final = frames[-1][1]
    window = [i for i, p in enumerate(final) if p != ROOT_COLOUR]
    commonest = collections.Counter(final[i] for i in window).most_common(1)[0][0]
    detail = [i for i in window if final[i] != commonest]

    def alike(pixels, where):
        return sum(pixels[i] == final[i] for i in where) / len(where)

    painted = next(t for t, p in frames if alike(p, window) >= 0.8 and alike(p, detail) >= 0.5)
    return painted, frames[-1][0]


def run_once(screen, command, home, out, keys, deadline, shot=None):
    env = {
        k: v
        for k, v in os.environ.items()
        if not k.startswith("XDG_") and k not in ("WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }
    env.update(
        DISPLAY=screen.name,
        HOME=home,
        XDG_RUNTIME_DIR=home,
        NO_AT_BRIDGE="1",
        DBUS_SESSION_BUS_ADDRESS="disabled:",
        PATH=env.get("PATH", "") + ":/usr/games",
    )
    others = (screen.server.pid,)
    try:
        started = now()
        subprocess.Popen(
            shlex.split(command),
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        painted, settled = watch_launch(screen, started, min(started + 10, deadline))
        if not keys:
            return
        pids = descendants(others)
        out["first_paint_ms"].append(painted * 1e3)
        out["settled_ms"].append(settled * 1e3)
        out["launch_cpu_ms"].append(cpu_seconds(pids) * 1e3)
        box = screen.focus_largest()
        screen.wait_still(box, 0.25)
        for i in range(keys):
            if now() > deadline:
                return
            before, cpu, pressed = screen.rows(3, box), cpu_seconds(pids), now()
            screen.tap(ARROWS[i % 4])
            while (same := screen.rows(3, box) == before) and now() - pressed < 0.5:
                time.sleep(0.001)
            if same:  # a move that is not possible, or a dropped key
                out["keys_without_change"].append(1)
                continue
            out["key_to_pixel_ms"].append((now() - pressed) * 1e3)
            if (still := screen.wait_still(box, 0.15)) is None:
                out["never_still"].append(1)
            else:
                out["key_to_still_ms"].append((still - pressed) * 1e3)
            out["key_cpu_ms"].append((cpu_seconds(pids) - cpu) * 1e3)
        time.sleep(1)  # A game may still be syncing its last move to the disk.
        pids = descendants(others)
        cpu, t = cpu_seconds(pids), now()
        time.sleep(1)
        out["idle_cpu_pct"].append(max(0, cpu_seconds(pids) - cpu) / (now() - t) * 100)
        out["pss_mb"].append(memory_mb(pids, "Pss"))
        out["rss_mb"].append(memory_mb(pids, "Rss"))
        if shot:
            screen.save(shot)
    except (OSError, RuntimeError) as problem:
        out["errors"].append(str(problem))
    finally:
        end_descendants(others)
        screen.root.clear_area(0, 0, W, H)
        screen.x.sync()
        screen.wait_still((0, 0, W, H), 0.03)


def summary(command, out):
    result = {"command": command}
    for name in (
        "first_paint_ms",
        "key_to_pixel_ms",
        "pss_mb",
        "idle_cpu_pct",
        "settled_ms",
        "launch_cpu_ms",
        "key_to_still_ms",
        "key_cpu_ms",
        "rss_mb",
    ):
        result[name] = round(statistics.median(out[name]), 1) if out[name] else None
    for name in ("first_paint_ms", "key_to_pixel_ms"):
        result[name + "_range"] = [round(f(out[name]), 1) for f in (min, max) if out[name]]
    result.update(
        launches=len(out["first_paint_ms"]),
        keys=len(out["key_to_pixel_ms"]),
        keys_without_change=len(out["keys_without_change"]),
        never_still=len(out["never_still"]),
        errors=out["errors"],
        load=round(os.getloadavg()[0], 1),
    )
    return result


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("commands", nargs="+")
    parser.add_argument("--budget", type=float, help="seconds in all (default: 20 per command)")
    parser.add_argument("--keys", type=int, default=4, help="key presses per launch")
    parser.add_argument("--display", type=int, default=41, help="first of four displays to try")
    parser.add_argument("--shots", help="directory for one screenshot per command")
    args = parser.parse_args()
    deadline = now() + (args.budget or 20 * len(args.commands))
    ctypes.CDLL(None).prctl(36, 1, 0, 0, 0)  # PR_SET_CHILD_SUBREAPER
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    if args.shots:
        os.makedirs(args.shots, exist_ok=True)
    results = [collections.defaultdict(list) for _ in args.commands]
    with tempfile.TemporaryDirectory(prefix="screen_race.") as tmp:
        try:
            screen = Screen(tmp, args.display)
            order = list(range(len(args.commands)))
            for i in order:
                os.mkdir(f"{tmp}/{i}", 0o700)
                run_once(screen, args.commands[i], f"{tmp}/{i}", results[i], 0, deadline)
            order = [i for i in order if not results[i]["errors"]]
            round_seconds = 0
            while order and now() + round_seconds < deadline:
                began = now()
                for i in order:
                    run_once(
                        screen,
                        args.commands[i],
                        f"{tmp}/{i}",
                        results[i],
                        args.keys,
                        deadline + 1,
                        args.shots and f"{args.shots}/race{i}.png",
                    )
                order.reverse()
                round_seconds = now() - began
            screen.x.close()
        finally:
            end_descendants()
    for command, out in zip(args.commands, results):
        print(json.dumps(summary(command, out)))
    return 0 if all(out["key_to_pixel_ms"] and out["pss_mb"] for out in results) else 1


if __name__ == "__main__":
    sys.exit(main())
