//! A step as a command prints it.

use std::fmt;

use crate::{Notation, Page, Position, Scene, Step};

/// Writes `step` after `label`. Later lines are indented as far as any number in the label.
pub fn write_step(out: &mut dyn Page, label: &str, step: &Step, notation: Notation) -> fmt::Result {
    if step.is_single() {
        return writeln!(out, "{label}{}", notation.show(step));
    }
    let indent = label.find(". ").map_or(0, |dot| dot + 2);
    let text = format!("{:#}", notation.show(step)).replace('\n', &format!("\n{:indent$}", ""));
    writeln!(out, "{label}{text}")
}

/// Draws each case of `step`, with an empty line between two.
pub fn draw_step(out: &mut dyn Page, position: &Position, step: &Step) -> fmt::Result {
    let scenes = Scene::of_cases(position, step);
    for (number, scene) in (1..).zip(&scenes) {
        if number > 1 {
            writeln!(out)?;
        }
        if scenes.len() > 1 {
            writeln!(out, "Case {number} of {}. {}", scenes.len(), scene.text())?;
        }
        out.picture(scene)?;
    }
    Ok(())
}

impl Scene {
    /// Writes each of `scenes` with its caption. One whose picture is like that before it has only its words.
    ///
    /// # Errors
    ///
    /// If the page takes no more text.
    pub fn write_all(scenes: &[Self], page: &mut dyn Page) -> fmt::Result {
        let mut before = None;
        for scene in scenes {
            writeln!(page, "\n{}\n{}", scene.heading(), scene.text())?;
            let picture = Some((scene.position(), scene.diagram()));
            if picture != before {
                page.picture(scene)?;
            }
            before = picture;
        }
        Ok(())
    }
}
