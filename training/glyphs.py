"""Digits and letters from openly licensed typefaces, each as ink cropped to its own bounds."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

FONT_FOLDERS = (Path("/usr/share/fonts"), Path("/usr/share/texmf/fonts"))
LETTERS = "ACEFHKMNPRUVWXY#@&%"

# Newspapers and apps mostly use a few plain faces, so those are listed more than once.
PRINTED = (
    *("texgyreheros-*", "LiberationSans-*", "Roboto-*") * 3,
    *("texgyreheroscn-*", "texgyreadventor-*", "texgyrebonum-*", "texgyrepagella-*"),
    *("texgyreschola-*", "texgyretermes-*", "LiberationSerif-*", "LiberationMono-*"),
    *("RobotoCondensed-*", "RobotoSlab-*", "OpenSans-*", "Lato-*", "Inter-*", "Cabin-*"),
    *("DejaVuSans-*", "DejaVuSerif-*", "DejaVuSansMono-*", "NotoSans-*", "NotoSerif-*"),
    *("Carlito-*", "Caladea-*", "CharisSIL-*", "OldStandard-*", "B612-*", "Cantarell-*"),
    *("Comfortaa-*", "Quicksand-*", "FiraCode-*", "LeagueSpartan-*"),
    *("LinLibertine_R*", "LinBiolinum_R*", "EBGaramond12-Regular*"),
)
HANDWRITTEN = (
    *("ComicNeue-*", "Breip*", "BecauseWe*", "Humor-Sans*", "Kristi*", "KleeOne-*"),
    *("setofont.*", "YOzRN_.*", "YuseiMagic-*", "kiloji*", "DancingScript-*"),
)

Face = dict[str, Image.Image]


def cropped(ink: Image.Image) -> Image.Image:
    return ink.crop(ink.getbbox())


def face(path: Path) -> Face:
    font = ImageFont.truetype(path, 64)
    glyphs = {}
    for character in "0123456789" + LETTERS:
        ink = Image.new("L", (128, 128))
        ImageDraw.Draw(ink).text((64, 64), character, fill=255, font=font, anchor="mm")
        glyphs[character] = cropped(ink)
    return glyphs


def families(patterns: tuple[str, ...]) -> list[list[Face]]:
    """The faces of each family. Upright ones count four times, since italics are rare in grids."""
    found = []
    for pattern in patterns:
        paths = sorted(path for folder in FONT_FOLDERS for path in folder.rglob(pattern))
        if not paths:
            raise SystemExit(f"No typeface matches {pattern}: install those in fonts.txt.")
        slanted = [any(word in path.name.lower() for word in ("ita", "obl")) for path in paths]
        faces = [[face(path)] * (1 if slant else 4) for path, slant in zip(paths, slanted, strict=True)]
        found.append([one for copies in faces for one in copies])
    return found
