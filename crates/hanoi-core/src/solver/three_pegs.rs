//! Any puzzle on three pegs, under any of the 64 rule sets, without search.
//!
//! In a shortest solution the largest misplaced disk never returns to a peg. So it moves once, or
//! twice by way of the third peg, and at each of its moves all smaller disks form a tower on the
//! remaining peg. The distance for n disks thus follows from twelve distances for n - 1: from the
//! start to each tower, between towers, and from each tower to the goal.

use std::ops::AddAssign;

use num_bigint::BigUint;

use super::part::{Part, Split, Transfer};
use super::plan::{Plan, Transfers};
use crate::{Count, Error, Move, Rules, State};

/// The three towers are places 0 to 2. This place is the start when a leg leaves it, and the goal
/// when a leg arrives at it.
const END: usize = 3;

/// The way that the largest disk of a leg takes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Route {
    /// There is none.
    #[default]
    Blocked,
    Stay,
    Direct,
    /// By way of the third peg.
    Around,
}

/// For each leg `[from][to]`, of the disks up to one size.
type Routes = [[Route; 4]; 4];

/// A number wide enough for the puzzle at hand: no route of n disks is longer than 3^n.
trait Length: Clone + Ord + Default + for<'a> AddAssign<&'a Self> + AddAssign<Self::Few> {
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
            _ => $function::<BigUint>($($argument),*),
        }
    };
}

/// The shortest way for every leg, of the disks up to one size.
#[derive(Default)]
struct Level<N> {
    routes: Routes,
    /// Meaningless where the route is blocked.
    lengths: [[N; 4]; 4],
}

/// Climbs from the smallest disk to the largest, reusing its numbers' memory.
struct Ladder<N> {
    allowed: [[bool; 3]; 3],
    /// The level reached, and the one being worked out, by turns.
    levels: [Level<N>; 2],
    disks: usize,
    scratch: N,
}

impl<N: Length> Ladder<N> {
    fn new(rules: &Rules) -> Self {
        let ground = Level { routes: [[Route::Stay; 4]; 4], ..Level::default() };
        let allowed = [0, 1, 2].map(|source| [0, 1, 2].map(|target| rules.allows(source, target)));
        Self { allowed, levels: [ground, Level::default()], disks: 0, scratch: N::default() }
    }

    fn level(&self) -> &Level<N> {
        &self.levels[self.disks % 2]
    }

    /// Adds the next larger disk, which starts and ends on these pegs.
    #[inline]
    fn climb(&mut self, start: u8, goal: u8) {
        let [even, odd] = &mut self.levels;
        let (below, above) =
            if self.disks.is_multiple_of(2) { (&*even, odd) } else { (&*odd, even) };
        for from in 0..=END {
            for to in 0..=END {
                if from == to && from != END {
                    above.routes[from][to] = Route::Stay;
                    continue;
                }
                let (source, target) = (usize::from(peg(from, start)), usize::from(peg(to, goal)));
                let best = &mut above.lengths[from][to];
                above.routes[from][to] = if source == target {
                    below.total([(from, to)], best).map_or(Route::Blocked, |()| Route::Stay)
                } else {
                    let third = 3 - source - target;
                    let direct = self.allowed[source][target]
                        && below.total([(from, third), (third, to)], best).is_some();
                    let legs = [(from, target), (target, source), (source, to)];
                    let around = self.allowed[source][third]
                        && self.allowed[third][target]
                        && below.total(legs, &mut self.scratch).is_some();
                    if around && (!direct || self.scratch < *best) {
                        std::mem::swap(best, &mut self.scratch);
                        Route::Around
                    } else if direct {
                        Route::Direct
                    } else {
                        Route::Blocked
                    }
                };
            }
        }
        self.disks += 1;
    }

    /// The distance from the start to the goal, of the disks so far.
    fn distance(&self) -> Result<Count, Error> {
        match self.level().routes[END][END] {
            Route::Blocked => Err(Error::unsolvable()),
            _ => Ok(self.level().lengths[END][END].count()),
        }
    }
}

impl<N: Length> Level<N> {
    /// Sets `sum` to the length of these legs with one move of a larger disk between each two,
    /// unless one is blocked.
    #[inline(always)]
    fn total<const LEGS: usize>(&self, legs: [(usize, usize); LEGS], sum: &mut N) -> Option<()> {
        if legs.iter().any(|&(from, to)| self.routes[from][to] == Route::Blocked) {
            return None;
        }
        sum.clone_from(&self.lengths[legs[0].0][legs[0].1]);
        for &(from, to) in &legs[1..] {
            *sum += &self.lengths[from][to];
        }
        *sum += N::Few::from(LEGS as u8 - 1);
        Some(())
    }
}

/// The peg of a disk at `place`, given its peg at that end of the puzzle.
#[inline]
fn peg(place: usize, at_end: u8) -> u8 {
    if place == END { at_end } else { place as u8 }
}

pub(super) fn distance(rules: &Rules, start: &[u8], goal: &[u8]) -> Result<Count, Error> {
    fn climb<N: Length>(rules: &Rules, start: &[u8], goal: &[u8]) -> Result<Count, Error> {
        let mut ladder = Ladder::<N>::new(rules);
        start.iter().zip(goal).for_each(|(&start, &goal)| ladder.climb(start, goal));
        ladder.distance()
    }
    with_length!(start.len(), climb(rules, start, goal))
}

pub(super) fn first_moves(rules: &Rules, start: &[u8], goal: &[u8]) -> Result<Vec<Move>, Error> {
    let start = State::from_positions(3, start.to_vec());
    let mut moves = start.legal_moves(rules)?;
    let left = |&first: &Move| distance(rules, start.after(first).positions(), goal).ok();
    let left: Vec<Option<Count>> = moves.iter().map(left).collect();
    let least = left.iter().flatten().min().ok_or_else(Error::unsolvable)?;
    let mut is_least = left.iter().map(|left| left.as_ref() == Some(least));
    moves.retain(|_| is_least.next() == Some(true));
    Ok(moves)
}

pub(super) fn plan(rules: &Rules, start: &[u8], goal: &[u8]) -> Result<Plan, Error> {
    fn climb<N: Length>(rules: &Rules, start: &[u8], goal: &[u8]) -> Result<(Table, Count), Error> {
        let mut ladder = Ladder::<N>::new(rules);
        let mut rows = Vec::with_capacity(start.len());
        for (&start, &goal) in start.iter().zip(goal) {
            ladder.climb(start, goal);
            let Level { routes, lengths } = ladder.level();
            let length = |from: usize, step: usize| lengths[from][(from + step) % 3].count();
            let lengths = [0, 1, 2].map(|from| [length(from, 1), length(from, 2)]);
            rows.push(Row { routes: *routes, lengths });
        }
        Ok((Table(rows), ladder.distance()?))
    }
    let (table, length) = with_length!(start.len(), climb(rules, start, goal))?;
    Ok(Plan::new(table.parts(start, goal), length, Transfers::ThreePegs(table)))
}

/// The route of every leg and the length of every transfer, with a row for each disk.
pub(super) struct Table(Vec<Row>);

struct Row {
    routes: Routes,
    /// From each tower to the next peg round, and to the one after.
    lengths: [[Count; 2]; 3],
}

/// The smallest `disks` disks going from one place to another.
#[derive(Clone, Copy)]
struct Leg {
    disks: u16,
    from: usize,
    to: usize,
}

impl Leg {
    #[inline]
    fn transfer(self) -> Part {
        let (disks, source, target) = (self.disks, self.from as u8, self.to as u8);
        Part::from(Transfer { disks, source, target, ..Transfer::default() })
    }
}

impl Table {
    #[inline]
    pub(super) fn length(&self, tower: Transfer) -> &Count {
        let step = (tower.target + 2 - tower.source) % 3;
        &self.0[usize::from(tower.disks) - 1].lengths[usize::from(tower.source)][usize::from(step)]
    }

    #[inline(always)]
    pub(super) fn split(&self, tower: Transfer) -> Split {
        let Transfer { disks: disk, source, target, .. } = tower;
        let third = 3 - source - target;
        let step = |source, target| Part::from(Move { disk, source, target });
        let smaller = |source, target| {
            Part::from(Transfer { disks: disk - 1, source, target, ..Transfer::default() })
        };
        match self.0[usize::from(disk) - 1].routes[usize::from(source)][usize::from(target)] {
            Route::Direct if disk == 1 => Split::of([step(source, target)]),
            _ if disk == 1 => Split::of([step(source, third), step(third, target)]),
            Route::Direct => {
                Split::of([smaller(source, third), step(source, target), smaller(third, target)])
            }
            _ => Split::of([
                smaller(source, target),
                step(source, third),
                smaller(target, source),
                step(third, target),
                smaller(source, target),
            ]),
        }
    }

    /// The way from the start to the goal, as moves and transfers.
    fn parts(&self, start: &[u8], goal: &[u8]) -> Vec<Part> {
        enum Pending {
            Leg(Leg),
            Move(Move),
        }
        let mut parts = Vec::new();
        let mut stack = vec![Pending::Leg(Leg { disks: start.len() as u16, from: END, to: END })];
        while let Some(next) = stack.pop() {
            let leg = match next {
                Pending::Move(made) => {
                    parts.push(Part::from(made));
                    continue;
                }
                Pending::Leg(Leg { disks: 0, .. }) => continue,
                Pending::Leg(leg) if leg.from != END && leg.to != END => {
                    parts.push(leg.transfer());
                    continue;
                }
                Pending::Leg(leg) => leg,
            };
            let (Leg { disks: disk, from, to }, index) = (leg, usize::from(leg.disks) - 1);
            let (source, target) = (peg(from, start[index]), peg(to, goal[index]));
            let step = |source, target| Pending::Move(Move { disk, source, target });
            let smaller = |from, to| Pending::Leg(Leg { disks: disk - 1, from, to });
            let third = 3u8.wrapping_sub(source + target);
            // The stack takes each route's pieces last first.
            match self.0[index].routes[from][to] {
                Route::Stay => stack.push(smaller(from, to)),
                Route::Direct => stack.extend([
                    smaller(third.into(), to),
                    step(source, target),
                    smaller(from, third.into()),
                ]),
                Route::Around => stack.extend([
                    smaller(source.into(), to),
                    step(third, target),
                    smaller(target.into(), source.into()),
                    step(source, third),
                    smaller(from, target.into()),
                ]),
                Route::Blocked => unreachable!("no route is chosen that has a blocked leg"),
            }
        }
        parts
    }
}
