//! A self-contained page that steps through scenes.
//!
//! Every scene is in the page as SVG, so it reads and prints with no script. The script shows one
//! at a time, and lists the key steps. HTML needs no closing tags, so a page of many puzzles is
//! just its [`start`] and then each [`puzzle`], and can be streamed.

use ninebit_candidates::results::Lesson;
use ninebit_candidates::{Prominence, Scene, Walk};

use crate::board::{self, Medium, SIDE, SvgBoard};
use crate::escaped::escaped;

/// A whole page of one puzzle.
pub fn page(title: &str, scenes: impl IntoIterator<Item = Scene>) -> String {
    start(title) + &puzzle(title, scenes)
}

/// The top of a page, with its styles and its script.
pub fn start(title: &str) -> String {
    format!(
        include_str!("page.html"),
        title = escaped(title),
        page = include_str!("page.css"),
        board = board::STYLE,
        script = include_str!("page.js"),
    )
}

/// The scenes of one puzzle, under `title`.
pub fn puzzle(title: &str, scenes: impl IntoIterator<Item = Scene>) -> String {
    article(title, scenes.into_iter().map(|scene| section(&scene)))
}

/// Keeps the place of a puzzle that could not be read, and says why.
pub fn unreadable_puzzle(title: &str, cause: &str) -> String {
    let cause = escaped(cause);
    article(title, [format!("<section><p>This puzzle could not be read: {cause}</p></section>\n")])
}

fn article(title: &str, sections: impl IntoIterator<Item = String>) -> String {
    let mut article = format!("<article>\n<h1>{}</h1>\n", escaped(title));
    article.extend(sections);
    article + "</article>\n"
}

/// The board of `scene` as an `svg` element, for a page of your own. It needs the style sheet
/// `board.css` of this crate, which every [`page`] has too.
///
/// Its candidates come twice, in groups of the classes `digits` and `bits`. Hide one of them.
pub fn board(scene: &Scene) -> String {
    let (heading, board) = (escaped(scene.heading()), SvgBoard(scene, Medium::Page));
    format!(
        r#"<svg class="board" viewBox="0 0 {SIDE} {SIDE}" role="img" aria-label="Grid: {heading}">{board}</svg>"#
    )
}

/// What the marks on that board mean, as `li` elements.
pub fn legend(scene: &Scene) -> String {
    let item = |(mark, label)| {
        format!(r#"<li><svg viewBox="-13 -13 26 26" aria-hidden="true">{mark}</svg>{label}"#)
    };
    board::legend(scene).map(item).collect()
}

/// The text of `scene` as markup. Each line is a `span` with a `data-line`, which the marks on the
/// [`board`] that go with it have too, and each name of a cell is a `span` with a `data-cell`.
pub fn text(scene: &Scene) -> String {
    let mut markup = String::new();
    for (number, line) in scene.text().trim_end().lines().enumerate() {
        let words = line.trim_start();
        markup += &format!(
            r#"<span data-line="{number}" style="--depth:{}">"#,
            (line.len() - words.len()) / 2
        );
        let mut written = 0;
        for (start, cell) in Walk::cells_in(words) {
            markup += &escaped(&words[written..start]);
            markup += &format!(r#"<span data-cell="{cell}">{cell}</span>"#);
            written = start + cell.to_string().len();
        }
        markup += &escaped(&words[written..]);
        markup += "\n</span>";
    }
    markup
}

/// The rule of the technique of a key step, folded away.
fn lesson(scene: &Scene) -> Option<String> {
    let is_key = matches!(scene.prominence(), Prominence::Key | Prominence::Hardest);
    let lesson = Lesson::new(scene.technique().filter(|_| is_key)?).ok()?;
    let idea = lesson
        .chapter
        .filter(|it| it.technique == lesson.name)
        .map_or(lesson.background, |it| it.idea);
    let [title, idea, rule] = [&*lesson.title, idea, lesson.text].map(escaped);
    Some(format!(
        "<details><summary>The lesson: {title}</summary><p>{idea}</p><p>{rule}</p></details>"
    ))
}

fn section(scene: &Scene) -> String {
    let (heading, text) = (escaped(scene.heading()), text(scene));
    let lesson = lesson(scene).unwrap_or_default();
    let (board, legend) = (board(scene), legend(scene));
    let class = match scene.prominence() {
        Prominence::Single => r#" class="single""#,
        Prominence::Key => r#" class="key""#,
        Prominence::Hardest => r#" class="key hardest""#,
        _ => "",
    };
    format!(
        r#"<section{class}>{board}
<div><h2>{heading}</h2><p class="text">{text}</p><ul>{legend}<li class="bits">Each blank is a nine-bit mask in reading order, from 9 down to 1.</ul>{lesson}</div></section>
"#
    )
}
