"""Puts the web app's site together: web_site.py BUILD_FOLDER. docs/web.md describes its files."""

import base64
import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path
from string import Template
from xml.etree import ElementTree as ET

import fonts

PROJECT = Path(__file__).resolve().parents[2]
PAGE = PROJECT / "app/web"
ICON = PROJECT / "app/packaging/icons/twenty48.svg"
CATALOGUES = sorted((PROJECT / "translations").glob("*.ts"))


def digest(files: list[Path]) -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


def page_translations() -> dict[str, dict[str, str]]:
    """The words of cover.js, by language."""
    return {
        catalogue.stem.split("_")[1]: {
            message.findtext("source", ""): message.findtext("translation", "")
            for message in ET.parse(catalogue).iterfind("context[name='cover']/message")
        }
        for catalogue in CATALOGUES
    }


def add_fonts(build: Path, folder: Path) -> Path:
    """Returns the large font. Cutting takes a while, so the results are kept in the build."""
    text = fonts.characters_of_game()
    kept = build / f"fonts-{digest([Path(fonts.__file__)])}"
    kept.mkdir(exist_ok=True)
    cut_for = kept / "characters.txt"
    if not cut_for.exists():
        fonts.cut_more(kept / "more.otf")
    if not cut_for.exists() or cut_for.read_text("utf-8") != text:
        fonts.cut_basic(kept)
        cut_for.write_text(text, "utf-8")
    for name in ("regular.otf", "bold.otf"):
        shutil.copy(kept / name, folder)
    return kept / "more.otf"


def add_icons(site: Path) -> None:
    for side in (192, 512):
        draw = ["rsvg-convert", ICON, "--output"]
        subprocess.run([*draw, site / f"icon-{side}.png", f"--width={side}"], check=True)
        # A launcher may cut this one down to a circle.
        inner = side * 3 // 4
        margin = (side - inner) // 2
        layout = [f"--width={inner}", f"--page-width={side}", f"--page-height={side}"]
        layout += [f"--left={margin}", f"--top={margin}", "--background-color=#3a2c26"]
        subprocess.run([*draw, site / f"icon-full-{side}.png", *layout], check=True)


def sha256(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def minified(name: str, *options: str) -> str:
    command = ["esbuild", name, "--minify", "--log-level=warning", *options]
    return subprocess.run(command, cwd=PAGE, check=True, stdout=subprocess.PIPE).stdout.decode()


def bundled(name: str) -> str:
    return minified(name, "--bundle", "--target=es2021")


def describe(files: dict[str, Path], site: Path) -> dict[str, dict[str, str | int]]:
    """As app/web/release.d.ts has them."""
    return {
        name: {
            "path": file.relative_to(site).as_posix(),
            "size": file.stat().st_size,
            "sha256": sha256(file.read_bytes()),
        }
        for name, file in files.items()
    }


def add_downloads(files: list[Path], site: Path) -> dict[str, Path]:
    (site / "downloads").mkdir()
    return {
        file.name: shutil.copy(file, site / f"downloads/{file.stem}-{digest([file])}{file.suffix}")
        for file in files
    }


def add_page(site: Path, version: str, start: str) -> None:
    """With its style and scripts inside it, so that a start waits for as few files as can be."""
    scripts = [minified("cover.js", "--target=es5"), start]
    page = Template((PAGE / "index.html").read_text("utf-8")).substitute(
        version=version,
        translations=json.dumps(page_translations(), ensure_ascii=False),
        style=f"<style>{minified('page.css')}</style>",
        scripts="".join(f"<script>{script}</script>" for script in scripts),
        script_hashes=" ".join(f"'sha256-{sha256(script.encode())}'" for script in scripts),
    )
    (site / "index.html").write_text(page, "utf-8")


def make_site(build: Path) -> None:
    site = build / "site"
    shutil.rmtree(site, ignore_errors=True)
    folder = site / "version"
    folder.mkdir(parents=True)

    shutil.copy(build / "bin/twenty48.wasm", folder)
    shutil.copy(ICON, folder / "icon.svg")
    more_font = add_fonts(build, folder)
    for file in (PAGE / "manifest.webmanifest", build / "NOTICES.txt"):
        shutil.copy(file, site)
    add_icons(site)
    (build / "bin/coach-worker.js").write_text(bundled("coach-worker.js"), "utf-8")
    coach = [build / "bin" / name for name in ("coach-worker.js", "coach.wasm", "coach_simd.wasm")]
    networks = sorted((PROJECT / "core/coach/networks").glob("*.net"))
    downloads = describe(add_downloads([*coach, *networks, more_font], site), site)

    runtime = build / "bin/twenty48.js"
    made = sorted(file for file in site.rglob("*") if file.is_file())
    version = digest([*made, runtime, *sorted(PAGE.iterdir()), *CATALOGUES, Path(__file__)])
    folder = folder.rename(site / version)

    program = describe({file.name: file for file in sorted(folder.iterdir())}, site)
    facts = {"version": version, "program": program, "downloads": downloads}
    release = f"const release = {json.dumps(facts)};\n"
    add_page(site, version, f"{release}{runtime.read_text('utf-8')}\n{bundled('start.js')}")
    (site / "service-worker.js").write_text(release + bundled("service-worker.js"), "utf-8")


if __name__ == "__main__":
    make_site(Path(sys.argv[1]))
