//! The moves of a game.

use ninebit_candidates::{Candidate, Effect};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::js::{self, Result};

/// The fields of a step's JSON that say what it does.
#[derive(Deserialize, Serialize, Tsify)]
pub struct Change {
    place: Vec<Candidate>,
    remove: Vec<Candidate>,
}

#[wasm_bindgen]
impl Game {
    /// Writes `digit` in `cell`, and takes it off the marks of the cell's peers.
    pub fn place(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] cell: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] digit: &JsValue,
    ) -> Result<bool> {
        let Candidate { cell, digit } = js::candidate(cell, digit)?;
        Ok(self.0.place(cell, digit))
    }

    /// Marks `digit` in a blank cell, or unmarks it. With no `kind` it is a note, unless the cell has
    /// candidates.
    #[wasm_bindgen(js_name = toggleMark)]
    pub fn toggle_mark(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] cell: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] digit: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "MarkKind")] kind: &JsValue,
    ) -> Result<bool> {
        let Candidate { cell, digit } = js::candidate(cell, digit)?;
        Ok(match js::optional(kind, |kind| js::from_object(kind, "kind"))? {
            Some(kind) => self.0.toggle_mark_as(cell, digit, kind),
            None => self.0.toggle_mark(cell, digit),
        })
    }

    /// Makes all the marks this `kind`: notes, which rule nothing out, or whole lists of candidates.
    #[wasm_bindgen(js_name = takeMarksAs)]
    pub fn take_marks_as(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "MarkKind")] kind: &JsValue,
    ) -> Result<bool> {
        Ok(self.0.take_marks_as(js::from_object(kind, "kind")?))
    }

    /// Erases the entry in `cell`, or its marks if it has no entry.
    pub fn erase(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] cell: &JsValue,
    ) -> Result<bool> {
        Ok(self.0.erase(js::cell(cell)?))
    }

    /// Marks the candidates of every blank.
    #[wasm_bindgen(js_name = fillMarks)]
    pub fn fill_marks(&mut self) -> bool {
        self.0.fill_marks()
    }

    /// Takes a step, such as one of a hint.
    pub fn apply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Change")] step: &JsValue,
    ) -> Result<bool> {
        let Change { place, remove } = js::from_object(step, "step")?;
        Ok(self.0.apply(&Effect::Remove(remove)) | self.0.apply(&Effect::Place(place)))
    }

    /// Takes back the latest move.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// Makes again the move that was last undone.
    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    /// Writes `digit` in `cell`, and takes no mark off other cells.
    pub fn enter(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] cell: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] digit: &JsValue,
    ) -> Result<bool> {
        let Candidate { cell, digit } = js::candidate(cell, digit)?;
        Ok(self.0.enter(cell, digit))
    }

    /// Erases every entry and every mark.
    pub fn restart(&mut self) -> bool {
        self.0.restart()
    }

    /// Goes to the position of `draft`, a `copy` in which any moves have been made, as one move.
    pub fn adopt(&mut self, draft: &Self) -> bool {
        self.0.as_one_move(|game| game.clone_from(&draft.0))
    }

    /// How many moves must be undone to leave no mistake, if any number will do.
    #[wasm_bindgen(js_name = movesSinceMistake)]
    pub fn moves_since_mistake(&self) -> Option<usize> {
        self.0.moves_since_mistake()
    }
}

impl From<&Effect> for Change {
    fn from(effect: &Effect) -> Self {
        Self { place: effect.placements().into(), remove: effect.removals().into() }
    }
}
