//! What there is to say about a game, in pictures. Any of it can take seconds.

use ninebit_candidates::results::{
    CandidatesResult, ExplainResult, ResultRecord, Status, StepsResult,
};
use ninebit_candidates::{
    Candidate, Diagnosis, Explainer, Hint, HintLevel, Position, Scene, Step, phrases,
};
use ninebit_core::{Cell, CellSet, DigitSet, UnitMasks};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::game::{Change, Game};
use crate::js::{self, Result};
use crate::scene::{Drawn, drawn};

#[derive(Serialize)]
struct Trouble {
    status: Status,
    text: String,
    cells: CellSet,
    typos: Vec<Candidate>,
}

#[derive(Serialize)]
struct Stages {
    trouble: Option<Trouble>,
    remark: Option<&'static str>,
    stages: Vec<Vec<Drawn>>,
    steps: Vec<Change>,
}

#[derive(Serialize)]
struct Open {
    trouble: Option<Trouble>,
    steps: Vec<OpenStep>,
}

#[derive(Serialize)]
struct OpenStep {
    technique: &'static str,
    title: String,
    conclusion: String,
    scenes: Vec<Drawn>,
    #[serde(flatten)]
    change: Change,
}

#[derive(Serialize)]
struct Pass {
    #[serde(flatten)]
    scene: Drawn,
    masks: Vec<CellMasks>,
}

#[derive(Serialize)]
struct CellMasks {
    units: [Mask; 3],
    and: Mask,
    candidates: Mask,
}

#[derive(Serialize)]
struct Mask {
    bits: String,
    digits: DigitSet,
}

#[wasm_bindgen]
impl Game {
    /// What is wrong with the puzzle, or with the player's digits and marks.
    #[wasm_bindgen(unchecked_return_type = "Trouble | null")]
    pub fn check(&self) -> Result {
        js::object(&self.0.diagnose().as_ref().map(Trouble::from))
    }

    /// The way to the next digit, in stages that each give more away.
    #[wasm_bindgen(unchecked_return_type = "Hint")]
    pub fn hint(&self) -> Result {
        let hint = Hint::new(&Explainer::new(), &self.0, HintLevel::Step).without_remark();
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
        let explainer = techniques.into_iter().try_fold(Explainer::new(), Explainer::only)?;
        let position = self.0.position();
        let result = StepsResult::new(&explainer, &position);
        let open = |step: &Step| OpenStep {
            technique: step.technique,
            title: phrases::technique(step.technique),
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
        let pass = |scene: Scene| Pass { masks: masks_of(scene.position()), scene: scene.into() };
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
