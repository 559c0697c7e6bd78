//! Runs the commands of `docs/scaling.md`, each of which fails unless it matches a single process.

use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::workspace;

pub fn run() -> Result<()> {
    let binary = workspace::release_binary()?;
    let path = format!("{}:{}", binary.parent().context("no folder")?.display(), env::var("PATH")?);
    let docs = workspace::root().join("docs");
    let scratch = TempDir::new()?;
    for line in fs::read_to_string(docs.join("scaling.md"))?.lines() {
        let Some(command) = line.strip_prefix("$ ") else { continue };
        let output = Command::new("bash")
            .args(["-o", "pipefail", "-c", &command.replace(" docs/", " \"$DOCS\"/")])
            .envs([("PATH", path.as_ref()), ("DOCS", docs.as_os_str())])
            .env("SPARK_LOCAL_IP", "127.0.0.1")
            .current_dir(&scratch)
            .stdout(Stdio::inherit())
            .output()?;
        ensure!(output.status.success(), "{line}\n{}", String::from_utf8_lossy(&output.stderr));
        println!("passed: {command}");
    }
    Ok(())
}
