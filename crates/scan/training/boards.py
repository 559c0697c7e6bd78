"""Draws games as apps might, in fonts that were not trained on, to measure the reader with."""

import argparse
import subprocess
from dataclasses import dataclass
from pathlib import Path
from random import Random

from PIL import Image

WIDTH, HEIGHT = 720, 1000
BOARDS_TO_A_PAGE = 10
FONTS = ["Lato", "Oxygen-Sans", "PT Sans", "PT Serif", "PT Mono", "Karla"]

# Paper, givens, entries, marks, thin lines, thick lines, and a highlight.
THEMES = [
    ("#fff", "#344861", "#0072e3", "#6e7c8c", "#bec6d4", "#344861", "#e2ebf3"),
    ("#fff", "#000", "#1d6ae5", "#1d6ae5", "#888", "#000", "#ffe9a3"),
    ("#f7f0e0", "#3b2f22", "#a04a1a", "#7a6a55", "#d8c9aa", "#6b5638", "#ecdcb8"),
    ("#16191f", "#e8e8e8", "#7ab8ff", "#a0a8b4", "#333a45", "#8892a0", "#242c3a"),
    ("#000", "#bbb", "#6fd39a", "#999", "#2a2a2a", "#666", "#1c2a22"),
    ("#eef3f1", "#222", "#777", "#555", "#c5d0cc", "#55706a", "#d7e6e0"),
]


@dataclass
class Game:
    givens: str
    entries: str
    marks: list[str]


def game_of(random: Random, givens: str, solution: str) -> Game:
    filled, marked = random.choice([0, 0.1, 0.3, 0.5]), random.choice([0, 0.2, 0.6, 1])
    entries, marks = "", []
    for given, digit in zip(givens, solution, strict=True):
        is_entry = given == "." and random.random() < filled
        is_marked = given == "." and not is_entry and random.random() < marked
        entries += digit if is_entry else "."
        others = random.sample("123456789", random.randint(0, 4))
        marks.append("".join(sorted({digit, *others})) if is_marked else "")
    return Game(givens, entries, marks)


def marks_html(marks: str, layout: str) -> str:
    if layout == "row":
        return f'<p style="place-self:center;text-align:center;word-break:break-all">{marks}</p>'
    places = [int(digit) - 1 for digit in marks]
    if layout == "corners":
        places = sorted([0, 2, 6, 8, 1][: len(marks)])
    spans = "".join(
        f'<span style="grid-area:{at // 3 + 1}/{at % 3 + 1};place-self:center">{digit}</span>'
        for digit, at in zip(marks, places, strict=True)
    )
    return f'<p style="display:grid;grid-template:repeat(3,1fr)/repeat(3,1fr)">{spans}</p>'


def board_html(random: Random, game: Game) -> str:
    paper, of_givens, of_entries, of_marks, thin, thick, lit = random.choice(THEMES)
    side, layout = random.randint(46, 76), random.choice(["block", "block", "row", "corners"])
    sign = random.choice(["colour", "colour", "both", "weight", "shade"])
    frame, chosen = random.choice(["lines", "lines", "open", "tiles"]), random.randrange(100)
    large, small = side * random.uniform(0.55, 0.85), side * random.uniform(0.23, 0.3)

    cells = ""
    for index, (given, entry) in enumerate(zip(game.givens, game.entries, strict=True)):
        row, column = divmod(index, 9)
        is_lit = sign != "shade" and (row == chosen // 9 or column == chosen % 9)
        shade = lit if is_lit or (sign == "shade" and given != ".") else paper
        style = f"background:{shade};font-size:{large}px;"
        for edge, line in (("left", column), ("top", row)):
            if frame == "tiles":
                style += f"margin-{edge}:{2 if line % 3 else 5}px;border-radius:5px;"
            elif line > 0:
                style += (
                    f"border-{edge}:{f'1px solid {thin}' if line % 3 else f'2px solid {thick}'};"
                )
        if given != ".":
            weight = 700 if sign in ("both", "weight") else 400
            content = f'<p style="place-self:center;font-weight:{weight}">{given}</p>'
        elif entry != ".":
            ink = of_entries if sign in ("colour", "both") else of_givens
            content = f'<p style="place-self:center;color:{ink}">{entry}</p>'
        else:
            style += f"font-size:{small}px;color:{of_marks}"
            content = marks_html(game.marks[index], layout)
        cells += f'<div style="display:grid;overflow:hidden;{style}">{content}</div>'

    around = {"lines": f"border:2px solid {thick}", "tiles": f"background:{thin}", "open": ""}[
        frame
    ]
    tracks, pad = f"repeat(9,{side}px)", "".join(f"<b>{it}</b>" for it in "123456789")
    return f"""<section style="height:{HEIGHT}px;background:{paper};color:{of_givens};display:grid;
      place-content:center;gap:30px;font:30px/1 '{random.choice(FONTS)}'"><p>Sudoku 12:47 Hard</p>
      <div style="display:grid;grid-template:{tracks}/{tracks};{around}">{cells}</div>
      <p style="display:flex;justify-content:space-between">{pad}</p>
    </section>"""


def screenshot(html: str, path: Path) -> Image.Image:
    path.with_suffix(".html").write_text(f"<!doctype html><style>*{{margin:0}}</style>{html}")
    size = f"--window-size={WIDTH},{HEIGHT * (BOARDS_TO_A_PAGE + 1)}"
    flags = ["--headless", "--no-sandbox", "--hide-scrollbars", size, f"--screenshot={path}"]
    subprocess.run(["chromium", *flags, path.with_suffix(".html")], check=True, capture_output=True)
    return Image.open(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pages", type=int, default=10)
    options = parser.parse_args()
    folder, random = options.folder.resolve(), Random(options.seed)
    (folder / "screenshots").mkdir(parents=True, exist_ok=True)

    count = str(options.pages * BOARDS_TO_A_PAGE)
    generate = [
        "ninebit",
        "generate",
        "--grade",
        "medium",
        "--seed",
        str(options.seed),
        "-n",
        count,
    ]
    puzzles = subprocess.check_output(generate, text=True)
    solutions = subprocess.check_output(["ninebit", "solve"], input=puzzles, text=True)
    games = [game_of(random, *it) for it in zip(puzzles.split(), solutions.split(), strict=True)]

    rows = ["file\tgivens\tentries\tmarks"]
    for first in range(0, len(games), BOARDS_TO_A_PAGE):
        own = games[first : first + BOARDS_TO_A_PAGE]
        page = screenshot("".join(board_html(random, it) for it in own), folder / "page.png")
        for place, game in enumerate(own):
            name = f"screenshots/{first + place}.png"
            page.crop((0, place * HEIGHT, WIDTH, (place + 1) * HEIGHT)).save(folder / name)
            rows.append("\t".join([name, game.givens, game.entries, ",".join(game.marks)]))
    (folder / "labels.tsv").write_text("\n".join(rows) + "\n")


if __name__ == "__main__":
    main()
