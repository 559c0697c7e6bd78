//! Standard output, or a file that is replaced in one step.

use std::fs::{self, File};
use std::io::{self, Stdout, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::messages;

const STDOUT: &str = "<stdout>";

pub enum Destination {
    Stdout(Stdout),
    /// Something that cannot be replaced, such as a pipe or `/dev/null`.
    Device {
        file: File,
        path: PathBuf,
    },
    /// The draft removes itself if it is dropped.
    Replacement {
        draft: NamedTempFile,
        path: PathBuf,
    },
}

impl Destination {
    pub fn open(path: Option<&Path>) -> io::Result<Self> {
        match path {
            Some(path) if path != Path::new("-") => Self::open_file(path).map_err(naming(path)),
            _ => Ok(Self::Stdout(io::stdout())),
        }
    }

    fn open_file(path: &Path) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        if let Some(old) = &old {
            // This also refuses a folder, and a file that is protected against writing.
            let file = File::options().append(true).open(path)?;
            if !old.is_file() {
                return Ok(Self::Device { file, path: path.into() });
            }
        }
        // A link stays a link, and the draft is on the file system of its target.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().unwrap_or(&path);
        let mut builder = tempfile::Builder::new();
        let draft = builder.prefix(".ninebit-").make_in(folder, |path| File::create_new(path))?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self::Replacement { draft, path })
    }

    pub fn replaces(&self, input: &Path) -> bool {
        let Self::Replacement { path, .. } = self else { return false };
        let input = if input == Path::new("-") { Path::new("/dev/stdin") } else { input };
        fs::canonicalize(input).is_ok_and(|input| input == *path)
    }

    pub fn finish(self, keep_old: bool) -> io::Result<()> {
        let Self::Replacement { draft, path } = self else { return Ok(()) };
        if keep_old && path.exists() {
            let name = path.display();
            messages::print(format_args!("{name}: left as it was, as some input was unreadable"));
            return Ok(());
        }
        draft.as_file().sync_all().map_err(naming(&path))?;
        draft.persist(&path).map(drop).map_err(|failure| naming(&path)(failure.error))
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Stdout(stdout) => stdout.write(bytes).map_err(naming(STDOUT.as_ref())),
            Self::Device { file, path } => file.write(bytes).map_err(naming(path)),
            Self::Replacement { draft, path } => draft.as_file().write(bytes).map_err(naming(path)),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Stdout(stdout) => stdout.flush().map_err(naming(STDOUT.as_ref())),
            Self::Device { .. } | Self::Replacement { .. } => Ok(()),
        }
    }
}

fn naming(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
}
