//! What `--output` leads to: a stream, or a file that is replaced in one step.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use same_file::Handle;

use super::draft::Draft;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

pub struct Destination {
    /// As the user gave it.
    name: PathBuf,
    sink: Sink,
}

enum Sink {
    Stdout,
    /// Something that is only added to: a pipe, a device, or a file that the shell has opened.
    Stream(Box<dyn Write + Send>),
    Replacement(Draft),
}

impl Destination {
    pub fn open(path: Option<&Path>) -> io::Result<Self> {
        match path {
            Some(path) if path != Path::new("-") => {
                Ok(Self { name: path.into(), sink: Sink::open(path).map_err(naming(path))? })
            }
            _ => Ok(Self::stdout()),
        }
    }

    pub fn stdout() -> Self {
        Self { name: "<stdout>".into(), sink: Sink::Stdout }
    }

    /// Fails if it is the same file as `input`.
    pub fn refuse_as_input(&self, input: &Path) -> io::Result<()> {
        if !self.is_same_file(input) {
            return Ok(());
        }
        let name = self.name.display();
        Err(io::Error::other(format!(
            "cannot write {name}, which is also an input; choose another file"
        )))
    }

    pub fn name(&self) -> &Path {
        &self.name
    }

    /// Whether there is an old file that the output would take the place of.
    pub fn replaces_a_file(&self) -> bool {
        matches!(&self.sink, Sink::Replacement(draft) if draft.target().exists())
    }

    /// Whether the output goes to the same regular file as `input`, by whatever path.
    pub fn is_same_file(&self, input: &Path) -> bool {
        // Opening a named pipe just to look at it would block, or end its writer.
        let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
        let is_regular = |own: &Handle| own.as_file().metadata().is_ok_and(|it| it.is_file());
        let own = match self.sink {
            Sink::Stdout => Handle::stdout().ok().filter(is_regular),
            _ => handle(&self.name),
        };
        let input = || if input == Path::new("-") { Handle::stdin().ok() } else { handle(input) };
        own.is_some() && own == input()
    }

    /// Puts the new file in place. If this is not called, an old one stays as it was.
    pub fn finish(self) -> io::Result<()> {
        let Sink::Replacement(draft) = self.sink else { return Ok(()) };
        draft.put_in_place().map_err(naming(&self.name))
    }

    /// Writes all of `bytes`, and holds none back.
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let sink: &mut dyn Write = match &mut self.sink {
            Sink::Stdout => &mut io::stdout(),
            Sink::Stream(stream) => stream,
            Sink::Replacement(draft) => &mut draft.file,
        };
        sink.write_all(bytes).and_then(|()| sink.flush()).map_err(naming(&self.name))
    }
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        let append = || File::options().append(true).open(path);
        let target = follow_links(path)?;
        if let Some(number) = descriptor(&target) {
            // Our own handles share the shell's place in the file, which a new one would not.
            return Ok(Self::Stream(match number {
                1 => Box::new(io::stdout()),
                2 => Box::new(io::stderr()),
                _ => Box::new(append()?),
            }));
        }
        let Ok(old) = fs::metadata(path) else {
            return Draft::beside(target).map(Self::Replacement);
        };
        // This also refuses a folder, and a file that is protected against writing.
        let file = append()?;
        if !old.is_file() {
            return Ok(Self::Stream(Box::new(file)));
        }
        let draft = Draft::beside(target)?;
        draft.file.set_permissions(old.permissions())?;
        Ok(Self::Replacement(draft))
    }
}

/// Where `path` leads, whether or not anything is there. Unlike `fs::canonicalize`, it stops at a
/// descriptor.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path::absolute(path)?;
    for _ in 0..=MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) if descriptor(&path).is_none() => path = path.with_file_name("").join(next),
            _ => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// The number of the open file that `path` stands for, if it is like `/dev/fd/3`.
fn descriptor(path: &Path) -> Option<u32> {
    let number = path.file_name()?.to_str()?.parse().ok()?;
    let folder = fs::canonicalize(path.parent()?).ok()?;
    let is_folder = |own: &str| fs::canonicalize(own).is_ok_and(|own| own == folder);
    ["/dev/fd", "/proc/self/fd", "/proc/thread-self/fd"]
        .into_iter()
        .any(is_folder)
        .then_some(number)
}

fn naming(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
}
