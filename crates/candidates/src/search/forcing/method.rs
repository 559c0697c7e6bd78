//! The kinds of chain search, and how the scale prices what they find.

/// A way to look for chains. Each can do all that the one before it can, but for [`Self::Nishio`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Method {
    /// Cycles and forcing chains that never branch.
    Simple,
    /// Contradictions on one digit.
    Nishio,
    /// Chains from every candidate of a cell, or every place of a digit, that end alike.
    Multiple,
    /// Each inference may build on several earlier ones.
    Dynamic,
    /// An assumption also opens pointing, claiming, pairs and X-wings.
    DynamicPlus,
    /// ... and simple chains.
    NestedSimple,
    /// ... and multiple chains.
    NestedMultiple,
    /// ... and dynamic chains.
    NestedDynamic,
    /// ... and nested chains.
    NestedTwice,
}

impl Method {
    pub(super) fn uses_patterns(self) -> bool {
        matches!(
            self,
            Self::DynamicPlus
                | Self::NestedSimple
                | Self::NestedMultiple
                | Self::NestedDynamic
                | Self::NestedTwice
        )
    }

    /// The searches to try, in order, when nothing else follows from an assumption.
    pub(super) fn inner(self) -> &'static [Self] {
        match self {
            Self::Simple | Self::Nishio | Self::Multiple | Self::Dynamic | Self::DynamicPlus => &[],
            Self::NestedSimple => &[Self::Simple],
            Self::NestedMultiple => &[Self::Simple, Self::Multiple],
            Self::NestedDynamic => &[Self::Dynamic],
            Self::NestedTwice => &[Self::Dynamic, Self::NestedSimple],
        }
    }

    /// The rating of its shortest chains.
    pub(crate) fn base(self) -> f64 {
        match self {
            Self::Simple => 6.5,
            Self::Nishio => 7.5,
            Self::Multiple => 8.0,
            Self::Dynamic => 8.5,
            Self::DynamicPlus => 9.0,
            Self::NestedSimple => 9.5,
            Self::NestedMultiple => 10.0,
            Self::NestedDynamic => 10.5,
            Self::NestedTwice => 11.0,
        }
    }
}

/// `base`, plus a tenth for each of 4, 6, 8, 12, 16, 24, ... that `complexity - 2` exceeds.
///
/// The tenths are added up one by one, because the scale breaks ties by the rounding errors.
pub(super) fn rating(base: f64, complexity: usize) -> f64 {
    let (mut bonus, mut bound, mut next) = (0.0, 4_usize, 6);
    while complexity.saturating_sub(2) > bound {
        bonus += 0.1;
        (bound, next) = (next, bound.saturating_mul(2));
    }
    base + bonus
}

#[cfg(test)]
mod tests {
    use super::rating;

    #[test]
    fn the_bonus_rises_just_after_each_bound() {
        let bounds = [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514, 770, 1026];
        for (tenths, bound) in (0..).zip(bounds) {
            let bonus = |complexity| (10.0 * rating(0.0, complexity)).round() as i32;
            assert_eq!((bonus(bound), bonus(bound + 1)), (tenths, tenths + 1));
        }
    }

    #[test]
    fn some_equal_ratings_are_not_ties() {
        assert!(rating(6.6, 8) < rating(6.5, 10));
        assert_eq!(rating(6.6, 10), rating(6.5, 14));
    }
}
