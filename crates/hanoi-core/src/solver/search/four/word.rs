//! A set of placements of four disks on four pegs, in 256 bits.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

use crate::peg::PegSet;

/// Bit `i` stands for the placement whose four base-4 digits are `i`, the smallest disk lowest.
/// So the largest of the four disks picks the lane.
///
/// Every method is inlined and treats the lanes alike, so that the compiler can keep a word in
/// whatever vector registers the calling function may use.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Word(pub [u64; 4]);

impl Word {
    pub(super) const EMPTY: Self = Self([0; 4]);
    pub(super) const BYTES: usize = 32;

    #[inline(always)]
    pub(super) fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        Self(std::array::from_fn(|lane| u64::from_ne_bytes(bytes.as_chunks().0[lane])))
    }

    #[inline(always)]
    pub(super) fn to_bytes(self) -> [u8; Self::BYTES] {
        let mut bytes = [0; Self::BYTES];
        bytes.copy_from_slice(self.0.map(u64::to_ne_bytes).as_flattened());
        bytes
    }

    pub(super) fn single(bit: u8) -> Self {
        let mut word = Self::EMPTY;
        word.insert(bit);
        word
    }

    /// The placements that have each disk on one of its pegs.
    pub(super) const fn product(pegs: [PegSet; 4]) -> Self {
        let (mut lane, mut disk) = (1, 0);
        while disk < 3 {
            let (smaller, mut peg) = (lane, 0);
            lane = 0;
            while peg < 4 {
                lane |= (smaller << (peg << (2 * disk))) * (pegs[disk] >> peg & 1) as u64;
                peg += 1;
            }
            disk += 1;
        }
        let (mut lanes, mut peg) = ([0; 4], 0);
        while peg < 4 {
            lanes[peg] = lane * (pegs[3] >> peg & 1) as u64;
            peg += 1;
        }
        Self(lanes)
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    #[inline(always)]
    pub(super) fn contains(&self, bit: u8) -> bool {
        self.0[usize::from(bit / 64)] >> (bit % 64) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, bit: u8) {
        self.0[usize::from(bit / 64)] |= 1 << (bit % 64);
    }

    #[inline(always)]
    pub(super) fn len(self) -> u32 {
        let [a, b, c, d] = self.0;
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    /// How many members are below `bit`.
    pub(super) fn rank(self, bit: u8) -> usize {
        let lane = usize::from(bit / 64);
        let below: u32 = self.0[..lane].iter().map(|lane| lane.count_ones()).sum();
        (below + (self.0[lane] & ((1 << (bit % 64)) - 1)).count_ones()) as usize
    }

    /// The members, in order.
    #[inline(always)]
    pub(super) fn members(self) -> impl Iterator<Item = u8> {
        let (mut lane, mut rest) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while rest == 0 {
                lane += 1;
                rest = *self.0.get(lane)?;
            }
            let bit = lane as u8 * 64 + rest.trailing_zeros() as u8;
            rest &= rest - 1;
            Some(bit)
        })
    }

    #[inline(always)]
    pub(super) fn map(self, f: impl Fn(u64) -> u64) -> Self {
        let [a, b, c, d] = self.0;
        Self([f(a), f(b), f(c), f(d)])
    }

    /// Rotates each lane towards its high bits.
    #[inline(always)]
    pub(super) fn rotate_bits(self, by: u32) -> Self {
        self.map(|lane| lane.rotate_left(by))
    }

    /// MoveMasks every lane `BY` places up, and round.
    #[inline(always)]
    pub(super) fn rotate_lanes<const BY: usize>(self) -> Self {
        let lane = |index: usize| self.0[(index + 4 - BY) % 4];
        Self([lane(0), lane(1), lane(2), lane(3)])
    }
}

macro_rules! lane_by_lane {
    ($trait:ident, $method:ident, $op:tt) => {
        impl $trait for Word {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let (a, b) = (self.0, other.0);
                Self([a[0] $op b[0], a[1] $op b[1], a[2] $op b[2], a[3] $op b[3]])
            }
        }
    };
}

lane_by_lane!(BitAnd, bitand, &);
lane_by_lane!(BitOr, bitor, |);
lane_by_lane!(BitXor, bitxor, ^);

impl BitAndAssign for Word {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl BitOrAssign for Word {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Not for Word {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.map(|lane| !lane)
    }
}
