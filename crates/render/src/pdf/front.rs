//! The pages that have no grid: the title, the copyright, the introduction, the contents, and the
//! start of a section.

use ninebit_candidates::phrases::counted;
use ninebit_candidates::rating::Grade;

use super::Entry;
use super::canvas::{BLACK, CENTRE, Canvas, DARK, LEFT, LIGHT, RIGHT, Style, WHITE};
use super::design::{Design, Introduction, Title};
use super::document::Document;
use super::page::{Layout, MARGIN, Page};
use super::section::noun;

const RULES: [&str; 2] = [
    "Fill each grid so that every row, every column and every box holds the digits 1 to 9.",
    "Each puzzle has exactly one solution.",
];

/// Where the contents start, in lines below the top.
const CONTENTS_HEADING: usize = 2;

pub fn title_page(
    document: &mut Document,
    layout: &Layout<'_>,
    design: &Design,
    entries: &[Entry],
) {
    let Page { mut canvas, corner, .. } = layout.bare_page(document);
    let (scale, height, room) = (layout.scale, layout.size[1], layout.room()[0]);
    let (middle, tile) = (corner[0] + room / 2.0, 50.0 * scale);
    for (place, digit) in "294753618".char_indices() {
        let offset = |step: usize| (step as f32 - 1.0) * (tile + 4.0 * scale);
        let at = [middle + offset(place % 3), 0.28 * height + offset(place / 3)];
        let is_clue = [0, 4, 5, 7].contains(&place);
        canvas.square(at, tile, if is_clue { BLACK } else { LIGHT });
        if is_clue {
            let style = Style { shade: WHITE, ..Style::bold(0.58 * tile) };
            canvas.text(&digit.to_string(), at, CENTRE, style);
        }
    }

    let (lines, style) =
        largest(&canvas, layout, layout.title, 42.0 * scale, room - 0.5 * MARGIN * scale);
    let mut y = centred(&mut canvas, &lines, [middle, 0.48 * height], style, 1.2) + 4.0;
    let (facts, style) = (facts(design, entries), layout.regular(15.0 * scale));
    let line = facts.join("  ·  ");
    let lines = if canvas.width_of(&line, style) <= room { vec![line] } else { facts };
    y = centred(&mut canvas, &lines, [middle, y], style, 1.3);
    if let Some(Title(author)) = &design.author {
        let (lines, style) = largest(&canvas, layout, author, layout.bold(20.0 * scale).size, room);
        y = centred(&mut canvas, &lines, [middle, y + 30.0 * scale], style, 1.2);
    }

    let style = layout.regular(10.0);
    let lines = RULES.map(|rule| even_lines(&canvas, layout, rule, style, room)).concat();
    let leading = if layout.is_large_print() { 1.3 } else { 1.6 };
    let top = height - 96.0 * scale - leading * style.size * (lines.len() - 1) as f32;
    // A long title on a small page needs the room more.
    if top >= y {
        centred(&mut canvas, &lines, [middle, top], style, leading);
    }
    canvas.finish();
}

/// The lines end at the foot of the page, unless they need more than one.
pub fn copyright_page(document: &mut Document, layout: &Layout<'_>, copyright: &[Title]) {
    let ([width, height], style) =
        (layout.room(), Style { shade: layout.regular(9.0).shade, ..layout.bold(9.0) });
    let (measure, leading) = (Canvas::new(document), 1.5 * style.size);
    let lines =
        Vec::from_iter(copyright.iter().flat_map(|it| measure.wrapped(&it.0, style, width)));
    for lines in lines.chunks((height / leading) as usize) {
        let Page { mut canvas, corner: [x, top], .. } = layout.bare_page(document);
        for (place, line) in lines.iter().enumerate() {
            let y = top + height - leading * (lines.len() - place - 1) as f32;
            canvas.fitted(line, [x, y], style, layout.smallest_type(), width);
        }
        canvas.finish();
    }
}

/// The text runs on over as many pages as it needs.
pub fn introduction(document: &mut Document, layout: &Layout<'_>, introduction: &Introduction) {
    let ([width, height], style) = (layout.room(), Style { shade: BLACK, ..layout.regular(11.0) });
    let (Title(heading), leading) = (&introduction.heading, 1.45 * style.size);
    document.bookmark(heading);
    let mut page = layout.bare_page(document);
    let (lines, large) = largest(&page.canvas, layout, heading, 22.0, width);
    let mut y = 0.0;
    for line in lines {
        page.canvas.text(
            &line,
            [page.corner[0], page.corner[1] + y + large.size / 2.0],
            LEFT,
            large,
        );
        y += 1.25 * large.size;
    }
    for Title(paragraph) in &introduction.paragraphs {
        y += 0.6 * leading;
        for line in page.canvas.wrapped(paragraph, style, width) {
            if y + leading > height {
                layout.finish(page);
                (page, y) = (layout.bare_page(document), 0.0);
            }
            let at = [page.corner[0], page.corner[1] + y + leading / 2.0];
            page.canvas.fitted(&line, at, style, layout.smallest_type(), width);
            y += leading;
        }
    }
    layout.finish(page);
}

/// How many pages the contents take, with so many lines.
pub fn contents_len(layout: &Layout<'_>, lines: usize) -> usize {
    lines.div_ceil(contents_lines(layout))
}

fn contents_lines(layout: &Layout<'_>) -> usize {
    ((layout.room()[1] / contents_leading(layout)) as usize).saturating_sub(CONTENTS_HEADING).max(1)
}

fn contents_leading(layout: &Layout<'_>) -> f32 {
    2.2 * layout.regular(12.0).size
}

/// Each line is a name and its page.
pub fn contents(document: &mut Document, layout: &Layout<'_>, lines: &[(&str, usize)]) {
    document.bookmark("Contents");
    let (room, leading, style) = (layout.room()[0], contents_leading(layout), layout.regular(12.0));
    for lines in lines.chunks(contents_lines(layout)) {
        let mut page = layout.bare_page(document);
        let ([left, top], canvas) = (page.corner, &mut page.canvas);
        canvas.text("Contents", [left, top + leading / 2.0], LEFT, layout.bold(22.0));
        for (place, (name, number)) in (CONTENTS_HEADING..).zip(lines) {
            let y = top + leading * (place as f32 + 0.5);
            canvas.fitted(
                name,
                [left, y],
                layout.bold(12.0),
                layout.smallest_type(),
                room - 3.0 * style.size,
            );
            canvas.text(&number.to_string(), [left + room, y], RIGHT, style);
            canvas.line(
                [left, y + leading / 2.0],
                [left + room, y + leading / 2.0],
                layout.thinnest_line(),
                LIGHT,
            );
        }
        layout.finish(page);
    }
}

/// The page on which a section of a book starts.
pub fn opening(document: &mut Document, layout: &Layout<'_>, name: &str, remark: &str) {
    let mut page = layout.bare_page(document);
    let (room, canvas) = (layout.room()[0], &mut page.canvas);
    let middle = page.corner[0] + room / 2.0;
    let (lines, style) = largest(canvas, layout, name, 42.0 * layout.scale, room);
    let mut y = centred(canvas, &lines, [middle, 0.36 * layout.size[1]], style, 1.2);
    canvas.line([middle - 24.0, y], [middle + 24.0, y], 1.0, DARK);
    let style = layout.regular(12.0);
    y += 2.2 * style.size;
    for paragraph in remark.lines() {
        let lines = even_lines(canvas, layout, paragraph, style, room);
        let end = y + 1.4 * style.size * lines.len() as f32;
        if end < page.corner[1] + layout.room()[1] {
            y = centred(canvas, &lines, [middle, y], style, 1.4) + style.size;
        }
    }
    layout.finish(page);
}

/// `24 puzzles`, `easy to hard` and `with solutions`
fn facts(design: &Design, entries: &[Entry]) -> Vec<String> {
    let puzzles = entries.iter().filter(|entry| entry.drill.is_none());
    let grades = puzzles.clone().map(|entry| entry.grade);
    let name_of =
        |grade: Grade| design.grade_names.get(&grade).map_or(grade.to_string(), |it| it.0.clone());
    let mut span =
        Vec::from_iter(grades.clone().min().into_iter().chain(grades.max()).map(name_of));
    span.dedup();
    let noun = puzzles.chain(entries).next().map_or("", noun).to_lowercase();
    let facts = [
        counted(entries.len(), &noun),
        span.join(" to "),
        (if design.no_solutions { "" } else { "with solutions" }).into(),
    ];
    facts.into_iter().filter(|fact| !fact.is_empty()).collect()
}

/// `text` in lines that fit `room`. In a book or on a small page, they are as even as can be.
fn even_lines(
    canvas: &Canvas<'_>,
    layout: &Layout<'_>,
    text: &str,
    style: Style,
    room: f32,
) -> Vec<String> {
    let full = canvas.wrapped(text, style, room);
    let narrower =
        (1..20).map(|step| canvas.wrapped(text, style, room * (1.0 - step as f32 / 40.0)));
    let is_due = layout.design.is_book || layout.scale < 1.0;
    narrower.take_while(|lines| is_due && lines.len() == full.len()).last().unwrap_or(full)
}

/// Returns where another line would go.
fn centred(
    canvas: &mut Canvas<'_>,
    lines: &[String],
    [x, mut y]: [f32; 2],
    style: Style,
    leading: f32,
) -> f32 {
    for line in lines {
        canvas.text(line, [x, y], CENTRE, style);
        y += leading * style.size;
    }
    y
}

/// `text` in at most four lines, as large as will fit, up to `size`.
fn largest(
    canvas: &Canvas<'_>,
    layout: &Layout<'_>,
    text: &str,
    size: f32,
    room: f32,
) -> (Vec<String>, Style) {
    let mut style = Style::bold(size);
    loop {
        let lines = even_lines(canvas, layout, text, style, room);
        if lines.len() <= 4 && lines.iter().all(|line| canvas.width_of(line, style) <= room) {
            return (lines, style);
        }
        style.size *= 0.95;
    }
}
