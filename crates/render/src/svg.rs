//! One scene as an SVG file.

use ninebit_candidates::Scene;
use textwrap::{Options, WordSplitter};

use crate::board::{self, Medium, SIDE, SvgBoard};
use crate::escaped::escaped;

const LINE_HEIGHT: i32 = 20;
/// Characters that fit across the board in any usual font.
const LINE_LEN: usize = 68;
const MAX_LINES: usize = 40;

/// A whole SVG file: the board, with the legend and the caption below it.
pub fn svg(scene: &Scene) -> String {
    let (mut below, mut y) = (String::new(), SIDE);
    for (index, (mark, meaning)) in board::legend(scene).enumerate() {
        let x = 32 + 180 * (index % 3);
        y += if index % 3 == 0 { LINE_HEIGHT + 4 } else { 0 };
        below += &format!(
            r#"<g transform="translate({x} {y})">{mark}<text class="caption" x="16" y="5">{meaning}</text></g>"#
        );
    }
    y += LINE_HEIGHT / 2;
    for (class, text) in [("caption heading", scene.heading()), ("caption", scene.text())] {
        for line in wrap(text) {
            y += LINE_HEIGHT;
            below += &format!(r#"<text class="{class}" x="20" y="{y}">{}</text>"#, escaped(&line));
        }
    }
    let height = y + LINE_HEIGHT;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{SIDE}" height="{height}" viewBox="0 0 {SIDE} {height}" role="img">
<title>{}</title>
<style>
{}</style>
<rect class="paper" width="{SIDE}" height="{height}"/>
{}
{below}
</svg>
"#,
        escaped(Some(scene.heading()).filter(|it| !it.is_empty()).unwrap_or("Sudoku")),
        board::STYLE,
        SvgBoard(scene, Medium::File),
    )
}

/// SVG does not break lines by itself. A text too long for a picture is cut short.
fn wrap(text: &str) -> Vec<String> {
    let options =
        Options::new(LINE_LEN).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text.trim_end(), options);
    let mut shown: Vec<_> = lines
        .iter()
        .filter(|line| !line.is_empty())
        .take(MAX_LINES)
        .map(ToString::to_string)
        .collect();
    if let Some(last) = shown.last_mut().filter(|_| lines.len() > MAX_LINES) {
        *last += " ...";
    }
    shown
}
