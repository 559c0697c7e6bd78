//! Inputs beyond the corpus, as data.
//!
//! In a case's text, `P` and `Q` stand for two puzzles and `S` for the solution of `P`, each after
//! a `$`. `$P0` has zeros for blanks, `$P_` has spaces, and `$P-` lacks its first cell. `$G` is `P`
//! as nine lines, `$H` is `S` as nine lines, and `$R` is `P` as a list of rows.

use ninebit_formats::{Clues, Column, Layout, ReadOptions, Record};

use crate::harness::{givens, options, read};

const P: &str = "009002056080030001070000000420001500000357000003200079000000020900020040510800900";
const S: &str = "349182756285736491671495382427961538896357214153248679734619825968523147512874963";
const Q: &str = "060000400200060007700300008902080010004906200010050804100007002500030001009000030";

fn records(text: impl AsRef<[u8]>, options: &ReadOptions) -> Vec<Record> {
    read(text.as_ref(), usize::MAX, options).0
}

fn rows(grid: &str, between_cells: &str) -> Vec<String> {
    let row = |row: &[u8]| row.iter().map(|&b| char::from(b).to_string()).collect::<Vec<_>>();
    grid.as_bytes().chunks(9).map(|cells| row(cells).join(between_cells)).collect()
}

fn expand(text: &str) -> String {
    let dotted = P.replace('0', ".");
    [
        ("$P0", P.to_owned()),
        ("$P_", P.replace('0', " ")),
        ("$P-", dotted[1..].to_owned()),
        ("$P", dotted.clone()),
        ("$Q", Q.to_owned()),
        ("$S", S.to_owned()),
        ("$G", rows(&dotted, "").join("\n")),
        ("$H", rows(S, "").join("\n")),
        ("$R", format!("[[{}]]", rows(P, ", ").join("], ["))),
    ]
    .iter()
    .fold(text.to_owned(), |text, (name, value)| text.replace(name, value))
}

/// A letter for each record: `P`, `Q`, `S`, `x` if invalid, or `?`. Then `!` for a refused input.
fn summary(text: &str, options: &ReadOptions) -> String {
    let (records, errors) = read(expand(text).as_bytes(), usize::MAX, options);
    let letter = |record: &Record| match givens(record) {
        Some(grid) => [(P, 'P'), (Q, 'Q'), (S, 'S')]
            .into_iter()
            .find(|(known, _)| known.parse() == Ok(grid))
            .map_or('?', |(_, letter)| letter),
        None => 'x',
    };
    records.iter().map(letter).chain(errors.iter().map(|_| '!')).collect()
}

#[track_caller]
fn check_with(options: &ReadOptions, cases: &[(&str, &str)]) {
    let mut failures = String::new();
    for (expected, text) in cases {
        for keep_columns in [false, true] {
            let mut options = options.clone();
            options.keep_columns = keep_columns;
            let found = summary(text, &options);
            if found != *expected {
                failures += &format!("expected {expected}, found {found}: {text:?}\n");
                break;
            }
        }
    }
    assert!(failures.is_empty(), "\n{failures}");
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    check_with(&ReadOptions::default(), cases);
}

#[test]
fn words_around_puzzles_are_skipped() {
    check(&[
        ("PQ", "Easy\n$P\nHard ones:\n$Q\nThanks!"),
        ("PQ", "1\n$P\n2\n$Q"),
        ("PQ", "1. $P\n2) $Q"),
        ("P", "No. 1234567\n$G"),
        ("PQ", "Puzzle #12: $P\nSudoku 2 (hard) - $Q - by the club"),
        ("P", "/* $Q\n$Q */\n$P # $Q\n; $Q\n// $Q"),
        ("PQ", "```text\n$P\n```\n> `$Q`"),
        ("PQ", "a = \"$P\"\nprint(solve(a))\nb = '$Q';"),
        ("P", "[https://a.b/?p=$P](https://a.b/?p=$P)"),
        ("PQ", "第1問：$P\n$Q（難）"),
        ("PQ", "$P_\tLow Tide\n$Q"),
        ("PP", "$P_ # first\n$P_ Low Tide"),
        ("PQ", "$P\nThe solution to the puzzle is unique.\nNumber of Givens: 29\n$Q"),
        ("P", &format!("{0}\n$P\n{0}", "-".repeat(81))),
        ("P", "see https://example.org/forum/t12345.html?start=20\n$P\n\x1a"),
    ]);
}

#[test]
fn a_bad_line_keeps_its_place() {
    check(&[
        ("PxQ", "$P\n$P-\n$Q"),
        ("PxxQ", "$P\n12345\n..3..5....6..7\n$Q"),
        ("PxQ", "$P\ngarbage\n$Q"),
        ("PxQ", "$P\nnot a puzzle\n$Q"),
        ("xxQ", "invalid\ninvalid\n$Q"),
        ("xQ", &format!("{}\n$Q", P.replace('0', "?"))),
        ("xQ", &format!("{}\n$Q", P.replacen("57", "5@", 1))),
        ("xQ", &format!("{}\n$Q", "a".repeat(81))),
        ("PxQ", &format!("$P\n{}\n$Q", P.replacen('0', "\x1b", 3))),
        ("PxQ", &format!("$P\n{}\n$Q", P.replacen('0', "é", 1))),
        ("PxQ", &format!("$P\n{}\n$Q", P.replacen('5', " ", 1))),
        ("xQ", &format!("{}\n$Q", P.replace('0', " ").trim_end())),
        ("xQ", "$P$Q\n$Q"),
        ("x", "$P $Q"),
        ("Px", "https://a.b/?p=$P\nhttps://a.b/?p=N4Ig"),
        ("x", "https://a.b/?p=$P-&d=3"),
        ("PxQ", &format!("$P\n{}\n$Q", "1".repeat(3 << 20))),
    ]);
}

#[test]
fn cells_may_be_spread_over_a_line_or_over_many() {
    let integers = rows(P, " ").join(" ");
    check(&[
        ("P", &rows(P, "").join(" ")),
        ("P", &rows(P, "").join("/")),
        ("P", &rows(P, ",").join(",")),
        ("P", &rows(P, ",").join(",").replace('0', "")),
        ("P", &format!("Low Tide: {integers} # easy")),
        ("PP", &format!("2\n{integers}\n{integers}")),
        ("P", &integers.replace(' ', "\n")),
        ("P", &format!("{}\n{}\n{}", &integers[..79], &integers[80..159], &integers[160..])),
        ("P", &format!("{}\n{}\n{}", &P[..27], &P[27..54], &P[54..])),
        ("x", &integers[2..]),
        ("?x", &format!("1\n{}", integers.replace(' ', "\n"))),
        ("x", &format!("{integers} 1")),
        ("x", &integers[2..].replace(' ', "\n")),
        ("x", &rows(P, "").join(" ").replacen("6 0", " 60", 1)),
    ]);
}

#[test]
fn the_solution_is_never_taken_for_the_puzzle() {
    check(&[
        ("PP", "$P,$S\n$S $P"),
        ("PxxxP", "$P,$S\n$P-,$S\n,$S\n5.29E+80,$S\n$P,$S"),
        ("x", "..9..2.56.8..3,$S"),
        ("PxxP", "id,puzzle,solution\n1,$P,$S\n2,,$S\n$P,$S\n4,$P,$S"),
        ("xP", "title,solution,puzzle\nRain, sun,$S,$P\nFog,$S,$P"),
        ("x", "Quizzes;Solutions\n;$S"),
        ("!", "id,solution\n1,$S"),
        ("P", "a,b\n$S,$P"),
        ("xx", "{\"puzzle\": \"\", \"solution\": \"$S\"}\n{\"answer\": \"$S\"}"),
        ("x", "{\"grid\": \"$P-\", \"full\": \"$S\"}"),
        ("PP", "$G\n\n$H\n\n$G\nSolution:\n$H"),
        ("P", "Puzzle: $P\nSolution: $S"),
        ("PS", "$P\n$S"),
    ]);
}

#[test]
fn data_sets_come_in_many_shapes() {
    check(&[
        ("PQ", "My puzzles,,\n,,\nID,PUZZLE,Solution\n1,$P,$S\n,,\n\n2,$Q,\n"),
        ("PQ", "sep=;\n\"no\";\"sudoku\"\n1; \"$P\"\n2;'$Q"),
        ("PQ", ";id;puzzle\n;1;$P\n;2;$Q"),
        ("PQ", "note,puzzle\n\"two\nlines, $S\",$P\n\"\"\"\",$Q"),
        ("PxQ", "note,puzzle\na,$P\n\"open,$P\nb,$Q"),
        ("PQ", "puzzle,id\n$P,1\nid,level,puzzle\n2,3,$Q\nExported by the club"),
        ("PQ", "| id | puzzle |\n|---|---|\n| 1 | $P |\n| 2 | $Q |"),
        ("PQ", "#N/A\t$P\t29\n2\t$Q\t24"),
        ("PQ", "id,puzzle\n1,$P\n#REF!,$Q"),
        ("P", "Puzzle,Grid\n1,$P"),
        ("PQ", "puzzle\n$P\n$Q"),
        ("PQ", "id puzzle solution\n1 $P $S\n2 $Q $S"),
        ("PP", "id,puzzle\n1,$P_\n2,\"$R\""),
        ("P", "id,puzzle\n1,\"$G\""),
        ("P", "puzzle,current\n$P,$Q"),
        ("!", "left,right\n$P,$Q"),
    ]);
}

#[test]
fn flags_settle_what_is_ambiguous() {
    let column = |name: &str| options(|options| options.column = Some(name.into()));
    check_with(&column("right"), &[("Q", "left,Right\n$P,$Q"), ("!", "a,b\n$P,$Q")]);
    check_with(&column("right"), &[("Q", "{\"left\": \"$P\", \"right\": \"$Q\"}")]);
    check_with(&column("2"), &[("Q", "$P $Q"), ("S", "puzzle,solution\n$P,$S")]);
    let from = |from| options(|options| options.layout = from);
    check_with(&from(Layout::Line), &[("xPx", "Title\n$P\n123456789")]);
    check_with(&from(Layout::Json), &[("Px", "$R\n$Q")]);
    check_with(&from(Layout::Csv), &[("!", "a,b\n1,\n2,$P"), ("P", "a,b,c\n1,$P"), ("P", "$G")]);
    let marks = ninebit_core::Marks::from_fn(|cell| {
        P.parse::<ninebit_core::Grid>()
            .unwrap()
            .get(cell)
            .map_or(!ninebit_core::DigitSet::EMPTY, ninebit_core::DigitSet::only)
    });
    let marks = marks.to_string();
    let nine_lines: Vec<_> = (0..9).map(|row| &marks[81 * row..][..81]).collect();
    check_with(&from(Layout::Sukaku), &[("P", &nine_lines.join("\n"))]);
}

#[test]
fn values_come_in_many_shapes() {
    let rows_of_strings = format!("[\"{}\"]", rows(P, "").join("\",\n\""));
    check(&[
        ("PQ", "[\"$P\", \"$Q\"]"),
        ("PxxQ", "[\n{\"puzzle\": \"$P\"},\nnull, {\"id\": 3},\n{\"puzzle\": \"$Q\"}\n]"),
        ("PQ", "{\"count\": 2, \"puzzles\": [{\"board\": $R}, {\"board\": \"$Q\"}]}"),
        ("P", "{\"new\": {\"grids\": [{\"value\": $R, \"solution\": \"$S\"}]}}"),
        ("PP", "[$R, $R]"),
        ("P", &rows_of_strings),
        ("P", &expand("$R").replace(", ", ",\n")),
        ("PxQ", "{\"puzzle\": \"$P\"}\n{\"puzzle\": \"$P\n{\"puzzle\": \"$Q\"}"),
        ("xQ", "{\"puzzle\": \"$P\",\n{\"puzzle\": \"$Q\"}"),
        ("PQ", "puzzles = [\n  '$P',  # it's easy\n  '$Q',\n]"),
        ("P", "import numpy as np\nopts = {'a': 1}\ngrid = np.array($R, dtype=int)\nprint(grid)"),
        ("P", &expand("$R").replace("], ", "]\n ").replace(',', "")),
        ("P", &format!("let g = {};", expand("$R").replace('[', "vec!["))),
        ("P", &format!("g = {}", expand("$R").replace('[', "(").replace(']', ")"))),
        ("P", "export default { name: 'a', grid: $R, };"),
        (
            "P",
            &format!(
                "int main() {{\n  int g[9][9] = {};\n  return 0;\n}}",
                expand("$R").replace('[', "{").replace(']', "}")
            ),
        ),
        ("x", &expand("$R").replacen("0, ", "", 1)),
        ("x", &expand("$R").replacen('9', "10", 1)),
        ("x", &expand("$R")[..100]),
        ("!", &"[".repeat(100)),
        ("PQ", &format!("[{{\"puzzle\":\"$P\"}},{}{{\"puzzle\":\"$Q\"}}]", " ".repeat(3 << 20))),
    ]);
}

/// `P` as CSV rows with empty blanks, with these rows emptied.
fn csv_rows(emptied: &[usize]) -> String {
    let row = |(index, row): (usize, &String)| match emptied.contains(&index) {
        true => ",,,,,,,,".to_owned(),
        false => row.replace('0', ""),
    };
    rows(P, ",").iter().enumerate().map(row).collect::<Vec<_>>().join("\n")
}

#[test]
fn only_the_count_tells_an_empty_row_from_a_gap() {
    const GAP: &str = ",,,,,,,,";
    let (full, top, bottom) = (csv_rows(&[]), csv_rows(&[0]), csv_rows(&[8]));
    let filled_rows = |text: &str, from| -> Vec<Option<Vec<usize>>> {
        let grids = records(text, &options(|options| options.layout = from));
        let empty = |grid: ninebit_core::Grid| {
            let text = grid.to_ascii();
            (0..9).filter(|row| text[9 * row..][..9] == *b".........").collect()
        };
        grids.iter().map(|record| givens(record).map(empty)).collect()
    };
    let is = |rows: &[&[usize]]| rows.iter().map(|rows| Some(rows.to_vec())).collect::<Vec<_>>();
    let auto = |text: String| filled_rows(&text, Layout::Auto);
    assert_eq!(auto(format!("Title{GAP}\n{GAP}\n{top}")), is(&[&[0]]));
    assert_eq!(auto(format!("{full}\n{GAP}\n{bottom}\n{GAP}\n{full}")), is(&[&[], &[8], &[]]));
    assert_eq!(auto(format!("{full}\n{GAP}\n{top}\n{GAP}\n{full}")), is(&[&[], &[0], &[]]));
    assert_eq!(auto(format!("{top}\n{full}")), is(&[&[0], &[]]));
    assert_eq!(auto(format!("{bottom}\n{GAP}\n{GAP}")), is(&[&[8]]));
    assert_eq!(auto(format!("{full}\n{GAP}\n").repeat(100)), is(&[&[][..]; 100]));
    assert_eq!(auto(format!("{top}\n{GAP}")), [None]);
    assert_eq!(filled_rows(&format!("{top}\n{GAP}"), Layout::Grid), is(&[&[0]]));
}

#[test]
fn grids_may_have_labels_and_margins() {
    let each = |make: &dyn Fn(usize, &str) -> String, between: &str| {
        let rows = rows(P, between);
        rows.iter().enumerate().map(|(at, row)| make(at, row)).collect::<Vec<_>>().join("\n")
    };
    let letter = |at: usize| char::from(b'A' + at as u8);
    let eight = expand("$G")[10..].to_owned();
    check(&[
        (
            "P",
            &format!(
                "  1 2 3 4 5 6 7 8 9\n{}",
                each(&|at, row| format!("{} {row}", letter(at)), " ")
            ),
        ),
        ("P", &each(&|at, row| format!("Row {}: {row}", at + 1), " ")),
        ("P", &each(&|at, row| format!("{} | {row}", at + 1), " ")),
        ("P", &format!(",0,1,2,3,4,5,6,7,8\n{}", each(&|at, row| format!("{at},{row}"), ","))),
        ("P", &format!("A,B,C,D,E,F,G,H,I\n{}", csv_rows(&[]))),
        (
            "P",
            &each(
                &|at, row| format!(",,{},,{}", row.replace('0', ""), ["", "Sunday"][at % 2]),
                ",",
            ),
        ),
        ("P", &each(&|_, row| format!("{row}\n"), " ")),
        ("P", &each(&|_, row| format!("{row}.000000000000000000e+00"), ".000000000000000000e+00 ")),
        ("P", &each(&|_, row| format!("{row}.0"), ".0,")),
        ("P", &each(&|_, row| format!("\"{row}\" +"), "")),
        (
            "P",
            &format!(
                "{}\n{}\n{}",
                "| ".repeat(10),
                "|---".repeat(9),
                each(&|_, row| format!("| {row} |"), " | ")
            ),
        ),
        ("P", "s = \"\"\"$G\"\"\""),
        ("xP", &format!("{eight}\n\n$G")),
        ("xP", &format!("{}\n\n$G", &eight[..29])),
        ("x", &format!("{eight}\n---------")),
        ("xP", &format!("..9..\n{eight}\n\n$G")),
        ("x", &csv_rows(&[]).replacen(",,", ",", 1)),
        ("x", &csv_rows(&[]).replacen(",,", ",,,", 1)),
        ("xx", "1234\n3412\n2143\n4321\n\n1.3.\n3412\n2143\n4321"),
    ]);
}

#[test]
fn columns_follow_their_puzzle() {
    let columns = |text: &str| -> Vec<String> {
        let record = records(expand(text), &ReadOptions::default()).remove(0);
        let show = |column: &Column| format!("{}={}", column.heading(), column.text());
        record.columns().iter().map(show).collect()
    };
    assert_eq!(
        columns("$P ED=7.2/1.5 Paper Lantern # hm"),
        ["rating=ED=7.2/1.5", "name=Paper Lantern", "comment=hm"]
    );
    assert_eq!(columns("1\t$P\t29\tLow Tide"), ["id=1", "field3=29", "name=Low Tide"]);
    assert_eq!(columns("Grid 01\n$G"), ["name=Grid 01"]);
    assert_eq!(columns("a,puzzle,a\n\"x, \"\"y\"\"\",$P,'=1"), ["a=x, \"y\"", "a_2==1"]);
    assert_eq!(
        columns("{\"id\": 7, \"puzzle\": \"$P\", \"columns\": {\"a\": [1]}}"),
        ["id=7", "a=[1]"]
    );
    let record = &records(expand("solutions,puzzle,solution\n1,$P,$S"), &ReadOptions::default())[0];
    assert_eq!(record.answer(), Some(Ok(S.parse().unwrap())));
}

#[test]
fn a_saved_game_keeps_its_givens_apart_from_the_players_digits() {
    let state = expand("$G").replacen('.', "4", 1);
    let cells = P.chars().enumerate().map(|(at, digit)| match (at, digit) {
        (0, _) => "4|-|1|".to_owned(),
        (_, '0') => "0|-|1|".to_owned(),
        _ => format!("{digit}|-|0|"),
    });
    let games = [
        format!("[Puzzle]\n$G\n[State]\n{state}\n[Colours]\n$H"),
        format!(":0000:x:+4{}:::", &P[1..]),
        format!(
            "<opensudoku><game data=\"version: 1&#10;{}\"/></opensudoku>",
            cells.collect::<String>()
        ),
    ];
    for game in games {
        assert_eq!(summary(&game, &ReadOptions::default()), "P", "{game}");
        let played = records(expand(&game), &options(|options| options.from_progress = true));
        let Ok(Clues::Givens(grid)) = played[0].puzzle else { panic!("no marks were written") };
        assert_eq!(grid, format!("4{}", &P[1..]).parse().unwrap());
    }
}

#[test]
fn every_version_of_an_open_sudoku_game_has_the_same_position() {
    // The first cell is marked 3 and 4. `D` stands for a cell's digit, and `E` for "editable".
    let game = |attribute: &str, first: &str, other: &str| {
        let editable = |digit| if digit == '0' { "1" } else { "0" };
        let cell =
            |digit: char| other.replace('D', &digit.to_string()).replace('E', editable(digit));
        let rest: String = P[1..].chars().map(cell).collect();
        format!("<opensudoku><game {attribute}=\"version: 1&#10;{first}{rest}\"/></opensudoku>")
    };
    let games = [
        game("data", "0|3,4,|1|", "D|-|E|"),
        game("data", "0|12||1|", "D|0|E|"),
        game("data", "0|4|8|1|", "D|0|0|E|"),
        game("original_values=\"$Q\" cells_data", "0|8|4|7|1|", "D|0|0|7|E|"),
    ];
    for game in games {
        assert_eq!(summary(&game, &ReadOptions::default()), "P", "{game}");
        let record = records(expand(&game), &ReadOptions::default()).remove(0);
        let marks = record.progress().unwrap().marks;
        assert_eq!(marks[ninebit_core::Cell::ALL[0]].to_string(), "34", "{game}");
        assert!(record.columns().is_empty(), "{game}");
    }
    check(&[
        ("P", "<opensudoku><game cells_data=\"\" original_values=\"$P0\"/></opensudoku>"),
        ("x", &game("data", "0|4|8|1|", "D|0|E|")),
        ("x", &game("data", "0|1|12|", "D|0|E|")),
    ]);
}
