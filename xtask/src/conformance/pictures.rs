//! Other people's photographs and screenshots are read right, and never wrongly with no doubt.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::workspace;

/// Pictures that show no classic puzzle, and what their message must say.
const REFUSED: [(&str, &str); 3] = [
    ("none/libresudoku-3.jpg", "another size"),
    ("none/secuso-1.png", "another size"),
    ("screenshots/libresudoku-2.jpg", "cages"),
];

#[derive(Debug, Default)]
struct Tally {
    pictures: usize,
    right: usize,
    sure: usize,
    sure_but_wrong: usize,
}

pub fn check() -> Result<()> {
    let binary = workspace::release_binary()?;
    let (mut photos, mut screenshots) = (Tally::default(), Tally::default());
    let (mut marked_cells, mut marked_right) = (0, 0);
    for row in workspace::read_shared("pictures/labels.tsv")?.lines().skip(1) {
        let [file, givens, entries, marks, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            anyhow::bail!("labels.tsv has a short row");
        };
        let (picture, _) = read(&binary, file)?;
        let mut is_right = picture["givens"] == givens;
        is_right &=
            picture["entries"] == if entries.is_empty() { ".".repeat(81) } else { entries.into() };
        let mut wanted = marks.split(',');
        for cell in 0..81 {
            let found =
                picture["marks"][cell].to_string().replace(|it: char| !it.is_ascii_digit(), "");
            let wanted = wanted.next().unwrap_or_default();
            is_right &= found == wanted;
            marked_cells += usize::from(!wanted.is_empty());
            marked_right += usize::from(!wanted.is_empty() && found == wanted);
        }
        let is_sure = picture["doubtful"].as_array().is_some_and(Vec::is_empty);
        let tally = if file.starts_with("photos") { &mut photos } else { &mut screenshots };
        tally.pictures += 1;
        tally.right += usize::from(is_right);
        tally.sure += usize::from(is_sure);
        tally.sure_but_wrong += usize::from(is_sure && !is_right);
    }
    println!("photos: {photos:?}\nscreenshots: {screenshots:?}");
    println!("marked cells: {marked_right} of {marked_cells} are right");
    ensure!(
        photos.sure_but_wrong + screenshots.sure_but_wrong == 0,
        "a wrong reading is called sure"
    );
    ensure!(100 * photos.right >= 97 * photos.pictures, "too few photos are read right");
    ensure!(100 * photos.sure >= 90 * photos.pictures, "too few photos are called sure");
    ensure!(100 * marked_right >= 95 * marked_cells, "too few marked cells are read right");

    for (file, cause) in REFUSED {
        let (_, message) = read(&binary, file)?;
        ensure!(message.contains(cause), "{file} is not refused for its cause: {message}");
    }
    Ok(())
}

/// The `picture` of the JSON, which is null if there is none, and the messages.
fn read(binary: &Path, file: &str) -> Result<(Value, String)> {
    let path = workspace::shared(&format!("pictures/{file}"))?;
    let mut convert = Command::new(binary);
    let output = convert
        .args(["convert", "--format", "json"])
        .arg(path)
        .output()
        .context(file.to_owned())?;
    let record: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
    Ok((record["picture"].clone(), String::from_utf8_lossy(&output.stderr).into()))
}
