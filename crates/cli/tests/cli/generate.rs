use std::collections::HashSet;
use std::fs;

use crate::support::{Run, ninebit};

fn generate(arguments: &str) -> Run {
    ninebit(&["generate"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(), "")
}

const PATTERN: &str =
    "xx..x....x..xxx....xx....x.x...x...xx..x.x..xx...x...x.x....xx....xxx..x....x..xx";

/// Users keep seeds, so this snapshot may grow, but no line of it may ever change.
#[test]
fn a_seed_gives_the_same_puzzles_in_every_release() {
    let symmetries = ninebit_core::Symmetry::ALL.iter().map(|name| format!("--symmetry {name}"));
    let others = [
        "--skip 1000000000000",
        "--clues ..22",
        "--clues 27",
        "--clues 28",
        "--clues 28 --minimal",
        "--clues 31..33 --symmetry rotate-180",
        "--clues 32..33 --symmetry rotate-180",
        "--clues 36 --symmetry rotate-90",
        "--clues 44 --symmetry full",
        "--clues 81",
        &format!("--pattern {PATTERN}"),
    ];
    let show = |options: String| {
        format!("{options}\n{}", generate(&format!("--seed 1 -n 2 {options}")).stdout)
    };
    let all = symmetries.chain(others.map(str::to_owned));
    insta::assert_snapshot!(all.map(show).collect::<String>());
}

#[test]
fn threads_and_skipping_change_nothing() {
    for (options, count) in [("--clues ..24", 300), ("--clues 22", 12), ("--grade hard", 8)] {
        let run = |more: String| generate(&format!("--seed 5 {options} {more}")).stdout;
        let whole = run(format!("-n {count} --threads 1"));
        assert_eq!(whole.lines().count(), count);
        let first = run("-n 3 --threads 2 --simd portable".into());
        assert_eq!(first + &run(format!("--skip 3 -n {} --threads 5", count - 3)), whole);
    }
}

#[test]
fn a_drawn_seed_is_shown_and_repeats_the_run() {
    let run = generate("-n 2");
    let seed = run.stderr.trim().strip_prefix("ninebit: drew ").unwrap();
    let again = generate(&format!("-n 2 {seed}"));
    assert_eq!((again.stdout, again.stderr), (run.stdout, String::new()));
}

#[test]
fn solutions_follow_their_puzzles_in_every_format() {
    for format in ["line", "csv", "json", "grid"] {
        let made = generate(&format!("--seed 2 -n 3 --with-solution --format {format}"));
        let verified = ninebit(&["verify"], &made.stdout);
        assert_eq!(verified.stdout, "records: 3, good: 3, bad: 0\n", "{format}");
    }
}

#[test]
fn grades_and_ratings_are_those_that_rate_gives() {
    for (option, field, expected) in [
        ("--grade easy", 4, "easy"),
        ("--grade medium", 4, "medium"),
        ("--grade expert", 4, "expert"),
        ("--rating 4.2", 1, "4.2"),
        ("--rating ..1.2", 1, "1.2"),
    ] {
        let rated = ninebit(&["rate"], generate(&format!("--seed 3 -n 3 {option}")).stdout).stdout;
        let fields: Vec<_> = rated.lines().map(|row| row.split('\t').nth(field).unwrap()).collect();
        assert_eq!(fields, [expected; 3]);
    }
}

#[test]
fn an_easy_grade_adds_clues_unless_told_not_to() {
    let check = |more| {
        let made = generate(&format!("--seed 3 -n 12 --grade easy{more}"));
        ninebit(&["minimize", "--check"], made.stdout).code
    };
    assert_eq!((check(""), check(" --minimal")), (1, 0));
}

#[test]
fn the_grades_of_one_seed_share_no_solution() {
    let made = ["easy", "medium"].map(|grade| generate(&format!("--seed 3 -n 12 --grade {grade}")));
    let solutions = ninebit(&["solve"], made.map(|run| run.stdout).concat()).stdout;
    assert_eq!(solutions.lines().collect::<HashSet<_>>().len(), 24);
}

#[test]
fn a_required_technique_is_needed_and_enough() {
    let made = generate("--seed 4 -n 3 --requires pointing").stdout;
    assert_eq!(made.lines().count(), 3);
    for puzzle in made.lines() {
        let code = |techniques| ninebit(&["explain", "--techniques", techniques, puzzle], "").code;
        assert_eq!((code("singles"), code("singles,pointing")), (1, 0));
    }
}

#[test]
fn impossible_requests_are_refused_with_the_reason() {
    let requests = [
        "--clues 16",
        "--clues 26..22",
        "--clues 90",
        "--clues 30 --symmetry rotate-90",
        "--clues 50 --minimal",
        "--rating 13..",
        "--rating 1.3..1.4",
        "--grade easy --requires x-wing",
        "--grade easy --minutes 20..",
        "--minutes 500..",
        "--pattern x.x",
        &format!("--pattern {PATTERN} --symmetry diagonal"),
        &format!("--pattern {}{}", ".".repeat(18), "x".repeat(63)),
    ];
    let refusal = |request| {
        let run = generate(request);
        assert_eq!((run.code, run.stdout.as_str()), (2, ""));
        run.stderr.lines().next().unwrap().to_owned() + "\n"
    };
    insta::assert_snapshot!(requests.map(refusal).concat());
}

#[test]
fn a_timeout_keeps_the_first_puzzles_and_says_how_to_go_on() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept.txt");
    let arguments = ["generate", "--seed", "6", "-n", "1000000000", "--timeout", "0.3", "-o"];
    let run = ninebit(&[&arguments[..], &[path.to_str().unwrap()]].concat(), "");
    let kept = fs::read_to_string(path).unwrap();
    let count = kept.lines().count();
    assert_eq!(run.code, 1);
    assert!(run.stderr.contains(&format!("--seed 6 --skip {count} ")), "{}", run.stderr);
    assert_eq!(kept, generate(&format!("--seed 6 -n {count}")).stdout);
}

#[test]
fn the_library_makes_the_same_puzzles_from_a_seed() {
    use ninebit_candidates::rating::Grade;
    use ninebit_candidates::{DifficultyFilter, GradedGenerator};
    use ninebit_core::{Recipe, Symmetry};

    let command = |flags: &str| {
        let line = format!("generate --seed 7 {flags}");
        ninebit(&Vec::from_iter(line.split_whitespace()), "").stdout
    };
    for grade in Grade::ALL {
        let puzzle = ninebit_candidates::generate(grade, 7).puzzle;
        assert_eq!(command(&format!("--grade {grade}")), format!("{puzzle}\n"));
    }
    let pairs = DifficultyFilter::new(None, Some("naked-pair")).unwrap();
    let pairs = pairs.with_grades(Grade::Hard..=Grade::Hard).unwrap();
    let symmetric = Recipe::new().with_symmetry(Symmetry::Rotate180);
    for (flags, recipe, filter) in [
        ("--clues 23", Recipe::new().with_clues(23..=23), DifficultyFilter::default()),
        ("--symmetry rotate-180 --grade easy", symmetric, Grade::Easy.into()),
        ("--grade hard --requires naked-pair", Recipe::new(), pairs),
    ] {
        let made = GradedGenerator::new(recipe, filter, 7).unwrap().generate(3..73).unwrap();
        let lines: String = made.iter().map(|made| format!("{}\n", made.puzzle)).collect();
        assert_eq!(command(&format!("--skip 3 -n 70 {flags}")), lines, "{flags}");
    }
}

fn made(args: &str) -> String {
    let run = ninebit(&Vec::from_iter(["generate"].into_iter().chain(args.split(' '))), "");
    assert_eq!(run.code, 0, "{}", run.stderr);
    run.stdout
}

#[test]
fn easy_puzzles_have_as_many_clues_as_a_newspaper_gives() {
    for symmetry in ["none", "rotate-180", "full"] {
        let puzzles = made(&format!("--seed 1 -n 10 --grade easy --symmetry {symmetry}"));
        assert!(
            puzzles.lines().all(|it| (34..=39).contains(&it.matches(char::is_numeric).count()))
        );
        assert_eq!(ninebit(&["rate"], puzzles).stdout.matches("\teasy\t").count(), 10);
    }
}

#[test]
fn a_date_is_a_seed() {
    assert_eq!(made("--seed 2026-12-25"), made("--seed 20261225"));
    assert_eq!(ninebit(&["generate", "--seed", "2026-02-30"], "").code, 2);
}

#[test]
fn excluded_puzzles_are_replaced_and_the_rest_stay() {
    let (folder, all) = (tempfile::tempdir().unwrap(), made("--seed 1 -n 6 --grade medium"));
    let path = folder.path().join("earlier.txt");
    let earlier: String = all.split_inclusive('\n').step_by(2).collect();
    std::fs::write(&path, ninebit(&["shuffle", "--seed", "1"], earlier).stdout).unwrap();
    let flags = format!("--seed 1 -n 6 --grade medium --exclude {}", path.display());
    let next = made(&flags);
    let is_same = Vec::from_iter(next.lines().zip(all.lines()).map(|(new, old)| new == old));
    assert_eq!(is_same, [false, true].repeat(3));
    assert_eq!(made(&format!("{flags} --threads 1")), next);
    let missing = ninebit(&["generate", "--seed", "1", "--exclude", "missing.txt"], "");
    assert_eq!((missing.code, &*missing.stdout), (2, ""));
}

#[test]
fn the_next_step_of_a_drill_is_its_technique() {
    for technique in ["hidden-single", "naked-single", "pointing", "xy-wing", "unique-rectangle-1"]
    {
        for format in ["line", "grid", "json", "csv"] {
            let drills =
                made(&format!("--seed 1 -n 2 --requires {technique} --drill --format {format}"));
            let first = ninebit(&["explain", "--order", "simplest", "--step", "1"], drills).stdout;
            assert_eq!(first.matches(&format!("1. [{technique}]")).count(), 2, "{format}: {first}");
        }
    }
}

#[test]
fn the_drill_of_a_family_has_no_other_step_before_it() {
    let drills = made("--seed 1 -n 2 --requires fish --drill");
    let first = ninebit(&["explain", "--order", "simplest", "--step", "1"], drills).stdout;
    assert_eq!(
        first.matches("x-wing]").count() + first.matches("swordfish]").count(),
        2,
        "{first}"
    );
}

#[test]
fn json_has_the_rating_that_was_asked_for() {
    let line = made("--seed 1 --grade hard --format json");
    let [made, rated]: [serde_json::Value; 2] =
        [&line, &ninebit(&["rate", "--format", "json"], &line).stdout]
            .map(|json| serde_json::from_str(json).unwrap());
    assert_eq!(made["grade"], "hard");
    assert!(["er", "ep", "ed", "technique"].iter().all(|field| made[field] == rated[field]));
}

#[test]
fn too_many_clues_for_a_difficulty_are_refused() {
    for flags in
        ["81 --grade extreme", "75.. --grade medium", "78 --rating 1.2", "72 --requires x-wing"]
    {
        let run = ninebit(
            &Vec::from_iter(["generate", "--clues"].into_iter().chain(flags.split(' '))),
            "",
        );
        assert!(
            run.code == 2 && run.stderr.ends_with("too few blanks for a puzzle that hard\n"),
            "{flags}"
        );
        assert_eq!(run.stderr.lines().count(), 1);
    }
    assert_eq!(made("--seed 1 --clues 80 --grade easy").matches('.').count(), 1);
}

#[test]
fn earlier_drills_are_excluded() {
    let (file, flags) =
        (tempfile::NamedTempFile::new().unwrap(), "--seed 1 -n 6 --requires hidden-pair --drill");
    let earlier = made(flags);
    std::fs::write(&file, &earlier).unwrap();
    let next = made(&format!("{flags} --exclude {}", file.path().display()));
    assert_eq!(next.lines().filter(|line| !earlier.contains(line)).count(), 6);
}

#[test]
fn requests_that_would_never_end_are_refused() {
    for flags in [
        "--clues 25..81 --spread --grade medium",
        "--requires dual-two-string-kite",
        "--requires hidden-single --rating 1.0",
    ] {
        let args =
            Vec::from_iter(["generate", "--timeout", "5"].into_iter().chain(flags.split(' ')));
        assert_eq!(ninebit(&args, "").code, 2, "{flags}");
    }
}
