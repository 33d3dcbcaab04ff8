"""Makes assets/fonts/noto/ from Debian's fonts-noto-cjk and fonts-noto-core.

    apt-get install fonts-noto-cjk fonts-noto-core python3-fonttools
    python3 scripts/make-fonts.py /usr/share/fonts

The whole of Noto Sans CJK is 20 MB a weight, so each file keeps only what the ones before it lack.
None is WOFF2: unpacking a large font makes glibc hold on to that much free memory for each thread, for good.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

SOURCE = Path(sys.argv[1])
TARGET = Path(__file__).parent.parent / "assets/fonts/noto"


def span(first: int, last: int) -> set[int]:
    return set(range(first, last + 1))


def han_in(encoding: str) -> set[int]:
    return {code for code in span(0x3400, 0xFAFF) - span(0xA000, 0xF8FF) if chr(code).encode(encoding, "ignore")}


# Enclosed letters, radicals, punctuation, kana, and full-width and half-width forms.
SIGNS = span(0x2460, 0x24FF) | span(0x2E80, 0x30FF) | span(0x31F0, 0x33FF) | span(0xFE10, 0xFE6F) | span(0xFF00, 0xFFEF)
JAPANESE = SIGNS | span(0x1F100, 0x1F1AC) | han_in("cp932")
CHINESE = (span(0x3100, 0x312F) | han_in("gb2312") | han_in("big5hkscs") | han_in("euc_jis_2004")) - JAPANESE
KOREAN = span(0x3130, 0x318F) | span(0xAC00, 0xD7A3)

# Each one's place in the collection, and its characters.
CJK = {"JP": (0, JAPANESE), "KR": (1, KOREAN), "SC": (2, CHINESE)}
WHOLE = """SansCherokee SansEthiopic SansGujarati SansGurmukhi SansJavanese SansKannada SansKhmer SansMalayalam SansMath
SansMyanmar SansOriya SansSinhala SansSymbols2 SansTelugu SansThaana SansYi SerifTibetan""".split()


def save(font: TTFont, characters: set[int], features: list[str], name: str) -> None:
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=features, name_IDs=["*"], notdef_outline=True))
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    font.save(TARGET / name)


TARGET.mkdir(exist_ok=True)
for name in WHOLE:
    font = TTFont(SOURCE / f"truetype/noto/Noto{name}-Regular.ttf", recalcTimestamp=False)
    save(font, set(font.getBestCmap()), ["*"], f"Noto{name}-Regular.ttf")
for region, (place, characters) in CJK.items():
    for weight in ["Regular", "Bold"]:
        path = SOURCE / f"opentype/noto/NotoSansCJK-{weight}.ttc"
        font = TTFont(path, fontNumber=place, recalcTimestamp=False, recalcBBoxes=False)
        save(font, characters, ["ccmp", "kern"], f"NotoSans{region}-{weight}.otf")
