//! A step as the commands write it.

use serde::Serialize;

use crate::rating::Score;
use crate::{Position, Premise, Step};

#[derive(Serialize)]
pub struct Stated<'a> {
    #[serde(flatten)]
    step: &'a Step,
    premises: Vec<Premise>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<Score>,
}

impl<'a> Stated<'a> {
    pub fn new(position: &Position, step: &'a Step) -> Self {
        Self { step, premises: step.premises(position), score: None }
    }

    pub fn with_score(self, score: Option<Score>) -> Self {
        Self { score, ..self }
    }
}
