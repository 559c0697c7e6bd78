//! Builds the npm package and the site of `crates/web`.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::workspace::{self, output_of};

const TARGET: &str = "wasm32-unknown-unknown";

/// Build the site and the npm package into target/web
#[derive(Debug, Args)]
pub struct Web {
    /// Then serve the site on loopback, and open it in a browser
    #[arg(long)]
    serve: bool,

    /// The compiler for WebAssembly, if the usual one lacks that target
    #[arg(long, value_name = "FILE", default_value = "rustc")]
    rustc: String,
}

impl Web {
    pub fn run(&self) -> Result<()> {
        check_tools(&self.rustc)?;
        let (web, out) =
            (workspace::root().join("crates/web"), workspace::target_dir().join("web"));
        let (dist, site) = (web.join("package/dist"), out.join("site"));

        for (module, feature) in [("game", ""), ("searches", "searches"), ("pictures", "pictures")]
        {
            self.build_module(feature, &web.join("app/modules").join(module))?;
        }
        self.build_module("package", &dist)?;
        for file in ["crates/render/src/board.css", "LICENSE-MIT", "LICENSE-APACHE"] {
            let file = workspace::root().join(file);
            fs::copy(&file, dist.join(file.file_name().context("no name")?))?;
        }

        // The package of an earlier version would lie beside the new one.
        if out.exists() {
            fs::remove_dir_all(&out)?;
        }
        fs::create_dir_all(&out)?;
        let npm = |folder: &str, args: &[&str]| {
            let mut npm = Command::new("npm");
            npm.current_dir(web.join(folder)).args(args);
            npm
        };
        run(npm("package", &["pack", "--silent", "--pack-destination"]).arg(&out))?;
        run(&mut npm("app", &["ci", "--no-audit", "--no-fund"]))?;
        run(npm("app", &["run", "build", "--", "--outDir"]).arg(&site))?;
        println!("the site is in {}, and the npm package is beside it", site.display());
        if self.serve {
            run(npm("app", &["run", "serve", "--", "--open", "--outDir"]).arg(&site))?;
        }
        Ok(())
    }

    /// Builds the bindings with this `feature`, and writes the module and its JavaScript to `folder`.
    fn build_module(&self, feature: &str, folder: &Path) -> Result<()> {
        // `.cargo/config.toml` turns on simd128, and the profile is in the root's `Cargo.toml`.
        let build = ["build", "--locked", "--package", "ninebit-web", "--profile", "wasm"];
        let rustc = format!("build.rustc={:?}", self.rustc);
        let target = ["--target", TARGET, "--config", &rustc];
        let features = ["--no-default-features", "--features", feature];
        workspace::cargo(&[&build[..], &target, &features].concat())?;

        let module = workspace::target_dir().join(TARGET).join("wasm/ninebit_web.wasm");
        let bindgen =
            ["run", "--locked", "--package", "xtask", "--features", "bindgen", "--bin", "bindgen"];
        let paths = [module.to_string_lossy(), folder.to_string_lossy()];
        workspace::cargo(&[&bindgen[..], &[&paths[0], &paths[1]]].concat())
    }
}

fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(status.success(), "{command:?} ended with {status}");
    Ok(())
}

/// Names all that is missing at once, before the long build.
fn check_tools(rustc: &str) -> Result<()> {
    let ask =
        |tool: &str, args: &[&str]| output_of(Command::new(tool).args(args)).unwrap_or_default();

    let library = ask(rustc, &["--print", "target-libdir", "--target", TARGET]);
    let needs = [
        (
            fs::exists(library.trim())?,
            format!("Rust's library for WebAssembly: rustup target add {TARGET}"),
        ),
        (
            !ask("npm", &["--version"]).is_empty(),
            "npm: install Node.js 20.19 or later, from https://nodejs.org".into(),
        ),
    ];
    let missing: String =
        needs.iter().filter(|(is_met, _)| !is_met).map(|(_, how)| format!("\n  {how}")).collect();
    ensure!(
        missing.is_empty(),
        "the site needs what follows, and the rest of ninebit does not:{missing}"
    );
    Ok(())
}
