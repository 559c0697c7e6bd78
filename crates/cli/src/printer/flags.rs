//! The flags that say how to print.

use std::io;
use std::path::Path;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, ColorChoice, FromArgMatches, value_parser};
use ninebit_jobs::{Plan, Shape};

use super::edition::Edition;
use super::format::{self, Format};
use crate::messages;
use crate::output::{Output, OutputArgs};

/// What those flags say.
#[derive(Debug)]
pub struct PrinterFlags {
    pub format: Format,
    /// Whether that was asked for. If not, a terminal may get something that is easier to read.
    pub is_format_chosen: bool,
    /// The address of the site, for links.
    pub site: Option<String>,
    pub colour: ColorChoice,
    pub output: OutputArgs,
    pub edition: Edition,
}

impl PrinterFlags {
    /// Adds the flags that suit reports of this `shape`.
    pub fn add_to(mut command: clap::Command, shape: Shape) -> clap::Command {
        let offers = format::offers(shape);
        let values =
            offers.iter().map(|it| PossibleValue::new(it.name).aliases(it.aliases).help(it.help));
        let help = match shape {
            Shape::Solution => "How to print the results. One puzzle at a terminal gets a grid",
            Shape::Rating => "How to print the results. At a terminal they have labels",
            _ => "How to print the results",
        };
        let format = Arg::new("format").long("format").value_name("FORMAT").help(help);
        command = command.arg(
            format.value_parser(PossibleValuesParser::new(values)).default_value(offers[0].name),
        );
        if format::is_offered(shape, Format::Link) {
            let help =
                "With --format link, where the site is hosted, such as https://example.org/sudoku/";
            let site =
                Arg::new("site").long("site").visible_alias("host").value_name("URL").help(help);
            command = command.arg(site.value_parser(parse_site).required_if_eq("format", "link"));
        }
        if matches!(shape, Shape::Steps | Shape::Hint | Shape::Lessons) {
            let help = "When to colour grids; `auto` is on a terminal, unless NO_COLOR is set";
            let colour =
                Arg::new("color").long("color").alias("colour").value_name("WHEN").help(help);
            command =
                command.arg(colour.value_parser(value_parser!(ColorChoice)).default_value("auto"));
        }
        command = OutputArgs::augment_args(command);
        if has_figures(shape) {
            Edition::augment_args(command).next_help_heading(None)
        } else {
            command
        }
    }

    /// Reads the flags that were added to `command` for `shape`, and checks that they suit a job with this `plan`.
    pub fn read(flags: &ArgMatches, command: &str, shape: Shape, plan: &Plan) -> io::Result<Self> {
        let offers = format::offers(shape);
        let output = OutputArgs::from_arg_matches(flags).map_err(io::Error::other)?;
        let mut name = flags.get_one::<String>("format").map_or("", String::as_str);
        let mut is_format_chosen = flags.value_source("format") == Some(ValueSource::CommandLine);
        // A pattern such as `day-{n}.png` can mean nothing else.
        if let Some(pattern) =
            output.path().filter(|path| !is_format_chosen && Edition::is_series(path))
            && let Some(offer) = offers
                .iter()
                .find(|it| it.format.is_picture() && pattern.extension() == Some(it.name.as_ref()))
        {
            (name, is_format_chosen) = (offer.name, true);
        }
        let offer = offers.iter().find(|it| it.name == name || it.aliases.contains(&name));
        let read = Self {
            format: offer.unwrap_or(&offers[0]).format,
            is_format_chosen,
            site: flags.try_get_one("site").ok().flatten().cloned(),
            colour: flags.try_get_one("color").ok().flatten().copied().unwrap_or_default(),
            output,
            edition: match has_figures(shape) {
                true => Edition::from_arg_matches(flags).map_err(io::Error::other)?,
                false => Edition::default(),
            },
        };
        read.edition.check(read.format.is_picture(), read.output.path())?;
        if read.format == Format::Png && read.output.is_terminal() {
            return Err(io::Error::other("a PNG file is no use on a terminal; add -o picture.png"));
        }
        if !format::is_offered(plan.shape, read.format) {
            let (option, names) = (plan.narrowed_by, format::names(plan.shape));
            return Err(io::Error::other(format!("{option} takes only --format {names}")));
        }
        if read.site.is_some() && read.format != Format::Link {
            return Err(io::Error::other("--site needs --format link"));
        }
        if let Some(path) = read.output.path().filter(|_| !read.is_format_chosen)
            && let Some(warning) = format::unlike_its_name(path, command, shape)
        {
            messages::print(warning);
        }
        Ok(read)
    }

    /// The pattern that names a file for each picture, if the output is one.
    pub fn series(&self) -> Option<&Path> {
        self.output.path().filter(|path| self.format.is_picture() && Edition::is_series(path))
    }

    /// Opens the one file or stream, or makes ready for a series of files.
    pub fn open_output(&self) -> io::Result<Output> {
        if self.series().is_some() { Ok(Output::of_series()) } else { self.output.open() }
    }
}

/// Whether reports of this `shape` are drawn as plain puzzles.
fn has_figures(shape: Shape) -> bool {
    matches!(shape, Shape::Solution | Shape::Puzzles | Shape::Kept)
}

/// Reads a `--site`.
fn parse_site(text: &str) -> Result<String, &'static str> {
    let page = text.split('#').next().unwrap_or_default();
    let (scheme, rest) = page.split_once("://").unwrap_or(("https", page));
    if rest.is_empty() || page.contains(|sign: char| sign.is_whitespace() || sign.is_control()) {
        return Err("expected an address such as https://example.org/sudoku/");
    }
    Ok(format!("{scheme}://{rest}{}", if rest.contains(['/', '?']) { "" } else { "/" }))
}
