"""Cuts the web app's fonts from Noto Sans CJK."""

from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

NOTO = Path("/usr/share/fonts/opentype/noto")
SIMPLIFIED_CHINESE = 2
LATIN = [*range(0x20, 0x180), *range(0x2000, 0x2070)]
# Radicals, punctuation, kana and Han; compatibility and full-width forms; the rarer Han.
EAST_ASIAN = [*range(0x2E80, 0xA000), *range(0xF900, 0xFFF0), *range(0x20000, 0x32000)]
# Qt's own words for Chinese dates and times.
DATE_WORDS = "年月日周星期一二三四五六七八九十上下午"


def cut(weight: str, characters: Iterable[int], family: str, target: Path) -> None:
    source = NOTO / f"NotoSansCJK-{weight}.ttc"
    font = TTFont(source, fontNumber=SIMPLIFIED_CHINESE, recalcTimestamp=False)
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


def cut_basic(text: str, folder: Path) -> None:
    # Noto's ellipsis is raised, as in Chinese. Qt's own font has the one for Latin.
    characters = {*LATIN, *map(ord, text + DATE_WORDS)} - {ord("…")}
    for weight in ("Regular", "Bold"):
        cut(weight, characters, "Twenty48", folder / f"{weight.lower()}.otf")


def cut_more(target: Path) -> None:
    cut("Regular", EAST_ASIAN, "Twenty48 More", target)
