//! A step as the commands write it.

use serde::Serialize;

use crate::model::StepForm;
use crate::rating::Score;
use crate::{Notation, Position, Premise, Step};

#[derive(Serialize)]
pub struct Stated<'a> {
    #[serde(flatten)]
    step: StepForm<'a>,
    premises: Vec<Premise>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<Score>,
}

impl<'a> Stated<'a> {
    pub fn new(position: &Position, step: &'a Step, notation: Notation) -> Self {
        let form = StepForm::new(step, Some(notation.show(step).to_string()));
        Self { step: form, premises: step.premises(position), score: None }
    }

    pub fn with_score(self, score: Option<Score>) -> Self {
        Self { score, ..self }
    }
}
