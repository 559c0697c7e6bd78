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
        "$G\n\nI004".to_owned(),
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
        let marks = record.progress().unwrap().marks();
        assert_eq!(marks[ninebit_core::Cell::ALL[0]].to_string(), "34", "{game}");
        assert!(record.columns().is_empty(), "{game}");
    }
    check(&[
        ("P", "<opensudoku><game cells_data=\"\" original_values=\"$P0\"/></opensudoku>"),
        ("x", &game("data", "0|4|8|1|", "D|0|E|")),
        ("x", &game("data", "0|1|12|", "D|0|E|")),
    ]);
}

/// The cause of the one error that `text` gives.
#[track_caller]
fn cause(text: &str) -> String {
    let records = ninebit_formats::read(expand(text));
    let errors: Vec<_> = records.into_iter().filter_map(|record| record.puzzle.err()).collect();
    let [error] = errors.as_slice() else { panic!("{errors:?} in {text}") };
    error.cause.clone()
}

#[test]
fn an_id_may_start_with_a_hash_and_a_comment_stays_one() {
    check(&[
        ("PQ", "id,puzzle\n#1,$P\n#A-2,$Q"),
        ("PQ", "id\tpuzzle\n#1\t$P\n# 2\t$P\n3\t$Q"),
        ("PxQ", "id;puzzle\n#1;$P\n#2;\n#3;$Q"),
        ("PQ", "#\tpuzzle\n1\t$P\n2\t$Q"),
        ("PQ", "puzzle,id\n$P,1\n#$P,2\n// $P,3\n# easy, then hard\n$Q,4"),
        ("PQ", "#1 $P\n#2: $Q\n#old $P\n#3 is lost"),
    ]);
}

#[test]
fn nothing_hides_the_puzzles_after_it() {
    check(&[
        ("Px", "$P\n/* note\n$Q"),
        ("PQ", "/* a */ $P\n/* b\n */ $Q"),
        ("PP", "function g = easy\n  g = $R;\nend\n\nfunction g = hard\n  g = $R;\nend"),
        ("PQ", "[Puzzle]\n$G\n[Colours]\n$H\n[Hard]\n$Q"),
        ("PP", &format!("id,puzzle\n1,$P\nAnd one more\n{}", rows(P, " ").join("\n"))),
        ("PQ", "So sad :(\n$P\nMy set [1 of 3\n$Q"),
        ("PQx", "[\"$P\", \"$Q\", \"0090"),
        ("PQ", "{\"puzzles\": [\"$P\"], \"extra\": [{\"grid\": \"$Q\"}]}"),
        ("PQP", "a = $R; b = \"$Q\"; c = $R;"),
    ]);
}

#[test]
fn what_may_be_a_puzzle_in_another_spelling_is_reported() {
    let lines = |line: &dyn Fn(usize, &str) -> String| {
        let rows = rows(P, "").into_iter().enumerate();
        rows.map(|(at, row)| line(at, &row) + "\n").collect::<String>() + "\n$Q"
    };
    let number = |row: &str| row.parse::<u32>().unwrap();
    let givens = || P.char_indices().filter(|&(_, digit)| digit != '0');
    let places = |spell: &dyn Fn(usize, usize, char) -> String| -> String {
        givens().map(|(at, digit)| spell(at / 9, at % 9, digit)).collect()
    };
    check(&[
        ("xQ", &lines(&|at, row| format!("row[{at}] = {};", number(row)))),
        ("xQ", &lines(&|_, row| row.replace('0', "?"))),
        ("xQ", &lines(&|_, row| row.replace('0', "O ").replace("  ", " "))),
        ("xQ", &format!("g = {:?}\n$Q", rows(P, "").iter().map(|r| number(r)).collect::<Vec<_>>())),
        ("xQ", &(places(&|row, column, digit| format!("g[{row}][{column}] = {digit};\n")) + "$Q")),
    ]);
    for text in [
        places(&|row, column, digit| format!("{row} {column} {digit}\n")),
        places(&|row, column, digit| format!("given({row},{column},{digit}).\n")),
        format!("g = [{}]", places(&|row, column, digit| format!("({row}, {column}, {digit}), "))),
        format!("[{}]", places(&|y, x, v| format!("{{\"x\": {x}, \"y\": {y}, \"value\": {v}}},"))),
    ] {
        assert!(cause(&text).contains("by row, column and digit"), "{text}");
    }
}

#[test]
fn an_answer_is_no_puzzle_wherever_it_stands() {
    let object = "{\"id\": 1, \"solution\": \"$S\", \"puzzle\": \"$P\"}";
    let solved = format!("[[{}]]", rows(S, ", ").join("], ["));
    check(&[
        ("P", &format!("<script type=\"application/json\" id=\"game\">{object}</script>")),
        ("P", &format!("2026-03-01 10:00:00 [INFO] (main) reply {object} in 3 ms")),
        ("P", &format!("start(JSON.parse('{object}'), 2);")),
        ("P", &format!("msg=\"{}\" level=3", object.replace('"', "\\\""))),
        ("P", &format!("{{\"body\": \"{}\"}}", object.replace('"', "\\\""))),
        ("P", &format!("<div data-game=\"{}\"></div>", object.replace('"', "&quot;"))),
        ("P", &format!("{{\"full\": {solved}, \"game\": {{\"rows\": $R}}}}")),
        ("PP", "[[\"$P\", \"$S\"], [7, \"$S\", \"$P\", \"easy\"]]"),
        ("PP", "pairs = [\n  ('$P',\n   '$S'),\n  ('$P', '$S'),\n]"),
        ("PP", "[\"$P\", \"$S\"]\n[2, \"$S\", \"$P\"]"),
        ("P", &format!("solution = {solved}\npuzzle = $R")),
        ("P", &format!("a = $R\nb = {solved}")),
        ("PQ", "$G\n\n$Q\n\nSolutions\n\n$H"),
        ("PS", "{\"puzzle\": \"$P\"}\n{\"puzzle\": \"$S\"}"),
        ("S", "Solution: $S"),
    ]);
    // Also when it is wrong.
    let wrong = format!("Puzzle: $P\nSolution: {}", S.replace('9', "1"));
    let records = records(expand(&wrong), &options(|options| options.await_answers = true));
    assert_eq!(Vec::from_iter(records.iter().map(|record| record.answer().is_some())), [true]);
}

#[test]
fn a_variant_gets_one_message_with_its_name() {
    const JIGSAW: &str =
        "111122333111222333112222333444556666444555566444555666777888999778888999777788999";
    let letters: String = (0..81).map(|at| char::from(b'a' + at / 3 % 26)).collect();
    let boxes: String = (0..81).map(|at| char::from(b'1' + at / 27 * 3 + at % 9 / 3)).collect();
    for (name, text) in [
        ("jigsaw", format!("$G\n\n{}", rows(JIGSAW, " ").join("\n"))),
        ("jigsaw", format!("{}\n\n$G", rows(JIGSAW, "").join("\n"))),
        ("jigsaw", format!("$P,{JIGSAW}")),
        ("jigsaw", format!("$P\n{JIGSAW}")),
        ("jigsaw", format!("id,puzzle,shape\n1,$P,{JIGSAW}")),
        ("jigsaw", format!("{{\"map\": [\"{}\"], \"grid\": $R}}", rows(JIGSAW, "").join("\",\""))),
        ("jigsaw", "https://www.sudokuwiki.org/jigsaw.htm?shape=2&bd=$P0".into()),
        ("killer", format!("$G\n{}", rows(&letters, "").join("\n"))),
        ("killer", "$P\nCages:\n".into()),
        ("killer", "cages = [[0, 1], [2, 3]]\ngrid = $R".into()),
        ("killer", "puzzle,cages\n$P,\"12:r1c1,r1c2\"".into()),
        ("killer", "{\"type\": \"Killer9x9\", \"game\": {\"grid\": \"$P\"}}".into()),
        ("killer", "[{\"sum\": 3, \"cells\": [0, 1]},\n{\"sum\": 9, \"cells\": [2, 3]}]".into()),
        ("thermometer", "{\"grid\": $R, \"rules\": {\"thermos\": [[\"R1C1\", \"R1C2\"]]}}".into()),
        ("thermometer", "{\"constraints\": [{\"type\": \"thermo\"}], \"grid\": $R}".into()),
        ("thermometer", "$G\nthermo r1c1 r1c2 r1c3\nthermo r5c1 r5c2".into()),
        ("diagonal", "{\"grid\": $R, \"diagonal\": true}".into()),
    ] {
        assert_eq!(summary(&text, &ReadOptions::default()), "x", "{text}");
        assert!(cause(&text).starts_with(&format!("a {name} Sudoku")), "{}", cause(&text));
    }
    check(&[
        ("PxQ", "puzzle,cages\n$P,\n$P,\"12:r1c1,r1c2\"\n$Q,"),
        ("P", "{\"grid\": $R, \"cages\": [], \"thermos\": null, \"diagonal\": false}"),
        ("P", "{\"grid\": $R, \"region\": \"eu-west-1\", \"level\": \"killer\"}"),
        ("P", &format!("{{\"grid\": $R, \"regions\": \"{boxes}\"}}")),
        ("Px", "puzzle,variant\n$P,classic\n$P,killer"),
        ("xQ", "[{\"grid\": $R, \"cages\": [[0, 1]]}, {\"grid\": \"$Q\"}]"),
        ("P", "Region: North\nKiller week 12\n$G"),
    ]);
}

#[test]
fn a_link_is_read_or_reported_unless_it_is_to_a_page() {
    let packed = |spell: &dyn Fn(u32) -> String| -> String {
        P.chars().map(|digit| spell(digit.to_digit(10).unwrap())).collect()
    };
    let tagged = packed(&|digit| if digit == 0 { "ep".into() } else { format!("0{digit}") });
    let base_32 = |n: u32| [n / 32, n % 32].map(|d| char::from_digit(d, 32).unwrap());
    let untagged = packed(&|d| String::from_iter(base_32(if d == 0 { 1022 } else { 1 << d | 1 })));
    check(&[
        ("PP", &format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{tagged}\n\nS9B{tagged}")),
        ("P", &format!("Stuck on https://www.sudokuwiki.org/sudoku.htm?bd={untagged} now")),
        ("xQ", &format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}\n$Q", &tagged[2..])),
        ("PxQ", "$P\n\nNext: https://sudokupad.app/4vk9xq2m\n\n$Q"),
        ("xQ", "https://a.b/12345\nhttps://a.b/?p=$Q"),
        ("P", "https://www.sudokuwiki.org/X_Wing_Strategy\n$G\nhttp://sudoku.org/t6539.html"),
    ]);
    for link in ["https://sudoku.coach/en/s/Zq00", "https://tiny.example/abcd"] {
        assert!(cause(link).contains("only an id") && ninebit_formats::looks_like_puzzle(link));
    }
}

#[test]
fn boards_come_in_many_languages() {
    let nested = |cell: &dyn Fn(usize, char) -> String, open: &str, close: &str| {
        let cells: Vec<_> = P.char_indices().map(|(at, digit)| cell(at, digit)).collect();
        let rows = cells.chunks(9).map(|row| format!("{open}{}{close}", row.join(", ")));
        format!("{open}{}{close}", rows.collect::<Vec<_>>().join(",\n"))
    };
    let or = |blank: &'static str, given: &'static str| {
        move |_, digit| {
            if digit == '0' { blank.into() } else { given.replace('D', &format!("{digit}")) }
        }
    };
    let solved = |at: usize| &S[at..=at];
    let flagged = |flag: &'static str| {
        move |at, digit| format!("{{\"value\": {}, \"{flag}\": {}}}", solved(at), digit != '0')
    };
    let placed = |at, digit| format!("{{row: {}, col: {}, value: {digit}}}", at / 9, at % 9);
    let code = "WIDTH = 540\nHEIGHT = 600\nWHITE = (255, 255, 255)\ndigits = '123456789'\n";
    check(&[
        ("P", &format!("M = [{}];", rows(P, " ").join("; "))),
        ("P", &format!("M = [{}]; % easy", rows(P, " ").join(" % a row\n"))),
        ("x", &format!("M = [{}];", rows(P, " ").join("; ").replacen("6; 0", "; 6 0", 1))),
        ("P", &format!("m <- matrix(c({}), 9, byrow = TRUE)", rows(P, ",").join(",\n"))),
        ("P", &format!("problem(12, {}).", nested(&or("_", "D"), "[", "]"))),
        ("P", &format!("let g = {};", nested(&or("None", "Some(D)"), "vec![", "]"))),
        ("P", &format!("g =\n  {}", nested(&or("Nothing", "Just D"), "[", "]"))),
        ("P", &format!("int[][] g = {};", nested(&or("0", "D"), "new int[]{", "}"))),
        ("P", &format!("$g = {};", nested(&or("0", "D"), "array(", ")"))),
        (
            "P",
            &format!(
                "void f()\n{{\n  int i, j;\n  int g[9][9] =\n{};\n}}",
                nested(&or("0", "D"), "{", "}")
            ),
        ),
        ("P", &format!("{code}board = $R\nscreen.fill((250,250,250))\nfor d in [(0,1),(1,0)]:")),
        ("P", &nested(&or("{}", "{\"n\": D}"), "[", "]")),
        ("P", &nested(&flagged("isGiven"), "[", "]")),
        ("x", &nested(&flagged("shown"), "[", "]")),
        ("P", &nested(&placed, "[", "]")),
        ("x", &nested(&|at, digit| placed(at % 9 * 9 + at / 9, digit), "[", "]")),
    ]);
}

#[test]
fn a_table_may_be_json_in_any_of_the_ways_of_pandas() {
    for text in [
        r#"{"quizzes": {"0": "$P", "7": "$Q"}, "solutions": {"0": "$S", "7": null}}"#,
        r#"{"quizzes": {"a": "$P", "b": "$Q"}, "solutions": {"a": "$S", "b": null}}"#,
        r#"{"id": [1, 2], "grid": ["$P", "$Q"], "answer": ["$S", ""]}"#,
        r#"{"0": {"quizzes": "$P", "solutions": "$S"}, "1": {"quizzes": "$Q"}}"#,
        r#"{"columns": ["a", "b"], "index": [0, 1], "data": [["$P", "$S"], ["$Q", null]]}"#,
    ] {
        assert_eq!(summary(text, &ReadOptions::default()), "PQ", "{text}");
        let first = records(expand(text), &ReadOptions::default()).remove(0);
        assert_eq!(first.answer(), Some(Ok(S.parse().unwrap())), "{text}");
    }
    check(&[("PQ", r#"{"0": "$P", "1": "$Q"}"#), ("Px", r#"{"puzzle": ["$P", 5], "id": [1, 2]}"#)]);
}

#[test]
fn a_table_or_an_object_may_be_wide() {
    let each = |count: usize, field: &dyn Fn(usize) -> String| -> String {
        (0..count).map(field).collect()
    };
    let table = |count, prefix: &str| {
        format!("puzzle{}\n$P{}", each(count, &|n| format!(",{prefix}{n}")), ",5".repeat(count))
    };
    check(&[("P", &table(122, "c")), ("P", &table(1023, "")), ("!", &table(1024, "c"))]);
    let object = format!(
        "{{{}\"puzzle\": \"$P\", \"solution\": \"$S\"}}",
        each(2000, &|n| format!("\"k{n}\": 1,"))
    );
    let record = records(expand(&object), &ReadOptions::default()).remove(0);
    assert_eq!((record.columns().len(), record.answer()), (2001, Some(Ok(S.parse().unwrap()))));
}

#[test]
fn a_forums_signs_do_not_change_the_candidates() {
    let marks = ninebit_core::Marks::from(&P.parse::<ninebit_core::Grid>().unwrap());
    let signs = ["*D", "D#", "#D", "aD", "D^", "D", "BD*", "D", "D", "D"];
    let cell = |cell: ninebit_core::Cell| {
        let digits = marks[cell].to_string();
        let signed = signs[cell.index() % 10].replace('D', &digits);
        if cell.index() == 9 { format!("{}-{}", &digits[..1], &digits[1..]) } else { signed }
    };
    let cells = ninebit_core::Cell::ALL.map(cell);
    let rows: Vec<_> = cells.chunks(9).map(|row| format!("| {} |", row.join("  "))).collect();
    assert_eq!(records(rows.join("\n"), &ReadOptions::default())[0].puzzle, Ok(marks.into()));
}

#[test]
fn with_from_line_a_list_cut_anywhere_reads_the_same() {
    let text =
        expand("garbage\n$P,$S\n7,$S\n\nTitle\n$P\nSolution: $S\n[Puzzle]\n$Q\n12345\n# a\n$P");
    let (lines, line) = (Vec::from_iter(text.lines()), options(|o| o.layout = Layout::Line));
    let read = |lines: &[&str]| Vec::from_iter(records(lines.join("\n"), &line).iter().map(givens));
    for cut in 1..lines.len() {
        assert_eq!([read(&lines[..cut]), read(&lines[cut..])].concat(), read(&lines), "{cut}");
    }
}

#[test]
fn a_board_is_found_in_the_code_of_any_language() {
    let (spaced, commas) = (rows(P, " "), rows(P, ", "));
    let headings = Vec::from_iter((0..81).map(|cell| format!("c{cell}"))).join(",");
    check(&[
        ("P", &format!("A = [{}];", spaced.join("; ...\n  "))),
        ("P", &format!("puzzle:\n  - [{}]", commas.join("]\n  - ["))),
        ("P", &format!("grid = (\n({})\n)", commas.join("),\n("))),
        ("P", "board = $R\nSTEPS = [[0,1],[1,0],[0,-1],[-1,0]]"),
        ("P", "WHITE = (255, 255, 255)\n$G"),
        ("PQ", "int main() {\n\"$P\",\n\"$Q\"\n\nif (x) {"),
        ("P", &format!("{headings}\n{}", commas.join(", "))),
    ]);
}

#[test]
fn nothing_is_dropped_in_silence() {
    check(&[
        ("P!", "$P\nend\n$Q"),
        ("P!", "$G\nend\nNext week:\n$G"),
        ("P", "$P\nend\nThanks for playing."),
        ("PPx", "id,puzzle\n1,$P\n2,$P,by Ann\n3,$P,$Q\n"),
        ("Q", "old,\"Two\nor three\nlines\",puzzle\n$P,x,$Q\n"),
    ]);
    let rows = expand("id,puzzle,note\n1,$P,a\n2,$P,hard, by Ann\n3,$P,b\n4,$P,c\n");
    let texts = Vec::from_iter(
        ninebit_formats::read(rows)[1].columns().iter().map(|it| it.text().into_owned()),
    );
    assert_eq!(texts, ["2", "hard", "by Ann"]);
}

#[test]
fn a_title_that_names_a_variant_is_heeded() {
    check(&[
        ("x", "Sudoku X (diagonals must also hold 1-9)\n$G"),
        ("xxQ", "# Killer Sudoku\n$P\n$Q\nClassic\n$Q"),
        ("x", "X-Sudoku 12\n\nBy Ann\n$P"),
        ("x", "Both diagonals must hold 1 to 9.\n$P"),
        ("x", "$P Jigsaw Sudoku 3"),
        ("x", r#"{"title": "Diagonal Sudoku", "puzzle": "$P"}"#),
        ("P", "Sudoku X-Wing practice\n$P"),
        ("P", "Sudoku, diagonal symmetry\n$P"),
        ("P", "Sudoku Xmas special: a killer!\n$P"),
        ("P", "Each row, column and region must hold 1 to 9.\n$P"),
        ("P", "$P\nTry our Killer Sudoku too."),
    ]);
}
