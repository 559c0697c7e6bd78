//! Installs ninebit in the two ways that users do, and tries it away from the checkout.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::rules;
use crate::workspace::{self, LIBRARIES};

const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn check() -> Result<()> {
    let scratch = TempDir::new()?;
    let path = workspace::root().to_string_lossy().replace('\\', "/");
    let url = format!("file:///{}", path.trim_start_matches('/'));
    install_and_try(&scratch.path().join("from-git"), &["--locked", "--git", &url, "ninebit"])?;

    // The install below is the verification, and also stands in for the registry.
    workspace::cargo(&[
        "package",
        "--workspace",
        "--exclude",
        "xtask",
        "--exclude",
        "ninebit-python",
        "--exclude",
        "ninebit-web",
        "--no-verify",
        "--allow-dirty",
    ])?;
    let mut args = vec!["--path".to_owned(), unpack("ninebit", scratch.path())?];
    for library in LIBRARIES {
        let path = unpack(library, scratch.path())?;
        args.extend(["--config".to_owned(), format!("patch.crates-io.{library}.path='{path}'")]);
    }
    let args: Vec<_> = args.iter().map(String::as_str).collect();
    install_and_try(&scratch.path().join("from-packages"), &args)
}

/// Unpacks what `cargo package` built, and returns the new folder.
fn unpack(package: &str, folder: &Path) -> Result<String> {
    let name = format!("{package}-{VERSION}");
    let archive = workspace::target_dir().join("package").join(format!("{name}.crate"));
    let status = Command::new("tar").arg("-xzf").arg(archive).current_dir(folder).status()?;
    ensure!(status.success(), "cannot unpack {name}");
    for file in ["README.md", "LICENSE-MIT", "LICENSE-APACHE"] {
        ensure!(folder.join(&name).join(file).is_file(), "{name} lacks {file}");
    }
    Ok(folder.join(name).display().to_string())
}

fn install_and_try(root: &Path, source: &[&str]) -> Result<()> {
    let (root_text, target) = (root.to_string_lossy(), workspace::target_dir().join("install"));
    let places = ["install", "--root", &root_text, "--target-dir", &target.to_string_lossy()];
    // Cargo takes a crate from git for one that it has built before, whatever the commit.
    let own = LIBRARIES.map(|library| ["--package", library]).concat();
    workspace::cargo(&[&["clean", "--package", "ninebit"], &places[3..], &own].concat())?;
    // The conformance checks try the release build, which takes three times as long.
    workspace::cargo(&[&places, source, &["--debug"]].concat())?;

    let ninebit = |args: &[&str]| {
        workspace::output_of(Command::new(root.join("bin/ninebit")).args(args).current_dir(root))
    };
    let puzzle = ninebit(&["generate", "-n", "1", "--seed", "1"])?;
    rules::check_answers(&puzzle, &ninebit(&["solve", puzzle.trim()])?, "")?;
    let explanation: serde_json::Value =
        serde_json::from_str(&ninebit(&["explain", "--format", "json", puzzle.trim()])?)?;
    ensure!(explanation["solved"] == true, "the explanation of {puzzle} is incomplete");
    println!(
        "installed {}: it generates, solves and explains",
        root.file_name().context("no name")?.display()
    );
    Ok(())
}
