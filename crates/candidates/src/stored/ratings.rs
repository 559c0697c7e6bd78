//! Scores, minutes and ratings.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::UnknownTechnique;
use crate::rating::{Effort, Grade, Minutes, Rating, Score, Stall, Work};
use crate::search::techniques::built_in_name;

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64((*self).into())
    }
}

impl<'de> Deserialize<'de> for Score {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        f64::deserialize(deserializer)?.to_string().parse().map_err(D::Error::custom)
    }
}

impl Serialize for Minutes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64((*self).into())
    }
}

impl<'de> Deserialize<'de> for Minutes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        f64::deserialize(deserializer)?.to_string().parse().map_err(D::Error::custom)
    }
}

#[derive(Deserialize)]
#[serde(rename = "Rating")]
struct RatingForm {
    er: Score,
    ep: Score,
    ed: Score,
    technique: Option<String>,
    effort: Option<Effort>,
}

impl<'de> Deserialize<'de> for Rating {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let RatingForm { er, ep, ed, technique, effort } = RatingForm::deserialize(deserializer)?;
        Ok(Self { er, ep, ed, technique: built_in(technique)?, effort })
    }
}

#[derive(Deserialize)]
#[serde(rename = "Effort")]
struct EffortForm {
    grade: Grade,
    minutes: Minutes,
    stall: Option<Stall>,
    work: Work,
}

impl<'de> Deserialize<'de> for Effort {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let EffortForm { grade, minutes, stall, work } = EffortForm::deserialize(deserializer)?;
        Ok(Self { grade, minutes, stall, work })
    }
}

#[derive(Deserialize)]
#[serde(rename = "Stall")]
struct StallForm {
    blanks: u8,
    technique: Option<String>,
}

impl<'de> Deserialize<'de> for Stall {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StallForm { blanks, technique } = StallForm::deserialize(deserializer)?;
        Ok(Self { blanks, technique: built_in(technique)? })
    }
}

fn built_in<E: Error>(technique: Option<String>) -> Result<Option<&'static str>, E> {
    let known = |name: String| built_in_name(&name).ok_or(UnknownTechnique { name });
    technique.map(known).transpose().map_err(E::custom)
}
