"""The shapes of digits: from openly licensed fonts, and from strokes as a pen makes them."""

from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

FONTS = Path("/usr/share/fonts")
HEIGHT = 64

# Each entry is the start of the paths of one family, as Debian installs it.
PRINTED = [
    "fonts-go/Go-",
    "opentype/b612/",
    "opentype/cabin/",
    "opentype/cantarell/",
    "opentype/dosis/",
    "opentype/inter/Inter-",
    "opentype/jura/",
    "opentype/league-spartan/",
    "opentype/play/",
    "opentype/linux-libertine/LinLibertine_R",
    "opentype/linux-libertine/LinBiolinum_R",
    "opentype/urw-base35/NimbusSans-",
    "opentype/urw-base35/NimbusSansNarrow",
    "opentype/urw-base35/NimbusRoman",
    "opentype/urw-base35/NimbusMono",
    "opentype/urw-base35/C059",
    "opentype/urw-base35/P052",
    "opentype/urw-base35/URWGothic",
    "opentype/urw-base35/URWBookman",
    "opentype/yanone-kaffeesatz/",
    "truetype/adf/Gillius",
    "truetype/adf/Universalis",
    "truetype/andika/",
    "truetype/charis/",
    "truetype/clear-sans/",
    "truetype/comfortaa/",
    "truetype/crosextra/Carlito",
    "truetype/crosextra/Caladea",
    "truetype/dejavu/DejaVuSans",
    "truetype/dejavu/DejaVuSerif",
    "truetype/firacode/",
    "truetype/fonts-oldstandard/",
    "truetype/jetbrains-mono/",
    "truetype/liberation/LiberationSans",
    "truetype/liberation/LiberationSerif",
    "truetype/liberation/LiberationMono",
    "truetype/manrope/",
    "truetype/open-sans/",
    "truetype/quicksand/",
    "truetype/roboto/",
    "truetype/tuffy/",
]
WRITTEN = [
    "opentype/bwht/",
    "opentype/comic-neue/",
    "opentype/dancingscript/",
    "truetype/breip/",
    "truetype/fifthhorseman/",
    "truetype/kristi/",
    "truetype/rufscript/",
    "truetype/sjfonts/",
    "truetype/yusei-magic/",
]
# These are never trained on, so that they can measure it.
HELD_OUT = ["truetype/lato/", "truetype/oxygen/", "truetype/paratype/", "truetype/karla/"]

# Ways to write each digit. A stroke is a run of points "xy" on a 10 by 10 field, through which the
# pen curves. It turns a corner where a point comes twice.
STROKES = {
    1: ["50 55 49", "23 50 50 59", "22 50 50 59|29 89", "15 60 60 59"],
    2: ["12 40 71 73 46 19 19 89", "22 50 72 56 29 18 37 69 88"],
    3: ["21 50 72 44 44 76 68 39 18", "10 70 70 34 34 75 78 49 18"],
    4: ["60 06 06 96|60 69", "20 15 15 85|71 69", "40 16 16 86|63 69", "10 14 45 74|70 79"],
    5: ["80 20 20 14 14 53 86 68 39 18", "20 24 24 54 76 58 19|20 90"],
    6: ["70 32 16 39 78 76 45 17", "50 24 27 49 77 65 36"],
    7: ["10 80 80 39", "10 80 80 49|25 85", "12 10 10 80 80 55 49"],
    8: ["71 40 12 44 77 49 17 44 71", "50 22 54 72 50|54 17 49 87 54"],
    9: ["71 40 12 34 72 71 71 69", "71 40 12 35 73 71 71 77 49 18"],
}


@cache
def files_of(family: str) -> list[Path]:
    """The fonts of `family`, without those too thin to print a puzzle in."""
    paths = sorted(FONTS.glob(f"{family.rsplit('/', 1)[0]}/**/*.[ot]tf"))
    paths = [path for path in paths if str(path.relative_to(FONTS)).startswith(family)]
    found = [path for path in paths if "Thin" not in path.name and "Hairline" not in path.name]
    if not found:
        raise FileNotFoundError(f"no font of {family} is installed")
    return found


def pick_font(random: Random, families: list[str]) -> Path:
    """A font of one of `families`. Italics are rare in puzzles, and so they are here."""
    while True:
        font = random.choice(files_of(random.choice(families)))
        is_slanted = "Italic" in font.name or "Oblique" in font.name
        if not is_slanted or random.random() < 0.25:
            return font


@cache
def printed(font: Path, digit: int) -> Image.Image:
    """The ink of `digit`, with no margin."""
    image = Image.new("L", (3 * HEIGHT, 3 * HEIGHT))
    face = ImageFont.truetype(font, 1.4 * HEIGHT)
    ImageDraw.Draw(image).text((HEIGHT // 2, HEIGHT // 2), str(digit), 255, face)
    return image.crop(image.getbbox())


def penned(random: Random, digit: int, unsteadiness: float) -> Image.Image:
    """The ink of `digit`, as one hand might write it once."""
    image = Image.new("L", (2 * HEIGHT, 2 * HEIGHT))
    width, aspect = random.randint(3, 8), random.uniform(0.55, 0.95)
    moved: dict[str, tuple[float, float]] = {}
    for stroke in random.choice(STROKES[digit]).split("|"):
        for name in stroke.split():
            x, y = (int(sign) + random.gauss(0, unsteadiness) for sign in name)
            moved.setdefault(name, (32 + 7 * aspect * x, 32 + 7 * y))
        curve = curve_through([moved[name] for name in stroke.split()])
        ImageDraw.Draw(image).line(curve, 255, width, joint="curve")
    return image.crop(image.getbbox())


def curve_through(points: list[tuple[float, float]]) -> list[float]:
    """The coordinates of a Catmull-Rom spline through `points`."""
    padded = np.array([points[0], *points, points[-1]])
    a, b, c, d = (padded[start : start + len(points) - 1, None] for start in range(4))
    t = np.linspace(0, 1, 5)[None, :, None]
    cubic = (3 * (b - c) + d - a) * t**3
    curve = b + ((c - a) * t + (2 * a - 5 * b + 4 * c - d) * t**2 + cubic) / 2
    return [float(value) for value in curve.ravel()]
