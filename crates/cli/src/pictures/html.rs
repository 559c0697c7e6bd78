//! A self-contained page that steps through scenes.
//!
//! Every scene is in the page as SVG, so it reads and prints with no script. The script only shows
//! one at a time. HTML needs no closing tags, which lets the puzzles of a batch stream out.

use super::Scene;
use super::board::{self, Board, Notation, SIDE};
use super::escaped::Escaped;
use crate::chunk::Chunk;
use crate::input::{Record, Role};
use crate::output::Answers;

/// Adds the scenes of one puzzle, after the top of the page if it is the first.
pub fn write(
    chunk: &Chunk,
    record: &Record,
    scenes: impl IntoIterator<Item = Scene>,
    out: &mut Answers,
) {
    let name = record.column(Role::Name).map(|name| name.text().to_string());
    let title = name.unwrap_or_else(|| match chunk.is_first() {
        true => "Sudoku, step by step".to_owned(),
        false => format!("{}, line {}", chunk.source(), record.line),
    });
    let title = Escaped(&title);
    if chunk.is_first() {
        let (page, script) = (include_str!("page.css"), include_str!("page.js"));
        write!(
            out,
            include_str!("page.html"),
            title = title,
            page = page,
            board = board::STYLE,
            script = script
        );
    }
    writeln!(out, "<article>\n<h1>{title}</h1>");
    if let Some(problem) = record.problem() {
        writeln!(
            out,
            "<section><p>This puzzle could not be read: {}</p></section>",
            Escaped(&problem.to_string())
        );
    }
    scenes.into_iter().for_each(|scene| section(&scene, out));
    writeln!(out, "</article>");
}

fn section(scene: &Scene, out: &mut Answers) {
    let heading = Escaped(&scene.heading);
    let board = Board(scene, &[Notation::Digits, Notation::Bits]);
    writeln!(
        out,
        r#"<section><svg class="board" viewBox="0 0 {SIDE} {SIDE}" role="img" aria-label="Grid: {heading}">{board}</svg>"#
    );
    write!(out, "<div><h2>{heading}</h2><p>{}</p><ul>", Escaped(&scene.text));
    for (mark, meaning) in board::legend(scene) {
        write!(out, r#"<li><svg viewBox="-13 -13 26 26" aria-hidden="true">{mark}</svg>{meaning}"#);
    }
    writeln!(
        out,
        r#"<li class="bits">Each blank is a nine-bit mask in reading order, from 9 down to 1.</ul></div></section>"#
    );
}
