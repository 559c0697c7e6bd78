//! `ninebit verify --steps`

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::mem;

use ninebit_candidates::results::{CheckResult, Standing, StatedExplanation};
use ninebit_formats::{ReadError, printable, read_text};
use serde::Serialize;
use serde_json::value::RawValue;

use crate::exit::Exit;
use crate::input::InputError;
use crate::messages;
use crate::output::{Output, OutputBuffer, RowFormat};

/// The most MiB of one explanation.
const LARGEST: usize = 256;

#[derive(Serialize)]
struct Located<'a> {
    source: &'a str,
    line: usize,
    #[serde(flatten)]
    result: CheckResult,
}

struct Audit {
    format: RowFormat,
    output: Output,
    out: OutputBuffer,
    tally: BTreeMap<Standing, usize>,
    /// How many steps the good explanations have.
    steps: usize,
}

pub fn run(names: &[OsString], format: RowFormat, mut output: Output) -> io::Result<Exit> {
    if matches!(format, RowFormat::Csv) {
        return Err(io::Error::other("--steps writes only --format line or json"));
    }
    names.iter().try_for_each(|name| output.refuse_as_input(name.as_ref()))?;
    let out = output.begin(None)?;
    let tally = BTreeMap::from([(Standing::Good, 0), (Standing::Bad, 0)]);
    let mut audit = Audit { format, output, out, tally, steps: 0 };
    for name in names {
        audit.input(name)?;
    }
    let Audit { mut output, mut out, tally, steps, .. } = audit;
    let total: usize = tally.values().sum();
    let counts: String =
        tally.iter().map(|(standing, count)| format!("{standing}: {count}, ")).collect();
    let tally = format!("explanations: {total}, {counts}steps proven: {steps}");
    match format {
        RowFormat::Line => writeln!(out, "{tally}"),
        _ => messages::print(tally),
    }
    output.write(&mut out)?;
    output.finish()
}

impl Audit {
    /// Only a failure to write is an error.
    fn input(&mut self, name: &OsStr) -> io::Result<()> {
        let source = if name == "-" { "<stdin>".into() } else { name.to_string_lossy() };
        let opened = match name.to_str() {
            Some("-") => Ok(Box::new(io::stdin()) as Box<dyn Read>),
            _ => File::open(name).map(|file| Box::new(file) as _),
        };
        let mut objects = match opened {
            Ok(input) => Objects { pieces: read_text(input), line: 1, next: String::new() },
            Err(error) => return self.unreadable(&source, error),
        };
        let mut is_empty = true;
        loop {
            match objects.next() {
                Ok(Some((line, text))) => self.explanation(&source, line, &text)?,
                Ok(None) if is_empty => return self.unreadable(&source, "no explanation found"),
                Ok(None) => return Ok(()),
                Err(error) => return self.unreadable(&source, error),
            }
            is_empty = false;
        }
    }

    fn explanation(&mut self, source: &str, line: usize, text: &str) -> io::Result<()> {
        let stated: StatedExplanation<&RawValue> = match serde_json::from_str(text.trim_end()) {
            Ok(stated) => stated,
            Err(error) => {
                let place =
                    format!("{source}:{}:{}", line + error.line().max(1) - 1, error.column());
                return self.unreadable(
                    &place,
                    format!("not the JSON of `ninebit explain`: {}", cause(&error)),
                );
            }
        };
        let result =
            stated.check(|step| serde_json::from_str(step.get()).map_err(|error| cause(&error)));
        *self.tally.entry(result.status).or_default() += 1;
        if !result.passes() {
            self.out.raise(Exit::Negative);
        }
        match (result.status, self.format) {
            (Standing::Good, _) => self.steps += result.steps,
            (_, RowFormat::Line) => {
                writeln!(self.out, "{}", printable(&format!("{source}:{line}: {result}")));
            }
            _ => self.out.json_line(&Located { source, line, result }),
        }
        self.output.write(&mut self.out)
    }

    fn unreadable(&mut self, place: &str, why: impl std::fmt::Display) -> io::Result<()> {
        self.out.report_input(&InputError { name: place.into(), error: ReadError::new(why) });
        self.output.write(&mut self.out)
    }
}

/// The message without its place, which counts from the start of the part that was read.
fn cause(error: &serde_json::Error) -> String {
    let place = format!(" at line {} column {}", error.line(), error.column());
    error.to_string().trim_end_matches(&place).to_owned()
}

/// Cuts JSON where a line starts with `{`, so that one broken object costs no other. That suits JSON
/// Lines, and objects that are indented.
struct Objects<Pieces> {
    pieces: Pieces,
    /// The number of the line on which the next object starts, and what has been read of that.
    line: usize,
    next: String,
}

impl<Pieces: Iterator<Item = Result<String, ReadError>>> Objects<Pieces> {
    /// The next object, after the number of its first line.
    fn next(&mut self) -> Result<Option<(usize, String)>, ReadError> {
        let mut text = mem::take(&mut self.next);
        for piece in self.pieces.by_ref() {
            let piece = piece?;
            if text.trim_start().is_empty() {
                self.line += text.matches('\n').count();
                text = piece;
            } else if piece.starts_with('{') && text.ends_with('\n') {
                self.next = piece;
                break;
            } else if text.len() + piece.len() > LARGEST << 20 {
                return Err(ReadError::new(format_args!(
                    "an explanation is larger than {LARGEST} MiB"
                )));
            } else {
                text += &piece;
            }
        }
        let first_line = self.line;
        self.line += text.matches('\n').count();
        Ok((!text.trim().is_empty()).then_some((first_line, text)))
    }
}
