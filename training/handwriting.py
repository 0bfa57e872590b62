"""Handwritten digits: MNIST's, and strokes drawn as European and other hands form them."""

import math
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter
from skimage.morphology import skeletonize

from glyphs import cropped

# Ways to write each digit. A point is two digits, x then y, on a lattice of 0 to 9. A curve runs
# through the points, `,` makes a corner, and `/` lifts the pen.
FORMS = {
    1: (
        *("50 55 59", "50 55 59", "23 42 60, 60 65 69", "15 43 70, 70 65 69", "06 43 70, 70 75 79"),
        *("32 50, 50 55 59", "22 50, 50 55 59/29 89", "14 42 60, 60 65 69/39 99", "24 53 70, 70 65 59"),
        *("07 34 60, 60 65 79", "13 33 51 60, 60 55 59", "24 42 50, 50 55 68/09 48 97"),
    ),
    2: (
        *("22 30 60 72 55 19, 19 59 99", "12 40 71 64 38 19 07 37 69 98", "21 50 72 46 19, 19 48 88"),
        *("10 50 80, 80 45 19, 19 59 99", "33 21 40 71 65 39 18 26 58 99", "21 50 61 45 18 39 88"),
        *("11 40 62 56 29 08 26 57 89", "20 50 62 36 28 49 98"),
    ),
    3: (
        *("21 50 71 63 34, 34 75 87 59 18", "10 80, 80 34, 34 75 87 59 18", "21 50 71 44, 44 75 77 49 19"),
        *("11 40 61 53 34 65 77 49 18", "12 40 71 63 44, 44 75 87 69 39 17", "20 60 71 34, 34 64 86 68 29"),
    ),
    4: (
        *("60 06, 06 96/60 69", "20 13 15, 15 55 95/70 75 79", "40 23 06, 06 56 96/63 66 69"),
        *("50 23 16 46 95/64 59", "10 14 35 64 71, 71 75 79", "69 65 60, 60 33 06, 06 96"),
        *("40 15, 15 55 85/72 66 59", "30 14 16 46 86/64 67 69", "50 24 07, 07 47 96/55 59"),
        *("20 13 15 45 74, 73 76 69", "40 13 05 35 75, 74 57 59"),
    ),
    5: (
        *("80 30, 30 24, 24 53 85 78 49 18", "30 24, 24 54 76 68 39 18/30 60 90", "80 40 22 34 66 68 39 18"),
        *("20 23 24 54 76 59 19/21 90", "90 50 31, 31 23 45 67 49 08", "31 24, 24 64 87 59 28/40 90"),
        *("30 23 44 66 58 29 17/41 70 90",),
    ),
    6: (
        *("70 41 15 28 59 87 65 35 17", "60 32 16 39 78 75 45 27", "50 23 17 49 77 65 46 39"),
        *("81 60 22 16 39 78 86 54 16", "60 34 27 39 68 76 56 28", "40 14 17 49 87 75 46 48"),
    ),
    7: (
        *("10 50 80, 80 55 39", "10 50 80, 80 55 39/25 85", "10 50 80, 80 65 49/35 94"),
        *("12 10, 10 50 80, 80 64 49", "11 40 70, 70 65 49/16 55 94", "01 20 41 70, 70 55 39/25 85"),
        *("11 50 71 65 59/35 95", "12 10, 10 80, 80 49/35 85", "20 50 70, 70 64 59, 59 46 35, 35 94"),
        *("11 40 71 65 59",),
    ),
    8: (
        *("71 50 21 33 66 78 49 18 36 63 71", "44 22 40 71 63 44 17 39 78 76 44"),
        *("60 30 22 55 68 39 17 44 81", "50 22 44 72 50/44 17 49 87 44", "70 40 32 55 57 39 28 45 72 60"),
        *("80 54 17 29 58 55 32 40 71",),
    ),
    9: (
        *("71 50 21 13 35 64 71, 71 75 79", "71 50 21 13 44 73 81, 81 76 59 18"),
        *("70 40 12 24 53 71, 71 65 49", "71 40 12 34 63 71, 71 75 68 39 17"),
        *("64 34 12 40 71 75 58 29", "80 50 22 34 63 81, 81 66 49 19 07", "60 30 12 24 53 61, 61 65 68 79"),
    ),
}  # fmt: skip

Point = tuple[float, float]


def curve(points: list[Point]) -> list[Point]:
    """A Catmull-Rom spline through the points."""
    p = np.array([points[0], *points, points[-1]])
    a, b, c, d = p[:-3, None], p[1:-2, None], p[2:-1, None], p[3:, None]
    t = np.linspace(0, 1, 6)[None, :, None]
    along = b + t * ((c - a) + t * ((2 * a - 5 * b + 4 * c - d) + t * (3 * (b - c) + d - a))) / 2
    return [(x, y) for x, y in along.reshape(-1, 2).tolist()]


def drawn(digit: int, rng: Random) -> Image.Image:
    """One of the digit's forms, with each point moved and the whole bent."""
    form = rng.choice(FORMS[digit])
    shake, wide = rng.uniform(0.15, 0.5), rng.uniform(4.0, 7.5)
    bend_x, bend_y, waist = rng.gauss(0, 0.5), rng.gauss(0, 0.35), rng.gauss(0, 0.55)
    moved: dict[str, Point] = {}
    for name in form.replace(",", " ").replace("/", " ").split():
        x, y = int(name[0]) + rng.gauss(0, shake), int(name[1]) + rng.gauss(0, shake * 0.8)
        arch = math.sin(y * math.pi / 9)
        x, y = x + bend_x * arch, y + waist * arch + bend_y * math.sin(x * math.pi / 9)
        moved[name] = (16 + x * wide, 14 + y * 7.5)
    ink = Image.new("L", (100, 100))
    pen, width = ImageDraw.Draw(ink), rng.randint(3, 8)
    for stroke in form.replace("/", ",").split(","):
        points = curve([moved[name] for name in stroke.split()])
        pen.line(points, fill=rng.randint(190, 255), width=width, joint="curve")
    return cropped(ink)


class Mnist:
    """The 60,000 training digits of MNIST."""

    def __init__(self, folder: Path) -> None:
        self.images = np.fromfile(folder / "train-images-idx3-ubyte", np.uint8, offset=16).reshape(-1, 28, 28)
        labels = np.fromfile(folder / "train-labels-idx1-ubyte", np.uint8, offset=8)
        self.places = [np.flatnonzero(labels == digit) for digit in range(10)]

    def digit(self, digit: int, rng: Random) -> Image.Image:
        places = self.places[digit]
        ink = Image.fromarray(self.images[places[rng.randrange(len(places))]])
        ink = ink.resize((64, 64), Image.Resampling.BICUBIC)
        if rng.random() < 0.45:
            thinning = rng.randint(40, 220)
            return cropped(ink.point(lambda level: max(0, level * 2 - thinning)))
        # A ballpoint or pencil is much finer than MNIST's strokes.
        spine = skeletonize(np.asarray(ink) > 128)
        spread = Image.fromarray(spine.astype(np.uint8) * 255).filter(ImageFilter.GaussianBlur(rng.uniform(0.7, 1.5)))
        return cropped(spread.point(lambda level: min(255, max(0, level * 5 - 60))))
