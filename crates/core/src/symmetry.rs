use std::fmt;
use std::str::FromStr;

use crate::{Cell, CellSet, ParseError};

/// A symmetry of the positions of a puzzle's clues. It displays as a name such as `rotate-180`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Any positions.
    #[default]
    None,
    /// The pattern is unchanged by a half turn, as in most newspapers.
    Rotate180,
    /// The pattern is unchanged by a quarter turn.
    Rotate90,
    /// The left half mirrors the right.
    MirrorLeftRight,
    /// The top half mirrors the bottom.
    MirrorTopBottom,
    /// Both of those mirrors.
    MirrorBoth,
    /// Mirrored in the diagonal from r1c1 to r9c9.
    Diagonal,
    /// Mirrored in the diagonal from r1c9 to r9c1.
    AntiDiagonal,
    /// Mirrored in both diagonals.
    DiagonalBoth,
    /// Every turn and every mirror.
    Full,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::Rotate180,
        Self::Rotate90,
        Self::MirrorLeftRight,
        Self::MirrorTopBottom,
        Self::MirrorBoth,
        Self::Diagonal,
        Self::AntiDiagonal,
        Self::DiagonalBoth,
        Self::Full,
    ];

    /// The name that it displays as.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotate180 => "rotate-180",
            Self::Rotate90 => "rotate-90",
            Self::MirrorLeftRight => "mirror-left-right",
            Self::MirrorTopBottom => "mirror-top-bottom",
            Self::MirrorBoth => "mirror-both",
            Self::Diagonal => "diagonal",
            Self::AntiDiagonal => "anti-diagonal",
            Self::DiagonalBoth => "diagonal-both",
            Self::Full => "full",
        }
    }

    /// The cells that must be clues if `cell` is one, with `cell` itself.
    pub fn group(self, cell: Cell) -> CellSet {
        let (r, c) = (cell.index() / 9, cell.index() % 9);
        let half_turn = (8 - r, 8 - c);
        let (right_turn, left_turn) = ((c, 8 - r), (8 - c, r));
        let (across, down) = ((r, 8 - c), (8 - r, c));
        let (diagonal, anti) = ((c, r), (8 - c, 8 - r));
        let images: &[_] = match self {
            Self::None => &[],
            Self::Rotate180 => &[half_turn],
            Self::Rotate90 => &[half_turn, right_turn, left_turn],
            Self::MirrorLeftRight => &[across],
            Self::MirrorTopBottom => &[down],
            Self::MirrorBoth => &[half_turn, across, down],
            Self::Diagonal => &[diagonal],
            Self::AntiDiagonal => &[anti],
            Self::DiagonalBoth => &[half_turn, diagonal, anti],
            Self::Full => &[half_turn, right_turn, left_turn, across, down, diagonal, anti],
        };
        images.iter().map(|(row, column)| Cell::ALL[9 * row + column]).chain([cell]).collect()
    }

    /// Each group once, in the order of their first cells.
    pub(crate) fn groups(self) -> Vec<CellSet> {
        let led_by = |cell| Some(self.group(cell)).filter(|group| group.first() == Some(cell));
        Cell::ALL.into_iter().filter_map(led_by).collect()
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Symmetry {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        (Self::ALL.iter().copied().find(|symmetry| symmetry.name().eq_ignore_ascii_case(text)))
            .ok_or(ParseError::Name { expected: "a symmetry such as `none` or `rotate-180`" })
    }
}
