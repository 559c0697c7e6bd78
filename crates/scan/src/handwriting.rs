//! Tells handwriting from print: by the shapes of its digits, and by how unlike the printed ones they are.

use ninebit_core::{Cell, CellSet};

use crate::patch::{Style, difference};
use crate::picture::median;
use crate::sight::{Sight, cells_where};

/// A photo has handwriting if the probabilities above a half add up to this. Less may be blur.
const EVIDENCE_OF_A_HAND: f32 = 0.85;

/// A digit with a lower probability of handwriting shows what print is like.
const SURELY_PRINT: f32 = 0.1;

/// No digit's shape makes handwriting less likely than this, where there is a hand.
const NEAT_HAND: f32 = 0.02;

/// A measure of a digit, and the ratio within which printed digits agree on it.
type Measure = (fn(&Style) -> f32, f32);

const MEASURES: [Measure; 4] = [
    (|style| style.height, 1.15),
    (|style| style.weight, 1.25),
    // The ink is measured against its paper, as the light varies.
    (|style| difference(style.ink, style.paper) / difference(style.paper, [0.0; 3]).max(1.0), 1.25),
    (blueness, 1.1),
];

/// Each measure in which a digit differs from print multiplies its odds of being handwritten by this.
/// One is let off, as print itself often differs in one.
const ODDS_OF_A_DIFFERENCE: f32 = 20.0;

/// The digits that are likely to be handwritten, and all that may be. `None` if there is no hand.
pub fn handwriting(sight: &Sight) -> Option<(CellSet, CellSet)> {
    let filled = sight.digits().filled();
    let by_shape = |cell: Cell| sight.odds(cell).handwriting;
    if filled.iter().map(by_shape).filter(|&it| it > 0.5).sum::<f32>() < EVIDENCE_OF_A_HAND {
        return None;
    }
    let printed = filled & cells_where(|cell| by_shape(cell) < SURELY_PRINT);
    let of_print = MEASURES.map(|(measure, ratio)| {
        let usual = median(printed.iter().map(|cell| measure(sight.style(cell))));
        (measure, usual / ratio..=usual * ratio)
    });
    let odds = |cell: Cell| {
        let differing =
            of_print.iter().filter(|(measure, usual)| !usual.contains(&measure(sight.style(cell))));
        let differences = differing.count() as i32;
        let factor = ODDS_OF_A_DIFFERENCE.powi(differences - 1);
        // A neat hand passes for print, however sure the network is.
        let probability = by_shape(cell).max(NEAT_HAND);
        factor * probability / (1.0 - probability)
    };
    let above = |least: f32| filled.iter().filter(|&cell| odds(cell) > least).collect();
    Some((above(1.0), above(0.1)))
}

/// How much more blue than red the ink lets through. It is 1 for black and grey.
fn blueness(Style { ink, paper, .. }: &Style) -> f32 {
    let passed = |channel: usize| 0.5 + ink[channel] / paper[channel].max(1.0);
    passed(2) / passed(0)
}
