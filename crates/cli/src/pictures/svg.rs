//! One scene as an SVG file.

use super::Scene;
use super::board::{self, Board, Notation, SIDE};
use super::escaped::Escaped;
use crate::chunk::Chunk;
use crate::input::Record;
use crate::output::Answers;
use crate::status::Status;

const LINE_HEIGHT: i32 = 20;
/// Characters that fit across the board in any usual font.
const LINE_LEN: usize = 68;
const MAX_LINES: usize = 40;

/// Whether `chunk` holds the one puzzle that an SVG file has room for. If not, says so.
pub fn has_room(chunk: &Chunk, record: &Record, answers: &mut Answers) -> bool {
    if !chunk.is_first() {
        answers.report(
            chunk,
            record,
            "not drawn: an SVG file holds one puzzle, but HTML holds many",
        );
        answers.raise(Status::Failure);
    }
    chunk.is_first()
}

/// The board, with the legend and the text below it.
pub fn write(scene: &Scene, out: &mut Answers) {
    let (mut below, mut y) = (String::new(), SIDE);
    for (index, (mark, meaning)) in board::legend(scene).enumerate() {
        let x = 32 + 138 * (index % 4);
        y += if index % 4 == 0 { LINE_HEIGHT + 4 } else { 0 };
        below += &format!(
            r#"<g transform="translate({x} {y})">{mark}<text class="caption" x="16" y="5">{meaning}</text></g>"#
        );
    }
    y += LINE_HEIGHT / 2;
    for (class, text) in [("caption heading", &scene.heading), ("caption", &scene.text)] {
        for line in wrap(text) {
            y += LINE_HEIGHT;
            below += &format!(r#"<text class="{class}" x="20" y="{y}">{}</text>"#, Escaped(&line));
        }
    }
    let height = y + LINE_HEIGHT;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{SIDE}" height="{height}" viewBox="0 0 {SIDE} {height}" role="img">
<title>{}</title>
<style>
{}</style>
<rect class="paper" width="{SIDE}" height="{height}"/>
{}
{below}
</svg>"#,
        Escaped(&scene.heading),
        board::STYLE,
        Board(scene, &[Notation::Digits]),
    );
}

/// SVG does not break lines by itself. A text too long for a picture is cut short.
fn wrap(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let is_full = lines.len() == MAX_LINES;
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < LINE_LEN => *line += &format!(" {word}"),
            Some(line) if is_full => {
                *line += " ...";
                break;
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
