//! Sets of digits and of cells, each a bit mask whose unused high bits are always clear.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use crate::{Cell, Digit};

macro_rules! set_operator {
    ($Set:ident, $Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $Op for $Set {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $Assign for $Set {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = $Op::$op(*self, other);
            }
        }
    };
}

macro_rules! bit_set {
    ($(#[$doc:meta])* $Set:ident($Bits:ty) of $Member:ident, iterated by $Iter:ident) => {
        $(#[$doc])*
        ///
        /// `&`, `|`, `^`, `-` and `!` are intersection, union, symmetric difference, difference and
        /// complement.
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $Set($Bits);

        impl $Set {
            /// The set with no members.
            pub const EMPTY: Self = Self(0);

            /// The set with every member.
            pub const ALL: Self = Self((1 << $Member::ALL.len()) - 1);

            /// The set of this member alone.
            #[inline]
            pub const fn only(member: $Member) -> Self {
                Self(1 << member.index())
            }

            /// The set with this mask, ignoring the bits that stand for no member.
            #[inline]
            pub const fn from_bits_truncate(bits: $Bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            /// The mask, in which bit `i` stands for the member with index `i`.
            #[inline]
            pub const fn bits(self) -> $Bits {
                self.0
            }

            /// The number of members.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether the set has no members.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `member` is in the set.
            #[inline]
            pub const fn contains(self, member: $Member) -> bool {
                self.intersects(Self::only(member))
            }

            /// Whether the two sets have a member in common.
            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// Whether every member is also in `other`.
            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// The lowest member, if there is any.
            #[inline]
            pub const fn first(self) -> Option<$Member> {
                if self.is_empty() {
                    return None;
                }
                Some($Member::from_index(self.0.trailing_zeros() as usize))
            }

            /// The only member, if there is exactly one.
            #[inline]
            pub const fn single(self) -> Option<$Member> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// A copy that holds `member`.
            #[inline]
            #[must_use]
            pub const fn with(self, member: $Member) -> Self {
                Self(self.0 | Self::only(member).0)
            }

            /// A copy that lacks `member`.
            #[inline]
            #[must_use]
            pub const fn without(self, member: $Member) -> Self {
                Self(self.0 & !Self::only(member).0)
            }

            /// Adds `member`.
            #[inline]
            pub const fn insert(&mut self, member: $Member) {
                *self = self.with(member);
            }

            /// Takes `member` out.
            #[inline]
            pub const fn remove(&mut self, member: $Member) {
                *self = self.without(member);
            }

            /// The members in ascending order.
            #[inline]
            pub const fn iter(self) -> $Iter {
                $Iter(self)
            }
        }

        set_operator!($Set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        set_operator!($Set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        set_operator!($Set, BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
        set_operator!($Set, Sub sub, SubAssign sub_assign, |a, b| a & !b);

        impl Not for $Set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl FromIterator<$Member> for $Set {
            fn from_iter<I: IntoIterator<Item = $Member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl Extend<$Member> for $Set {
            fn extend<I: IntoIterator<Item = $Member>>(&mut self, members: I) {
                *self |= members.into_iter().collect();
            }
        }

        impl IntoIterator for $Set {
            type Item = $Member;
            type IntoIter = $Iter;

            #[inline]
            fn into_iter(self) -> $Iter {
                self.iter()
            }
        }

        impl fmt::Debug for $Set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }

        #[doc = concat!("The members of a [`", stringify!($Set), "`] in ascending order.")]
        #[derive(Clone, Debug)]
        pub struct $Iter($Set);

        impl Iterator for $Iter {
            type Item = $Member;

            #[inline]
            fn next(&mut self) -> Option<$Member> {
                let lowest = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(lowest)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl ExactSizeIterator for $Iter {}
        impl FusedIterator for $Iter {}
    };
}

bit_set! {
    /// A set of digits as a nine-bit mask, with digit 1 in the lowest bit.
    ///
    /// `{}` prints the digits (`378`), and `{:b}` the nine bits with digit 9 leftmost (`011000100`).
    DigitSet(u16) of Digit, iterated by Digits
}

bit_set! {
    /// A set of cells as an 81-bit mask, with r1c1 in the lowest bit.
    CellSet(u128) of Cell, iterated by Cells
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(|digit| char::from(b'0' + digit.get())).collect::<String>())
    }
}

impl fmt::Binary for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:09b}", self.0))
    }
}
