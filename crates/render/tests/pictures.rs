//! Scenes in each medium. The tests of the command have snapshots of whole pictures.

use ninebit_candidates::{Arrow, Candidate, Effect, Explainer, Illustrated, Position, Role};
use ninebit_core::{Digit, Grid};
use ninebit_render::{Scene, html, svg, terminal};

const HARD: &str =
    "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2";

fn start() -> Position {
    Position::from(&HARD.parse::<Grid>().unwrap())
}

/// `digit` in r1c2, whose candidates are 2, 4 and 9.
fn in_r1c2(digit: u8) -> Candidate {
    Candidate::new("r1c2".parse().unwrap(), Digit::new(digit).unwrap())
}

/// A step that takes 9 from r1c2.
fn scene_of(evidence: Illustrated) -> Scene {
    let mut step = Explainer::new().next_step(&start()).unwrap();
    (step.evidence, step.effect) = (evidence.into(), Effect::Remove(vec![in_r1c2(9)]));
    Scene::of_step(&start(), &step)
}

fn guarded() -> Illustrated {
    Illustrated::new("it is guarded")
        .with_role(Role::Extra, [in_r1c2(2)])
        .with_label(Role::Extra, "guardian")
        .with_arrow(Arrow::weak(in_r1c2(2), in_r1c2(9)))
}

#[test]
fn a_custom_technique_has_its_own_roles_and_arrows() {
    let scene = scene_of(guarded());
    let text = terminal::plain(&scene);
    assert!(text.contains(" 4^2-9 ") && text.ends_with("\n^ guardian   - removed\n"), "{text}");
    for picture in [svg(&scene), html::puzzle("", [scene])] {
        for part in [r#"<path class="extra""#, r#"<path class="weak""#, ">guardian<", ">rules out<"]
        {
            assert!(picture.contains(part), "{part}");
        }
    }
}

#[test]
fn a_candidate_that_is_gone_is_never_marked() {
    let given = Candidate::new("r1c1".parse().unwrap(), Digit::ALL[5]);
    let careless = guarded()
        .with_role(Role::On, [in_r1c2(6), given])
        .with_arrow(Arrow::strong(in_r1c2(6), in_r1c2(2)));
    assert_eq!(scene_of(careless), scene_of(guarded()));
}

#[test]
fn text_stays_text() {
    let text = "<script>\"&\x1b[2J";
    let scene = scene_of(guarded().with_label(Role::Extra, text)).with_caption(text, text);
    let page = html::page(text, [scene.clone()]) + &html::unreadable_puzzle(text, text);
    for (markup, places) in [(svg(&scene), 4), (page, 8)] {
        assert_eq!(markup.matches("&lt;script&gt;&quot;&amp;\u{fffd}[2J").count(), places);
        assert!(!markup.contains("<script>") && !markup.contains('\x1b'));
    }
    assert!(!terminal::plain(&scene).contains('\x1b'));
}

#[test]
fn colour_adds_only_codes() {
    let scene = scene_of(guarded());
    let coloured = terminal::coloured(&scene);
    assert!(coloured.contains("\x1b[1;7;31m-9\x1b[0m"));
    let after_code = |part: &str| part.split_once('m').unwrap().1.to_owned();
    let (first, rest) = coloured.split_once('\x1b').unwrap();
    let stripped = first.to_owned() + &rest.split('\x1b').map(after_code).collect::<String>();
    assert_eq!(stripped, terminal::plain(&scene));
}

#[test]
fn no_text_has_a_list_of_positions() {
    // librsvg reads only the first of such a list.
    let picture = svg(&scene_of(guarded()));
    let positions =
        [" x=\"", " y=\"", " dx=\""].into_iter().flat_map(|key| picture.split(key).skip(1));
    let values: Vec<_> = positions.map(|rest| rest.split('"').next().unwrap()).collect();
    assert!(values.len() > 81 && values.iter().all(|value| value.parse::<f64>().is_ok()));
}

#[test]
fn a_long_caption_is_wrapped_and_cut_short() {
    let picture = svg(&Scene::new(&start()).with_caption("", "two-string ".repeat(1000)));
    assert_eq!(picture.matches(r#"<text class="caption""#).count(), 40);
    assert!(picture.contains(&format!(">{}...<", "two-string ".repeat(6))));
}

#[cfg(feature = "pdf")]
#[test]
fn a_booklet_needs_a_puzzle_with_one_solution() {
    use ninebit_render::pdf::{Design, Entry, booklet};

    assert_eq!(
        Entry::new(&Grid::EMPTY),
        Err(ninebit_candidates::rating::Unrated::MultipleSolutions)
    );
    assert_eq!(booklet(&Design::default(), &[]), None);
}

#[test]
fn a_name_cannot_reverse_the_text_after_it() {
    let scene = Scene::new(&Position::from(&ninebit_core::Grid::EMPTY))
        .with_caption("a\u{202e}b", "\u{2067}");
    for picture in [ninebit_render::svg(&scene), ninebit_render::html::page("\u{202e}", [scene])] {
        assert!(!picture.contains(['\u{202e}', '\u{2067}']));
    }
}
