//! Rules, a start and a goal.

use crate::solver::Task;
use crate::{Count, Error, Limits, Move, Oracle, PuzzleBuilder, Rules, Solution, State};

/// Rules, a start and a goal.
///
/// On three pegs every question is answered without search, at any size. So are towers under
/// classic rules on four. Other puzzles are searched; each method that may search has a twin,
/// ending in `_with`, that takes [`Limits`].
///
/// ```
/// use hanoi_core::{Puzzle, Rules};
///
/// let puzzle = Puzzle::tower(20, Rules::adjacent(3)?, 0, 2)?;
/// assert_eq!(puzzle.distance()?, 3u64.pow(20) - 1);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    rules: Rules,
    start: State,
    goal: State,
}

impl Puzzle {
    /// A puzzle between any two states. Its goal may be out of reach.
    ///
    /// # Errors
    ///
    /// The three do not agree on the number of pegs, or the states on the number of disks.
    ///
    /// ```
    /// use hanoi_core::{Puzzle, Rules};
    ///
    /// let puzzle = Puzzle::new(Rules::default(), "3/2,1/".parse()?, "2,1/3/".parse()?)?;
    /// assert_eq!(puzzle.distance()?, 5);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn new(rules: Rules, start: State, goal: State) -> Result<Self, Error> {
        start.check_rules(&rules, "start")?;
        goal.check_rules(&rules, "goal")?;
        if start.disks() != goal.disks() {
            return Err(Error::invalid(format!(
                "the start has {} disk(s), but the goal has {}",
                start.disks(),
                goal.disks()
            )));
        }
        Ok(Self { rules, start, goal })
    }

    /// The puzzle of moving a whole tower from one peg to another.
    ///
    /// # Errors
    ///
    /// A peg does not exist, or there are more than 4,096 disks.
    ///
    /// ```
    /// use hanoi_core::{Puzzle, Rules};
    ///
    /// assert_eq!(Puzzle::tower(3, Rules::default(), 0, 2)?.goal().to_string(), "//3,2,1");
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn tower(disks: usize, rules: Rules, source: u8, target: u8) -> Result<Self, Error> {
        let start = State::tower(disks, rules.pegs(), source)?;
        let goal = State::tower(disks, rules.pegs(), target)?;
        Ok(Self { rules, start, goal })
    }

    /// Begins a puzzle from what a user typed, with defaults for whatever was left out.
    pub fn builder() -> PuzzleBuilder {
        PuzzleBuilder::default()
    }

    /// The same rules and goal from another start: a game's board as it stands now.
    ///
    /// # Errors
    ///
    /// The state has another number of pegs or disks.
    ///
    /// ```
    /// use hanoi_core::{Puzzle, Rules};
    ///
    /// let puzzle = Puzzle::tower(3, Rules::default(), 0, 2)?;
    /// assert_eq!(puzzle.with_start("1//3,2".parse()?)?.distance()?, 1);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn with_start(&self, start: State) -> Result<Self, Error> {
        start.check_like(&self.goal)?;
        Ok(Self { rules: self.rules.clone(), start, goal: self.goal.clone() })
    }

    /// The number of disks.
    pub fn disks(&self) -> usize {
        self.start.disks()
    }

    /// The pegs and the allowed moves.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Where the disks begin.
    pub fn start(&self) -> &State {
        &self.start
    }

    /// Where the disks must end.
    pub fn goal(&self) -> &State {
        &self.goal
    }

    /// The fewest moves from the start to the goal, exactly.
    ///
    /// # Errors
    ///
    /// The goal cannot be reached, or a search needs more memory than it may use.
    ///
    /// ```
    /// use hanoi_core::{Puzzle, Rules};
    ///
    /// assert_eq!(Puzzle::tower(64, Rules::default(), 0, 2)?.distance()?, u64::MAX);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn distance(&self) -> Result<Count, Error> {
        self.distance_with(&Limits::new())
    }

    /// [`Puzzle::distance`] under the caller's limits.
    ///
    /// # Errors
    ///
    /// As for `distance`, or the hook cancelled the search.
    pub fn distance_with(&self, limits: &Limits) -> Result<Count, Error> {
        self.task().distance(limits)
    }

    /// Every move that begins a shortest way to the goal, sorted; none at the goal. For a state
    /// other than the start, use [`Puzzle::with_start`].
    ///
    /// # Errors
    ///
    /// As for [`Puzzle::distance`].
    ///
    /// ```
    /// use hanoi_core::{Move, Puzzle, Rules};
    ///
    /// let hints = Puzzle::tower(3, Rules::default(), 0, 2)?.hints()?;
    /// assert_eq!(hints, [Move { disk: 1, source: 0, target: 2 }]);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn hints(&self) -> Result<Vec<Move>, Error> {
        self.hints_with(&Limits::new())
    }

    /// [`Puzzle::hints`] under the caller's limits.
    ///
    /// # Errors
    ///
    /// As for [`Puzzle::distance_with`].
    pub fn hints_with(&self, limits: &Limits) -> Result<Vec<Move>, Error> {
        self.task().hints(limits)
    }

    /// How many shortest solutions there are; 1 if the start is the goal. On four or more pegs it
    /// always takes a search.
    ///
    /// # Errors
    ///
    /// As for [`Puzzle::distance`].
    ///
    /// ```
    /// use hanoi_core::{Puzzle, Rules};
    ///
    /// assert_eq!(Puzzle::tower(4, Rules::classic(4)?, 0, 3)?.count_shortest()?, 22);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn count_shortest(&self) -> Result<Count, Error> {
        self.count_shortest_with(&Limits::new())
    }

    /// [`Puzzle::count_shortest`] under the caller's limits.
    ///
    /// # Errors
    ///
    /// As for [`Puzzle::distance_with`].
    pub fn count_shortest_with(&self, limits: &Limits) -> Result<Count, Error> {
        self.task().count(limits)
    }

    /// A shortest solution; or, for towers on five or more classic pegs, the best known, which says
    /// so through [`Solution::proved_optimal`].
    ///
    /// # Errors
    ///
    /// As for [`Puzzle::distance`].
    ///
    /// ```
    /// use hanoi_core::{Puzzle, Rules};
    ///
    /// assert_eq!(Puzzle::tower(3, Rules::default(), 0, 2)?.solve()?.moves().count(), 7);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn solve(&self) -> Result<Solution, Error> {
        self.solve_with(&Limits::new())
    }

    /// [`Puzzle::solve`] under the caller's limits.
    ///
    /// # Errors
    ///
    /// As for [`Puzzle::distance_with`].
    pub fn solve_with(&self, limits: &Limits) -> Result<Solution, Error> {
        self.best_known().map_or_else(|| self.prove_with(limits), Ok)
    }

    /// What [`Puzzle::solve`] gives, if that is only the best known. It never searches.
    pub fn best_known(&self) -> Option<Solution> {
        Some(Solution::new(self.clone(), self.task().best_known(self.disks())?, false))
    }

    /// A solution that is proved shortest. It searches where [`Puzzle::solve`] would give only the
    /// best known.
    ///
    /// # Errors
    ///
    /// As for [`Puzzle::distance`].
    ///
    /// ```
    /// use hanoi_core::{Puzzle, Rules};
    ///
    /// let puzzle = Puzzle::tower(6, Rules::classic(5)?, 0, 4)?;
    /// assert!(!puzzle.solve()?.proved_optimal());
    /// assert!(puzzle.prove()?.proved_optimal());
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn prove(&self) -> Result<Solution, Error> {
        self.prove_with(&Limits::new())
    }

    /// [`Puzzle::prove`] under the caller's limits.
    ///
    /// # Errors
    ///
    /// As for [`Puzzle::distance_with`].
    ///
    /// ```
    /// use hanoi_core::{Limits, Puzzle, Rules};
    ///
    /// let puzzle = Puzzle::tower(60, Rules::classic(5)?, 0, 4)?;
    /// assert!(puzzle.prove_with(&Limits::new().max_memory(1 << 20)).is_err());
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn prove_with(&self, limits: &Limits) -> Result<Solution, Error> {
        Ok(Solution::new(self.clone(), self.task().shortest(limits)?, true))
    }

    pub(crate) fn task(&self) -> Task<'_> {
        Task::new(&self.rules, self.start.positions(), self.goal.positions())
    }
}

impl Oracle {
    /// An oracle for the puzzle's rules and goal.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::for_goal(puzzle.rules(), puzzle.goal())
    }
}
