//! A hidden file that takes the place of another in one step, or else goes without a trace.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::signals::{self, DRAFTS};

pub struct Draft {
    pub file: File,
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    /// An empty draft on the file system of `target`, which must be absolute and no link.
    pub fn beside(target: PathBuf) -> io::Result<Self> {
        signals::catch();
        let (folder, mut drafts) = (target.parent().unwrap_or(&target), DRAFTS.lock());
        let mut builder = tempfile::Builder::new();
        let draft = builder.prefix(".ninebit-").make_in(folder, |path| File::create_new(path))?;
        let (file, path) = draft.keep()?;
        drafts.push(path.clone());
        Ok(Self { file, path, target })
    }

    pub fn target(&self) -> &Path {
        &self.target
    }

    pub fn put_in_place(self) -> io::Result<()> {
        // Ctrl-C also ends the program that feeds this one, which looks like the end of the input.
        signals::obey();
        let _signals_wait = DRAFTS.lock();
        self.file.sync_all()?;
        fs::rename(&self.path, &self.target)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let mut drafts = DRAFTS.lock();
        // It is gone already if it was put in place.
        let _ = fs::remove_file(&self.path);
        drafts.retain(|path| *path != self.path);
    }
}
