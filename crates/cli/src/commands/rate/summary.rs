//! The histogram of `ninebit rate --summary`.

use std::collections::BTreeMap;

use ninebit_candidates::rating::{Grade, Score};
use serde::Serialize;

use super::finding::Finding;
use crate::output::{Answers, RowFormat};

const LONGEST_BAR: u64 = 40;

#[derive(Debug, Default)]
pub struct Summary {
    rated: BTreeMap<Score, u64>,
    /// By their status.
    unrated: BTreeMap<&'static str, u64>,
}

#[derive(Serialize)]
struct JsonSummary<'a> {
    puzzles: u64,
    ratings: Vec<JsonBar>,
    grades: BTreeMap<Grade, u64>,
    unrated: &'a BTreeMap<&'static str, u64>,
}

#[derive(Serialize)]
struct JsonBar {
    er: Score,
    count: u64,
}

impl Summary {
    pub fn add(&mut self, finding: Finding<'_>) {
        *match finding {
            Finding::Rated(rating) => self.rated.entry(rating.er).or_default(),
            _ => self.unrated.entry(finding.word()).or_default(),
        } += 1;
    }

    pub fn print(&self, format: RowFormat, answers: &mut Answers) {
        match format {
            RowFormat::Line => self.print_histogram(answers),
            RowFormat::Json => answers.json_line(&JsonSummary {
                puzzles: self.total(),
                ratings: self.rated.iter().map(|(&er, &count)| JsonBar { er, count }).collect(),
                grades: self.grades().collect(),
                unrated: &self.unrated,
            }),
            RowFormat::Csv => {
                writeln!(answers, "status,er,grade,count");
                for (er, count) in &self.rated {
                    writeln!(answers, "rated,{er},{},{count}", er.grade());
                }
                for (status, count) in &self.unrated {
                    writeln!(answers, "{status},,,{count}");
                }
            }
        }
    }

    fn print_histogram(&self, answers: &mut Answers) {
        let total = self.total();
        let width = total.to_string().len();
        let row = |label: &str, count: u64| {
            let share = 100.0 * count as f64 / total as f64;
            format!("{label:<12}  {count:>width$}  {share:>5.1}%")
        };
        let highest = self.rated.values().copied().max().unwrap_or(1);
        for (er, &count) in &self.rated {
            let bar = "#".repeat((LONGEST_BAR * count).div_ceil(highest) as usize);
            writeln!(answers, "{}  {bar}", row(&format!("{er:>4} {}", er.grade()), count));
        }
        if !self.rated.is_empty() {
            answers.text.push(b'\n');
        }
        for (grade, count) in self.grades().filter(|&(_, count)| count > 0) {
            writeln!(answers, "{}", row(&grade.to_string(), count));
        }
        for (status, &count) in &self.unrated {
            writeln!(answers, "{}", row(status, count));
        }
        writeln!(answers, "{:<12}  {total}", "total");
    }

    fn grades(&self) -> impl Iterator<Item = (Grade, u64)> {
        let count = |grade: Grade| self.rated.range(grade.scores()).map(|(_, count)| count).sum();
        Grade::ALL.into_iter().map(move |grade| (grade, count(grade)))
    }

    fn total(&self) -> u64 {
        self.rated.values().chain(self.unrated.values()).sum()
    }
}
