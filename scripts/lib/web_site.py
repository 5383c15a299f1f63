"""Puts the web app's site together: web_site.py BUILD_FOLDER. docs/web.md describes its files."""

import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path
from string import Template
from xml.etree import ElementTree as ET

import web_fonts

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
    sources = [*PROJECT.glob("app/**/*.cpp"), *PROJECT.glob("app/**/*.h")]
    sources += [*PROJECT.glob("qml/**/*.qml"), *CATALOGUES]
    text = "".join(sorted({*"".join(file.read_text("utf-8") for file in sources)}))
    fonts = build / f"fonts-{digest([Path(web_fonts.__file__)])}"
    fonts.mkdir(exist_ok=True)
    cut_for = fonts / "characters.txt"
    if not cut_for.exists():
        web_fonts.cut_more(fonts / "more.otf")
    if not cut_for.exists() or cut_for.read_text("utf-8") != text:
        web_fonts.cut_basic(text, fonts)
        cut_for.write_text(text, "utf-8")
    for name in ("regular.otf", "bold.otf"):
        shutil.copy(fonts / name, folder)
    return fonts / "more.otf"


def add_icons(site: Path) -> None:
    shutil.copy(ICON, site / "icon.svg")
    for side in (192, 512):
        draw = ["rsvg-convert", ICON, "--output"]
        subprocess.run([*draw, site / f"icon-{side}.png", f"--width={side}"], check=True)
        # A launcher may cut this one down to a circle.
        inner = side * 3 // 4
        margin = (side - inner) // 2
        layout = [f"--width={inner}", f"--page-width={side}", f"--page-height={side}"]
        layout += [f"--left={margin}", f"--top={margin}", "--background-color=#3a2c26"]
        subprocess.run([*draw, site / f"icon-full-{side}.png", *layout], check=True)


def add_downloads(files: list[Path], site: Path) -> dict[str, str]:
    (site / "downloads").mkdir()
    paths = {file.name: f"downloads/{file.stem}-{digest([file])}{file.suffix}" for file in files}
    for file in files:
        shutil.copy(file, site / paths[file.name])
    return paths


def make_site(build: Path) -> None:
    site = build / "site"
    shutil.rmtree(site, ignore_errors=True)
    folder = site / "version"
    folder.mkdir(parents=True)

    scripts = [file for file in PAGE.glob("*.js") if file.name != "service-worker.js"]
    for file in (
        *scripts,
        PAGE / "page.css",
        build / "bin/twenty48.js",
        build / "bin/twenty48.wasm",
    ):
        shutil.copy(file, folder)
    more_font = add_fonts(build, folder)
    for file in (PAGE / "manifest.webmanifest", build / "NOTICES.txt"):
        shutil.copy(file, site)
    add_icons(site)
    networks = sorted((PROJECT / "core/coach/networks").glob("*.net"))
    # The usual game's comes first.
    networks.sort(key=lambda file: "classic" not in file.name)
    downloads = add_downloads([*networks, more_font], site)

    made = sorted(file for file in site.rglob("*") if file.is_file())
    version = digest([*made, PAGE / "index.html", PAGE / "service-worker.js", *CATALOGUES])
    folder.rename(site / version)
    page = Template((PAGE / "index.html").read_text("utf-8")).substitute(
        version=version,
        translations=json.dumps(page_translations(), ensure_ascii=False),
        downloads=json.dumps(downloads),
    )
    (site / "index.html").write_text(page, "utf-8")

    files = {
        file.relative_to(site).as_posix().replace("index.html", "./"): file.stat().st_size
        for file in sorted([*site.glob("*.*"), *(site / version).iterdir()])
    }
    release = {"version": version, "files": files, "downloads": [*downloads.values()]}
    worker = (PAGE / "service-worker.js").read_text("utf-8")
    (site / "service-worker.js").write_text(
        f"const release = {json.dumps(release)};\n{worker}", "utf-8"
    )


if __name__ == "__main__":
    make_site(Path(sys.argv[1]))
