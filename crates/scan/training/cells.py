"""Draws one cell of a puzzle at random, as a camera or a screenshot would give it."""

import io
import math
from dataclasses import dataclass, field
from random import Random

import glyphs
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageOps

SIDE = 48
# The cell is drawn at twice its final size, inside a margin that has the edges of its neighbours.
CELL, MARGIN = 96, 16
CANVAS = CELL + 2 * MARGIN
UNKNOWN = -1
# The class of turn for a cell that has no large digit.
NO_DIGIT = 4


@dataclass
class Label:
    """What a cell shows. `UNKNOWN` stands for what is not to be learnt from it."""

    digit: int = 0
    quarter_turns: int = NO_DIGIT
    is_handwritten: int = UNKNOWN
    has_cage: int = 0
    marks: list[int] = field(default_factory=lambda: [0] * 9)


class Drawing:
    """A cell that is being drawn. Shades run from black at 0 to white at 255."""

    def __init__(self, seed: int, families: list[str]) -> None:
        self.random = random = Random(seed)
        self.noise = np.random.default_rng(seed)
        self.is_photo = random.random() < 0.5
        self.font = glyphs.pick_font(random, families)
        is_dark = not self.is_photo and random.random() < 0.4
        self.paper = random.uniform(0, 90) if is_dark else random.uniform(140, 255)
        room = 255 - self.paper if is_dark else -self.paper
        self.contrast = room * random.uniform(0.25, 1)
        self.image = Image.new("L", (CANVAS, CANVAS), self.shade(0))
        self.pen = ImageDraw.Draw(self.image)
        self.label = Label()

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def between(self, low: float, high: float) -> float:
        return self.random.uniform(low, high)

    def shade(self, ink: float) -> int:
        """The shade that is so far from the paper towards full ink."""
        return round(min(255, max(0, self.paper + ink * self.contrast)))

    def stamp(self, glyph: Image.Image, x: float, y: float, height: float, ink: float) -> None:
        """Prints `glyph` around a point. All measures are shares of the cell."""
        scale = height * CELL / glyph.height
        size = (max(1, round(glyph.width * scale * self.between(0.88, 1.12))), round(height * CELL))
        corner = (round(MARGIN + x * CELL - size[0] / 2), round(MARGIN + y * CELL - size[1] / 2))
        self.image.paste(self.shade(ink), corner, glyph.resize(size, Image.Resampling.BILINEAR))

    def highlight(self, x: float, y: float, radius: float) -> float:
        """Draws a disc or a tile, and returns the ink that shows on it."""
        box = [MARGIN + CELL * at for at in (x - radius, y - radius, x + radius, y + radius)]
        corner = radius * CELL * self.random.choice([1, 1, 0.3, 0])
        is_solid = self.chance(0.4)
        fill = self.shade(self.between(0.6, 1) if is_solid else self.between(-0.2, 0.4))
        outline = self.shade(self.between(0.3, 1)) if self.chance(0.2) else None
        self.pen.rounded_rectangle(box, corner, fill, outline, self.random.randint(1, 4))
        return self.between(-0.2, 0.05) if is_solid else 1

    def draw_lines(self) -> None:
        thin = self.between(0, 1.1)
        for low in (0, MARGIN + CELL):
            for band in ([low, 0, low + MARGIN, CANVAS], [0, low, CANVAS, low + MARGIN]):
                if self.chance(0.15):
                    self.pen.rectangle(band, self.shade(self.between(-0.3, 0.5)))
        for at in (MARGIN, MARGIN + CELL):
            for line in ([at, 0, at, CANVAS], [0, at, CANVAS, at]):
                if self.chance(0.33):
                    ink, width = self.between(0.5, 1.5), self.random.randint(3, 11)
                else:
                    ink, width = thin, self.random.randint(1, 4)
                self.pen.line(line, self.shade(ink), width)

    def draw_digit(self) -> None:
        self.label.digit = digit = self.random.randint(1, 9)
        self.label.is_handwritten = 0
        glyph = glyphs.printed(self.font, digit)
        if self.chance(0.05):
            # A neat hand stands in for fonts with other shapes, such as an open 4.
            glyph, self.label.is_handwritten = glyphs.penned(self.random, digit, 0.05), UNKNOWN
        ink = self.between(0.55, 1)
        if not self.is_photo and self.chance(0.25):
            ink = self.highlight(0.5, 0.5, self.between(0.38, 0.5))
            height = self.between(0.34, 0.58)
        else:
            height = self.between(0.28, 0.8) if self.chance(0.3) else self.between(0.42, 0.68)
        x, y = self.random.gauss(0.5, 0.02), self.random.gauss(0.5, 0.035)
        self.stamp(glyph, x, y, height, ink)

    def handwriting(self, digit: int) -> Image.Image:
        if self.chance(0.7):
            glyph = glyphs.penned(self.random, digit, self.between(0.25, 0.6))
        else:
            glyph = glyphs.printed(glyphs.pick_font(self.random, glyphs.WRITTEN), digit)
        return glyph.rotate(self.random.gauss(-4, 8), Image.Resampling.BILINEAR, expand=True)

    def draw_written_digit(self) -> None:
        self.label.digit, self.label.is_handwritten = self.random.randint(1, 9), 1
        x, y = self.random.gauss(0.5, 0.07), self.random.gauss(0.5, 0.06)
        glyph = self.handwriting(self.label.digit)
        self.stamp(glyph, x, y, self.between(0.45, 0.92), self.between(0.4, 1))
        if self.chance(0.2):
            self.draw_written_marks()

    def draw_written_marks(self) -> None:
        self.label.is_handwritten = 1
        y, x = self.random.choice([0.18, 0.2, 0.8]), self.between(0.15, 0.35)
        for place, digit in enumerate(self.random.sample(range(1, 10), self.random.randint(1, 3))):
            height, ink = self.between(0.2, 0.32), self.between(0.4, 0.9)
            self.stamp(self.handwriting(digit), x + 0.24 * place, y, height, ink)
            self.label.marks[digit - 1] = 1

    def draw_marks(self) -> None:
        count = self.random.choice([1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 6, 7, 9])
        digits = sorted(self.random.sample(range(1, 10), count))
        height, ink = self.between(0.135, 0.255), self.between(0.45, 1)
        if self.chance(0.08):
            ink = self.highlight(0.5, 0.5, self.between(0.44, 0.5))
        for digit, (x, y) in zip(digits, self.places_of_marks(digits, height), strict=True):
            own = self.highlight(x, y, 0.7 * height) if self.chance(0.04) else ink
            self.stamp(glyphs.printed(self.font, digit), x, y, height, own)
            self.label.marks[digit - 1] = 1
        self.label.is_handwritten = 0

    def places_of_marks(self, digits: list[int], height: float) -> list[tuple[float, float]]:
        """They go in a block of three by three, in the corners, or in rows."""
        step, layout = self.between(max(0.24, 1.2 * height), 0.33), self.random.random()
        block = [(0.5 + step * (at % 3 - 1), 0.5 + step * (at // 3 - 1)) for at in range(9)]
        if layout < 0.4:
            return [block[digit - 1] for digit in digits]
        if layout < 0.5:
            return [block[6 - 3 * ((digit - 1) // 3) + (digit - 1) % 3] for digit in digits]
        if layout < 0.65:
            return [block[at] for at in sorted([0, 2, 6, 8, 1, 7, 3, 5, 4][: len(digits)])]
        widest = max(glyph.width / glyph.height for glyph in self.glyphs_of(digits))
        advance = height * max(0.6, widest) * self.between(1.03, 1.35)
        in_row = max(2, min(int(0.9 / advance), self.random.randint(3, 9)))
        rows = [digits[start : start + in_row] for start in range(0, len(digits), in_row)]
        leading = min(1.25 * height, 0.85 / len(rows))
        slack = (1 - leading * len(rows)) / 2 - 0.06
        middle = 0.5 + self.random.choice([0, 0, -slack, slack])
        is_centred = self.chance(0.7)
        places = []
        for number, row in enumerate(rows):
            left = 0.5 - advance * (len(row) - 1) / 2 if is_centred else 0.07 + advance / 2
            y = middle + leading * (number - (len(rows) - 1) / 2)
            places += [(left + advance * at, y) for at in range(len(row))]
        return places

    def glyphs_of(self, digits: list[int]) -> list[Image.Image]:
        return [glyphs.printed(self.font, digit) for digit in digits]

    def draw_cage(self) -> None:
        """The dashes of a Killer's cage, and perhaps its sum."""
        self.label.has_cage, self.label.marks = 1, [UNKNOWN] * 9
        inset, dash = self.between(5, 12), self.random.randint(3, 9)
        shade, width = self.shade(self.between(0.3, 1)), self.random.randint(1, 3)
        low, high = MARGIN + inset, MARGIN + CELL - inset
        for side in self.random.sample(range(4), self.random.choice([2, 3, 3])):
            at = high if side % 2 else low
            for start in range(round(low), round(high), dash + self.random.randint(3, 6)):
                line = [at, start, at, start + dash] if side < 2 else [start, at, start + dash, at]
                self.pen.line(line, shade, width)
        if self.chance(0.4):
            for place, glyph in enumerate(self.glyphs_of([1, self.random.randint(1, 9)])):
                self.stamp(glyph, 0.13 + 0.12 * place, 0.16, 0.16, 1)

    def draw_blemishes(self) -> None:
        """What shows through from the back of the page, and specks."""
        if self.chance(0.3):
            glyph = ImageOps.mirror(glyphs.printed(self.font, self.random.randint(1, 9)))
            x, y, height = self.between(0, 1), self.between(0, 1), self.between(0.2, 0.9)
            self.stamp(glyph, x, y, height, self.between(0.03, 0.16))
        for _ in range(self.random.choice([0, 0, 0, 1, 2])):
            centre = (self.between(0, CANVAS), self.between(0, CANVAS))
            self.pen.circle(centre, self.between(0.5, 3), self.shade(self.between(0.1, 0.8)))

    def draw_stray_line(self) -> None:
        """A crease, or the arrow of a hint."""
        ends = [self.between(-40, CANVAS + 40) for _ in range(4)]
        self.pen.line(ends, self.shade(self.between(-0.2, 0.7)), self.random.randint(1, 3))

    def captured(self) -> NDArray[np.float32]:
        """The cell as it is cut out of a picture: a little askew, blurred and noisy."""
        error = 1.0 if self.is_photo else 0.5
        angle = self.random.gauss(0, 0.035) if self.is_photo else 0
        wide, tall = (self.random.gauss(1, 0.04 * error) for _ in range(2))
        x, y = (CANVAS / 2 + self.random.gauss(0, 4.5 * error) for _ in range(2))
        cos, sin = math.cos(angle), math.sin(angle)
        a, b, c, d = wide * cos, -sin, sin, tall * cos
        matrix = (a, b, x - (a + b) * CELL / 2, c, d, y - (c + d) * CELL / 2)
        image = self.image.transform(
            (CELL, CELL),
            Image.Transform.AFFINE,
            matrix,
            Image.Resampling.BILINEAR,
            1,
            self.shade(0),
        )
        has_marks = self.label.digit == 0 and 1 in self.label.marks
        if self.is_photo:
            most = 1.5 if has_marks or self.label.has_cage else self.random.choice([2, 3, 5])
            image = image.filter(ImageFilter.GaussianBlur(self.between(0.3, most)))
        pixels = self.random.randint(36 if has_marks else 22, 76)
        small = image.resize((pixels, pixels), Image.Resampling.BOX)
        shades: NDArray[np.floating] = np.asarray(small, np.float32)
        if self.is_photo:
            ramp = np.linspace(-1, 1, pixels) * self.random.gauss(0, 0.06) * self.contrast
            grain = self.between(0, 0.05) * abs(self.contrast)
            shades = shades + (ramp if self.chance(0.5) else ramp[:, None])
            shades = shades + self.noise.normal(0, grain, shades.shape)
        image = Image.fromarray(shades.clip(0, 255).astype(np.uint8))
        if self.chance(0.35):
            file = io.BytesIO()
            image.save(file, "JPEG", quality=self.random.randint(45, 95))
            image = Image.open(file)
        return np.asarray(image.resize((SIDE, SIDE), Image.Resampling.BILINEAR), np.float32)


def ink_of(shades: NDArray[np.float32], floor: float) -> NDArray[np.float32]:
    """The network's input. It must match `Patch::ink` in `src/patch.rs`."""
    inner = np.sort(shades[6:-6, 6:-6], axis=None)
    paper = inner[len(inner) // 2]
    darkest, lightest = inner[4] - paper, inner[-5] - paper
    strongest = lightest if lightest > -darkest else darkest
    scale = math.copysign(max(abs(strongest), floor), strongest)
    ink: NDArray[np.float32] = ((shades - paper) / scale).clip(-1, 1.5)
    return ink


def draw(seed: int, families: list[str]) -> tuple[NDArray[np.float32], Label]:
    """The cell with this `seed`."""
    cell = Drawing(seed, families)
    if cell.is_photo:
        cell.draw_blemishes()
    cell.draw_lines()
    kind = cell.random.random()
    if kind < 0.42:
        cell.draw_digit()
    elif kind < 0.53:
        cell.draw_written_digit()
    elif kind < 0.85:
        cell.draw_marks()
    elif kind < 0.87:
        cell.draw_written_marks()
    elif not cell.is_photo and cell.chance(0.3):
        cell.highlight(0.5, 0.5, cell.between(0.38, 0.5))
    if cell.chance(0.04):
        cell.draw_cage()
    if cell.chance(0.05):
        cell.draw_stray_line()

    label = cell.label
    ink = ink_of(cell.captured(), max(10, abs(cell.contrast) * cell.between(0.25, 0.45)))
    if label.digit:
        label.marks = [UNKNOWN] * 9
        label.quarter_turns = cell.random.randint(1, 3) if cell.chance(0.15) else 0
    if label.digit and label.quarter_turns:
        label.digit, label.is_handwritten = UNKNOWN, UNKNOWN
        ink = np.rot90(ink, label.quarter_turns)
    return ink, label
