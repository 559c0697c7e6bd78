//! Seeded properties: traits combine freely, and damage is never misread.

use std::fs;
use std::path::Path;

use fastrand::Rng;
use ninebit_core::{Digit, Grid};
use ninebit_formats::ReadOptions;

use crate::harness::{check, givens, read};

/// Any digits at all, as reading does not care for the rules. No row is empty or counts to nine.
fn random_grid(rng: &mut Rng) -> Grid {
    Grid::from_fn(|cell| match cell.index() % 10 {
        0 => Some(Digit::ALL[8 - cell.index() / 10]),
        _ => Digit::new(rng.u8(1..28)),
    })
}

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

/// How the rows of a grid are written: what stands before, between cells, between boxes, after.
const ROWS: [([&str; 4], &[&str]); 14] = [
    (["", "", "", ""], &[".", "0", "-", "_", "*", "x", "X", " ", "·"]),
    (["", " ", " ", ""], &[".", "0", "-", "_", "*", "x", " ", "０"]),
    (["  ", " ", "   ", " "], &[".", "0", "_"]),
    (["", "", " ", ""], &[".", "0", "-"]),
    (["", "", "|", ""], &[".", "0", "-", " "]),
    (["| ", " ", " | ", " |"], &[".", "0", "-", " "]),
    ([" ", "\u{a0}", " | ", ""], &[".", "0", " "]),
    (["║ ", " │ ", " ║ ", " ║"], &[".", " "]),
    (["", ",", ",", ""], &["", "0", ".", " "]),
    (["", ";", ";", ";"], &["", "0", "."]),
    (["\t", "\t", "\t", ""], &["", "0", "."]),
    (["\"", "\",\"", "\",\"", "\""], &["", "0", "."]),
    (["[", ", ", ", ", "],"], &["0", "None", "null", "-1"]),
    (["> ", " ", " ", "  # a row"], &["0", "."]),
];

fn written_rows(grid: &Grid, [start, cells, boxes, end]: [&str; 4], blank: &str) -> Vec<String> {
    let cell = |&byte: &u8| if byte == b'.' { blank.into() } else { char::from(byte).to_string() };
    let part = |part: &[u8]| part.iter().map(cell).collect::<Vec<_>>().join(cells);
    let row = |row: &[u8]| row.chunks(3).map(part).collect::<Vec<_>>().join(boxes);
    grid.to_ascii().chunks(9).map(|cells| format!("{start}{}{end}", row(cells))).collect()
}

/// Some grids as the lines of a file, in a random layout.
fn written_file(grids: &[Grid], rng: &mut Rng) -> Vec<String> {
    let titles = ["Sudoku Nr. 27", "# a comment", "2019-04-12", "Grille d'été:", "[code]", "12"];
    let mut lines = Vec::from_iter(rng.bool().then(|| pick(rng, &titles).to_owned()));
    if rng.u8(..3) == 0 {
        let blank = pick(rng, &[".", "0", "-", "_", "*", "x", "X"]);
        let before = pick(rng, &["", "  ", "7\t", "a1b2 ", "Low Tide: ", "x,", "http://a.b/?p="]);
        let after =
            pick(rng, &["", " ", " 8.3", ";11.4;1.2;", " # 2nd try", ",\"Rain, 2\"", "\t3"]);
        let line = |grid: &Grid| format!("{before}{}{after}", grid.to_string().replace('.', blank));
        lines.extend(grids.iter().map(line));
        return lines;
    }
    let (style, blanks) = ROWS[rng.usize(..ROWS.len())];
    let blank = pick(rng, blanks);
    let rules = ["", "------+-------+------", "───┼───┼───", "-----------", ",,,,,,,,"];
    let band = rng.bool().then(|| pick(rng, &rules));
    let between = rng.bool().then(|| pick(rng, &["", "Grid 02", "========", "// next"]));
    for grid in grids {
        for (index, row) in written_rows(grid, style, blank).into_iter().enumerate() {
            lines.extend(band.filter(|_| index == 3 || index == 6).map(String::from));
            lines.push(row);
        }
        lines.extend(between.map(String::from));
    }
    lines
}

fn encoded(lines: &[String], rng: &mut Rng) -> Vec<u8> {
    let end = pick(rng, &["\n", "\r\n", "\r"]);
    let text = lines.join(end) + pick(rng, &["", end]);
    let marked = format!("\u{feff}{text}");
    match rng.u8(..6) {
        0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        2 => marked.into_bytes(),
        _ => text.into_bytes(),
    }
}

#[test]
fn traits_combine_freely() {
    for seed in 0..600 {
        let rng = &mut Rng::with_seed(seed);
        let grids: Vec<_> = (0..rng.usize(1..4)).map(|_| random_grid(rng)).collect();
        let lines = written_file(&grids, rng);
        let (records, errors) =
            read(&encoded(&lines, rng), rng.usize(1..999), &ReadOptions::default());
        let found: Vec<_> = records.iter().map(|r| givens(r).ok_or(&r.puzzle)).collect();
        let expected: Vec<_> = grids.into_iter().map(Ok).collect();
        assert_eq!((found, errors), (expected, vec![]), "seed {seed}:\n{}", lines.join("\n"));
    }
}

#[test]
fn a_damaged_file_is_never_misread_in_silence() {
    for seed in 0..600 {
        let rng = &mut Rng::with_seed(seed);
        let grids: Vec<_> = (0..3).map(|_| random_grid(rng)).collect();
        let mut lines = written_file(&grids, rng);
        let is_cells = |line: &String| line.matches(['9', '8']).count() > 0 && line.len() > 8;
        let places: Vec<_> = (1..lines.len()).filter(|&at| is_cells(&lines[at])).collect();
        let at = places[rng.usize(..places.len())];
        let digit = lines[at].find(['9', '8']).unwrap();
        match rng.u8(..3) {
            0 => lines[at].replace_range(digit..=digit, "O"),
            1 => lines[at].insert(digit, '1'),
            // With a row gone, only the count is left to tell, and it takes an empty row for one.
            _ if lines.iter().any(|line| line == ",,,,,,,,") => continue,
            _ if lines[at].len() < 81 => drop(lines.remove(at)),
            _ => drop(lines[at].remove(digit)),
        }
        let (records, _) = read(lines.join("\n").as_bytes(), usize::MAX, &ReadOptions::default());
        let found: Vec<_> = records.iter().map(givens).collect();
        let is_intact = found.iter().copied().eq(grids.iter().copied().map(Some));
        assert!(is_intact || found.contains(&None), "seed {seed}:\n{}", lines.join("\n"));
    }
}

#[test]
fn short_cuts_and_pipes_change_nothing_in_a_mutated_corpus() {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/corpus");
    let folders =
        ["accept", "either", "pencilmarks", "reject"].map(|name| fs::read_dir(corpus.join(name)));
    let mut paths: Vec<_> =
        folders.into_iter().flatten().flatten().flatten().map(|e| e.path()).collect();
    paths.retain(|path| path.extension().is_none_or(|end| end != "expected" && end != "why"));
    paths.sort();
    assert_eq!(paths.len(), 144);
    let rng = &mut Rng::with_seed(1);
    for path in paths {
        let mut bytes = fs::read(path).unwrap();
        for _ in 0..8 {
            check(&bytes, if rng.bool() { 0 } else { rng.u8(..) });
            let at = rng.usize(..=bytes.len());
            let removed = at..bytes.len().min(at + rng.usize(..3));
            bytes.splice(removed, rng.choice(*b"\n\"[]{},;\t 0.9#:|\xc3"));
        }
    }
}
