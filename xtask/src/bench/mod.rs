//! Times whole processes of ninebit and its peers, in alternation, on the same files.

mod answers;
mod contestant;
mod report;
mod task;
mod workload;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use ninebit_core::InstructionSet;

use crate::workspace;
use contestant::{Contestant, Files};
use report::Timings;
use task::Task;
use workload::Workload;

/// Time ninebit against other programs
///
/// Every puzzle is shuffled first, since the public lists have a biased orientation. Every answer
/// of ours is checked.
#[derive(Debug, Args)]
pub struct Bench {
    /// What to time
    #[arg(value_enum, default_value_t)]
    task: Task,

    /// A program to compare with. It reads standard input, or the file that `{}` stands for
    #[arg(long = "peer", value_name = "NAME=COMMAND", value_parser = Contestant::peer)]
    peers: Vec<Contestant>,

    /// Another build of ninebit to compare with, such as a release. It gets the same arguments
    #[arg(long, value_name = "FILE")]
    release: Option<PathBuf>,

    /// A set in ../shared/puzzles without `.txt`: as NAME:N its first puzzles, or as NAME/N every Nth [default: the task's standard sets]
    #[arg(long = "set", value_name = "NAME", value_delimiter = ',')]
    sets: Vec<String>,

    /// The instruction sets to time ninebit on
    #[arg(long, value_name = "NAME", value_delimiter = ',', default_value = InstructionSet::best().name())]
    simd: Vec<String>,

    /// The thread counts to time ninebit with
    #[arg(long, value_name = "N", value_delimiter = ',', default_value = "1")]
    threads: Vec<u16>,

    /// How often each program runs on each set [default: 7, or 1000 for start-up]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    runs: Option<u32>,

    /// Repeat the input until the slowest program takes about this long
    #[arg(long, value_name = "S", default_value_t = 1.0)]
    seconds: f64,

    /// The seed of the shuffles
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,

    /// Time this build of ninebit, such as an older one, instead of building the workspace
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

impl Bench {
    pub fn run(&self) -> Result<()> {
        let binary = self.binary.clone().map_or_else(|| self.task.build(), Ok)?;
        let contestants = self.contestants(&binary)?;
        let folder = workspace::target_dir().join("bench");
        fs::create_dir_all(&folder)?;
        let files = Files { input: folder.join("input.txt"), output: folder.join("output.txt") };

        report::print_machine();
        for workload in self.task.workloads(&self.sets)? {
            let timings =
                self.time(&workload, &contestants, &files).context(workload.name.clone())?;
            report::print_table(&workload.name, self.task.unit(), &contestants, &timings);
        }
        Ok(fs::remove_dir_all(folder)?)
    }

    /// Each of our configurations and the release's, then the peers.
    fn contestants(&self, binary: &Path) -> Result<Vec<Contestant>> {
        let same_task = self.task.of_the_command();
        let command = same_task.map(|_| workspace::release_binary()).transpose()?;
        let mut contestants = Vec::new();
        for simd in &self.simd {
            for &threads in &self.threads {
                let name = if threads == 1 { simd.clone() } else { format!("{simd} x{threads}") };
                let ours = Contestant::ours(name, binary, self.task.arguments(simd, threads));
                let release = self.release.as_deref().map(|release| ours.rival("release", release));
                let command = command.as_deref().zip(same_task).map(|(command, task)| {
                    let arguments = task.arguments(simd, threads);
                    Contestant::ours(ours.name.clone(), command, arguments)
                        .rival("command", command)
                });
                contestants.extend([ours].into_iter().chain(release).chain(command));
            }
        }
        contestants.extend(self.peers.iter().cloned());
        Ok(contestants)
    }

    fn time(
        &self,
        workload: &Workload,
        contestants: &[Contestant],
        files: &Files,
    ) -> Result<Timings> {
        let puzzles = workload.shuffled(self.copies(workload, contestants, files)?, self.seed)?;
        fs::write(&files.input, self.task.input(&puzzles)?)?;
        let mut seconds = vec![Vec::new(); contestants.len()];
        let mut verified = None;
        for _ in 0..self.runs.unwrap_or(self.task.default_runs()) {
            for (contestant, seconds) in contestants.iter().zip(&mut seconds) {
                seconds.push(contestant.time(files)?.as_secs_f64());
                if contestant.is_ours {
                    let answers = fs::read_to_string(&files.output)?;
                    if verified.as_ref() != Some(&answers) {
                        self.task.check(workload, &puzzles, &answers)?;
                        verified = Some(answers);
                    }
                }
            }
        }
        Ok(Timings { items: self.task.items(puzzles.lines().count()), seconds })
    }

    /// How many copies of the set keep the slowest program busy for long enough.
    fn copies(
        &self,
        workload: &Workload,
        contestants: &[Contestant],
        files: &Files,
    ) -> Result<usize> {
        if !self.task.repeats_input() {
            return Ok(1);
        }
        fs::write(&files.input, self.task.input(&workload.shuffled(1, self.seed)?)?)?;
        let mut slowest = Duration::ZERO;
        for contestant in contestants {
            slowest = slowest.max(contestant.time(files)?);
        }
        Ok((self.seconds / slowest.as_secs_f64()).round().max(1.0) as usize)
    }
}
