//! A three-peg puzzle whose larger disks are placed, and the distances that it can still have.
//!
//! The largest disk of a core moves directly or by way of the third peg, with all smaller disks in
//! a tower. So the distance is the lesser, over those two routes, of a cost that depends on the
//! start alone plus one that depends on the goal alone. Each cost is known from three numbers: what
//! it would be if the disks not yet placed formed a tower on each peg.

use crate::generate::request::Effort;
use crate::solver::three_pegs::{Term, for_each_disk, with_disk, without_disk};
use crate::{Count, Error, Rules};

/// A number of moves. None is blocked, or more than the request has any use for.
type Length = Option<Count>;

pub(super) fn sum(a: &Length, b: &Length) -> Length {
    Some(a.as_ref()? + b.as_ref()?)
}

fn lower(best: &mut Length, other: Length) {
    if other.as_ref().is_some_and(|other| best.as_ref().is_none_or(|best| other < best)) {
        *best = other;
    }
}

pub(super) fn least(lengths: impl IntoIterator<Item = Length>) -> Length {
    lengths.into_iter().flatten().min()
}

pub(super) fn greatest<'a>(lengths: impl IntoIterator<Item = &'a Length>) -> Length {
    lengths.into_iter().try_fold(&Count::ZERO, |most, one| Some(most.max(one.as_ref()?))).cloned()
}

/// Every ordered pair of pegs, and the third peg.
pub(super) const WAYS: [(usize, usize, usize); 6] =
    [(0, 1, 2), (0, 2, 1), (1, 0, 2), (1, 2, 0), (2, 0, 1), (2, 1, 0)];

/// What is known of one number of disks. Pairs of pegs are `[source][target]`.
#[derive(Default)]
struct Level {
    /// From tower to tower.
    between: [[Length; 3]; 3],
    /// No state is farther than this from the tower on each peg.
    farthest: [Length; 3],
    /// The terms that take one larger disk to a tower, by the peg that it stands on.
    terms: [Vec<Term>; 3],
}

impl Level {
    /// The levels from no disks up to `disks`.
    fn ladder(
        rules: &Rules,
        disks: usize,
        most: Option<&Count>,
        effort: &mut Effort,
    ) -> Result<Vec<Self>, Error> {
        let within = |length: &Count| most.is_none_or(|most| length <= most);
        let zeros = || [0; 3].map(|_| Some(Count::ZERO));
        let between = [zeros(), zeros(), zeros()];
        let mut levels = vec![Self { between, farthest: zeros(), ..Self::default() }];
        for_each_disk(rules, &vec![0; disks], |mut terms| {
            for terms in &mut terms {
                terms.retain(|term| term.to < 3 && within(&term.moves));
            }
            let below = levels.last_mut().expect("there is a level of no disks");
            let onward = |peg: usize, smaller: &Cost| {
                with_disk(&terms[peg], smaller).map(|length| length.filter(within))
            };
            let between = [0, 1, 2].map(|peg| onward(peg, &below.between[peg]));
            let far = [0, 1, 2].map(|peg| onward(peg, &below.farthest));
            let farthest = [0, 1, 2].map(|to| greatest(far.iter().map(|far| &far[to])));
            below.terms = terms;
            levels.push(Self { between, farthest, ..Self::default() });
        });
        effort.spend(128 * levels.len() as u64).map(|()| levels)
    }

    /// The cost from each tower, given what remains to pay on arriving at each.
    fn cost(&self, arrived: &Cost) -> Cost {
        let mut cost = arrived.clone();
        for (from, to, _) in WAYS {
            lower(&mut cost[from], sum(&self.between[from][to], &arrived[to]));
        }
        cost
    }

    /// Places the next larger disk than this level's on `peg`, in a cost that covers it too.
    fn place(&self, cost: &Cost, peg: usize) -> Cost {
        self.cost(&without_disk(&self.terms[peg], cost))
    }
}

/// One end's share of one route, if its unplaced disks form a tower on each peg.
type Cost = [Length; 3];

/// One end of the puzzle: its share of each route, and how many disks it has yet to place.
#[derive(Clone)]
pub(super) struct End {
    routes: [Cost; 2],
    pub(super) unplaced: usize,
}

/// The start's end and the goal's.
pub(super) type Outline = [End; 2];

/// The levels of the start's end, and those of the goal's, which sees the rules in reverse.
pub(super) struct Bounds {
    rules: Rules,
    levels: [Vec<Level>; 2],
}

impl Bounds {
    /// Lengths above `most` are not told apart, which keeps the numbers small.
    pub(super) fn new(
        rules: &Rules,
        disks: usize,
        most: Option<&Count>,
        effort: &mut Effort,
    ) -> Result<Self, Error> {
        let mut ladder = |rules: &Rules| Level::ladder(rules, disks, most, effort);
        Ok(Self { rules: rules.clone(), levels: [ladder(rules)?, ladder(&rules.reversed())?] })
    }

    /// The greatest distance between two towers. Where every peg can be reached from every other,
    /// no two states are farther apart: the tests show that for every number of disks.
    pub(super) fn longest_transfer(&self, disks: usize) -> Length {
        greatest(self.levels[0][disks].between.iter().flatten())
    }

    /// A core of `disks` disks, of which the largest is placed.
    pub(super) fn outline(&self, disks: usize, way: (usize, usize, usize)) -> Outline {
        let ((from, to, third), unplaced) = (way, disks - 1);
        let allows = |source: usize, target: usize| self.rules.allows(source as u8, target as u8);
        let cost = |end: usize, peg: usize, length: Length| {
            let mut arrived = Cost::default();
            arrived[peg] = length;
            self.levels[end][unplaced].cost(&arrived)
        };
        let direct = allows(from, to).then(|| Count::from(1));
        let around = (allows(from, third) && allows(third, to)).then(|| Count::from(2));
        let around = sum(&around, &self.levels[0][unplaced].between[to][from]);
        let start = [cost(0, third, direct), cost(0, to, around)];
        let goal = [cost(1, third, Some(Count::ZERO)), cost(1, from, Some(Count::ZERO))];
        [start, goal].map(|routes| End { routes, unplaced })
    }

    /// One end of the outline, with its largest unplaced disk on `peg`.
    pub(super) fn place(&self, outline: &Outline, end: usize, peg: u8) -> End {
        let unplaced = outline[end].unplaced - 1;
        let level = &self.levels[end][unplaced];
        let routes = outline[end].routes.each_ref().map(|cost| level.place(cost, peg.into()));
        End { routes, unplaced }
    }

    /// No way to place the rest gives a greater distance than this.
    pub(super) fn upper_bound(&self, outline: &Outline) -> Length {
        let share = |end: usize, route: usize| {
            let farthest = &self.levels[end][outline[end].unplaced].farthest;
            least((0..3).map(|peg| sum(&farthest[peg], &outline[end].routes[route][peg])))
        };
        least([0, 1].map(|route| sum(&share(0, route), &share(1, route))))
    }
}

/// The least distance of any way to place the rest. Once all are placed, it is the distance.
pub(super) fn shortest([start, goal]: &Outline) -> Length {
    fn best(cost: &Cost) -> Option<&Count> {
        cost.iter().flatten().min()
    }
    least([0, 1].map(|route| Some(best(&start.routes[route])? + best(&goal.routes[route])?)))
}

/// Whether `distance` lies within those that result from stacking the rest as a tower at each end.
///
/// Where every peg can be reached from every other, the rest can then be placed to give exactly
/// `distance`, and some peg for the next disk keeps this true. For walk the two towers from where
/// the distance is greatest to where it is least. It falls by at most one a move, and whenever the
/// next disk moves, the smaller ones are a tower.
pub(super) fn spans(outline: &Outline, distance: &Count) -> bool {
    let [start, goal] = outline;
    let far = |towers: usize| {
        (0..2).all(|route| {
            let length = sum(&start.routes[route][towers / 3], &goal.routes[route][towers % 3]);
            length.is_none_or(|length| length >= *distance)
        })
    };
    shortest(outline).is_some_and(|least| least <= *distance) && (0..9).any(far)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_states_are_farther_apart_than_the_farthest_towers() {
        // Up to the naming of the pegs, these are all the rules that connect them.
        for text in ["classic", "adjacent", "cyclic", "AB,BC,CA,BA", "AB,BC,CA,BA,CB"] {
            let rules: Rules = text.parse().unwrap();
            assert!(crate::graph::Reach::new(&rules).is_connected());
            let limits = crate::Limits::new();
            let bounds =
                Bounds::new(&rules, crate::MAX_DISKS, None, &mut Effort::new(&limits)).unwrap();
            for disks in 1..=crate::MAX_DISKS {
                let upper = WAYS.map(|way| bounds.upper_bound(&bounds.outline(disks, way)));
                assert_eq!(greatest(&upper), bounds.longest_transfer(disks), "{text}, {disks}");
                assert!(bounds.longest_transfer(disks) > bounds.longest_transfer(disks - 1));
            }
        }
    }
}
