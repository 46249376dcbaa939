//! The recurrence: the distances of some disks, from those of one disk fewer.

use std::ops::AddAssign;

use num_bigint::BigUint;

use crate::{Count, Error, Rules};

/// The three towers are places 0 to 2. This place is the start when a leg leaves it, and the goal
/// when a leg arrives at it.
pub(crate) const END: usize = 3;

/// The way that the largest disk of a leg takes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Route {
    /// There is none.
    #[default]
    Blocked,
    Stay,
    Direct,
    /// By way of the third peg.
    Around,
}

/// For each leg `[from][to]`, of the disks up to one size.
pub(super) type Routes = [[Route; 4]; 4];

/// One way for some disks to reach the place `to`: all but the largest go to the place `via`, and
/// from there it takes `moves` more. The distance is the least over the terms.
#[derive(Clone, Debug)]
pub(crate) struct Term {
    pub(crate) to: usize,
    pub(crate) via: usize,
    pub(crate) moves: Count,
}

/// A number of moves for each of the first `N` places, or `None` where there is no way.
pub(crate) type Lengths<const N: usize> = [Option<Count>; N];

/// The distances of some disks to each place, from the largest one's terms and those of the rest.
pub(crate) fn with_disk<const N: usize>(terms: &[Term], smaller: &Lengths<N>) -> Lengths<N> {
    least_sums(terms.iter().map(|term| (term.to, &smaller[term.via], &term.moves)))
}

/// What is left to pay once the smaller disks have gone to each place, from the largest one's terms
/// and what is left once they all have.
#[inline]
pub(crate) fn without_disk<const N: usize>(terms: &[Term], all: &Lengths<N>) -> Lengths<N> {
    least_sums(terms.iter().map(|term| (term.via, &all[term.to], &term.moves)))
}

#[inline]
fn least_sums<'a, const N: usize>(
    sums: impl Iterator<Item = (usize, &'a Option<Count>, &'a Count)>,
) -> Lengths<N> {
    let mut least = [const { None }; N];
    for (place, length, moves) in sums {
        let Some(sum) = length.as_ref().map(|length| length + moves) else { continue };
        if least[place].as_ref().is_none_or(|least| sum < *least) {
            least[place] = Some(sum);
        }
    }
    least
}

/// A number wide enough for the puzzle at hand: no route of n disks is longer than 3^n.
pub(super) trait Length:
    Clone + Ord + Default + for<'a> AddAssign<&'a Self> + AddAssign<Self::Few>
{
    type Few: From<u8>;

    fn count(&self) -> Count;
}

impl Length for u64 {
    type Few = u64;

    fn count(&self) -> Count {
        Count::from(*self)
    }
}

impl Length for u128 {
    type Few = u128;

    fn count(&self) -> Count {
        Count::from_u128(*self)
    }
}

impl Length for BigUint {
    type Few = u32;

    fn count(&self) -> Count {
        Count::from_big(self.clone())
    }
}

/// Calls a function that is generic over [`Length`] with the narrowest type that serves.
macro_rules! with_length {
    ($disks:expr, $function:ident($($argument:expr),*)) => {
        match $disks {
            ..=40 => $function::<u64>($($argument),*),
            41..=80 => $function::<u128>($($argument),*),
            _ => $function::<num_bigint::BigUint>($($argument),*),
        }
    };
}
pub(super) use with_length;

/// The shortest way for every leg, of the disks up to one size.
#[derive(Default)]
pub(super) struct Level<N> {
    pub(super) routes: Routes,
    /// Meaningless where the route is blocked.
    pub(super) lengths: [[N; 4]; 4],
}

impl<N: Length> Level<N> {
    /// Sets `sum` to the length of the way through `stops`, with one move of a larger disk at each,
    /// unless a leg is blocked.
    #[inline(always)]
    fn total(&self, mut from: usize, stops: &[usize], to: usize, sum: &mut N) -> Option<()> {
        let last = stops.last().copied().unwrap_or(from);
        if self.routes[last][to] == Route::Blocked {
            return None;
        }
        sum.clone_from(&self.lengths[last][to]);
        for &stop in stops {
            if self.routes[from][stop] == Route::Blocked {
                return None;
            }
            *sum += &self.lengths[from][stop];
            from = stop;
        }
        *sum += N::Few::from(stops.len() as u8);
        Some(())
    }
}

/// Whether the rules allow each move: `[source][target]`.
#[derive(Clone, Copy)]
struct Arcs([[bool; 3]; 3]);

impl Arcs {
    /// Calls `visit` with each route that a disk has, and the pegs on which the smaller disks must
    /// form a tower for its moves.
    #[inline(always)]
    fn routes(self, source: usize, target: usize, mut visit: impl FnMut(Route, &[usize])) {
        if source == target {
            return visit(Route::Stay, &[]);
        }
        let third = 3 - source - target;
        if self.0[source][target] {
            visit(Route::Direct, &[third]);
        }
        if self.0[source][third] && self.0[third][target] {
            visit(Route::Around, &[target, source]);
        }
    }
}

/// Climbs from the smallest disk to the largest, reusing its numbers' memory.
pub(super) struct Recurrence<N> {
    arcs: Arcs,
    /// The level reached, and the one being worked out, by turns.
    levels: [Level<N>; 2],
    disks: usize,
    scratch: N,
}

impl<N: Length> Recurrence<N> {
    pub(super) fn new(rules: &Rules) -> Self {
        let ground = Level { routes: [[Route::Stay; 4]; 4], ..Level::default() };
        let arcs = [0, 1, 2].map(|source| [0, 1, 2].map(|target| rules.allows(source, target)));
        Self {
            arcs: Arcs(arcs),
            levels: [ground, Level::default()],
            disks: 0,
            scratch: N::default(),
        }
    }

    pub(super) fn level(&self) -> &Level<N> {
        &self.levels[self.disks % 2]
    }

    /// Adds the next larger disk, which starts and ends on these pegs.
    #[inline]
    pub(super) fn add_disk(&mut self, start: u8, goal: u8) {
        let ([even, odd], length) = (&mut self.levels, &mut self.scratch);
        let (below, above) =
            if self.disks.is_multiple_of(2) { (&*even, odd) } else { (&*odd, even) };
        for from in 0..=END {
            for to in 0..=END {
                let (chosen, best) = (&mut above.routes[from][to], &mut above.lengths[from][to]);
                if from == to && from != END {
                    *chosen = Route::Stay;
                    continue;
                }
                *chosen = Route::Blocked;
                self.arcs.routes(
                    peg(from, start).into(),
                    peg(to, goal).into(),
                    #[inline(always)]
                    |route, stops| {
                        // The first is summed in place: a swap stalls on numbers of two words.
                        if *chosen == Route::Blocked {
                            *chosen =
                                below.total(from, stops, to, best).map_or(*chosen, |()| route);
                        } else if below.total(from, stops, to, length).is_some() && length < best {
                            std::mem::swap(best, length);
                            *chosen = route;
                        }
                    },
                );
            }
        }
        self.disks += 1;
    }

    /// Calls `visit` with the stops of each shortest route that the last disk added has on a leg.
    /// Each end of the leg comes with that disk's peg at the same end of the puzzle.
    pub(super) fn shortest_routes(
        &self,
        (from, start): (usize, u8),
        (to, goal): (usize, u8),
        mut visit: impl FnMut(&[usize]),
    ) {
        let (below, mut length) = (&self.levels[(self.disks + 1) % 2], N::default());
        self.arcs.routes(peg(from, start).into(), peg(to, goal).into(), |_, stops| {
            if below.total(from, stops, to, &mut length).is_some()
                && length == self.level().lengths[from][to]
            {
                visit(stops);
            }
        });
    }

    /// The terms of the next larger disk, if it stands on `source` and must end on `goal`.
    pub(super) fn terms(&self, source: u8, goal: u8) -> Vec<Term> {
        let (mut terms, mut length) = (Vec::new(), N::default());
        for to in 0..=END {
            self.arcs.routes(source.into(), peg(to, goal).into(), |_, stops| match stops.first() {
                None => terms.push(Term { to, via: to, moves: Count::ZERO }),
                Some(&via) => {
                    let open = self.level().total(via, stops, to, &mut length);
                    terms.extend(open.map(|()| Term { to, via, moves: length.count() }));
                }
            });
        }
        terms
    }

    /// The distance from the start to the goal, of the disks so far.
    pub(super) fn distance(&self) -> Result<Count, Error> {
        match self.level().routes[END][END] {
            Route::Blocked => Err(Error::unsolvable()),
            _ => Ok(self.level().lengths[END][END].count()),
        }
    }
}

/// The peg of a disk at `place`, given its peg at that end of the puzzle.
#[inline]
pub(super) fn peg(place: usize, at_end: u8) -> u8 {
    if place == END { at_end } else { place as u8 }
}

/// Hands over the [`Term`]s of each disk of `goal`, smallest first, by the peg that it stands on.
pub(crate) fn for_each_disk(rules: &Rules, goal: &[u8], visit: impl FnMut([Vec<Term>; 3])) {
    fn climb<N: Length>(rules: &Rules, goal: &[u8], visit: &mut dyn FnMut([Vec<Term>; 3])) {
        let mut recurrence = Recurrence::<N>::new(rules);
        for &goal in goal {
            visit([0, 1, 2].map(|peg| recurrence.terms(peg, goal)));
            recurrence.add_disk(goal, goal);
        }
    }
    with_length!(goal.len(), climb(rules, goal, &mut { visit }));
}
