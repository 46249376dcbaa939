//! Distinct, solvable puzzles of a chosen difficulty.
//!
//! What a seed generates is decided in `sampling`. `measure` and `census` only supply it with facts.

mod census;
mod excluded;
mod measure;
mod request;
mod sampling;

use std::fmt;

use self::excluded::Excluded;
use self::request::{Pair, Request};
use crate::state::check_disks;
use crate::{Count, Error, Limits, Placement, Puzzle, Rules, State};

/// Makes distinct, solvable puzzles, at an exact distance or within a range.
///
/// The same options and seed give the same puzzles on every platform and in every release. They
/// are the beginning of one fixed sequence: a larger count only adds puzzles, and excluding some
/// only passes over them.
///
/// ```
/// use hanoi_core::{Generator, Rules};
///
/// let generator = Generator::new(30, Rules::cyclic(3)?).distance(100).seed(7);
/// let train = generator.generate(200)?;
/// assert_eq!(train[0].puzzle.distance()?, 100);
///
/// let test = generator.exclude(train.iter().map(|made| &made.puzzle)).generate(50)?;
/// assert!(test.iter().all(|made| !train.contains(made)));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Generator {
    disks: usize,
    rules: Rules,
    distance: Option<(Count, Count)>,
    all_disks: bool,
    goal: Option<Placement>,
    seed: u64,
    excluded: Excluded,
}

/// A puzzle that a [`Generator`] made.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its distance, which on four or more pegs would take a search to find again.
    pub distance: Count,
}

impl Generator {
    /// A generator of puzzles at any distance but 0, with seed 0.
    pub fn new(disks: usize, rules: Rules) -> Self {
        Self {
            disks,
            rules,
            distance: None,
            all_disks: false,
            goal: None,
            seed: 0,
            excluded: Excluded::default(),
        }
    }

    /// Asks for exactly this distance.
    pub fn distance(self, distance: impl Into<Count>) -> Self {
        let distance = distance.into();
        self.distance_between(distance.clone(), distance)
    }

    /// Asks for distances from `least` to `most`, both included. Each that exists is about equally
    /// likely, for as long as it has puzzles left.
    ///
    /// ```
    /// let generator = hanoi_core::Generator::new(8, Default::default()).distance_between(10, 20);
    /// assert!(generator.generate(50)?.iter().all(|made| made.distance >= 10 && made.distance <= 20));
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn distance_between(mut self, least: impl Into<Count>, most: impl Into<Count>) -> Self {
        self.distance = Some((least.into(), most.into()));
        self
    }

    /// If true, asks only for puzzles whose largest disk must move.
    ///
    /// ```
    /// let generator = hanoi_core::Generator::new(20, Default::default()).distance(9);
    /// let puzzle = &generator.all_disks(true).generate(1)?[0].puzzle;
    /// assert_ne!(puzzle.start().positions()[19], puzzle.goal().positions()[19]);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn all_disks(mut self, all_disks: bool) -> Self {
        self.all_disks = all_disks;
        self
    }

    /// Gives every puzzle this goal: a peg, for the tower on it, or a state.
    ///
    /// ```
    /// let generator = hanoi_core::Generator::new(8, Default::default()).distance(15).goal("B");
    /// assert_eq!(generator.generate(1)?[0].puzzle.goal().to_string(), "/8,7,6,5,4,3,2,1/");
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn goal(mut self, goal: impl Into<Placement>) -> Self {
        self.goal = Some(goal.into());
        self
    }

    /// Sets the seed.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// Leaves out these puzzles, and all that differ from one only in large disks that stay put,
    /// since they have its very solution. Puzzles with other rules leave out nothing.
    pub fn exclude(
        mut self,
        puzzles: impl IntoIterator<Item: std::borrow::Borrow<Puzzle>>,
    ) -> Self {
        for puzzle in puzzles {
            let puzzle: &Puzzle = std::borrow::Borrow::borrow(&puzzle);
            if *puzzle.rules() == self.rules {
                let [start, goal] = [puzzle.start(), puzzle.goal()].map(|s| s.positions().to_vec());
                self.excluded.insert(&Pair { start, goal });
            }
        }
        self
    }

    /// Makes exactly `count` distinct puzzles.
    ///
    /// # Errors
    ///
    /// - [`InvalidPuzzle`](crate::ErrorKind::InvalidPuzzle): the goal is not one of these disks and
    ///   pegs, the range is empty, or fewer puzzles exist.
    ///   The message says how many do, or what the greatest distance is.
    /// - [`LimitExceeded`](crate::ErrorKind::LimitExceeded): too many disks; more than 10 million
    ///   puzzles, or 500 million disks in all; a search needs more memory than it may use; or the
    ///   puzzles are too rare to draw and too many to list; or the system refuses the memory.
    ///
    /// ```
    /// let generator = hanoi_core::Generator::new(1, Default::default());
    /// assert_eq!(generator.generate(6)?.len(), 6);
    /// assert!(generator.generate(7).unwrap_err().to_string().contains("only 6"));
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn generate(&self, count: usize) -> Result<Vec<Generated>, Error> {
        self.generate_with(count, &Limits::new())
    }

    /// [`Generator::generate`] under the caller's limits, whose hook is heard on three pegs too.
    /// The limits decide whether the puzzles come, never which.
    ///
    /// # Errors
    ///
    /// As for `generate`, or the hook cancelled the work.
    pub fn generate_with(&self, count: usize, limits: &Limits) -> Result<Vec<Generated>, Error> {
        let mut all = Vec::new();
        self.generate_each(count, limits, |made| all.push(made))?;
        Ok(all)
    }

    /// Hands over each puzzle as it is made, for fronts that show progress. After an error, those
    /// handed over are too few and must be dropped.
    ///
    /// # Errors
    ///
    /// As for [`Self::generate_with`].
    pub fn generate_each(
        &self,
        count: usize,
        limits: &Limits,
        mut deliver: impl FnMut(Generated),
    ) -> Result<(), Error> {
        let request = &self.request()?;
        if self.excluded.is_incomplete {
            return Err(excluded::no_room_to_exclude());
        }
        if count == 0 {
            return Ok(());
        }
        let (count, excluded) = (count as u64, &self.excluded);
        sampling::sample(
            request,
            self.seed,
            count,
            excluded,
            limits,
            |Pair { start, goal }, distance| {
                let [start, goal] =
                    [start, goal].map(|end| State::from_positions(self.rules.pegs(), end));
                let puzzle = Puzzle::new(self.rules.clone(), start, goal);
                deliver(Generated { puzzle: puzzle.expect("both ends suit the rules"), distance });
            },
        )
    }

    fn request(&self) -> Result<Request<'_>, Error> {
        check_disks(self.disks)?;
        let (least, most) = match self.distance.clone() {
            None => (Count::from(1), None),
            Some((least, most)) if least > most => {
                return Err(Error::invalid(format!(
                    "no distance is at least {least} and at most {most}: give the least first"
                )));
            }
            Some((least, most)) => (least.max(Count::from(u64::from(self.all_disks))), Some(most)),
        };
        let sized = Puzzle::builder().disks(self.disks).rules(self.rules.clone());
        let with_goal = self.goal.clone().map(|goal| sized.goal(goal).build()).transpose()?;
        Ok(Request {
            goal: with_goal.map(|puzzle| puzzle.goal().positions().to_vec()),
            rules: &self.rules,
            disks: self.disks,
            all_disks: self.all_disks,
            least,
            most,
        })
    }
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator")
            .field("disks", &self.disks)
            .field("rules", &self.rules)
            .field("distance", &self.distance)
            .field("all_disks", &self.all_disks)
            .field("goal", &self.goal)
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}
