//! A series in which each puzzle is a little harder than the one before.

use std::ops::RangeInclusive;

use ninebit_core::Attempt;

use crate::DifficultyFilter;
use crate::rating::{EffortRange, Grade, Minutes, Score};

/// The ratings up to 9.0, in tenths, that one drawn puzzle in a few thousand has.
const COMMON_RATINGS: [u16; 33] = [
    12, 15, 17, 20, 23, 25, 26, 28, 30, 32, 34, 36, 42, 44, 45, 46, 56, 66, 67, 68, 69, 70, 71, 72,
    73, 76, 78, 82, 83, 84, 85, 88, 89,
];

/// After so many attempts at one puzzle, its share of the range grows on both sides by a tenth of a
/// minute, and then by more and more. Other options may have made the exact share impossible.
const PATIENCE: u64 = 4000;

/// Shares the range of a filter evenly among the puzzles of a series.
#[derive(Clone, Copy, Debug)]
pub struct Ramp {
    /// How many puzzles the whole series has.
    pub len: u64,
}

impl Ramp {
    /// The part of `whole` that `attempt` has to hit.
    pub fn filter_for(self, whole: &DifficultyFilter, attempt: Attempt) -> DifficultyFilter {
        let mut efforts = whole.efforts().clone();
        let index = attempt.index.min(self.len.saturating_sub(1));
        let slack = (attempt.number / PATIENCE).saturating_pow(2).min(u16::MAX.into()) as u16;
        let has_minutes = efforts.minutes != EffortRange::default().minutes;

        if let Some(ratings) = whole.ratings().filter(|_| !has_minutes) {
            return whole.narrowed(efforts, Some(self.share_of_ratings(ratings, index, slack)));
        }
        let lowest = whole.least_grade().max(*efforts.grades.start());
        let share = if has_minutes {
            // An open end stands for the usual end of the grades.
            let shortest = Some(*efforts.minutes.start()).filter(|&start| start > Minutes::MIN);
            let longest = Some(*efforts.minutes.end()).filter(|&end| end < Minutes::MAX);
            let shortest = shortest.unwrap_or(*lowest.usual_minutes().start());
            let longest = longest.unwrap_or(*efforts.grades.end().usual_minutes().end());
            share_of(shortest.min(longest)..=longest.max(shortest), index, self.len)
        } else {
            let grades = &Grade::ALL[lowest as usize..=*efforts.grades.end() as usize];
            // Counted in parts of a puzzle, each grade has a stretch as long as the series.
            let (along, len) =
                (u128::from(index) * grades.len() as u128, u128::from(self.len.max(1)));
            let grade = grades[(along / len) as usize];
            efforts.grades = grade..=grade;
            let (parts, start) = (grades.len() as u64, (along % len) as u64);
            let first = share_of(grade.usual_minutes(), start, self.len);
            let last = share_of(grade.usual_minutes(), start.saturating_add(parts - 1), self.len);
            *first.start()..=*last.end()
        };
        let start = Minutes::from_tenths(share.start().tenths().saturating_sub(slack));
        let end = Minutes::from_tenths(share.end().tenths().saturating_add(slack));
        efforts.minutes = start.max(*efforts.minutes.start())..=end.min(*efforts.minutes.end());
        whole.narrowed(efforts, whole.ratings().cloned())
    }

    /// From one common rating up to the next, or all of `ratings` if it has none.
    fn share_of_ratings(
        self,
        ratings: &RangeInclusive<Score>,
        index: u64,
        slack: u16,
    ) -> RangeInclusive<Score> {
        let common =
            COMMON_RATINGS.into_iter().filter(|&it| ratings.contains(&Score::from_tenths(it)));
        let common: Vec<_> = common.collect();
        let place =
            (u128::from(index) * common.len() as u128 / u128::from(self.len.max(1))) as usize;
        let Some(&own) = common.get(place) else { return ratings.clone() };
        let last = common.get(place + 1).map_or(Score::MAX.tenths(), |next| next - 1);
        let start = Score::from_tenths(own.saturating_sub(slack));
        let end = Score::from_tenths(last.saturating_add(slack));
        start.max(*ratings.start())..=end.min(*ratings.end())
    }
}

/// Part `index` of `range`, cut into `parts` even ones. Neighbours may share a value.
fn share_of(range: RangeInclusive<Minutes>, index: u64, parts: u64) -> RangeInclusive<Minutes> {
    let (start, width) = (range.start().tenths(), range.end().tenths() - range.start().tenths());
    let at = |index: u64| {
        let along = u128::from(width) * u128::from(index.min(parts)) / u128::from(parts.max(1));
        Minutes::from_tenths(start + along as u16)
    };
    at(index)..=at(index.saturating_add(1))
}
