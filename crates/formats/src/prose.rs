//! Grids in free text, such as a prompt or the reply of a language model.
//!
//! Markup is blanked out first. Words and brackets then cut each line into *stretches* of cells, and
//! stretches of one width that follow each other make a *run*. A run is a grid if it has 81 cells.
//!
//! ```text
//! Row 1: **5**, 3, 4, 6, 7, 8, 9, 1, 2    one stretch of nine; the narrow `1` is left out
//! So \boxed{534678912672...179}.          one stretch of 81
//! ```
//!
//! Which sign is the blank is not known, so the text is searched once for each.

use ninebit_core::{Cell, Grid};

use crate::ReadError;
use crate::read::notation::field::{FEWEST_CELLS, MOST_OF_A_PUZZLE};
use crate::read::notation::signs::{Ascii, DIGIT, GIVEN, LETTER, Signs, WORD};
use crate::read::notation::{Folded, digit};

/// What may be a blank besides `0`. Where two readings overlap, the earlier one wins.
const BLANKS: [&str; 7] = ["", ".", "_", "-", "*", "xX", "?"];

/// What ends a stretch, as a word does.
const STOPS: &str = ":=()[]<>\x7f";

/// A line that starts with one of these words lists a unit that is no row.
const OTHER_UNITS: [&str; 5] = ["col", "box", "block", "square", "subgrid"];

/// A row with a slip, or with its number in front, is still about this wide.
const ROW_WIDTHS: std::ops::RangeInclusive<usize> = 7..=11;

/// A grid, and for each cell how many characters of the text come before it.
pub struct Found {
    pub grid: Grid,
    pub places: [usize; 81],
}

/// The places of some cells that stand together.
type Stretch = Vec<usize>;

/// The grids in `text`, in order. What comes close to one keeps its place as an error.
pub fn grids(text: &str) -> Vec<Result<Found, ReadError>> {
    let text = without_markup(&Folded::new(text));
    let blanks = BLANKS.into_iter().filter(|&blank| blank.is_empty() || text.has(blank));
    let runs = blanks.flat_map(|blank| runs(&text, DIGIT.and(blank)));
    let mut readings: Vec<_> = runs.flat_map(|run| read_run(&text, run)).collect();
    readings.sort_by_key(|(_, reading)| reading.is_err());

    let mut is_taken = vec![false; text.len()];
    readings.retain(|([first, last], _)| {
        let is_free = !is_taken[*first..=*last].contains(&true);
        if is_free {
            is_taken[*first..=*last].fill(true);
        }
        is_free
    });
    readings.sort_by_key(|([first, _], _)| *first);
    readings.into_iter().map(|(_, reading)| reading).collect()
}

/// `text` with spaces in the place of LaTeX commands and small HTML tags, and `\n` as a line end.
fn without_markup(text: &[u8]) -> Vec<u8> {
    let (mut plain, mut at) = (text.to_vec(), 0);
    while at < text.len() {
        let (len, sign) = match &text[at..] {
            [b'\\', b'n' | b'\\', ..] => (2, b'\n'),
            [b'\\', command @ ..] => (1 + command_len(command), b' '),
            [b'<', tag @ ..] => (small_tag_len(tag).map_or(0, |len| 1 + len), b' '),
            _ => (0, b' '),
        };
        plain[at..at + len].fill(sign);
        at += len.max(1);
    }
    plain
}

/// The length of a command's name and of its arguments that have no digit: `textcolor{red}`.
fn command_len(command: &[u8]) -> usize {
    let mut len = command.offset_of(!LETTER).unwrap_or(command.len());
    while let [b'{', argument @ ..] = &command[len..]
        && let Some(end) = argument.offset_of(DIGIT.and("{}._"))
        && argument[end] == b'}'
    {
        len += end + 2;
    }
    len
}

/// The length of what follows `<` in a tag that may stand among cells, such as `</td>`.
fn small_tag_len(tag: &[u8]) -> Option<usize> {
    let name = tag.strip_prefix(b"/").unwrap_or(tag);
    let name = &name[..name.offset_of(!LETTER)?];
    let end = tag.offset_of("<>\n").filter(|&end| tag[end] == b'>')?;
    matches!(name, [_] | [_, _] | b"span" | b"strong").then_some(end + 1)
}

fn runs(text: &[u8], cells: Signs) -> Vec<Vec<Stretch>> {
    let is_like = |one: &Stretch, other: &Stretch| {
        one.len() == other.len() || [one, other].iter().all(|it| ROW_WIDTHS.contains(&it.len()))
    };
    let mut runs: Vec<Vec<Stretch>> = vec![Vec::new()];
    for line in text.parts("\r\n") {
        let (stretches, has_words) = stretches(&text[line.clone()], cells);
        if stretches.is_empty() && has_words {
            runs.push(Vec::new());
        }
        for mut stretch in stretches {
            stretch.iter_mut().for_each(|place| *place += line.start);
            match runs.last_mut() {
                Some(run) if run.last().is_none_or(|last| is_like(last, &stretch)) => {
                    run.push(stretch);
                }
                _ => runs.push(vec![stretch]),
            }
        }
    }
    runs
}

/// The stretches of a line, less narrow ones among words or wider ones, and whether it has words.
fn stretches(line: &[u8], cells: Signs) -> (Vec<Stretch>, bool) {
    let mut is_stop: Vec<bool> = line.iter().map(|byte| STOPS.as_bytes().contains(byte)).collect();
    let words: Vec<_> = line.words(!WORD).filter(|word| line[word.clone()].has(!cells)).collect();
    words.iter().for_each(|word| is_stop[word.clone()].fill(true));
    let first_word = words.first().map(|word| line[word.clone()].to_ascii_lowercase());
    let is_other_unit =
        |word: Vec<u8>| OTHER_UNITS.iter().any(|it| word.starts_with(it.as_bytes()));

    // A word of many cells stands by itself, whatever numbers are beside it.
    let long_words = Vec::from_iter(line.words(!cells).filter(|word| word.len() >= FEWEST_CELLS));
    long_words.iter().for_each(|word| is_stop[word.clone()].fill(true));
    let mut found: Vec<Stretch> = long_words.into_iter().map(Vec::from_iter).collect();
    if !first_word.is_some_and(is_other_unit) {
        let places = Vec::from_iter(0..line.len());
        for part in places.split(|&at| is_stop[at]) {
            found.push(part.iter().copied().filter(|&at| cells.contains(line[at])).collect());
        }
    }
    for stretch in &mut found {
        let dots = stretch.iter().filter(|&&at| line[at] == b'.').count();
        let is_full_stop = stretch.len() == 82 || dots == 1 && stretch.len() >= FEWEST_CELLS;
        stretch.pop_if(|last| is_full_stop && line[*last] == b'.');
    }
    let has_digit = |stretch: &Stretch| stretch.iter().any(|&at| DIGIT.contains(line[at]));
    found.retain(|stretch| has_digit(stretch) || stretch.len() == 9);
    let widest = found.iter().map(Vec::len).max().unwrap_or(0);
    found.retain(|it| it.len() >= *ROW_WIDTHS.start() || it.len() == widest && words.is_empty());
    found.sort();
    (found, !words.is_empty())
}

/// The grids of a run or what is wrong with it, each with the places of its first and last cell.
fn read_run(text: &[u8], mut run: Vec<Stretch>) -> Vec<([usize; 2], Result<Found, ReadError>)> {
    let counts_up = |stretch: &Stretch| stretch.iter().map(|&at| text[at]).eq(*b"123456789");
    if run.len() % 9 == 1 && counts_up(&run[0]) {
        run.remove(0);
    }
    // A reply may sort each row to show that it is complete.
    if run.iter().all(counts_up) {
        return Vec::new();
    }
    let width = run[0].len();
    let is_even = run.iter().all(|stretch| stretch.len() == width);
    let is_numbered_from = |first: u8| {
        run.iter().zip((first..first + 9).cycle()).all(|(row, number)| text[row[0]] == number)
    };
    let has_labels = matches!(width, 10 | 11) && (is_numbered_from(b'0') || is_numbered_from(b'1'));
    let label_len = if is_even && has_labels { width - 9 } else { 0 };
    let places: Vec<usize> = run.iter().flat_map(|row| &row[label_len..]).copied().collect();

    let (grids, rest) = places.as_chunks::<81>();
    if is_even && 81 % (width - label_len) == 0 && rest.is_empty() {
        let found = |&places: &[usize; 81]| {
            let grid = Grid::from_fn(|cell: Cell| digit(text[places[cell.index()]]));
            (grid != Grid::EMPTY).then_some(([places[0], places[80]], Ok(Found { grid, places })))
        };
        return grids.iter().filter_map(found).collect();
    }
    let givens = places.iter().filter(|&&at| GIVEN.contains(text[at])).count();
    let odd_row = run.iter().position(|row| row.len() - label_len != 9);
    let error = match (run.len(), odd_row) {
        _ if givens < MOST_OF_A_PUZZLE => return Vec::new(),
        (1, _) if width <= 100 => error!("expected 81 cells, found {width}"),
        _ if !ROW_WIDTHS.contains(&width) => return Vec::new(),
        (_, Some(row)) => error!("row {}: expected 9 cells, found {}", row + 1, run[row].len()),
        (rows, None) => error!("expected 9 rows, found {rows}"),
    };
    vec![([places[0], places[places.len() - 1]], Err(error))]
}
