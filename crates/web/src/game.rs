//! A game: how it is opened, seen, checked and passed on.

use ninebit_candidates::results::{ExplainResult, ResultRecord, Status};
use ninebit_candidates::{Candidate, Diagnosis};
use ninebit_core::{Cell, CellSet, Digit, DigitSet, Grid, Start, Unit};
use ninebit_formats::{Clues, Link};
use serde::Serialize;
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

/// What is wrong with a puzzle, or with the work on it.
#[derive(Serialize, Tsify)]
pub struct Trouble {
    status: Status,
    text: String,
    /// The cells to check.
    cells: CellSet,
    /// Each change of one given that would leave one solution, the likeliest first.
    typos: Vec<Candidate>,
}

#[cfg(feature = "searches")]
#[wasm_bindgen]
impl Game {
    /// The one puzzle in `text`, in any layout or as a link, with any progress that it has.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Result<Self> {
        let record = ninebit_formats::read_one(js::text(text, "text")?);
        Ok(Self(ninebit_jobs::game_of(&record)?))
    }
}

#[wasm_bindgen]
impl Game {
    /// Opens the word of a link, or 81 digits and dots.
    pub fn open(#[wasm_bindgen(unchecked_param_type = "string")] word: &JsValue) -> Result<Self> {
        let word = js::text(word, "word")?;
        let link = match word.parse::<Grid>() {
            Ok(givens) => Link::new(givens),
            Err(_) => word.parse()?,
        };
        Ok(Self(ninebit_candidates::Game::new(&link.puzzle).with_progress(&link.progress)))
    }

    /// Another game in the same position, with the same moves.
    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// The same work on a puzzle that has `digit` as the given in `cell`, or no given there.
    #[wasm_bindgen(js_name = withGiven)]
    pub fn with_given(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] cell: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number | null")] digit: &JsValue,
    ) -> Result<Self> {
        Ok(Self(self.0.with_given(js::cell(cell)?, js::optional(digit, js::digit)?)))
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

    /// The address that opens this position in SudokuWiki's solver.
    #[wasm_bindgen(js_name = sudokuWikiAddress)]
    pub fn sudoku_wiki_address(&self) -> String {
        let Self(game) = self;
        ninebit_formats::sudoku_wiki_address(&game.givens(), &game.grid(), &game.position().marks())
    }

    /// What is wrong with the puzzle, or with the player's digits and marks.
    #[wasm_bindgen(unchecked_return_type = "Trouble | null")]
    pub fn check(&self) -> Result {
        js::object(&self.0.diagnose().as_ref().map(Trouble::from))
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

    fn start(&self) -> Link {
        let (marks, givens) = (*self.0.puzzle(), self.0.givens());
        let is_plain =
            Cell::ALL.into_iter().all(|cell| marks[cell] == Start::from(&givens).allowed(cell));
        Link::new(if is_plain { Clues::from(givens) } else { marks.into() })
    }
}

impl From<&Diagnosis> for Trouble {
    fn from(diagnosis: &Diagnosis) -> Self {
        let brief = diagnosis.brief_scene();
        Self {
            status: ExplainResult::from(diagnosis.clone()).status(),
            text: brief.text().into(),
            cells: brief.diagram().cells,
            typos: diagnosis.typos().into(),
        }
    }
}
