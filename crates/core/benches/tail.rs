//! The worst single call on inputs that make solvers lose their way: `cargo bench --bench tail`.

use std::time::{Duration, Instant};

use fastrand::Rng;
use ninebit_core::{Grid, Transform, UnitMasks, Verdict};

const VERDICTS: &str = include_str!("../../../fixtures/verdicts.tsv");

fn main() {
    // The rows from the first with no solution to the end are those that are slow for some search.
    let rows = VERDICTS.lines().skip_while(|row| !row.contains("\tnone\t"));
    let slow: Vec<Grid> = rows.map(|row| row[..81].parse().unwrap()).collect();
    let shuffles = (0..100_000)
        .flat_map(|index| slow.iter().map(move |grid| Transform::random(1, index).grid(grid)));
    report("100,000 shuffles of each slow row", shuffles);

    let mut rng = Rng::with_seed(1);
    report("1,000,000 sparse grids", (0..1_000_000).map(|_| sparse_grid(&mut rng)));
}

/// 10 to 25 random givens that do not clash.
fn sparse_grid(rng: &mut Rng) -> Grid {
    let mut grid = Grid::EMPTY;
    for _ in 0..rng.usize(10..=25) {
        let cell = rng.choice(!grid.filled()).unwrap();
        grid.set(cell, rng.choice(UnitMasks::from(&grid).candidates(cell)));
    }
    grid
}

fn report(title: &str, grids: impl Iterator<Item = Grid>) {
    let (mut worst, mut total, mut tally) = ((Duration::ZERO, Grid::EMPTY), Duration::ZERO, [0; 3]);
    for grid in grids {
        let (time, verdict) = timed_check(&grid);
        total += time;
        tally[match verdict {
            Verdict::None => 0,
            Verdict::Unique(_) => 1,
            Verdict::Multiple(_) => 2,
        }] += 1;
        // A second try tells a slow puzzle from a moment in which the process was not running.
        if time > worst.0 {
            worst = worst.max((time.min(timed_check(&grid).0), grid));
        }
    }
    let mean = total / tally.iter().sum();
    println!("{title}: mean {mean:.1?}, worst {:.1?}; none, one, many: {tally:?}", worst.0);
    println!("  the worst is {}", worst.1);
}

fn timed_check(grid: &Grid) -> (Duration, Verdict) {
    let started = Instant::now();
    let verdict = ninebit_core::check(grid);
    (started.elapsed(), verdict)
}
