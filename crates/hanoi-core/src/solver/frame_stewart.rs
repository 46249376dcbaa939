//! Towers under classic rules on four or more pegs, by the method of Frame and Stewart.
//!
//! Park some of the smallest disks on a spare peg, move the rest without that peg, and put the
//! parked ones back on top. With the best number parked, each further disk adds a power of two to
//! the length: on p pegs, C(t + p - 3, p - 3) disks add 2^t each. Bousch (2014) proved this
//! shortest for four pegs. For five or more it is a conjecture, but for short towers.

use super::part::{Part, Split, Transfer};
use crate::state::{tower_peg, unsettled};
use crate::{Count, Move};

/// The task of moving one tower, of at least one disk, to another peg.
#[derive(Clone, Copy)]
pub(super) struct Towers {
    pub(super) disks: usize,
    pub(super) pegs: usize,
    pub(super) source: u8,
    pub(super) target: u8,
}

impl Towers {
    /// The task, if the disks that are not settled make a tower at both ends.
    pub(super) fn between(pegs: usize, start: &[u8], goal: &[u8]) -> Option<Self> {
        let disks = unsettled(start, goal);
        let (source, target) = (tower_peg(&start[..disks])?, tower_peg(&goal[..disks])?);
        Some(Self { disks, pegs, source, target })
    }

    /// Whether the method is known to be shortest here, by Bousch's theorem or by counting.
    pub(super) fn is_proved(self) -> bool {
        self.pegs == 4 || self.disks <= Self::tallest_counted(self.pegs)
    }

    /// The tallest tower on p pegs for which counting proves the method shortest.
    ///
    /// Every other disk moves before the largest first does. Those that move just once by then
    /// leave in rising order of size, so each takes a peg of its own, and two pegs must be left for
    /// the largest. So all but p - 2 of them move twice or more, and the same again after its last
    /// move. Up to p(p - 1)/2 disks the method takes no more moves than that.
    pub(super) fn tallest_counted(pegs: usize) -> usize {
        pegs * (pegs - 1) / 2
    }

    pub(super) fn length(self) -> Count {
        Count::from_u128(costs(self.pegs).take(self.disks).sum())
    }

    /// Every move that begins a shortest solution, given that the method's is one.
    ///
    /// With fewer disks than pegs, disk 1 moves just twice, so it waits on a spare peg: on the
    /// target it would be in the way. With more, a best split parks two disks or more, so disk 1
    /// can begin by going to a peg other than the parking one. By induction that may be any of
    /// them, and by symmetry any spare can be the parking peg.
    pub(super) fn first_moves(self) -> Vec<Move> {
        let best = |&peg: &u8| match self.disks {
            1 => peg == self.target,
            disks => peg != self.source && (peg != self.target || disks >= self.pegs),
        };
        let first = |target| Move { disk: 1, source: self.source, target };
        (0..self.pegs as u8).filter(best).map(first).collect()
    }

    /// The whole transfer, and the table that splits it.
    pub(super) fn solve(self) -> (Part, SplitTable) {
        let Self { disks, pegs, source, target } = self;
        let spares = ((1 << pegs) - 1) & !(1 << source | 1 << target);
        let whole = Transfer { smaller: 0, disks: disks as u16, source, target, spares };
        (whole.into(), SplitTable::new(disks, pegs))
    }
}

/// What each further disk adds to the length on this many pegs. Two pegs take one disk only.
///
/// Four pegs reach 2^90 at 4,096 disks, and leave no more than 91 disks to three pegs.
fn costs(pegs: usize) -> impl Iterator<Item = u128> {
    let mut disks = 1;
    (0..127).flat_map(move |power| {
        let these = disks;
        disks = disks * (power + pegs - 2) / (power + 1);
        std::iter::repeat_n(1 << power, these)
    })
}

/// For each number of spare pegs from 1, and each number of disks from 1.
pub(super) struct SplitTable(Vec<Vec<Entry>>);

struct Entry {
    length: Count,
    /// How many of the smallest disks to park.
    parked: u16,
}

impl SplitTable {
    fn new(mut disks: usize, pegs: usize) -> Self {
        let mut rows = Vec::with_capacity(pegs - 2);
        for pegs in (3..=pegs).rev() {
            // A parked disk moves twice over on all the pegs, any other once on one peg fewer.
            // Both costs only rise, so each further disk joins whichever group is cheaper. A tie
            // parks it, so the second disk is parked and every part is smaller than the whole.
            let mut parking = costs(pegs).map(|cost| 2 * cost).peekable();
            let mut others = costs(pegs - 1).peekable();
            let (mut length, mut parked) = (0, 0);
            let mut entry = |_| {
                let cheaper = |other: &u128| Some(other) < parking.peek();
                length += others.next_if(cheaper).unwrap_or_else(|| {
                    parked += 1;
                    parking.next().expect("the costs outlast the disks")
                });
                Entry { length: Count::from_u128(length), parked }
            };
            rows.push((0..disks).map(&mut entry).collect());
            disks -= usize::from(parked);
        }
        rows.reverse();
        Self(rows)
    }

    #[inline]
    fn entry(&self, tower: Transfer) -> &Entry {
        &self.0[tower.spares.count_ones() as usize - 1][usize::from(tower.disks) - 1]
    }

    #[inline]
    pub(super) fn length(&self, tower: Transfer) -> &Count {
        &self.entry(tower).length
    }

    pub(super) fn split(&self, tower: Transfer) -> Split {
        let Transfer { smaller, disks, source, target, spares } = tower;
        let parked = self.entry(tower).parked;
        let (parking, spares) = (spares.trailing_zeros() as u8, spares & (spares - 1));
        let small = |source, target, free: u8| {
            let spares = spares | 1 << free;
            Part::from(Transfer { smaller, disks: parked, source, target, spares })
        };
        let large = match disks - parked {
            1 => Part::from(Move { disk: smaller + disks, source, target }),
            disks => Part::from(Transfer { smaller: smaller + parked, disks, spares, ..tower }),
        };
        if parked == 0 {
            return Split::of([large]);
        }
        Split::of([small(source, parking, target), large, small(parking, target, source)])
    }
}
