//! A game, and its moves.

use ninebit_candidates::{Candidate, Effect};
use ninebit_core::{Cell, Digit, DigitSet, Start, Unit};
use ninebit_formats::{Clues, Link};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::js::{self, Result};

/// A puzzle being played. A move is taken as it is, right or wrong, and returns whether it changed
/// anything. Cells have names such as `r1c2`.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Game(pub(crate) ninebit_candidates::Game);

/// All that the player sees.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct View {
    /// In reading order.
    cells: Vec<CellView>,
    is_won: bool,
    can_undo: bool,
    can_redo: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct CellView {
    name: Cell,
    /// Its row, column and box, such as `row 1`.
    units: [Unit; 3],
    digit: Option<Digit>,
    is_given: bool,
    /// Its notes and its candidates together.
    marks: DigitSet,
    notes: DigitSet,
    candidates: DigitSet,
    /// Whether a peer has the same digit.
    clashes: bool,
}

/// The fields of a step's JSON that say what it does.
#[derive(Deserialize, Serialize, Tsify)]
pub struct Change {
    place: Vec<Candidate>,
    remove: Vec<Candidate>,
}

#[wasm_bindgen]
impl Game {
    /// The one puzzle in `text`, in any layout or as a link, with any progress that it has.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Result<Self> {
        let record = ninebit_formats::read_one(js::text(text, "text")?);
        Ok(Self(ninebit_jobs::game_of(&record)?))
    }

    /// Opens what `save` gave, in this release or an earlier one.
    pub fn load(#[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue) -> Result<Self> {
        Ok(Self(serde_json::from_str(&js::text(saved, "saved")?)?))
    }

    /// The whole game as JSON, with its moves and a format version.
    pub fn save(&self) -> Result<String> {
        Ok(serde_json::to_string(&self.0)?)
    }

    /// The start of the puzzle as one word, to follow the `#` of the site's address.
    #[wasm_bindgen(js_name = puzzleLink)]
    pub fn puzzle_link(&self) -> String {
        self.start().to_string()
    }

    /// The puzzle as one word, with the player's digits and marks.
    #[wasm_bindgen(js_name = positionLink)]
    pub fn position_link(&self) -> String {
        self.start().with_progress(self.0.progress()).to_string()
    }

    /// All that the player sees.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> Result {
        let Self(game) = self;
        let (grid, givens, clashes) = (game.grid(), game.givens().filled(), game.clashes());
        let cell = |cell: Cell| CellView {
            name: cell,
            units: cell.units(),
            digit: grid.get(cell),
            is_given: givens.contains(cell),
            marks: game.marks(cell),
            notes: game.notes(cell),
            candidates: game.candidates(cell),
            clashes: clashes.contains(cell),
        };
        js::object(&View {
            cells: Cell::ALL.map(cell).into(),
            is_won: game.is_won(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
        })
    }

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

    fn start(&self) -> Link {
        let (marks, givens) = (*self.0.puzzle(), self.0.givens());
        let is_plain =
            Cell::ALL.into_iter().all(|cell| marks[cell] == Start::from(&givens).allowed(cell));
        Link::new(if is_plain { Clues::from(givens) } else { marks.into() })
    }
}

impl From<&Effect> for Change {
    fn from(effect: &Effect) -> Self {
        Self { place: effect.placements().into(), remove: effect.removals().into() }
    }
}
