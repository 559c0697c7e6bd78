//! A step as a command prints it.

use std::fmt::{self, Write};

use crate::{Notation, Position, Scene, Step};

/// Makes lines of text of a scene.
pub type Draw<'a> = Option<&'a dyn Fn(&Scene) -> String>;

/// Writes `step` after `label`. Later lines are indented as far as any number in the label.
pub fn write_step(
    out: &mut dyn Write,
    label: &str,
    step: &Step,
    notation: Notation,
) -> fmt::Result {
    if step.is_single() {
        return writeln!(out, "{label}{}", notation.show(step));
    }
    let indent = label.find(". ").map_or(0, |dot| dot + 2);
    let text = format!("{:#}", notation.show(step)).replace('\n', &format!("\n{:indent$}", ""));
    writeln!(out, "{label}{text}")
}

/// Writes what `draw` makes of each case of `step`.
pub fn draw_step(
    out: &mut dyn Write,
    position: &Position,
    step: &Step,
    draw: Draw<'_>,
) -> fmt::Result {
    let Some(draw) = draw else { return Ok(()) };
    let scenes = Scene::of_cases(position, step);
    for (number, scene) in (1..).zip(&scenes) {
        if scenes.len() > 1 {
            writeln!(out, "Case {number} of {}. {}", scenes.len(), scene.text())?;
        }
        writeln!(out, "{}", draw(scene))?;
    }
    Ok(())
}
