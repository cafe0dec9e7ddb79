//! Sets of digits, cells and houses. Each is one integer, typed so that masks cannot be confused.

use core::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use super::{Cell, Digit, House};

/// The members of a set, smallest first.
#[derive(Clone)]
pub struct Members<Set>(Set);

macro_rules! bit_set {
    ($set:ident, $member:ident, $bits:ty) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $set($bits);

        #[allow(dead_code, reason = "no one kind of set needs every operation")]
        impl $set {
            pub const NONE: Self = Self(0);

            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits)
            }

            pub const fn bits(self) -> $bits {
                self.0
            }

            pub const fn of(member: $member) -> Self {
                Self(1 << member.index())
            }

            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub const fn contains(self, member: $member) -> bool {
                self.meets(Self::of(member))
            }

            pub const fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            pub const fn is_within(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            pub const fn with(self, member: $member) -> Self {
                Self(self.0 | Self::of(member).0)
            }

            pub const fn without(self, member: $member) -> Self {
                Self(self.0 & !Self::of(member).0)
            }

            pub fn first(self) -> Option<$member> {
                (self.0 != 0).then(|| $member::from_index(self.0.trailing_zeros() as usize))
            }

            /// Its member, if it has exactly one.
            pub fn only(self) -> Option<$member> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// Its members, if it has exactly two.
            pub fn pair(self) -> Option<[$member; 2]> {
                let first = self.first()?;
                Some([first, self.without(first).only()?])
            }

            /// Every subset but the empty one.
            pub fn subsets(self) -> impl Iterator<Item = Self> {
                let next = move |subset: &Self| Some(Self(subset.0.wrapping_sub(self.0) & self.0));
                core::iter::successors(next(&Self::NONE), next).take_while(|subset| !subset.is_empty())
            }

            pub fn iter(self) -> Members<Self> {
                Members(self)
            }
        }

        impl Iterator for Members<$set> {
            type Item = $member;

            fn next(&mut self) -> Option<$member> {
                let member = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(member)
            }
        }

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = Members<Self>;

            fn into_iter(self) -> Members<Self> {
                self.iter()
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::NONE, Self::with)
            }
        }

        /// The union.
        impl FromIterator<$set> for $set {
            fn from_iter<I: IntoIterator<Item = $set>>(sets: I) -> Self {
                sets.into_iter().fold(Self::NONE, Self::bitor)
            }
        }

        impl BitAnd for $set {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl BitOr for $set {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl Sub for $set {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl BitOrAssign for $set {
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl SubAssign for $set {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }
    };
}

bit_set!(Digits, Digit, u16);
bit_set!(Cells, Cell, u128);
bit_set!(Houses, House, HouseBits);

/// Only rules add houses to the rows, columns and boxes.
#[cfg(not(without_rules))]
pub type HouseBits = u64;
#[cfg(without_rules)]
pub type HouseBits = u32;

impl Digits {
    /// The digits from 1 to `size`.
    pub const fn up_to(size: usize) -> Self {
        Self((1 << size) - 1)
    }

    /// The digits from `least` to `most`, which need not be digits themselves.
    pub fn between(least: i32, most: i32) -> Self {
        Self::up_to(most.clamp(0, 9) as usize) - Self::up_to((least - 1).clamp(0, 9) as usize)
    }

    pub const fn sum(self) -> u32 {
        if self.0 == 0 { 0 } else { self.0.trailing_zeros() + 1 + Self(self.0 & (self.0 - 1)).sum() }
    }

    pub fn last(self) -> Option<Digit> {
        self.0.checked_ilog2().map(|index| Digit::from_index(index as usize))
    }
}

impl Houses {
    /// Of houses that are all of one kind: the rest of the nine.
    pub fn others_of_its_kind(self) -> Self {
        Self(0o777 << (self.0.trailing_zeros() / 9 * 9)) - self
    }
}

impl Cells {
    const FIRST_COLUMN: Self = Self(0o001_001_001_001_001_001_001_001_001);

    /// The cells of a `size`×`size` grid.
    pub const fn square(size: usize) -> Self {
        Self((Self::FIRST_COLUMN.0 * ((1 << size) - 1)) & ((1 << (size * 9)) - 1))
    }

    /// The cells that share an edge with one of these, and are not among them.
    pub fn neighbours(self) -> Self {
        let first_column = Self::FIRST_COLUMN.0;
        let sideways = (self.0 << 1 & !first_column) | (self.0 & !first_column) >> 1;
        (Self(sideways | self.0 << 9 | self.0 >> 9) & Self::square(9)) - self
    }

    /// Those of these cells that can be reached from `start` without leaving them.
    pub fn connected_to(self, start: Cell) -> Self {
        let mut reached = Self::of(start);
        while reached.neighbours().meets(self) {
            reached |= reached.neighbours() & self;
        }
        reached
    }
}
