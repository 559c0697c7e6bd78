//! Micro-benchmarks of the lane engine on each instruction set: `cargo bench --bench kernel`.
//! Each input is chosen so that one part of the engine dominates.

use std::ops::ControlFlow;

use divan::Bencher;
use divan::counter::ItemsCount;
use ninebit_core::{Grid, InstructionSet, Marks, Solver, Transform};

const BATCH: u64 = 2048;
const HARD: &str = include_str!("../../../fixtures/hard.txt");
const SOLVED: &str = include_str!("../../../fixtures/hard.solution");

fn main() {
    divan::main();
}

fn shuffles(fixture: &str) -> Vec<Grid> {
    let grid: Grid = fixture.split_whitespace().collect::<String>().parse().unwrap();
    (0..BATCH).map(|index| Transform::random(1, index).grid(&grid)).collect()
}

fn time<T>(bencher: Bencher<'_, '_>, set: InstructionSet, search: impl Fn(&Solver) -> T) {
    let solver = Solver::new().with_instruction_set(set);
    bencher.counter(ItemsCount::new(BATCH)).bench_local(|| search(&solver));
}

/// Loading a lane, and one round.
#[divan::bench(args = InstructionSet::available())]
fn load(bencher: Bencher<'_, '_>, set: InstructionSet) {
    let grids = shuffles(SOLVED);
    time(bencher, set, |solver| solver.count_batch(&grids, 1));
}

/// The same, and reading the digits back.
#[divan::bench(args = InstructionSet::available())]
fn load_and_read(bencher: Bencher<'_, '_>, set: InstructionSet) {
    let grids = shuffles(SOLVED);
    time(bencher, set, |solver| solver.solve_batch(&grids));
}

#[divan::bench(args = InstructionSet::available())]
fn sweep_givens(bencher: Bencher<'_, '_>, set: InstructionSet) {
    let grids = shuffles(HARD);
    time(bencher, set, |solver| solver.count_batch(&grids, 2));
}

#[divan::bench(args = InstructionSet::available())]
fn sweep_marks(bencher: Bencher<'_, '_>, set: InstructionSet) {
    let marks: Vec<_> = shuffles(HARD).iter().map(Marks::from).collect();
    time(bencher, set, |solver| solver.count_batch(&marks, 2));
}

/// Branching and the stack, per solution.
#[divan::bench(args = InstructionSet::available())]
fn branch_unordered(bencher: Bencher<'_, '_>, set: InstructionSet) {
    time(bencher, set, |solver| solver.count(&Grid::EMPTY, BATCH));
}

#[divan::bench(args = InstructionSet::available())]
fn branch_ordered(bencher: Bencher<'_, '_>, set: InstructionSet) {
    time(bencher, set, |solver| {
        let mut countdown = 1..BATCH;
        solver.for_each_solution(&Grid::EMPTY, |_| {
            countdown.next().map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()))
        })
    });
}
