//! What a person needs where no single is left.

use std::sync::LazyLock;

use crate::explain::explainer::Run;
use crate::model::names;
use crate::rating::Grade;
use crate::search::techniques::{CATALOGUE, Links, SearchCache, shortest_chains};
use crate::{Explainer, Position};

/// The work of finding a pattern, against that of pointing or claiming. Few timed puzzles need more
/// than a pair, so the higher figures were chosen to put publishers' labels in order.
const WORK_OF_AN_INTERSECTION: u32 = 1;
const WORK_OF_A_PAIR: u32 = 3;
const WORK_OF_A_HARD_PATTERN: u32 = 55;
const WORK_OF_A_LINK: u32 = 55;

/// Beyond chains nothing is searched for. The work goes by the candidates that are left.
const WORK_OF_A_CANDIDATE: u32 = 22;

static MEDIUM_PATTERNS: LazyLock<Explainer> = LazyLock::new(|| patterns_of(Grade::Medium));
static HARD_PATTERNS: LazyLock<Explainer> = LazyLock::new(|| patterns_of(Grade::Hard));

/// The techniques of `grade`, but for singles.
fn patterns_of(grade: Grade) -> Explainer {
    let names = CATALOGUE.iter().map(|row| row.name).skip_while(|&name| name != names::POINTING);
    let own = names.filter(|name| Grade::of_technique(name) == Some(grade));
    Explainer::new().only(own).unwrap_or_default()
}

const CHAINS: [(&str, Links); 4] = [
    (names::X_CHAIN, Links::Conjugate),
    (names::XY_CHAIN, Links::Bivalue),
    (names::AIC, Links::Plain),
    (names::GROUPED_AIC, Links::Grouped),
];

/// A way on from a position that has no single.
pub struct WayOn {
    /// `None` if it takes more than a chain.
    pub technique: Option<&'static str>,
    pub grade: Grade,
    pub work: u32,
}

/// Finds the ways on in one puzzle.
pub struct Stalls {
    run: Run,
    /// No technique above this grade is tried.
    highest: Grade,
}

impl Stalls {
    pub fn up_to(highest: Grade) -> Self {
        Self { run: Run::new(0), highest }
    }

    /// Takes every step of the simplest technique that has any. If that is none of those that are
    /// tried, the position stays as it is.
    pub fn get_past(&self, position: &mut Position) -> WayOn {
        let explainers = [(Grade::Medium, &*MEDIUM_PATTERNS), (Grade::Hard, &*HARD_PATTERNS)];
        for (grade, explainer) in explainers.into_iter().filter(|&(grade, _)| grade <= self.highest)
        {
            let Some(pass) = explainer.next_pass(position, &self.run) else { continue };
            *position = pass.end;
            let technique = pass.steps.first().map(|step| step.technique);
            let work = match technique {
                _ if grade == Grade::Hard => WORK_OF_A_HARD_PATTERN,
                Some(names::POINTING | names::CLAIMING) => WORK_OF_AN_INTERSECTION,
                _ => WORK_OF_A_PAIR,
            };
            return WayOn { technique, grade, work };
        }
        if self.highest >= Grade::Expert
            && let Some(way_on) = take_chains(position)
        {
            return way_on;
        }
        let candidates: usize =
            position.blanks().iter().map(|cell| position.candidates(cell).len()).sum();
        WayOn {
            technique: None,
            grade: Grade::Extreme,
            work: WORK_OF_A_CANDIDATE * candidates as u32,
        }
    }
}

fn take_chains(position: &mut Position) -> Option<WayOn> {
    let start = *position;
    let cache = SearchCache::new(&start);
    CHAINS.into_iter().find_map(|(technique, links)| {
        let (length, removals) = shortest_chains(&cache, links)?;
        removals.iter().for_each(|removed| position.remove(removed.cell, removed.digit));
        let work = WORK_OF_A_LINK * length as u32;
        Some(WayOn { technique: Some(technique), grade: Grade::Expert, work })
    })
}
