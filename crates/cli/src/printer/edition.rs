//! What stands above the picture of a puzzle, and the names of the files of a whole series.

use std::io;
use std::path::{Path, PathBuf};

use clap::Args;
use jiff::ToSpan;
use jiff::civil::Date;
use ninebit_candidates::rating::{Effort, Grade};
use ninebit_core::{Start, Verdict};
use ninebit_formats::Record;

/// The placeholders that are different for each puzzle.
const COUNTING: [&str; 4] = ["{n}", "{nn}", "{nnn}", "{date}"];

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Pictures")]
pub struct Edition {
    /// Put this above each puzzle. Here and in --output, {n}, {nn} or {nnn} is the puzzle's number, {date} its date and {grade} its grade
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// Date the first puzzle, such as 2027-01-04. Each further one is a day later
    #[arg(long, value_name = "DAY")]
    date: Option<Date>,

    /// Put its grade above each puzzle
    #[arg(long)]
    show_grade: bool,
}

/// One puzzle of an edition.
pub struct Issue<'a> {
    edition: &'a Edition,
    record: &'a Record,
    number: u64,
}

impl Edition {
    /// Whether `output` names a file for each puzzle.
    pub fn is_series(output: &Path) -> bool {
        COUNTING.iter().any(|placeholder| output.to_string_lossy().contains(placeholder))
    }

    /// Refuses flags that do not suit the format or the `output`.
    pub fn check(&self, is_picture: bool, output: Option<&Path>) -> io::Result<()> {
        let is_asked_for = self.title.is_some() || self.date.is_some() || self.show_grade;
        if !is_picture && is_asked_for {
            return Err(io::Error::other(
                "--title, --date and --show-grade need --format svg or png",
            ));
        }
        let Some(output) = output.filter(|_| is_picture) else { return Ok(()) };
        let name = output.to_string_lossy();
        let title = self.title.as_deref().unwrap_or_default();
        if self.date.is_none() && (name.contains("{date}") || title.contains("{date}")) {
            return Err(io::Error::other("{date} needs --date, such as --date 2027-01-04"));
        }
        let mut unknown = name.into_owned();
        if Self::is_series(output) {
            for known in COUNTING.into_iter().chain(["{grade}"]) {
                unknown = unknown.replace(known, "");
            }
        }
        if unknown.contains('{') && unknown.contains('}') {
            return Err(io::Error::other(
                "a pattern for --output needs {n}, {nn}, {nnn} or {date}, and may also have {grade}",
            ));
        }
        Ok(())
    }

    /// Puzzle `number`, counted from 1.
    pub fn issue<'a>(&'a self, number: u64, record: &'a Record) -> Issue<'a> {
        Issue { edition: self, record, number }
    }
}

impl Issue<'_> {
    /// The title that was asked for, or else the puzzle's own name.
    pub fn title(&self) -> String {
        match &self.edition.title {
            Some(title) => self.filled_in(title),
            None => self.record.name().map(|name| name.text().into()).unwrap_or_default(),
        }
    }

    /// The date and the grade in words. Each is empty unless it was asked for.
    pub fn notes(&self) -> [String; 2] {
        let date = self.date().map(|date| date.strftime("%A %-d %B %Y").to_string());
        let grade = self.edition.show_grade.then(|| self.grade()).flatten();
        let mut grade = grade.map(|grade| grade.to_string()).unwrap_or_default();
        grade.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        [date.unwrap_or_default(), grade]
    }

    /// The file that `pattern` names for it, with `suffix` before the ending.
    pub fn file(&self, pattern: &Path, suffix: &str) -> PathBuf {
        let mut path = PathBuf::from(self.filled_in(&pattern.to_string_lossy()));
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(suffix);
        if let Some(ending) = path.extension() {
            name.extend([".".as_ref(), ending]);
        }
        path.set_file_name(name);
        path
    }

    fn filled_in(&self, pattern: &str) -> String {
        let number = self.number;
        let date = self.date().map_or(number.to_string(), |date| date.to_string());
        let mut text = pattern.replace("{n}", &number.to_string()).replace("{date}", &date);
        text =
            text.replace("{nn}", &format!("{number:02}")).replace("{nnn}", &format!("{number:03}"));
        if text.contains("{grade}") {
            text = text
                .replace("{grade}", &self.grade().map_or("ungraded".into(), |it| it.to_string()));
        }
        text
    }

    fn date(&self) -> Option<Date> {
        let days = 0.days().try_days(i64::try_from(self.number.saturating_sub(1)).ok()?).ok()?;
        self.edition.date?.checked_add(days).ok()
    }

    fn grade(&self) -> Option<Grade> {
        let puzzle = Start::from(self.record.puzzle.as_ref().ok()?);
        matches!(ninebit_core::check(puzzle), Verdict::Unique(_)).then(|| Effort::of(puzzle).grade)
    }
}
