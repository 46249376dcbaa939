//! A state as the set of disks on each peg, and the places that one more disk could take in it.

use std::array::from_fn;

use super::super::budget::Counted;

/// The peg that the tower starts on. The others are *spare*.
pub(super) const SOURCE: usize = 0;

/// The bits of a peg's number.
const PEG_BITS: usize = 3;
const MOST_PEGS: usize = 1 << PEG_BITS;

/// By peg, a bit for each disk on it, with the smallest lowest.
///
/// It is *sorted* when the spare peg with the larger bottom disk comes first, and the empty ones
/// last. Of the states that differ only in the names of spare pegs, just one is sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stacks<const P: usize>(pub [u32; P]);

/// A state in less room: for each bit of a peg's number, the disks whose peg has it.
pub(super) type Packed = [u32; PEG_BITS];

impl<const N: usize> Counted for [u32; N] {}

/// Where an extra disk may be. By peg, bit `i` is for a disk that is larger than just `i` others.
pub(super) type Places<const P: usize> = [u32; P];

/// A move from one sorted state to another, as an extra disk sees it.
#[derive(Clone, Copy)]
pub(super) struct Step<const P: usize> {
    disk: u8,
    between: [u8; 2],
    /// For each peg of the next state, the name that it had before.
    names: [u8; P],
}

impl<const P: usize> Stacks<P> {
    pub(super) fn tower(disks: usize, peg: usize) -> Self {
        Self(from_fn(|each| if each == peg { (1 << disks) - 1 } else { 0 }))
    }

    #[inline]
    pub(super) fn pack(self) -> Packed {
        from_fn(|bit| (0..P).filter(|peg| peg >> bit & 1 == 1).fold(0, |on, peg| on | self.0[peg]))
    }

    #[inline]
    pub(super) fn unpack(packed: Packed, disks: usize) -> Self {
        let agreeing =
            |peg: usize, bit: usize| if peg >> bit & 1 == 1 { packed[bit] } else { !packed[bit] };
        Self(from_fn(|peg| (0..PEG_BITS).fold((1 << disks) - 1, |on, bit| on & agreeing(peg, bit))))
    }

    /// Whether a peg of a sorted state is empty and comes after another such spare, for which it
    /// can always be exchanged.
    #[inline]
    fn is_repeat(self, peg: usize) -> bool {
        peg > 1 && self.0[peg - 1] == 0
    }

    /// Calls `visit` with each move from a sorted state, and the sorted state that it leads to.
    #[inline]
    pub(super) fn for_each_step(self, mut visit: impl FnMut(Step<P>, Self)) {
        for high in (1..P).take_while(|&peg| !self.is_repeat(peg)) {
            for low in 0..high {
                // Between two pegs, only the smallest disk on either can move.
                let either = self.0[low] | self.0[high];
                if either == 0 {
                    continue;
                }
                let (disk, mut next) = (either.trailing_zeros() as u8, self);
                next.0[low] ^= 1 << disk;
                next.0[high] ^= 1 << disk;
                let (next, names) = next.sorted();
                visit(Step { disk, between: [low as u8, high as u8], names }, next);
            }
        }
    }

    /// The sorted state, and for each of its pegs the name that it has in this one.
    #[inline(always)]
    fn sorted(self) -> (Self, [u8; P]) {
        if self.0[1..].is_sorted_by(|a, b| a >= b) {
            return (self, from_fn(|peg| peg as u8));
        }
        let mut named: [u32; P] = from_fn(|peg| self.0[peg] << PEG_BITS | peg as u32);
        // An insertion sort with no branch.
        for last in 2..P {
            for at in (1..last).rev() {
                let (a, b) = (named[at], named[at + 1]);
                (named[at], named[at + 1]) = (a.max(b), a.min(b));
            }
        }
        (Self(named.map(|it| it >> PEG_BITS)), named.map(|it| it as u8 % MOST_PEGS as u8))
    }

    /// Where the extra disk's own moves lead from these places.
    #[inline]
    pub(super) fn moves_from(self, places: Places<P>) -> Places<P> {
        let on_top = self.0.map(|stack| stack ^ stack.wrapping_sub(1));
        let free = (0..P).fold(0, |free, peg| free | places[peg] & on_top[peg]);
        on_top.map(|on_top| free & on_top)
    }

    /// The places, and those that an exchange of empty spare pegs makes of them.
    #[inline]
    pub(super) fn with_exchanges(self, places: Places<P>) -> Places<P> {
        let if_empty = |peg: usize, all| if peg != SOURCE && self.0[peg] == 0 { all } else { 0 };
        let on_empty = (0..P).fold(0, |on, peg| on | if_empty(peg, places[peg]));
        from_fn(|peg| places[peg] | if_empty(peg, on_empty))
    }

    /// The places that leave two pegs clear, in a sorted state that has them clear.
    pub(super) fn clear_places(self) -> Places<P> {
        let has_two_empty_spares = self.0[P - 2] == 0;
        from_fn(|peg| {
            let stays_clear = peg != SOURCE && (self.0[peg] != 0 || has_two_empty_spares);
            if stays_clear { u32::MAX } else { 0 }
        })
    }

    /// Calls `visit` with the sorted states that the extra disk makes at these places.
    #[inline]
    pub(super) fn for_each_with_extra(self, places: Places<P>, mut visit: impl FnMut(Self)) {
        for peg in (0..P).take_while(|&peg| !self.is_repeat(peg)) {
            // Just above and just below a disk on the same peg are the same state.
            let mut rest = places[peg] & !((places[peg] & self.0[peg]) << 1);
            while rest != 0 {
                let extra = rest & rest.wrapping_neg();
                rest ^= extra;
                let larger = extra.wrapping_neg();
                let mut next = Self(self.0.map(|stack| stack + (stack & larger)));
                next.0[peg] |= extra;
                visit(next.sorted().0);
            }
        }
    }
}

impl<const P: usize> Step<P> {
    /// The places that let the move be made, by the pegs' names after it.
    #[inline]
    pub(super) fn carry(&self, places: &Places<P>) -> Places<P> {
        // With room for any peg's number, no index needs a check.
        let mut free = [0; MOST_PEGS];
        free[..P].copy_from_slice(places);
        for peg in self.between {
            free[usize::from(peg) % MOST_PEGS] &= !1 << self.disk;
        }
        from_fn(|peg| free[usize::from(self.names[peg]) % MOST_PEGS])
    }
}
