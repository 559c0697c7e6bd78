//! A second file to compare the input with, whose layout may or may not be the input's.

use std::fs::File;
use std::io::{self, Seek};
use std::path::Path;

use ninebit_formats::{Layout, ReadAhead, ReadError, ReadOptions, Reader};

use super::source::{InputError, Source};

/// Opens `path` with `options`, less `--from` or `--column` if no puzzle can be read with them.
pub fn open(path: &Path, options: &ReadOptions) -> Result<Source, InputError> {
    let ahead = ReadAhead::default();
    let is_stdin = path == Path::new("-");
    if options.column.is_none() && options.layout == Layout::Auto || !is_stdin && !path.exists() {
        return Source::open(path.as_os_str(), options, &ahead);
    }
    let name = if is_stdin { "<stdin>".into() } else { path.to_string_lossy() };
    let open = || {
        let file = rereadable(path)?;
        let fitting = fitting(&file, options)?;
        Ok(Source::of_file(&name, file, &fitting, &ahead))
    };
    open().map_err(|error: io::Error| InputError {
        name: name.as_ref().into(),
        error: ReadError::new(error),
    })
}

/// The file itself, or a nameless copy of what comes from a pipe.
fn rereadable(path: &Path) -> io::Result<File> {
    let mut pipe: Box<dyn io::Read> = match path {
        _ if path == Path::new("-") => Box::new(io::stdin()),
        _ if path.is_file() => return File::open(path),
        _ => Box::new(File::open(path)?),
    };
    let mut copy = tempfile::tempfile()?;
    io::copy(&mut pipe, &mut copy)?;
    copy.rewind()?;
    Ok(copy)
}

/// The most of `given` with which `file` starts with some puzzle. If nothing helps it is all of
/// them, so that the errors are about what the user asked for.
fn fitting(mut file: &File, given: &ReadOptions) -> io::Result<ReadOptions> {
    for column in [given.column.clone(), None] {
        for layout in [given.layout, Layout::Auto] {
            let mut options = given.clone();
            (options.column, options.layout) = (column.clone(), layout);
            let first = Reader::new(file, &options).next().and_then(Result::ok);
            file.rewind()?;
            if first.is_some_and(|batch| batch.records().iter().any(|one| one.puzzle.is_ok())) {
                return Ok(options);
            }
        }
    }
    Ok(given.clone())
}
