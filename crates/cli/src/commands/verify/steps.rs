//! `ninebit verify --steps`

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use ninebit_candidates::results::{BadExplanation, StatedExplanation};
use ninebit_formats::{ReadError, printable};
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
    bad: BadExplanation,
}

struct Audit {
    format: RowFormat,
    output: Output,
    out: OutputBuffer,
    good: usize,
    bad: usize,
    steps: usize,
}

pub fn run(names: &[OsString], format: RowFormat, mut output: Output) -> io::Result<Exit> {
    if matches!(format, RowFormat::Csv) {
        return Err(io::Error::other("--steps writes only --format line or json"));
    }
    names.iter().for_each(|name| output.protect(name.as_ref()));
    let out = output.begin(None)?;
    let mut audit = Audit { format, output, out, good: 0, bad: 0, steps: 0 };
    for name in names {
        audit.input(name)?;
    }
    let Audit { mut output, mut out, good, bad, steps, .. } = audit;
    let tally =
        format!("explanations: {}, good: {good}, bad: {bad}, steps proven: {steps}", good + bad);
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
            Ok(input) => Objects::new(input),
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
        match stated.check(|step| serde_json::from_str(step.get()).map_err(|error| cause(&error))) {
            Ok(steps) => (self.good, self.steps) = (self.good + 1, self.steps + steps),
            Err(bad) => {
                self.bad += 1;
                self.out.raise(Exit::Negative);
                match self.format {
                    RowFormat::Line => {
                        writeln!(self.out, "{}", printable(&format!("{source}:{line}: {bad}")))
                    }
                    _ => self.out.json_line(&Located { source, line, bad }),
                }
            }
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
struct Objects {
    input: Box<dyn BufRead>,
    /// The line that was read last, which starts the next object, and its number.
    line: (usize, String),
}

impl Objects {
    fn new(input: Box<dyn Read>) -> Self {
        let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(input);
        Self { input: Box::new(BufReader::new(text)), line: (0, String::new()) }
    }

    /// The next object, after the number of its first line.
    fn next(&mut self) -> io::Result<Option<(usize, String)>> {
        let (mut first, mut text) = (self.line.0, std::mem::take(&mut self.line.1));
        loop {
            let room = (LARGEST << 20).saturating_sub(text.len()) as u64;
            let mut line = String::new();
            match self.input.by_ref().take(room + 1).read_line(&mut line)? as u64 {
                0 => return Ok(Some((first, text)).filter(|(_, text)| !text.trim().is_empty())),
                len if len > room => {
                    return Err(io::Error::other(format!(
                        "an explanation is larger than {LARGEST} MiB"
                    )));
                }
                _ => self.line.0 += 1,
            }
            if text.trim_start().is_empty() {
                (first, text) = (self.line.0, line);
            } else if line.starts_with('{') {
                self.line.1 = line;
                return Ok(Some((first, text)));
            } else {
                text += &line;
            }
        }
    }
}
