//! The subcommands. Most are a job of `ninebit-jobs`, which `job` runs. Their help is in `help`.

mod completions;
mod generate;
mod job;
mod man;
mod play;
mod print;
mod solve;

use clap::Args;
use ninebit_jobs::{
    Analyze, Candidates, Canon, Convert, Count, Custom, CustomJob, Explain, Hint, Learn, Minimize,
    Nearby, Rate, Request, Shuffle, Steps, Techniques, Verify,
};

use crate::context::Command;

/// Every command of `ninebit`, in the order of its help.
pub fn built_in() -> Vec<Command> {
    let own = |name, help, flags, run| Command { name, help: Some(help), flags, run };
    vec![
        own("solve", include_str!("help/solve.txt"), solve::flags, solve::run),
        of_job::<Count>("count", include_str!("help/count.txt")),
        of_job::<Candidates>("candidates", include_str!("help/candidates.txt")),
        of_job::<Rate>("rate", include_str!("help/rate.txt")),
        of_job::<Explain>("explain", include_str!("help/explain.txt")),
        of_job::<Hint>("hint", include_str!("help/hint.txt")),
        of_job::<Steps>("steps", include_str!("help/steps.txt")),
        own("play", include_str!("help/play.txt"), play::Play::augment_args, play::run),
        of_job::<Learn>("learn", include_str!("help/learn.txt")),
        of_job::<Techniques>("techniques", include_str!("help/techniques.txt")),
        own("generate", include_str!("help/generate.txt"), generate::flags, generate::run),
        of_job::<Minimize>("minimize", include_str!("help/minimize.txt")),
        of_job::<Canon>("canon", include_str!("help/canon.txt")),
        of_job::<Shuffle>("shuffle", include_str!("help/shuffle.txt")),
        of_job::<Nearby>("nearby", include_str!("help/nearby.txt")),
        of_job::<Analyze>("analyze", include_str!("help/analyze.txt")),
        own("print", include_str!("help/print.txt"), print::Print::augment_args, print::run),
        of_job::<Convert>("convert", include_str!("help/convert.txt")),
        of_job::<Verify>("verify", include_str!("help/verify.txt")),
        own(
            "completions",
            include_str!("help/completions.txt"),
            completions::Completions::augment_args,
            completions::run,
        ),
        own("man", include_str!("help/man.txt"), man::Man::augment_args, man::run),
    ]
}

/// The command that has the flags `C`, and does its job.
pub fn custom<C: CustomJob + Args>(name: &'static str) -> Command {
    Command {
        name,
        help: None,
        flags: job::flags::<Custom<C>, C>,
        run: |flags, context| job::run(&Custom(job::read::<C>(flags)?), flags, context),
    }
}

fn of_job<R: Request + Args>(name: &'static str, help: &'static str) -> Command {
    Command {
        name,
        help: Some(help),
        flags: job::flags::<R, R>,
        run: |flags, context| job::run(&job::read::<R>(flags)?, flags, context),
    }
}
