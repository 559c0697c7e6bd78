//! The crate as an app uses it.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::rc::Rc;

use ninebit_core::{Grid, Transform};
use ninebit_formats::{Format, Omission, ReadOptions, Reader, Record, Writer, read, write};

use crate::harness::givens;

const PUZZLE: &str = include_str!("../../../../fixtures/hard.txt");
const SOLUTION: &str = include_str!("../../../../fixtures/hard.solution");
const MARKS: &str = include_str!("../../../../fixtures/nested.sukaku");

fn line() -> String {
    write(&read(PUZZLE), Format::Line).trim().to_owned()
}

#[test]
fn a_bad_puzzle_keeps_its_place_and_names_its_own() {
    let records = read(format!("{0}\n{1}\n{0}", line(), line().replacen('3', "E", 1)));
    assert_eq!(Vec::from_iter(records.iter().map(|r| r.puzzle.is_ok())), [true, false, true]);
    let error = records[1].puzzle.clone().unwrap_err();
    assert_eq!(error.to_string(), "line 2, column 4: cell 4: letter 'E' is not a digit or a blank");
    assert_eq!(error.place.unwrap().excerpt[0], "6..");
}

#[test]
fn an_input_with_no_puzzle_is_one_error() {
    for (input, cause) in [(&b""[..], "no puzzle found"), (b"%PDF-", "a PDF document")] {
        let [record] = &read(input)[..] else { panic!("not one record") };
        assert!(record.puzzle.as_ref().unwrap_err().cause.contains(cause), "{record:?}");
    }
}

#[test]
fn a_workbook_is_read_or_refused_by_the_feature() {
    let records = read(include_bytes!("../../../../fixtures/sheets.xlsx"));
    if cfg!(feature = "workbooks") {
        assert_eq!(
            write(&records, Format::Line),
            include_str!("../../../../fixtures/sheets.expected")
        );
    } else {
        assert!(records[0].puzzle.as_ref().unwrap_err().cause.contains("this build cannot read"));
    }
}

#[test]
fn every_format_reads_back() {
    let records = read(format!("id,puzzle,note\n7,{},\"a;b\"\n8,123,\n", line()));
    for format in [Format::Line, Format::Grid, Format::Json, Format::Csv] {
        let again = read(write(&records, format));
        assert_eq!(Vec::from_iter(again.iter().map(givens)), [line().parse().ok(), None]);
    }
    for format in [Format::Json, Format::Csv] {
        assert_eq!(read(write(&records, format))[0].columns(), records[0].columns());
    }
    let marks = read(MARKS);
    assert_eq!(read(write(&marks, Format::Sukaku)), marks);
}

#[test]
fn a_writer_says_what_it_leaves_out() {
    let (marks, named) = (&read(MARKS)[0], &read(format!("Sunday\n{}", line()))[0]);
    let omission = |format, record| Writer::new(format).puzzle(record, None, &mut Vec::new());
    assert_eq!(omission(Format::Line, marks), Some(Omission::Marks));
    assert_eq!(omission(Format::Csv, named), Some(Omission::Column("name")));
    assert_eq!([omission(Format::Json, marks), omission(Format::Line, named)], [None; 2]);
}

#[test]
fn a_result_that_json_cannot_express_adds_nothing() {
    let (mut out, record) = (b"kept".to_vec(), Record::new(Grid::EMPTY));
    let keys_are_lists = BTreeMap::from([([1], 2)]);
    assert!(ninebit_formats::write_json_record(&record, &keys_are_lists, &mut out).is_err());
    assert_eq!(out, b"kept");
}

#[test]
fn an_answer_moves_with_its_puzzle() {
    let moved = read(format!("{},{SOLUTION}", line()))[0].transformed(&Transform::random(1, 0));
    let solution = ninebit_core::solve(moved.start().unwrap()).unwrap();
    assert_eq!(moved.answer(), Some(Ok(*solution.grid())));
    assert_ne!(solution.to_string(), SOLUTION.trim());
}

#[test]
fn any_read_will_do_and_its_failure_is_reported() {
    /// Neither `Send` nor `'static`.
    struct Failing<'a>(&'a Rc<str>);
    impl Read for Failing<'_> {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other(self.0.to_string()))
        }
    }
    let (text, cause) = (line() + "\n", Rc::from("unplugged"));
    let input = text.as_bytes().chain(Failing(&cause));
    let batches = Reader::new(input, &ReadOptions::default());
    let found: Vec<_> = batches.map(|batch| batch.map(|b| b.len()).map_err(|e| e.cause)).collect();
    assert_eq!(found, [Ok(1), Err(cause.to_string())]);
}

#[test]
fn columns_come_out_as_they_went_in() {
    let columns = r#"{"a":0.9999999999999999,"b":1.10,"c":[1e3,{"z":-0.0}],"d":"=1","e":"'=1","f":"''@a","g":" a ","h":"'-5"}"#;
    let json = format!("{{\"puzzle\":\"{}\",\"columns\":{columns}}}\n", line());
    assert_eq!(write(&read(&json), Format::Json), json);
    let texts =
        |record: &Record| Vec::from_iter(record.columns().iter().map(|c| c.text().into_owned()));
    let csv = write(&read(&json), Format::Csv);
    assert_eq!(texts(&read(&csv)[0]), texts(&read(&json)[0]));
    assert_eq!(write(&read(&csv), Format::Csv), csv);
}

#[test]
fn bytes_become_text_by_their_mark_their_declaration_or_the_detector() {
    let name = |bytes: &[u8]| read(bytes)[0].name().map(|name| name.text().into_owned());
    let text = format!("Grille d'été\r\n{}\r\n", line());
    let unmarked: Vec<_> =
        text.replace('é', "e").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let [refused] = &read(&unmarked)[..] else { panic!("not one record") };
    assert!(
        refused.puzzle.as_ref().unwrap_err().cause.contains("UTF-16 without a byte order mark")
    );
    let xml = format!(
        "<?xml version=\"1.0\" encoding=\"KOI8-R\"?>\n<a name=\"\x7f\" data=\"{}\"/>",
        line()
    );
    assert_eq!(
        name(&Vec::from_iter(xml.bytes().map(|b| if b == 0x7f { 0xf1 } else { b }))).unwrap(),
        if cfg!(feature = "encodings") { "Я" } else { "\u{fffd}" }
    );
    let marked =
        Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));
    match &read(&marked)[0].puzzle {
        Ok(_) => assert_eq!(name(&marked).unwrap(), "Grille d'été"),
        Err(error) => assert!(!cfg!(feature = "encodings") && error.cause.contains("UTF-16")),
    }
}

#[test]
fn a_solution_never_stands_in_for_a_puzzle_that_is_past_recognition() {
    let solution = write(&read(SOLUTION), Format::Line);
    for key in ["solution", "solvedBoard", "solved_grid"] {
        let records =
            read(format!(r#"{{"initialBoard": "lost", "{key}": "{}"}}"#, solution.trim()));
        assert!(records[0].puzzle.as_ref().unwrap_err().cause.contains("no readable puzzle"));
    }
}

#[test]
fn a_comment_that_is_not_closed_before_the_next_one_is_reported() {
    let records = read(format!("/* open\n{0}\n/* closed */\n{0}", line()));
    assert_eq!(
        Vec::from_iter(records.iter().map(|r| (r.line, r.puzzle.is_ok()))),
        [(1, false), (4, true)]
    );
}

#[test]
fn a_late_section_of_a_game_is_no_puzzle_on_a_pipe_either() {
    let full = write(&read(SOLUTION), Format::Line);
    crate::harness::check(format!("{full}[Colours]\n{}", ".........\n".repeat(9)).as_bytes(), 0);
}

#[test]
fn one_puzzle_is_read_from_any_layout_and_two_are_refused() {
    let line = format!("5{}", ".".repeat(80));
    let rows = Vec::from_iter((0..9).map(|row| &line[9 * row..][..9])).join("\r\n");
    assert_eq!(ninebit_formats::read_one(rows).puzzle, ninebit_formats::read_one(&line).puzzle);
    let error = ninebit_formats::read_one(format!("{line}\n{line}")).puzzle.unwrap_err();
    assert_eq!(error.cause, "expected one puzzle, found 2");
}
