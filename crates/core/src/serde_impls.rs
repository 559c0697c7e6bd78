//! The serialised forms. Deserialising goes through the same checks as parsing.

use std::array;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    Cell, CellSet, Digit, DigitSet, Grid, Marks, Puzzle, Solution, Symmetry, Transform, Unit,
};

macro_rules! as_string {
    ($($Type:ty),*) => {$(
        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $Type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

macro_rules! as_sequence {
    ($($Set:ty: $Member:ty),*) => {$(
        impl Serialize for $Set {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(*self)
            }
        }

        impl<'de> Deserialize<'de> for $Set {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Ok(Vec::<$Member>::deserialize(deserializer)?.into_iter().collect())
            }
        }
    )*};
}

as_string!(Cell, Unit, Grid, Puzzle, Marks, Solution, Symmetry);
as_sequence!(DigitSet: Digit, CellSet: Cell);

impl Serialize for Digit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.get())
    }
}

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = u8::deserialize(deserializer)?;
        Self::new(value).ok_or_else(|| {
            D::Error::invalid_value(Unexpected::Unsigned(value.into()), &"a digit from 1 to 9")
        })
    }
}

/// A [`Transform`] with its lines counted from 1, as players count them.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Transform")]
struct TransformForm {
    transposed: bool,
    rows: [u8; 9],
    columns: [u8; 9],
    digits: [u8; 9],
}

impl Serialize for Transform {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [rows, columns] = [self.rows, self.columns].map(|lines| lines.map(|line| line + 1));
        let [_, digits @ ..] = self.labels;
        TransformForm { transposed: self.transposed, rows, columns, digits }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Transform {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let TransformForm { transposed, rows, columns, digits } =
            Deserialize::deserialize(deserializer)?;
        if !(1..=9).all(|value| [rows, columns, digits].iter().all(|list| list.contains(&value))) {
            return Err(D::Error::custom("rows, columns and digits must each hold 1 to 9"));
        }
        let [rows, columns] = [rows, columns].map(|lines| lines.map(|line| line - 1));
        let is_one_band = |lines: &[u8]| lines.iter().all(|line| line / 3 == lines[0] / 3);
        if !rows.chunks(3).chain(columns.chunks(3)).all(is_one_band) {
            return Err(D::Error::custom("the three lines of a box must stay together"));
        }
        let labels = array::from_fn(|value| value.checked_sub(1).map_or(0, |index| digits[index]));
        Ok(Self { transposed, rows, columns, labels })
    }
}
