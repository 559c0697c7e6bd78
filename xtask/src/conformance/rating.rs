//! Ratings agree with those of serate, the rater of Sudoku Explainer 1.2.1.

use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::workspace;

/// Of serate's ER, in tenths.
const BANDS: [RangeInclusive<u32>; 7] =
    [10..=25, 26..=44, 45..=61, 62..=74, 75..=81, 82..=93, 94..=200];

/// ER, EP and ED in tenths.
type Rating = [u32; 3];

pub fn check(is_full: bool) -> Result<()> {
    let binary = workspace::release_binary()?;
    check_bands(&binary)?;
    check_collection(&binary)?;
    check_top_of_scale(&binary, is_full)
}

fn check_bands(binary: &Path) -> Result<()> {
    let table = workspace::read_shared("ratings/rated.tsv")?;
    let rows: Vec<_> = table.lines().skip(1).map(parse_row).collect::<Result<_>>()?;
    let ours = rate(binary, rows.iter().map(|&(puzzle, _)| puzzle))?;
    println!("rating rated.tsv:\n  serate's ER  puzzles  same ER  same EP  same ED");
    for band in BANDS {
        let pairs = || rows.iter().zip(&ours).filter(|((_, serate), _)| band.contains(&serate[0]));
        let [er, ep, ed] = [0, 1, 2].map(|field| {
            pairs().filter(|((_, serate), ours)| serate[field] == ours[field]).count()
        });
        let (from, to, count) = (show(*band.start()), show(*band.end()), pairs().count());
        println!("  {from} to {to:<4} {count:>8} {er:>8} {ep:>8} {ed:>8}");
        ensure!(count > 0, "no puzzle is rated {from} to {to}");
    }
    for (&(puzzle, serate), &ours) in rows.iter().zip(&ours) {
        let [serate_shown, shown] = [serate, ours].map(|rating| rating.map(show).join("/"));
        ensure!(ours == serate, "{puzzle} rates {shown}, not {serate_shown}");
    }
    Ok(())
}

fn check_collection(binary: &Path) -> Result<()> {
    let published = workspace::read_shared("puzzles/controlled-bias.ser")?;
    let published: Vec<_> = published.lines().map(tenths).collect::<Result<_>>()?;
    let ours = rate(binary, workspace::read_shared("puzzles/controlled-bias.txt")?.lines())?;
    let same = published.iter().zip(&ours).filter(|&(&er, ours)| er == ours[0]).count();
    println!("rating controlled-bias: {same} of {} have the published ER", ours.len());
    ensure!(same > 0 && same == ours.len(), "the others differ");
    Ok(())
}

/// These come from a modified rater, which is 0.1 or 0.2 below serate on five of the 444.
fn check_top_of_scale(binary: &Path, is_full: bool) -> Result<()> {
    let table = workspace::read_shared("ratings/high.tsv")?;
    let rows = table.lines().skip(1).step_by(if is_full { 1 } else { 8 });
    let rows: Vec<_> = rows.map(parse_row).collect::<Result<_>>()?;
    let ours = rate(binary, rows.iter().map(|&(puzzle, _)| puzzle))?;
    let pairs = || rows.iter().zip(&ours);
    let differing = pairs().filter(|((_, listed), ours)| listed != *ours).count();
    println!(
        "rating high.tsv: {} of {} have the listed ER, EP and ED",
        ours.len() - differing,
        ours.len()
    );
    for (&(puzzle, listed), ours) in pairs() {
        let is_close =
            (0..3).all(|field| (listed[field]..=listed[field] + 2).contains(&ours[field]));
        ensure!(is_close, "{puzzle} rates {}", ours.map(show).join("/"));
    }
    ensure!(!ours.is_empty() && differing <= if is_full { 5 } else { 1 }, "too many differ");
    Ok(())
}

fn rate<'a>(binary: &Path, puzzles: impl Iterator<Item = &'a str>) -> Result<Vec<Rating>> {
    let puzzles: Vec<_> = puzzles.collect();
    let input = workspace::target_dir().join("conformance-rating.txt");
    fs::write(&input, puzzles.join("\n"))?;
    let output = Command::new(binary).arg("rate").arg(&input).output()?;
    ensure!(output.status.success(), "ninebit rate: {}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8(output.stdout)?;
    let (echoed, ratings): (Vec<_>, _) = text.lines().map(parse_row).collect::<Result<_>>()?;
    ensure!(echoed == puzzles, "the output does not list the puzzles in order");
    Ok(ratings)
}

/// Both the reference and our output start with the puzzle, ER, EP and ED.
fn parse_row(row: &str) -> Result<(&str, Rating)> {
    let fields: Vec<_> = row.split('\t').collect();
    let &[puzzle, er, ep, ed] =
        fields.first_chunk().with_context(|| format!("no rating: {row}"))?;
    Ok((puzzle, [tenths(er)?, tenths(ep)?, tenths(ed)?]))
}

fn tenths(score: &str) -> Result<u32> {
    let value: f64 = score.trim().parse().with_context(|| format!("not a rating: {score}"))?;
    Ok((10.0 * value).round() as u32)
}

fn show(tenths: u32) -> String {
    format!("{}.{}", tenths / 10, tenths % 10)
}
