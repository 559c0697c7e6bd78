//! All of `ninebit`, with one more command: `cargo run --example custom_command -- pairs --help`.

use std::process::ExitCode;

use ninebit::{CommandLine, CustomJob, CustomReport};
use ninebit_candidates::{Position, Scene};

/// Count the cells that have few candidates
#[derive(Clone, clap::Args)]
pub(crate) struct Pairs {
    /// Count the cells that have N candidates
    #[arg(long, value_name = "N", default_value_t = 2)]
    size: usize,
}

impl CustomJob for Pairs {
    const HEADINGS: &[&str] = &["cells", "blanks"];

    fn report(&self, position: &Position) -> CustomReport {
        let cells = position.cells_with(self.size);
        CustomReport::new()
            .with_field("cells", cells.len())
            .with_field("blanks", position.blanks().len())
            .with_scene(Scene::new(position).pointing_at(cells))
    }
}

fn main() -> ExitCode {
    CommandLine::new().with_command::<Pairs>("pairs").run()
}
