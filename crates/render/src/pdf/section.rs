//! Which puzzles go together.

use ninebit_candidates::Explainer;
use ninebit_candidates::rating::Grade;

use super::Entry;
use super::design::{Design, capitalized};

pub struct Section<'a> {
    pub name: String,
    /// Each with its number, from 1.
    pub entries: Vec<(usize, &'a Entry)>,
}

impl<'a> Section<'a> {
    /// All of `entries`, in their order.
    pub fn whole(entries: &'a [Entry]) -> Self {
        Self { name: "Puzzles".into(), entries: (1..).zip(entries).collect() }
    }

    /// Those of a book: the drills of each technique, the puzzles of each grade, and the sections that
    /// entries name. Each starts with its quickest puzzle.
    pub fn of_book(entries: &'a [Entry], design: &Design) -> Vec<Self> {
        let explainer = Explainer::new();
        // Each section has a kind, a place among those of its kind, and a name.
        let section_of = |entry: &Entry| match (&entry.section, entry.drill.as_deref()) {
            (Some(name), _) => {
                (2, entries.iter().position(|it| it.section == entry.section), name.0.clone())
            }
            (None, Some((_, step))) => {
                let place = explainer.all().position(|it| it.name() == step.technique);
                (0, place, capitalized(step.title()))
            }
            (None, None) => {
                let name = design.name_of(entry.grade);
                (1, Grade::ALL.iter().position(|&grade| design.name_of(grade) == name), name)
            }
        };
        let mut sorted = Vec::from_iter(entries.iter().map(|entry| (section_of(entry), entry)));
        sorted.sort_by(|(a, first), (b, second)| (a, first.minutes).cmp(&(b, second.minutes)));

        let mut sections: Vec<Self> = Vec::new();
        for (number, ((_, _, name), entry)) in (1..).zip(sorted) {
            match sections.last_mut() {
                Some(section) if section.name == name => section.entries.push((number, entry)),
                _ => sections.push(Self { name, entries: vec![(number, entry)] }),
            }
        }
        sections
    }

    /// `Puzzles 1 to 40`
    pub fn span(&self) -> String {
        match self.entries[..] {
            [(first, _), .., (last, entry)] => format!("{}s {first} to {last}", noun(entry)),
            _ => self.entries.iter().map(|&(number, entry)| label(number, entry)).collect(),
        }
    }
}

pub fn label(number: usize, entry: &Entry) -> String {
    format!("{} {number}", noun(entry))
}

pub fn noun(entry: &Entry) -> &'static str {
    if entry.drill.is_some() { "Drill" } else { "Puzzle" }
}
