//! What there is to say about a game, in pictures. Any of it can take seconds.

use ninebit_candidates::results::{CandidatesResult, ExplainResult};
use ninebit_candidates::{Explainer, Hint, HintLevel, Position, Question, Scene, Step, phrases};
use ninebit_core::{Cell, DigitSet, UnitMasks};
use ninebit_jobs::{Reasoning, Request, Setting, Steps};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::game::{Game, Trouble};
use crate::js::{self, Result};
use crate::moves::Change;
use crate::scene::{Drawn, drawn};

#[derive(Serialize, Tsify)]
#[tsify(rename = "Hint")]
struct Stages {
    trouble: Option<Trouble>,
    /// A sentence for a player who has notes, which says that the hint goes by the digits.
    remark: Option<&'static str>,
    /// Where to look, the technique, and each step. If there is no step, one stage says why.
    stages: Vec<Vec<Drawn>>,
    steps: Vec<Change>,
}

#[derive(Serialize, Tsify)]
#[tsify(rename = "OpenSteps")]
struct Open {
    trouble: Option<Trouble>,
    steps: Vec<OpenStep>,
}

#[derive(Serialize, Tsify)]
struct OpenStep {
    technique: &'static str,
    title: String,
    conclusion: String,
    scenes: Vec<Drawn>,
    #[serde(flatten)]
    change: Change,
}

#[derive(Serialize, Tsify)]
#[tsify(rename = "Pass")]
struct PassView {
    #[serde(flatten)]
    scene: Drawn,
    /// In reading order.
    masks: Vec<CellMasks>,
}

#[derive(Serialize, Tsify)]
struct CellMasks {
    /// The digits that its row, column and box lack.
    units: [Mask; 3],
    and: Mask,
    /// What marks and earlier passes have left of that.
    candidates: Mask,
}

#[derive(Serialize, Tsify)]
struct Mask {
    /// Nine bits, with that of 9 leftmost.
    bits: String,
    digits: DigitSet,
}

#[wasm_bindgen]
impl Game {
    /// The way to the next digit, in stages that each give more away. With a `cell`, it is the way to settle
    /// that cell, and with a `digit` too, the reason why the cell is not that digit.
    #[wasm_bindgen(unchecked_return_type = "Hint")]
    pub fn hint(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] cell: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] digit: &JsValue,
    ) -> Result {
        let (explainer, level) = (Explainer::new(), HintLevel::Step);
        let hint = match js::optional(cell, js::cell)? {
            Some(cell) => {
                let question = Question::new(cell, js::optional(digit, js::digit)?);
                Hint::answering(&explainer, &self.0, question, level)
            }
            None => Hint::new(&explainer, &self.0, level),
        };
        let hint = hint.without_remark();
        let levels = [HintLevel::Look, HintLevel::Technique, HintLevel::Step];
        let levels = &levels[..if hint.steps().is_empty() { 1 } else { levels.len() }];
        js::object(&Stages {
            trouble: hint.diagnosis().map(Trouble::from),
            remark: self.0.remark_on_notes(),
            stages: levels.iter().map(|&it| drawn(hint.clone().with_level(it).scenes())).collect(),
            steps: hint.steps().iter().map(|step| Change::from(&step.effect)).collect(),
        })
    }

    /// The whole explanation from where the player is, or a scene of what is wrong.
    #[wasm_bindgen(unchecked_return_type = "Scene[]")]
    pub fn explain(&self) -> Result {
        js::object(&drawn(ExplainResult::short(&Explainer::new(), &self.0.position()).scenes()))
    }

    /// Every step that is open now, simplest first: of the default techniques, or of these
    /// techniques and families.
    #[wasm_bindgen(unchecked_return_type = "OpenSteps")]
    pub fn steps(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "string[]")] techniques: &JsValue,
    ) -> Result {
        let techniques: Option<Vec<String>> =
            js::optional(techniques, |names| js::from_object(names, "techniques"))?;
        let reasoning =
            Reasoning { techniques: techniques.unwrap_or_default(), ..Reasoning::default() };
        let job = Steps { reasoning, ..Steps::default() }
            .check(&Setting::default())
            .map_err(js::refused)?;
        let position = self.0.position();
        let result = job.answer_position(&position);
        let open = |step: &Step| OpenStep {
            technique: step.technique,
            title: step.title(),
            conclusion: phrases::conclusion(&step.effect),
            scenes: drawn(Scene::of_cases(&position, step)),
            change: Change::from(&step.effect),
        };
        let steps = result.steps().iter().map(open).collect();
        js::object(&Open { trouble: result.diagnosis().map(Trouble::from), steps })
    }

    /// The passes of `ninebit candidates --passes`, with the masks behind each cell. If the player
    /// has gone wrong there is only one, which says where.
    #[wasm_bindgen(unchecked_return_type = "Pass[]")]
    pub fn passes(&self) -> Result {
        let explainer = Explainer::new().only(CandidatesResult::PASS_TECHNIQUES)?;
        let result = CandidatesResult::new(&self.0.position()).with_passes(&explainer);
        let pass =
            |scene: Scene| PassView { masks: masks_of(scene.position()), scene: scene.into() };
        match self.0.diagnose().filter(|diagnosis| diagnosis.flaw().is_none()) {
            Some(mistakes) => js::object(&[pass(mistakes.scene())]),
            None => js::object(&Vec::from_iter(result.scenes().map(pass))),
        }
    }
}

fn masks_of(position: &Position) -> Vec<CellMasks> {
    let masks = UnitMasks::from(position.grid());
    let of_cell = |cell: Cell| CellMasks {
        units: cell.units().map(|unit| masks.free(unit).into()),
        and: masks.candidates(cell).into(),
        candidates: position.candidates(cell).into(),
    };
    Cell::ALL.into_iter().map(of_cell).collect()
}

impl From<DigitSet> for Mask {
    fn from(digits: DigitSet) -> Self {
        Self { bits: format!("{digits:b}"), digits }
    }
}
