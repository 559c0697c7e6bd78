//! Scores and ratings.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::UnknownTechnique;
use crate::rating::{Rating, Score};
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

#[derive(Deserialize)]
#[serde(rename = "Rating")]
struct RatingForm {
    er: Score,
    ep: Score,
    ed: Score,
    technique: Option<String>,
}

impl<'de> Deserialize<'de> for Rating {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let RatingForm { er, ep, ed, technique } = RatingForm::deserialize(deserializer)?;
        let known = |name: String| built_in_name(&name).ok_or(UnknownTechnique { name });
        Ok(Self {
            er,
            ep,
            ed,
            technique: technique.map(known).transpose().map_err(D::Error::custom)?,
        })
    }
}
