"""Cuts fonts from Noto Sans CJK. `fonts.py FOLDER` puts the two small ones there."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

PROJECT = Path(__file__).resolve().parents[2]
NOTO = Path(os.environ.get("TWENTY48_NOTO_FOLDER", "/usr/share/fonts/opentype/noto"))
SIMPLIFIED_CHINESE = 2
LATIN = [*range(0x20, 0x180), *range(0x2000, 0x2070)]
# Radicals, punctuation, kana and Han; compatibility and full-width forms; the rarer Han.
EAST_ASIAN = [*range(0x2E80, 0xA000), *range(0xF900, 0xFFF0), *range(0x20000, 0x32000)]
GREEK_AND_CYRILLIC = range(0x370, 0x500)
# Qt's own words for Chinese dates and times.
DATE_WORDS = "年月日周星期一二三四五六七八九十上下午"


def cut(weight: str, characters: Iterable[int], family: str, target: Path) -> None:
    source = NOTO / f"NotoSansCJK-{weight}.ttc"
    font = TTFont(source, fontNumber=SIMPLIFIED_CHINESE, recalcTimestamp=False)
    # Its own ellipsis is raised, as in Chinese. This is the one that it has for Latin.
    for table in font["cmap"].tables:
        if ord("…") in table.cmap:
            table.cmap[ord("…")] = "cid63163"
    # Qt Quick draws text unhinted, and only in rows.
    options = subset.Options(hinting=False, layout_features=["kern"], notdef_outline=True)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    for record in font["name"].names:
        if record.nameID == 1:
            record.string = family
    font["CFF "].cff.topDictIndex[0].FamilyName = family
    font.save(target)


def characters_of_game() -> str:
    patterns = ("app/**/*.cpp", "app/**/*.h", "qml/**/*.qml", "translations/*.ts")
    sources = (file for pattern in patterns for file in PROJECT.glob(pattern))
    return "".join(sorted({*"".join(file.read_text("utf-8") for file in sources)}))


def cut_basic(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    characters = {*LATIN, *map(ord, characters_of_game() + DATE_WORDS)}
    for weight in ("Regular", "Bold"):
        cut(weight, characters, "Twenty48", folder / f"{weight.lower()}.otf")


def cut_more(target: Path) -> None:
    cut("Regular", [*EAST_ASIAN, *GREEK_AND_CYRILLIC], "Twenty48 More", target)


if __name__ == "__main__":
    cut_basic(Path(sys.argv[1]))
