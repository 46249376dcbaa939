//! The sequence of distinct puzzles that a seed gives, and what to say when it is too short.
//!
//! Puzzles are drawn, passing over repeats. Once the draws bring nothing new, all puzzles not yet
//! drawn are listed, sorted, and taken in a random order. Neither the count nor the excluded
//! puzzles have any part in that sequence. A budget decides only whether it ends in an error.

use std::collections::{BTreeMap, HashSet};

use super::random::Random;
use super::sampler::Sampler;
use crate::generate::excluded::{Excluded, has_room, make_room, no_room_to_exclude};
use crate::generate::request::{Effort, Pair, Request, Visit};
use crate::{Count, Error, Puzzle, Rules};

/// After this many draws in a row that bring nothing new, the rest is listed. It is part of what a
/// seed generates, and cannot change.
const STALL: u32 = 64;

/// How many new puzzles in a row may be excluded, beyond the number that were given. A few cores
/// can stand for nearly all that is ever drawn.
const MOST_PASSED_OVER: u64 = 1 << 16;

/// The most puzzles in one call, and the most disks in all of them together.
const MAX_COUNT: u64 = 10_000_000;
const MAX_TOTAL_DISKS: u64 = 500_000_000;

/// About what a puzzle takes until the call ends, besides its disks' pegs.
const BYTES_EACH: u64 = 400;

/// The steps of effort for counting the supply beforehand (for each puzzle, and in all), and for
/// listing it.
const COUNTING_EACH: u64 = 1 << 10;
const COUNTING: u64 = 1 << 24;
const LISTING: u64 = 1 << 28;

pub(super) struct Stream<'a> {
    pub(super) request: &'a Request<'a>,
    pub(super) sampler: &'a mut dyn Sampler,
    pub(super) excluded: &'a Excluded,
    pub(super) random: Random,
    pub(super) effort: Effort<'a>,
}

impl Stream<'_> {
    /// Hands over the first `count` puzzles that are not excluded.
    pub(super) fn take(
        mut self,
        count: u64,
        mut deliver: impl FnMut(Pair, Count),
    ) -> Result<(), Error> {
        self.check_supply(count)?;
        self.check_memory(count)?;
        // Growing a large set would leave the hook unheard for too long.
        let mut seen = HashSet::with_capacity(count as usize);
        let (mut misses, mut taken, mut passed_over) = (0, 0, 0);
        let cost = 16 + self.request.disks as u64;
        while taken < count && misses < STALL {
            self.effort.spend(cost)?;
            misses += 1;
            let Some((pair, distance)) = self.sampler.draw(&mut self.random, &mut self.effort)?
            else {
                continue;
            };
            debug_assert!(self.request.admits(&distance));
            if seen.len() as u64 >= count && !make_room(&mut seen, self.bytes(count - taken)) {
                return Err(no_room_to_exclude());
            }
            if seen.insert([&pair.start[..], &pair.goal].concat()) {
                misses = 0;
                if !self.excluded.contains(&pair) {
                    deliver(pair, distance);
                    (taken, passed_over) = (taken + 1, 0);
                } else if passed_over < self.excluded.count + MOST_PASSED_OVER {
                    passed_over += 1;
                } else {
                    return Err(self.nearly_all_excluded(taken, count));
                }
            }
        }
        if taken == count {
            return Ok(());
        }
        let mut rest = self.list(&seen)?.ok_or_else(|| self.given_up(taken, count))?;
        while taken < count {
            self.effort.spend(cost)?;
            let Some((pair, distance)) = self.random.take(&mut rest) else {
                return Err(self.too_few(taken));
            };
            if !self.excluded.contains(&pair) {
                deliver(pair, distance);
                taken += 1;
            }
        }
        Ok(())
    }

    fn max_count(&self) -> u64 {
        MAX_COUNT.min(MAX_TOTAL_DISKS / self.request.disks.max(1) as u64)
    }

    /// [`Sampler::census`], with the core of no moves if it is wanted.
    fn census(&mut self, budget: u64, visit: &mut Visit) -> Result<bool, Error> {
        let goal = self.request.goal.as_deref().unwrap_or_default();
        if self.request.least == 0 && !visit(&Pair::default().above(goal), &Count::ZERO) {
            return Ok(false);
        }
        self.sampler.census(budget, &mut self.effort, visit)
    }

    /// Refuses, before any is drawn, a count that is quickly seen to be too large.
    fn check_supply(&mut self, count: u64) -> Result<(), Error> {
        let Request { rules, disks, .. } = *self.request;
        if self.request.most.as_ref().is_some_and(|most| *most < self.request.least)
            || self.sampler.greatest().is_some_and(|greatest| greatest < self.request.least)
        {
            return Err(self.too_few(0));
        }
        self.check_shortest()?;
        let excluded = self.excluded;
        let mut supply = 0u64;
        let budget = count.saturating_mul(COUNTING_EACH).min(COUNTING);
        let counted = self.census(budget, &mut |core, _| {
            let all = (rules.pegs() as u64).saturating_pow((disks - core.start.len()) as u32);
            supply = supply.saturating_add(if excluded.contains(core) { 0 } else { all });
            supply < count
        })?;
        if counted {
            return Err(self.too_few(supply));
        }
        if count > self.max_count() {
            return Err(Error::limit(format!(
                "too many puzzles: one call makes at most {} of {disks} disk(s); ask for fewer, \
                 or use several seeds",
                self.max_count()
            )));
        }
        Ok(())
    }

    /// Refuses distances too short for the largest disk to reach a fixed goal.
    ///
    /// Take only the disks that end on its peg. Its last move leaves the others on neither of its
    /// two pegs. The moves after it, played backwards with those pegs swapped and then forwards,
    /// move a tower. So with that move they are more than half of a classic tower's solution.
    fn check_shortest(&self) -> Result<(), Error> {
        let Request { rules, all_disks: true, goal: Some(goal), most: Some(most), .. } =
            self.request
        else {
            return Ok(());
        };
        let height = goal.iter().filter(|&peg| Some(peg) == goal.last()).count();
        let tower = Puzzle::tower(height, Rules::classic(rules.pegs())?, 0, 1)?.solve()?;
        if most + most >= *tower.length() {
            return Ok(());
        }
        let (wanted, least) =
            (self.described(), Count::from_big(tower.length().to_big() / 2u8 + 1u8));
        let (none, basis) = match tower.proved_optimal() {
            true => ("there are 0 puzzles", ""),
            false => ("no puzzles are known", " by the best known way"),
        };
        Err(Error::invalid(format!(
            "{none} {wanted}: it and the disks that end on it take at least {least} moves{basis}; \
             ask for a longer distance, or let the largest disk stay"
        )))
    }

    /// About how much memory this many puzzles take.
    fn bytes(&self, count: u64) -> u64 {
        count * (BYTES_EACH + 4 * self.request.disks as u64)
    }

    /// Refuses a count that the system is known to have no room for.
    fn check_memory(&self, count: u64) -> Result<(), Error> {
        if has_room(self.bytes(count)) {
            return Ok(());
        }
        Err(Error::limit(format!(
            "{count} puzzles need about {} MiB of memory, which the system refuses: ask for fewer",
            self.bytes(count) >> 20
        )))
    }

    /// Every wanted puzzle not yet seen, sorted, unless there are too many.
    fn list(&mut self, seen: &HashSet<Vec<u8>>) -> Result<Option<Vec<(Pair, Count)>>, Error> {
        let (pegs, disks) = (self.request.rules.pegs() as u64, self.request.disks);
        let copies = |core: &Pair| pegs.saturating_pow((disks - core.start.len()) as u32);
        let (mut cores, mut supply, most) = (Vec::new(), 0u64, self.max_count());
        // Such a request is nearly always a mistake, which should not take long to point out.
        let budget = if self.sampler.out_of_reach().is_some() { COUNTING } else { LISTING };
        let listed = self.census(budget, &mut |core, distance| {
            cores.push((core.clone(), distance.clone()));
            supply = supply.saturating_add(copies(core));
            supply <= most
        })?;
        if !listed {
            return Ok(None);
        }
        // A tree rather than one long sort, so that the hook is heard meanwhile.
        let mut rest = BTreeMap::new();
        for (core, distance) in cores {
            for copy in 0..copies(&core) {
                self.effort.spend(16 + disks as u64 / 16)?;
                let peg = |digit| (copy / pegs.pow(digit as u32) % pegs) as u8;
                let pair = core.above(&(0..disks - core.start.len()).map(peg).collect::<Vec<_>>());
                if !seen.contains(&[&pair.start[..], &pair.goal].concat()) {
                    rest.insert(pair, distance.clone());
                }
            }
        }
        Ok(Some(rest.into_iter().collect()))
    }

    /// The wanted puzzles, in words that follow "puzzles".
    fn described(&self) -> String {
        let Request { rules, disks, all_disks, least, most, goal } = self.request;
        let distance = match most {
            None => String::new(),
            Some(most) if most <= least => format!(" at distance {most}"),
            Some(most) => format!(" at distance {least} to {most}"),
        };
        let moving = if *all_disks { " in which the largest disk moves" } else { "" };
        let goal = if goal.is_some() { " with this goal" } else { "" };
        format!("of {disks} disk(s) on {} pegs ({rules}){goal}{distance}{moving}", rules.pegs())
    }

    fn too_few(&self, supply: u64) -> Error {
        let wanted = self.described();
        let besides = if self.excluded.count > 0 { ", not counting those excluded" } else { "" };
        let greatest = self.sampler.greatest().filter(|greatest| *greatest < self.request.least);
        Error::invalid(match greatest {
            Some(greatest) => format!(
                "there are 0 puzzles {wanted}: the greatest distance is {greatest}; ask for a \
                 shorter distance, or for other disks or rules"
            ),
            None if supply == 0 => format!(
                "there are 0 puzzles {wanted}{besides}: ask for other distances, disks or rules"
            ),
            None => format!(
                "there are only {supply} puzzle(s) {wanted}{besides}, fewer than were asked \
                 for: lower the count, or ask for more disks or a wider range of distances"
            ),
        })
    }

    fn nearly_all_excluded(&self, taken: u64, count: u64) -> Error {
        Error::limit(format!(
            "gave up after finding {taken} of {count} puzzle(s) {}: nearly all that are drawn have \
             the solution of an excluded one; exclude fewer, or ask for longer distances",
            self.described()
        ))
    }

    fn given_up(&self, taken: u64, count: u64) -> Error {
        Error::limit(self.sampler.out_of_reach().unwrap_or_else(|| {
            format!(
                "gave up after finding {taken} of {count} puzzle(s) {}: any others are too rare to \
                 draw, and the states too many to list; ask for fewer, or for a wider range of \
                 distances",
                self.described()
            )
        }))
    }
}
