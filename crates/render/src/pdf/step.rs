//! The answers of drills: each step as a picture in black ink, and in words.

use ninebit_candidates::{Candidate, Role, Scene, phrases};
use ninebit_core::Cell;

use super::Entry;
use super::board::PrintedBoard;
use super::canvas::{BLACK, CENTRE, Canvas, LEFT, LIGHT, PALE, Point, Style, WHITE};
use super::design::capitalized;
use super::document::Document;
use super::page::Layout;
use super::section::label;
use crate::curve::Curve;
use crate::outline;
use crate::style::PartStyle;

pub const KEY: &str = "In the answer to a drill, the cells of the pattern are shaded. A ringed digit \
    takes part, and one on black is taken as true or placed. A digit that is struck out is removed. \
    A solid arrow makes a digit true, and a dashed one rules it out. r2c5 is row 2, column 5.";

/// A [`Curve`] has its measures for a grid of this side.
const CURVE_SIDE: f32 = 540.0;

/// Each drill comes with its number and its page. The words run on over as many pages as they need.
pub fn answers(document: &mut Document, layout: &Layout<'_>, drills: &[(usize, usize, &Entry)]) {
    let ([width, height], style) = (layout.room(), layout.regular(9.5));
    let leading = 1.35 * style.size;
    // Two to a page would make the marks too small, but on a full-sized one.
    let has_two = layout.scale == 1.0 && !layout.is_large_print();
    let side =
        (width - 2.0 * leading).min(if has_two { height / 2.0 - 95.0 } else { 0.62 * height });
    let board =
        PrintedBoard { layout, corner: [(width - side) / 2.0, 0.0], side, has_subtitle: false };
    // The numbers of the columns stand under the grid.
    let picture = board.caption_height() + side + leading;

    let (mut page, mut y) = (layout.page(document, "Solutions"), 0.0);
    // A book has the key on the page that opens its solutions.
    for line in page.canvas.wrapped(if layout.design.is_book { "" } else { KEY }, style, width) {
        y += leading;
        page.canvas.text(&line, [page.corner[0], page.corner[1] + y - leading], LEFT, style);
    }
    for &(number, its_page, entry) in drills {
        let scenes = entry.drill.iter().flat_map(|drill| Scene::of_cases(&drill.0, &drill.1));
        for scene in scenes {
            let words = format!(
                "{}: {}\n{}",
                capitalized(scene.heading().into()),
                scene.text(),
                outlines(&scene)
            );
            let lines = Vec::from_iter(
                words.lines().flat_map(|line| page.canvas.wrapped(line, style, width)),
            );
            if y > 0.0 && y + picture + leading * lines.len() as f32 > height {
                layout.finish(page);
                (page, y) = (layout.page(document, "Solutions"), 0.0);
            }
            let board = board.moved(page.corner).moved([0.0, y + board.caption_height()]);
            board.answer_caption(&mut page.canvas, &label(number, entry), its_page);
            draw(&mut page.canvas, &board, &scene);
            y += picture;
            for line in lines {
                if y + leading > height {
                    layout.finish(page);
                    (page, y) = (layout.page(document, "Solutions"), 0.0);
                }
                y += leading;
                page.canvas.text(&line, [page.corner[0], page.corner[1] + y - 3.0], LEFT, style);
            }
            y += 1.5 * leading;
        }
    }
    layout.finish(page);
}

/// A sentence that says which outline is which part, if there are any.
fn outlines(scene: &Scene) -> String {
    let named = Vec::from_iter(
        PartStyle::of_parts(scene)
            .map(|(part, style)| format!("{} is {}", part.name, style.line.0)),
    );
    if named.is_empty() {
        String::new()
    } else {
        format!("In the picture, {}.", phrases::and(named))
    }
}

fn draw(canvas: &mut Canvas<'_>, board: &PrintedBoard<'_>, scene: &Scene) {
    let (position, diagram, step) = (scene.position(), scene.diagram(), board.side / 9.0);
    for cell in diagram.cells | diagram.contradiction {
        let shade = if diagram.contradiction.contains(cell) { LIGHT } else { PALE };
        canvas.square(board.centre_of(cell), step, shade);
    }
    board.rule(canvas);
    let style = board.layout.regular(7.0);
    for (place, number) in (0..9).zip('1'..) {
        let [x, y] = board.centre_of(Cell::ALL[10 * place]);
        let (left, bottom) = (board.corner[0], board.corner[1] + board.side);
        for at in [[left - 0.9 * style.size, y], [x, bottom + 0.9 * style.size]] {
            canvas.text(&number.to_string(), at, CENTRE, style);
        }
    }
    for (part, style) in PartStyle::of_parts(scene) {
        let dashes = Vec::from_iter(style.line.1.iter().map(|share| share * step));
        for edge in outline::edges(part.cells, style.inset + 0.03) {
            let [from, to] =
                edge.map(|[x, y]| [board.corner[0] + x * step, board.corner[1] + y * step]);
            canvas.dashed(from, to, (step / 25.0).max(board.layout.thinnest_line()), &dashes);
        }
    }
    arrows(canvas, board, scene);

    let (radius, pen) = (0.16 * step, (step / 60.0).max(board.layout.thinnest_line()));
    let centre = |it: &Candidate| board.centre_of_mark(it.cell, it.digit);
    let is_black = |role: &Role| matches!(role, Role::On | Role::Placed);
    for (candidate, role) in diagram.roles.iter().filter(|(_, role)| **role != Role::Removed) {
        canvas.ring(centre(candidate), radius, pen, if is_black(role) { BLACK } else { WHITE });
    }
    board.cells(canvas, position.grid(), Some(&position.marks()), |cell, digit| {
        let usual = board.mark_style();
        diagram.roles.get(&Candidate::new(cell, digit)).map_or(usual, |role| Style {
            shade: if is_black(role) { WHITE } else { BLACK },
            ..Style::bold(usual.size)
        })
    });
    for (candidate, _) in diagram.roles.iter().filter(|(_, role)| **role == Role::Removed) {
        let [x, y] = centre(candidate);
        canvas.line([x - radius, y + radius], [x + radius, y - radius], 1.6 * pen, BLACK);
    }
}

fn arrows(canvas: &mut Canvas<'_>, board: &PrintedBoard<'_>, scene: &Scene) {
    let ([left, top], unit) = (board.corner, board.side / CURVE_SIDE);
    let measured = |it: &Candidate| {
        let [x, y] = board.centre_of_mark(it.cell, it.digit);
        (((x - left) / unit).round() as i32, ((y - top) / unit).round() as i32)
    };
    let on_page = |(x, y): (f64, f64)| -> Point { [left + unit * x as f32, top + unit * y as f32] };
    let marks = Vec::from_iter(scene.diagram().roles.keys().map(measured));
    for arrow in &scene.diagram().arrows {
        let (from, to) = (measured(&arrow.from), measured(&arrow.to));
        let curve = Curve::avoiding(from, to, &marks, 0..CURVE_SIDE as i32);
        canvas.curve(
            curve.shaft().map(on_page),
            (1.5 * unit).max(board.layout.thinnest_line()),
            !arrow.is_strong,
        );
        canvas.triangle(curve.head().map(on_page));
    }
}
