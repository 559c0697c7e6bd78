//! Writes the JavaScript and TypeScript around a WebAssembly module, for `cargo xtask web`.
//!
//! Unlike the `wasm-bindgen` command, this needs no installing and always has the bindings' version.
//! It is a binary of its own so that no other task waits for it to compile.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use wasm_bindgen_cli_support::Bindgen;

const INIT_TYPES: &str = include_str!("../../../crates/web/package/init.d.ts");

#[derive(Debug, Parser)]
struct Paths {
    module: PathBuf,
    folder: PathBuf,
}

fn main() -> Result<()> {
    let Paths { module, folder } = Paths::parse();
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("ninebit").web(true)?.typescript(true);
    bindgen.omit_default_module_path(false).remove_name_section(true).generate(&folder)?;

    // The generated types of `init` need those of a browser, which a program for Node lacks.
    let path = folder.join("ninebit.d.ts");
    let generated = fs::read_to_string(&path)?;
    let (ours, _) = generated.split_once("export type InitInput").context("no types of `init`")?;
    Ok(fs::write(path, ours.to_owned() + INIT_TYPES)?)
}
