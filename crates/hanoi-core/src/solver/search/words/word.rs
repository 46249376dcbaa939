//! A set of placements of the few smallest disks, as the bits of a word.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not};

use crate::MAX_PEGS;
use crate::peg::{PegSet, each};

/// The most placements that any word holds, and so the most words in a page.
pub(super) const MOST: usize = 256;

/// Bit `i` stands for the placement whose digits, in the base of the number of pegs, are `i`, with
/// the smallest disk lowest.
///
/// Every method is inlined and treats the lanes alike, so that the compiler can keep a word in
/// whatever vector registers the calling function may use.
pub(super) trait Word:
    Copy
    + Default
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + BitOrAssign
{
    /// The most pegs that it serves.
    const PEGS: usize;
    const DISKS: usize;
    /// Its 64-bit lanes.
    const LANES: usize;
    const BYTES: usize = 8 * Self::LANES;
    const EMPTY: Self;

    /// As many of something as one message carries words.
    type Packet<T: Copy + Send + Sync>: Copy + Send + Sync + AsRef<[T]> + AsMut<[T]>;

    fn packet<T: Copy + Send + Sync>(each: T) -> Self::Packet<T>;

    fn from_fn(lane: impl FnMut(usize) -> u64) -> Self;

    fn lanes(&self) -> &[u64];

    fn lanes_mut(&mut self) -> &mut [u64];

    #[inline(always)]
    fn read(bytes: &[u8]) -> Self {
        Self::from_fn(|lane| u64::from_ne_bytes(bytes.as_chunks().0[lane]))
    }

    #[inline(always)]
    fn write(self, bytes: &mut [u8]) {
        for lane in 0..Self::LANES {
            bytes.as_chunks_mut().0[lane] = self.lanes()[lane].to_ne_bytes();
        }
    }

    fn single(bit: u8) -> Self {
        let mut word = Self::EMPTY;
        word.insert(bit);
        word
    }

    /// The placements that have each disk on one of its pegs.
    fn product(pegs: impl Fn(usize) -> PegSet) -> Self {
        let on = |disk: usize| each(pegs(disk)).map(move |peg| peg * Self::PEGS.pow(disk as u32));
        // The placements of all but the largest disk fit one lane.
        let smaller =
            (0..Self::DISKS - 1).fold(1, |lane, disk| on(disk).fold(0, |all, by| all | lane << by));
        let smaller = Self::from_fn(|lane| if lane == 0 { smaller } else { 0 });
        on(Self::DISKS - 1).fold(Self::EMPTY, |word, by| word | smaller.shifted(by as isize, true))
    }

    /// The peg of each disk in a placement, smallest first.
    #[inline(always)]
    fn digits(placement: u8) -> impl DoubleEndedIterator<Item = usize> {
        let digit = move |disk| usize::from(placement) / Self::PEGS.pow(disk as u32) % Self::PEGS;
        (0..Self::DISKS).map(digit)
    }

    /// The placement with these digits.
    #[inline(always)]
    fn placement(digits: impl DoubleEndedIterator<Item = usize>) -> u8 {
        digits.rfold(0, |placement, peg| placement * Self::PEGS + peg) as u8
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.lanes().iter().fold(0, |any, lane| any | lane) == 0
    }

    #[inline(always)]
    fn contains(&self, bit: u8) -> bool {
        self.lanes()[usize::from(bit / 64) % Self::LANES] >> (bit % 64) & 1 == 1
    }

    #[inline(always)]
    fn insert(&mut self, bit: u8) {
        self.lanes_mut()[usize::from(bit / 64) % Self::LANES] |= 1 << (bit % 64);
    }

    #[inline(always)]
    fn len(self) -> u32 {
        self.lanes().iter().map(|lane| lane.count_ones()).sum()
    }

    /// How many members are below `bit`.
    #[inline(always)]
    fn rank(self, bit: u8) -> usize {
        let lane = usize::from(bit / 64) % Self::LANES;
        let below: u32 = self.lanes()[..lane].iter().map(|lane| lane.count_ones()).sum();
        (below + (self.lanes()[lane] & ((1 << (bit % 64)) - 1)).count_ones()) as usize
    }

    /// The members, in order.
    #[inline(always)]
    fn members(self) -> impl Iterator<Item = u8> {
        let (mut lane, mut rest) = (0, self.lanes()[0]);
        std::iter::from_fn(move || {
            while rest == 0 {
                lane += 1;
                rest = *self.lanes().get(lane)?;
            }
            let bit = lane as u8 * 64 + rest.trailing_zeros() as u8;
            rest &= rest - 1;
            Some(bit)
        })
    }

    /// Moves every bit `by` places up, or down. Unless it `carries`, none may leave its lane.
    #[inline(always)]
    fn shifted(self, by: isize, carries: bool) -> Self {
        let (lanes, bits) = (by.div_euclid(64), by.rem_euclid(64) as u32);
        let lane = |index: isize| self.lanes().get(index as usize).copied().unwrap_or(0);
        Self::from_fn(|index| match index as isize {
            index if carries => {
                lane(index - lanes) << bits | lane(index - lanes - 1) >> 1 >> (63 - bits)
            }
            index if by < 0 => lane(index) >> -by,
            index => lane(index) << by,
        })
    }

    /// Rotates each lane towards its high bits.
    #[inline(always)]
    fn rotate_bits(self, by: u32) -> Self {
        Self::from_fn(|lane| self.lanes()[lane].rotate_left(by))
    }

    /// Moves every lane `by` places up, and round.
    #[inline(always)]
    fn rotate_lanes(self, by: usize) -> Self {
        Self::from_fn(|lane| self.lanes()[(lane + Self::LANES - by % Self::LANES) % Self::LANES])
    }
}

/// The word of `D` disks on `P` pegs. It has `L` lanes, and a message carries `N` of them.
#[derive(Clone, Copy)]
pub(super) struct Bits<const P: usize, const D: usize, const L: usize, const N: usize>([u64; L]);

pub(super) type FourPegs = Bits<4, 4, 4, 1>;
pub(super) type FivePegs = Bits<5, 3, 2, 4>;
pub(super) type SixPegs = Bits<6, 3, 4, 4>;
pub(super) type SevenPegs = Bits<7, 2, 1, 4>;
pub(super) type EightPegs = Bits<8, 2, 1, 4>;
/// With one disk, a placement is a peg, so this serves any number of them.
pub(super) type AnyPegs = Bits<MAX_PEGS, 1, 1, 4>;

/// Implements a trait for every [`Bits`].
macro_rules! for_bits {
    ($($trait:ident { $($items:tt)* })*) => {$(
        impl<const P: usize, const D: usize, const L: usize, const N: usize> $trait
            for Bits<P, D, L, N>
        {
            $($items)*
        }
    )*};
}

macro_rules! lane_by_lane {
    ($method:ident, $op:tt) => {
        type Output = Self;

        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            Self::from_fn(|lane| self.0[lane] $op other.0[lane])
        }
    };
}

for_bits! {
    Word {
        const PEGS: usize = P;
        const DISKS: usize = D;
        const LANES: usize = L;
        const EMPTY: Self = Self([0; L]);

        type Packet<T: Copy + Send + Sync> = [T; N];

        #[inline(always)]
        fn packet<T: Copy + Send + Sync>(each: T) -> [T; N] {
            [each; N]
        }

        #[inline(always)]
        fn from_fn(mut lane: impl FnMut(usize) -> u64) -> Self {
            let mut word = Self::EMPTY;
            for index in 0..L {
                word.0[index] = lane(index);
            }
            word
        }

        #[inline(always)]
        fn lanes(&self) -> &[u64] {
            &self.0
        }

        #[inline(always)]
        fn lanes_mut(&mut self) -> &mut [u64] {
            &mut self.0
        }
    }
    Default {
        fn default() -> Self {
            Self::EMPTY
        }
    }
    BitAnd { lane_by_lane!(bitand, &); }
    BitOr { lane_by_lane!(bitor, |); }
    BitXor { lane_by_lane!(bitxor, ^); }
    BitOrAssign {
        #[inline(always)]
        fn bitor_assign(&mut self, other: Self) {
            *self = *self | other;
        }
    }
    Not {
        type Output = Self;

        #[inline(always)]
        fn not(self) -> Self {
            Self::from_fn(|lane| !self.0[lane])
        }
    }
}
