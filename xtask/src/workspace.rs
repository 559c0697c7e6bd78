//! Where things are, and how to build them.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

pub fn target_dir() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// A file of other people's data, which lives beside the checkout and never in it.
pub fn shared(name: &str) -> Result<PathBuf> {
    let path = root().join("../shared").join(name);
    ensure!(
        path.exists(),
        "the data file ../shared/{name} is missing; docs/data.md says where to get it"
    );
    Ok(path)
}

pub fn read_shared(name: &str) -> Result<String> {
    fs::read_to_string(shared(name)?).with_context(|| format!("cannot read ../shared/{name}"))
}

/// Every library, after those that it uses.
pub const LIBRARIES: [&str; 6] = [
    "ninebit-core",
    "ninebit-scan",
    "ninebit-candidates",
    "ninebit-formats",
    "ninebit-render",
    "ninebit-jobs",
];

/// Runs Cargo, showing its output.
pub fn cargo(args: &[&str]) -> Result<()> {
    output_of(&mut cargo_command(args)).map(drop)
}

/// Cargo with these arguments, in the workspace and with its output shown.
pub fn cargo_command(args: &[&str]) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(args).current_dir(root()).stdout(Stdio::inherit()).stderr(Stdio::inherit());
    cargo
}

/// The standard output of `command`, which must succeed.
pub fn output_of(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    ensure!(output.status.success(), "{command:?} ended with {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

/// Builds the binary as users get it, and returns its path.
pub fn release_binary() -> Result<PathBuf> {
    cargo(&["build", "--release", "--package", "ninebit"])?;
    Ok(executable("release/ninebit"))
}

pub fn release_example(package: &str, name: &str) -> Result<PathBuf> {
    cargo(&["build", "--release", "--package", package, "--example", name])?;
    Ok(executable(&format!("release/examples/{name}")))
}

fn executable(path: &str) -> PathBuf {
    target_dir().join(path).with_extension(env::consts::EXE_EXTENSION)
}
