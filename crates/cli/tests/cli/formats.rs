//! The corpus, containers, and `ninebit convert`.

use std::fs;
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use ninebit_core::{Digit, DigitSet, Grid, Marks};

use crate::support::{all_puzzles, case, fixture, ninebit, workspace};

/// The paths of the inputs in a folder of the corpus, each with the text of its companion file.
fn corpus(folder: &str, companion: &str) -> Vec<(String, String)> {
    let entries = fs::read_dir(workspace().join("fixtures/corpus").join(folder)).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    let with_companion = |name: &String| {
        let input = format!("fixtures/corpus/{folder}/{}", name.strip_suffix(companion)?);
        Some((input, fixture(&format!("corpus/{folder}/{name}"))))
    };
    names.iter().filter_map(with_companion).collect()
}

fn convert(args: &[&str], stdin: impl AsRef<[u8]>) -> String {
    let run = ninebit(&[&["convert"], args].concat(), stdin);
    assert_eq!((run.code, run.stderr.as_str()), (0, ""), "{args:?}");
    run.stdout
}

fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn every_accepted_file_gives_its_puzzles_also_packed_on_standard_input() {
    let files = corpus("accept", ".expected");
    assert_eq!(files.len(), 88);
    for (path, expected) in files {
        assert_eq!(convert(&[&path], ""), expected, "{path}");
        assert_eq!(
            convert(&[], gzip(fs::read(workspace().join(&path)).unwrap())),
            expected,
            "{path}"
        );
    }
}

#[test]
fn every_file_of_pencil_marks_gives_its_marks() {
    let files = corpus("pencilmarks", ".expected");
    assert_eq!(files.len(), 9);
    for (path, expected) in files {
        assert_eq!(convert(&["--format", "sukaku", &path], ""), expected, "{path}");
    }
}

#[test]
fn every_rejected_file_is_refused_with_its_cause() {
    let mut report = String::new();
    for (path, why) in corpus("reject", ".why") {
        let run = ninebit(&["count", &path], "");
        assert_eq!(run.code, 2, "{path}");
        let (stderr, stdout) =
            (run.stderr.replace("fixtures/corpus/reject/", ""), run.stdout.replace('\n', " "));
        report += &format!("# {why}{stderr}counts: [{}]\n\n", stdout.trim_end());
    }
    insta::assert_snapshot!(report);
}

#[test]
fn a_file_of_a_rare_kind_gives_its_puzzles_or_one_message() {
    let mut report = String::new();
    for (path, expected) in corpus("either", ".expected") {
        let run = ninebit(&["convert", &path], "");
        let messages = run.stderr.lines().filter(|line| !line.starts_with(' '));
        match (run.code, messages.collect::<Vec<_>>().as_slice()) {
            (0, []) => assert_eq!(run.stdout, expected, "{path}"),
            (2, [message]) => report += &(message.replace("fixtures/corpus/either/", "") + "\n"),
            other => panic!("{path}: {other:?}"),
        }
    }
    insta::assert_snapshot!(report);
}

#[test]
fn whatever_is_written_reads_back_the_same() {
    let rng = &mut fastrand::Rng::with_seed(4);
    let grids: String = (0..200)
        .map(|n| Grid::from_fn(|_| Digit::new(rng.u8(1..=9 + n))).to_string() + "\n")
        .collect();
    let grids = grids + &all_puzzles();
    for format in ["line", "grid", "json", "csv"] {
        assert_eq!(convert(&[], convert(&["--format", format], &grids)), grids, "{format}");
    }
    let marks =
        |_| Marks::from_fn(|_| DigitSet::from_bits_truncate(rng.u16(..))).to_string() + "\n";
    let marks: String = (0..50).map(marks).collect();
    for format in ["sukaku", "json", "csv"] {
        let written = convert(&["--format", format], &marks);
        assert_eq!(convert(&["--format", "sukaku"], written), marks, "{format}");
    }
    for sample in ["easy", "hard"] {
        assert_eq!(
            convert(&[], fixture(&format!("{sample}.table"))),
            convert(&[], fixture(&format!("{sample}.txt")))
        );
    }
}

#[test]
fn columns_follow_into_json_and_csv_and_read_back() {
    let names = [
        "kaggle-id-puzzle-solution-clues-difficulty.csv",
        "line-tab-fields.txt",
        "json-lines.jsonl",
    ];
    let paths = names.map(|name| format!("fixtures/corpus/accept/{name}"));
    let paths = paths.each_ref().map(String::as_str);
    let solved = ["json", "csv"]
        .map(|format| ninebit(&[&["solve", "--format", format], &paths[..]].concat(), "").stdout);
    insta::assert_snapshot!(solved.join("\n"));
    for format in ["json", "csv"] {
        let written = convert(&[&["--format", format], &paths[..]].concat(), "");
        assert_eq!(convert(&["--format", format], &written), written);
    }
}

#[test]
fn a_title_in_a_legacy_encoding_becomes_the_name() {
    for (encoding, name) in
        [("latin1", "Grille d'été n° 8"), ("shift-jis", "ポケット"), ("gbk", "周末数独")]
    {
        let path = format!("fixtures/corpus/accept/encoding-{encoding}-title.txt");
        let json = convert(&["--format", "json", &path], "");
        assert!(json.contains(&format!("\"name\":\"{name}")), "{json}");
    }
}

#[test]
fn dropping_marks_that_define_the_puzzle_is_warned_of_once() {
    let run = ninebit(&["convert", "fixtures/corpus/pencilmarks/sukaku-729-dots.txt"], "");
    assert_eq!(
        (run.code, run.stderr.matches("warning: this format drops pencil marks").count()),
        (0, 1)
    );
    // In a saved game, the givens are the puzzle.
    convert(&["fixtures/corpus/pencilmarks/progress-with-marks.sdx"], "");
}

#[test]
fn a_players_slip_matters_only_with_position() {
    let good = case("unique");
    let game = format!(":0000:x:+{}.{}:::", &good.solution[1..2], &good.solution[2..]);
    assert_eq!(ninebit(&["solve"], &game).stdout.trim_end(), good.solution);
    assert_eq!(ninebit(&["solve", "--position"], &game).stdout, "conflict\n");
}

#[test]
fn gzip_members_join_even_in_the_middle_of_a_line() {
    let text = all_puzzles();
    assert_eq!(convert(&[], [gzip(&text[..100]), gzip(&text[100..])].concat()), text);
}

#[test]
fn every_sheet_is_read_in_order() {
    let expected = fixture("sheets.expected");
    assert_eq!(convert(&["fixtures/sheets.xlsx"], ""), expected);
    assert_eq!(convert(&["fixtures/sheets.ods"], ""), expected);
}

fn zipped(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in entries {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// An `.ods` file with this content.
fn workbook(content: &str) -> Vec<u8> {
    zipped(&[("content.xml", content)])
}

#[test]
fn numbers_and_times_in_a_sheet_come_out_as_they_went_in() {
    let text = |text: &str| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
    let puzzle = convert(&[], fixture("hard.txt"));
    // The styles are a plain number, a time, a date with a time, and a duration.
    let values = [0.9999999999999999, 0.5125, 45_000.75, 1.5].iter().enumerate();
    let values = values.map(|(style, value)| format!(r#"<c s="{style}"><v>{value}</v></c>"#));
    let header = ["puzzle", "a", "b", "c", "d"].map(text).concat();
    let row = text(puzzle.trim()) + &values.collect::<String>();
    let sheet = format!("<sheetData><row>{header}</row><row>{row}</row></sheetData>");
    let styles = [0, 21, 22, 46].map(|format| format!(r#"<xf numFmtId="{format}"/>"#)).concat();
    let link = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let xlsx = zipped(&[
        ("[Content_Types].xml", "<Types/>"),
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", r#"<workbook><sheet name="A" r:id="a"/></workbook>"#),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/a.xml")),
        ("xl/styles.xml", &format!("<styleSheet><cellXfs>{styles}</cellXfs></styleSheet>")),
        ("xl/worksheets/a.xml", &sheet),
    ]);
    let csv = convert(&["--format", "csv"], xlsx);
    assert!(csv.ends_with(",0.9999999999999999,12:18:00,2023-03-15 18:00:00,36:00:00\n"), "{csv}");
}

#[test]
fn a_title_in_column_b_casts_doubt_on_a_grid_with_an_empty_outer_column() {
    let cell = |text: &str| format!("<table-cell><p>{text}</p></table-cell>");
    let row = |cells: &str| {
        format!("<table-row>{}</table-row>", cells.split(',').map(cell).collect::<String>())
    };
    let sheet =
        |title| workbook(&format!("<table>{}{}</table>", row(title), row(",1,,,,,,,2").repeat(9)));
    assert_eq!(convert(&[], sheet("Sunday")), ".1......2".repeat(9) + "\n");
    let run = ninebit(&["convert"], sheet(",Sunday"));
    assert!(run.code == 2 && run.stderr.contains("first or last column"), "{}", run.stderr);
}

#[test]
fn a_sheet_is_a_table_like_any_other() {
    let [puzzle, solution] = ["hard.txt", "hard.solution"].map(|name| convert(&[], fixture(name)));
    let (puzzle, solution) = (puzzle.trim(), solution.trim());
    let row = |cells: &[&str]| {
        let cells = cells.iter().map(|text| format!("<table-cell><p>{text}</p></table-cell>"));
        format!("<table-row>{}</table-row>", cells.collect::<String>())
    };
    let hiding = r#"<style name="h"><table-properties display="false"/></style>"#;
    let hidden = format!(r#"<table style-name="h">{}</table>"#, row(&[solution]));
    let shown = row(&["id", "puzzle", "name"]) + &row(&["#1", puzzle, "'=1"]);
    for sheets in
        [format!("<table>{shown}</table>{hidden}"), format!("{hidden}<table>{shown}</table>")]
    {
        let json = convert(&["--format", "json"], workbook(&format!("{hiding}{sheets}")));

        let start = format!(r##"{{"puzzle":"{puzzle}","id":"#1","name":"'=1""##);
        assert!(json.starts_with(&start) && json.lines().count() == 1, "{json}");
    }
}

#[test]
fn a_workbook_that_unpacks_to_too_much_is_refused() {
    let cell = "<table-cell number-columns-repeated=\"16000\"><p>".to_owned() + &"x".repeat(9999);
    let content = format!(
        "<table><table-row number-rows-repeated=\"999999\">{cell}</p></table-cell></table-row></table>"
    );
    let run = ninebit(&["convert"], workbook(&content));
    assert!(run.code == 2 && run.stderr.contains("larger than 128 MiB"), "{}", run.stderr);
}

#[test]
fn a_long_file_keeps_its_line_numbers_through_every_change_of_layout() {
    let puzzle = |n: usize| format!("{n:081}");
    for is_csv in [false, true] {
        let mut text = String::from(if is_csv { "id,puzzle\n" } else { "# plain\n" });
        let mut expected = String::new();
        for n in 2..=40_000 {
            let is_bad = [12_288, 12_289, 30_001].contains(&n);
            text.extend(is_csv.then(|| format!("{n},")));
            text += &puzzle(n)[usize::from(is_bad)..];
            text += if (20_000..29_000).contains(&n) { "\r\n" } else { "\n" };
            expected +=
                &(if is_bad { "invalid".into() } else { puzzle(n).replace('0', ".") } + "\n");
        }
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, text.trim_end()).unwrap();
        let run = ninebit(&["convert", "--threads", "5", file.path().to_str().unwrap()], "");
        let messages = run.stderr.lines().filter(|line| !line.starts_with(' '));
        let places = messages.filter_map(|line| line.split(':').nth(1));
        assert_eq!(places.collect::<Vec<_>>(), ["12288", "12289", "30001"]);
        assert!(run.stdout == expected, "CSV: {is_csv}");
    }
}
