//! The one printer, which knows every format. A job knows none.
//!
//! `flags` says what the user wants, and `style` what that comes to for a whole run. The [`Printer`]
//! then writes each report as `text`, as a `drawing`, or as data.

mod drawing;
mod edition;
mod flags;
mod format;
mod page;
mod style;
mod text;

use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use ninebit_candidates::results::Status;
use ninebit_formats::{Clipping, Record, printable, write_json, write_json_record};
use ninebit_jobs::{Body, Notice, NoticeKind, Outcome, Plan, Report, Shape, Sink, View};
use ninebit_render::html;

use crate::input::Inputs;
use crate::messages;
use crate::output::{Output, OutputBuffer};
use edition::Edition;
pub use flags::PrinterFlags;
pub use format::Format;
pub use page::TextPage;
pub use style::Style;

/// How much text is gathered before it is written, where a job runs in order.
const FLUSH_AT: usize = 64 * 1024;

/// Prints the reports of one run. Threads can share it.
#[derive(Debug)]
pub struct Printer {
    style: Style,
    edition: Edition,
    /// The pattern that names a file for each picture, if there is one.
    series: Option<PathBuf>,
    has_picture: AtomicBool,
    has_remarked: Once,
}

impl Printer {
    /// It may look ahead in `inputs`, which does not use them up.
    pub fn new(flags: &PrinterFlags, plan: &Plan, inputs: Option<&mut Inputs>) -> Self {
        Self {
            style: Style::new(flags, plan, inputs),
            edition: flags.edition.clone(),
            series: flags.series().map(PathBuf::from),
            has_picture: false.into(),
            has_remarked: Once::new(),
        }
    }

    /// Whether what it prints for a report depends on the reports before it.
    pub fn needs_order(&self) -> bool {
        self.style.format.is_picture()
    }

    /// What comes before the first report.
    pub fn header(&self) -> Vec<u8> {
        let mut header = Vec::new();
        match (self.style.format, self.style.shape) {
            (Format::Csv, Shape::Summary) => header = (self.style.headings.join(",") + "\n").into(),
            (Format::Csv, _) => self.style.writer.header(&mut header),
            (Format::Html, Shape::Lessons) => header = html::start("Sudoku techniques").into(),
            (Format::Html, _) if self.style.prints_puzzles() => {
                header = html::start("Sudoku").into()
            }
            _ => {}
        }
        header
    }

    /// What takes the reports on records of the input `source`, and prints them to `out`.
    pub fn sink<'a>(&'a self, source: &'a str, out: &'a mut OutputBuffer) -> Printing<'a> {
        Printing { printer: self, source, out, output: None, written: Ok(()) }
    }

    /// Adds some of the input's own bytes. A terminal gets them as text that it will not act on.
    pub fn copy(&self, bytes: &[u8], out: &mut OutputBuffer) {
        if self.style.screen_width.is_none() {
            return out.text.extend_from_slice(bytes);
        }
        for line in String::from_utf8_lossy(bytes).lines() {
            writeln!(out, "{}", printable(&line.replace('\t', " ")));
        }
    }
}

/// A printer at work on one input.
pub struct Printing<'a> {
    printer: &'a Printer,
    source: &'a str,
    out: &'a mut OutputBuffer,
    output: Option<&'a mut Output>,
    written: io::Result<()>,
}

impl<'a> Printing<'a> {
    /// Also empties its buffer into `output` now and then, so that any number of reports fit.
    pub fn streaming_to(self, output: &'a mut Output) -> Self {
        Self { output: Some(output), ..self }
    }

    /// The error that has ended its output, if any.
    pub fn finish(self) -> io::Result<()> {
        self.written
    }

    fn json<B: Body>(&mut self, report: &Report<'_, B>) {
        let written = match report.record {
            Some(record) => write_json_record(record, report.body, &mut self.out.text),
            None => write_json(report.body, &mut self.out.text),
        };
        written.expect("JSON can express our results");
    }

    fn csv<B: Body>(&mut self, report: &Report<'_, B>) {
        let style = &self.printer.style;
        report.body.rows(&mut |fields| match report.record {
            Some(record) => style.warn_of(style.writer.csv_row(record, fields, &mut self.out.text)),
            // A summary has only words and numbers of our own, which need no quotes.
            None => {
                let field = |heading: &&str| fields.iter().find(|(name, _)| name == heading);
                let texts =
                    style.headings.iter().map(|it| field(it).map(|(_, value)| value.to_string()));
                writeln!(
                    self.out,
                    "{}",
                    Vec::from_iter(texts.map(Option::unwrap_or_default)).join(",")
                );
            }
        });
    }

    /// Adds the lines of `record` if it is kept, and in any case those above it that are no one's.
    fn as_it_came(&mut self, record: &Record, status: Status, is_kept: bool) {
        // Whatever the job, what is copied must be fit for the next command in the pipe.
        if let Some(notice) = Notice::left_out(record, status).filter(|_| is_kept) {
            self.tell(notice);
        }
        let is_fit =
            !matches!(status, Status::Invalid | Status::Conflict | Status::None | Status::Multiple);
        match record.clipping() {
            Some(Clipping { before, own, .. }) => {
                self.printer.copy(before, self.out);
                self.printer.copy(if is_kept && is_fit { own } else { &[] }, self.out);
            }
            None if record.puzzle.is_ok() => {
                let why = "--format input needs text with each puzzle on lines of its own, and any answer right after it; \
                           json and csv keep any puzzle's columns";
                self.tell(
                    Notice::new(NoticeKind::Missing(record), why).with_outcome(Outcome::Failure),
                );
            }
            None => {}
        }
    }

    /// Draws `report`. Unless each picture has a file, it breaks at the second, for which there is no room.
    fn draw<B: Body>(&mut self, report: &Report<'_, B>) -> ControlFlow<()> {
        let Printer { style, edition, series, has_picture, .. } = self.printer;
        let in_series = series.as_deref().zip(report.record);
        for (suffix, svg) in drawing::pictures(report, edition, in_series.is_some()) {
            if in_series.is_none() && has_picture.swap(true, Ordering::Relaxed) {
                // Of a list of techniques, the first is what was asked for.
                if report.record.is_some() {
                    messages::say(
                        "a file holds one picture, so only the first puzzle is drawn; -o 'day-{n}.svg' names a file for each",
                    );
                    self.out.raise(Outcome::Failure);
                }
                return ControlFlow::Break(());
            }
            let file = if style.format == Format::Png {
                ninebit_render::png(&svg)
            } else {
                Ok(svg.into())
            };
            match (file, in_series) {
                (Ok(bytes), Some((pattern, record))) => {
                    let path = edition.issue(report.number, record).file(pattern, suffix);
                    self.out.files.push((path, bytes));
                }
                (Ok(bytes), None) => self.out.text.extend(bytes),
                (Err(why), _) => {
                    messages::say(format_args!("puzzle {} is not drawn: {why}", report.number));
                    self.out.raise(Outcome::Failure);
                    break;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Prints `report` in any format but plain text.
    fn print<B: Body>(&mut self, report: &Report<'_, B>) -> ControlFlow<()> {
        let style = &self.printer.style;
        // A picture cannot say, as text does, why a puzzle has no one solution.
        if let (
            Format::Svg | Format::Png | Format::Html,
            View::Solution(_),
            Some(record),
            Some(why),
        ) = (style.format, report.body.view(), report.record, report.status.why_unfit())
        {
            self.out.message(self.source, record, why);
        }
        match style.format {
            Format::Json => self.json(report),
            Format::Csv => self.csv(report),
            Format::Svg | Format::Png => return self.draw(report),
            Format::Html if style.prints_puzzles() => {
                write!(self.out, "{}", drawing::puzzle_article(report))
            }
            Format::Html => write!(self.out, "{}", drawing::scenes_article(report)),
            _ => write!(self.out, "{}", drawing::link(report, &style.site)),
        }
        ControlFlow::Continue(())
    }
}

impl Sink for Printing<'_> {
    #[inline(always)]
    fn take<B: Body>(&mut self, report: Report<'_, B>) -> ControlFlow<()> {
        self.out.raise(report.outcome);
        if let (Some(cause), Some(record)) = (&report.cause, report.record) {
            self.out.message(self.source, record, cause);
        }
        match (self.printer.style.format, report.record) {
            (Format::Input, Some(record)) => self.as_it_came(record, report.status, report.is_kept),
            _ if !report.is_kept => {}
            (Format::Text | Format::Grid | Format::Sukaku | Format::Serate | Format::Input, _) => {
                text::write(&self.printer.style, &report, &mut self.out.text);
            }
            _ => self.print(&report)?,
        }
        let is_due = self.out.text.len() >= FLUSH_AT
            || report.record.is_none()
            || !self.out.files.is_empty();
        if self.output.is_some() && is_due {
            return self.flush();
        }
        ControlFlow::Continue(())
    }

    fn flush(&mut self) -> ControlFlow<()> {
        if let Some(output) = &mut self.output {
            self.written = output.write(self.out);
        }
        if self.written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    fn shows_grades(&self) -> bool {
        !matches!(self.printer.style.format, Format::Serate | Format::Input)
    }

    fn tell(&mut self, Notice { kind, text, outcome, .. }: Notice<'_>) {
        self.out.raise(outcome);
        let has_fields = matches!(self.printer.style.format, Format::Json | Format::Csv);
        match kind {
            NoticeKind::Aside(_) if has_fields => {}
            NoticeKind::Record(record) | NoticeKind::Aside(record) => {
                self.out.message(self.source, record, text)
            }
            NoticeKind::Missing(record) => self.out.report_missing(self.source, record, text),
            NoticeKind::Unreadable(place, error) => self.out.report_input(place, error),
            NoticeKind::Run => self.printer.has_remarked.call_once(|| messages::print(text)),
            NoticeKind::Tally if has_fields => messages::print(text),
            NoticeKind::Tally => writeln!(self.out, "{text}"),
        }
    }
}
