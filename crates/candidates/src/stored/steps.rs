//! Steps and explanations.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::model::StepForm;
use crate::search::techniques::built_in_name;
use crate::{
    Candidate, Effect, Evidence, Explainer, Explanation, Position, Step, UnknownTechnique,
};

/// `{"technique", "text", "place", "remove", "evidence"}`
impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StepForm::new(self, Some(self.to_string())).serialize(serializer)
    }
}

/// Only for the built-in techniques. An [`OwnedStep`] reads any.
impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        OwnedStep::deserialize(deserializer)?.named(|_| None).map_err(
            |UnknownTechnique { name }| {
                D::Error::custom(format_args!(
                    "{name:?} is not a built-in technique; read an OwnedStep or an OwnedExplanation"
                ))
            },
        )
    }
}

/// A stored [`Step`] of any technique.
///
/// A `Step` borrows its technique's name, so it can be read back by itself only if that is built
/// in. This type owns the name, until the explainer that has the technique restores the step.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "StoredFields")]
#[non_exhaustive]
pub struct OwnedStep {
    /// The name of the technique.
    pub technique: String,
    /// Why the step is right.
    pub evidence: Evidence,
    /// What it changes.
    pub effect: Effect,
}

/// The text is not among them, as it follows from the rest.
#[derive(Deserialize)]
#[serde(rename = "Step")]
struct StoredFields {
    technique: String,
    place: Vec<Candidate>,
    remove: Vec<Candidate>,
    evidence: Evidence,
}

impl TryFrom<StoredFields> for OwnedStep {
    type Error = &'static str;

    fn try_from(fields: StoredFields) -> Result<Self, Self::Error> {
        let StoredFields { technique, place, remove, evidence } = fields;
        let effect = match (place.is_empty(), remove.is_empty()) {
            (false, true) => Effect::Place(place),
            (true, false) => Effect::Remove(remove),
            _ => return Err("a step must either place or remove something"),
        };
        Ok(Self { technique, evidence, effect })
    }
}

impl OwnedStep {
    /// The step itself, if its technique is built in or was added to `explainer`.
    ///
    /// # Errors
    ///
    /// If a technique is neither built in nor one of `explainer`.
    pub fn restore(self, explainer: &Explainer) -> Result<Step, UnknownTechnique> {
        self.named(|name| explainer.all().map(|known| known.name()).find(|&known| known == name))
    }

    fn named(
        self,
        custom: impl Fn(&str) -> Option<&'static str>,
    ) -> Result<Step, UnknownTechnique> {
        let Self { technique: name, evidence, effect } = self;
        let technique = built_in_name(&name).or_else(|| custom(&name));
        Ok(Step { technique: technique.ok_or(UnknownTechnique { name })?, evidence, effect })
    }
}

/// A stored [`Explanation`] whose steps may be of any technique. See [`OwnedStep`].
///
/// ```
/// use ninebit_candidates::{Explainer, OwnedExplanation, Position};
/// use ninebit_core::Puzzle;
///
/// # let puzzle: Puzzle =
/// #     "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2"
/// #         .parse()?;
/// let explainer = Explainer::new();
/// let explanation = explainer.explain(&Position::from(&puzzle));
/// let stored = serde_json::to_string(&explanation)?;
/// let read: OwnedExplanation = serde_json::from_str(&stored)?;
/// assert_eq!(read.restore(&explainer)?, explanation);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct OwnedExplanation {
    /// The position before the first step.
    pub start: Position,
    /// The steps.
    pub steps: Vec<OwnedStep>,
    /// The position after the last step.
    pub end: Position,
    cancelled: bool,
}

impl OwnedExplanation {
    /// The explanation itself, if each technique is built in or was added to `explainer`.
    ///
    /// # Errors
    ///
    /// If a technique is neither built in nor one of `explainer`.
    pub fn restore(self, explainer: &Explainer) -> Result<Explanation, UnknownTechnique> {
        let Self { start, steps, end, cancelled } = self;
        let steps = steps.into_iter().map(|step| step.restore(explainer));
        Ok(Explanation { start, steps: steps.collect::<Result<_, _>>()?, end, cancelled })
    }
}
