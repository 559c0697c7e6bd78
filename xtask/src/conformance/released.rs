//! A program that was written against the released API must compile as it is, and print `ok`.

use std::fs;

use anyhow::{Result, ensure};

use crate::workspace;

pub fn check() -> Result<()> {
    let (program, crates) =
        (workspace::shared("released/api.rs")?, workspace::root().join("crates"));
    let manifest = format!(
        r#"
        [workspace]

        [package]
        name = "released"
        edition = "2024"

        [[bin]]
        name = "released"
        path = {program:?}

        [dependencies]
        ninebit-candidates = {{ path = {candidates:?}, features = ["serde"] }}
        ninebit-core = {{ path = {core:?}, features = ["rayon", "serde"] }}
        rayon = "1"
        serde = "1"
        serde_json = "1"

        [profile.dev.package.ninebit-core]
        opt-level = 3
        "#,
        candidates = crates.join("candidates"),
        core = crates.join("core"),
    );
    let folder = workspace::target_dir().join("released");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("Cargo.toml"), manifest)?;
    fs::copy(workspace::root().join("Cargo.lock"), folder.join("Cargo.lock"))?;
    let manifest = folder.join("Cargo.toml").display().to_string();
    let printed = workspace::cargo_output(&["run", "--quiet", "--manifest-path", &manifest])?;
    ensure!(printed == "ok\n", "the program on the released API printed {printed:?}");
    println!("released API: the program compiles and prints ok");
    Ok(())
}
