//! A three-peg puzzle whose larger disks are placed, and the distances that it can still have.
//!
//! The largest disk of a core moves directly or by way of the third peg, with all smaller disks in
//! a tower. So the distance is the lesser, over those two routes, of a cost that depends on the
//! start alone plus one that depends on the goal alone. Each cost is known from three numbers: what
//! it would be if the disks not yet placed formed a tower on each peg.

use super::request::{Meter, reversed};
use crate::{Count, Error, Rules};

/// A number of moves. None is blocked, or more than the request has any use for.
type Length = Option<Count>;

fn sum(a: &Length, b: &Length) -> Length {
    Some(a.as_ref()? + b.as_ref()?)
}

fn lower(best: &mut Length, other: Length) {
    if other.as_ref().is_some_and(|other| best.as_ref().is_none_or(|best| other < best)) {
        *best = other;
    }
}

fn least(lengths: impl IntoIterator<Item = Length>) -> Length {
    lengths.into_iter().flatten().min()
}

fn greatest<'a>(lengths: impl IntoIterator<Item = &'a Length>) -> Length {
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
    /// With these disks on the third peg: one larger disk's move, and the tower following it.
    direct: [[Length; 3]; 3],
    /// With these disks on the target: its two moves, and the tower leaving and coming back.
    around: [[Length; 3]; 3],
}

impl Level {
    /// The levels from no disks up to `disks`.
    fn ladder(
        rules: &Rules,
        disks: usize,
        most: Option<&Count>,
        meter: &mut Meter,
    ) -> Result<Vec<Self>, Error> {
        let within = |length: Length| length.filter(|length| most.is_none_or(|m| length <= m));
        let moves = |pegs: &[usize]| {
            let allowed = pegs.windows(2).all(|arc| rules.allows(arc[0] as u8, arc[1] as u8));
            allowed.then(|| Count::from(pegs.len() as u64 - 1))
        };
        let mut levels: Vec<Self> = Vec::with_capacity(disks + 1);
        for _ in 0..=disks {
            meter.spend(128)?;
            let zeros = || [0; 3].map(|_| Some(Count::ZERO));
            let between = [zeros(), zeros(), zeros()];
            let mut level = Self { between, farthest: zeros(), ..Self::default() };
            if let Some(below) = levels.last() {
                level.farthest = below.farthest.clone();
                for (from, to, third) in WAYS {
                    let onward = |to_third: &Length, to_target: &Length| {
                        let direct = sum(to_third, &below.direct[from][to]);
                        within(least([direct, sum(to_target, &below.around[from][to])]))
                    };
                    let towers = &below.between[from];
                    level.between[from][to] = onward(&towers[third], &towers[to]);
                    let far = onward(&below.farthest[third], &below.farthest[to]);
                    level.farthest[to] = greatest([&level.farthest[to], &far]);
                }
            }
            for (from, to, third) in WAYS {
                let between = &level.between;
                level.direct[from][to] = sum(&moves(&[from, to]), &between[third][to]);
                let there_and_back = sum(&between[to][from], &between[from][to]);
                level.around[from][to] = sum(&moves(&[from, third, to]), &there_and_back);
            }
            levels.push(level);
        }
        Ok(levels)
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
        let mut arrived = Cost::default();
        arrived[peg].clone_from(&cost[peg]);
        for (from, to, third) in WAYS.into_iter().filter(|way| way.0 == peg) {
            lower(&mut arrived[third], sum(&self.direct[from][to], &cost[to]));
            lower(&mut arrived[to], sum(&self.around[from][to], &cost[to]));
        }
        self.cost(&arrived)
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
pub(super) struct Tables {
    rules: Rules,
    levels: [Vec<Level>; 2],
}

impl Tables {
    /// Lengths above `most` are not told apart, which keeps the numbers small.
    pub(super) fn new(
        rules: &Rules,
        disks: usize,
        most: Option<&Count>,
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        let mut ladder = |rules: &Rules| Level::ladder(rules, disks, most, meter);
        Ok(Self { rules: rules.clone(), levels: [ladder(rules)?, ladder(&reversed(rules))?] })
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
            assert!(rules.is_connected());
            let limits = crate::Limits::new();
            let tables =
                Tables::new(&rules, crate::MAX_DISKS, None, &mut Meter::new(&limits)).unwrap();
            for disks in 1..=crate::MAX_DISKS {
                let bounds = WAYS.map(|way| tables.upper_bound(&tables.outline(disks, way)));
                assert_eq!(greatest(&bounds), tables.longest_transfer(disks), "{text}, {disks}");
                assert!(tables.longest_transfer(disks) > tables.longest_transfer(disks - 1));
            }
        }
    }
}
