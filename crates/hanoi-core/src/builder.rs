//! A puzzle from what a user typed: the defaults, and how one option follows from another.

use crate::error::{Setting, quote};
use crate::notation::{PegResolver, is_day_number, names_one_peg, shows_stacks};
use crate::peg::PegLetter;
use crate::rules::check_pegs;
use crate::state::{check_disks, tower_peg};
use crate::{DictValue, DiskOrder, Error, Names, PegBase, Puzzle, Rules, State};

/// A start or a goal, as a user gives it.
///
/// ```
/// use hanoi_core::{Placement, Puzzle};
///
/// let by_number = Puzzle::builder().disks(3).goal(Placement::Peg(1)).build()?;
/// assert_eq!(by_number, Puzzle::builder().disks(3).goal("middle").build()?);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Placement {
    /// The whole tower on this peg, counted from 0.
    Peg(i64),
    /// A peg (`B`, `middle`), a state (`3/2,1/`), or, given a disk order, a peg for each disk
    /// (`CBB`).
    Text(String),
    /// This state.
    State(State),
}

impl From<&str> for Placement {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Placement {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<State> for Placement {
    fn from(state: State) -> Self {
        Self::State(state)
    }
}

#[derive(Clone, Debug)]
enum GivenRules {
    Text(String),
    Made(Rules),
}

/// Makes a [`Puzzle`] from options that may be text or left out.
///
/// The default is the classic puzzle, with a tower from the first peg to the last. The number of
/// pegs is the one given, else that of the stacks, else up to the last peg that the rules name, and
/// at least 3. The number of disks may be left out when a state gives it.
///
/// ```
/// use hanoi_core::{DiskOrder, PegBase, Puzzle};
///
/// let puzzle = Puzzle::builder().disks(3).pegs(4).rules_text("adjacent").build()?;
/// assert_eq!(puzzle.distance()?, 19);
///
/// let puzzle = Puzzle::builder()
///     .start("CBB")
///     .disk_order(DiskOrder::LargestFirst)
///     .goal("1")
///     .peg_base(PegBase::One)
///     .build()?;
/// assert_eq!(puzzle.start().to_string(), "/2,1/3");
/// assert_eq!(puzzle.goal().to_string(), "3,2,1//");
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct PuzzleBuilder {
    disks: Option<usize>,
    pegs: Option<usize>,
    rules: Option<GivenRules>,
    start: Option<Placement>,
    goal: Option<Placement>,
    peg_base: Option<PegBase>,
    disk_order: Option<DiskOrder>,
    names: Option<Names>,
}

/// A start or a goal, read as far as it can be before the number of disks is known.
enum End {
    Tower(u8),
    State(State),
}

impl PuzzleBuilder {
    /// Sets the number of disks.
    pub fn disks(mut self, disks: usize) -> Self {
        self.disks = Some(disks);
        self
    }

    /// Sets the number of pegs.
    pub fn pegs(mut self, pegs: usize) -> Self {
        self.pegs = Some(pegs);
        self
    }

    /// Sets the rules, and with them the number of pegs.
    pub fn rules(mut self, rules: Rules) -> Self {
        self.rules = Some(GivenRules::Made(rules));
        self
    }

    /// Sets the rules as text, to be read once the number of pegs is known. See [`Rules::parse`].
    pub fn rules_text(mut self, text: impl Into<String>) -> Self {
        self.rules = Some(GivenRules::Text(text.into()));
        self
    }

    /// Sets the start.
    pub fn start(mut self, start: impl Into<Placement>) -> Self {
        self.start = Some(start.into());
        self
    }

    /// Sets the goal.
    pub fn goal(mut self, goal: impl Into<Placement>) -> Self {
        self.goal = Some(goal.into());
        self
    }

    /// Lets text give a peg as a number, counted from this base.
    pub fn peg_base(mut self, base: PegBase) -> Self {
        self.peg_base = Some(base);
        self
    }

    /// Lets text give a peg for each disk, in this order.
    pub fn disk_order(mut self, order: DiskOrder) -> Self {
        self.disk_order = Some(order);
        self
    }

    /// Lets text give a peg by the user's own name for it. A name that is also another peg's
    /// letter is refused.
    pub fn names(mut self, names: Names) -> Self {
        self.names = Some(names);
        self
    }

    /// The peg base, if one was set.
    pub fn given_peg_base(&self) -> Option<PegBase> {
        self.peg_base
    }

    /// The disk order, if one was set.
    pub fn given_disk_order(&self) -> Option<DiskOrder> {
        self.disk_order
    }

    /// The names of the pegs, if they were set.
    pub fn given_names(&self) -> Option<&Names> {
        self.names.as_ref()
    }

    /// Makes the puzzle.
    ///
    /// # Errors
    ///
    /// An option cannot be read, two disagree, nothing gives the number of disks, the start is the
    /// tower on the last peg and no goal is given, or there are too many disks or pegs.
    pub fn build(&self) -> Result<Puzzle, Error> {
        let (rules, start, goal) = self.resolve()?;
        let pegs = rules.pegs();
        let last = pegs as u8 - 1;
        let on_last = match &start {
            End::Tower(peg) => *peg == last,
            End::State(state) => tower_peg(state.positions()) == Some(last),
        };
        if on_last && goal.is_none() {
            return Err(Error::invalid(format!(
                "the start is the tower on the last peg, {}, which is the default goal: give a goal",
                PegLetter(last)
            )));
        }
        let goal = goal.unwrap_or(End::Tower(last));
        let disks = self.count_disks(&start, &goal)?;
        Puzzle::new(rules, start.into_state(disks, pegs)?, goal.into_state(disks, pegs)?)
    }

    /// Makes the puzzle, and reads one of its states, which is given as a start is. That state
    /// gives the numbers of disks and pegs, unless they are set.
    ///
    /// # Errors
    ///
    /// As for [`build`](Self::build), or the state cannot be read or is not one of the puzzle's.
    pub fn build_around(&self, state: impl Into<DictValue>) -> Result<(Puzzle, State), Error> {
        let given = state.into().placement(self).map_err(about("state"))?;
        let shown = match stacks(Some(&given)).map_err(about("state"))? {
            Some(state) => End::State(state),
            None => self.pegs_of(&given, self.resolve()?.0.pegs()).map_err(about("state"))?,
        };
        let mut sized = self.clone();
        if let End::State(state) = shown {
            sized.disks.get_or_insert(state.disks());
            sized.pegs.get_or_insert(state.pegs());
        }
        let puzzle = sized.build()?;
        let state = self.state_of(&puzzle, &given)?;
        Ok((puzzle, state))
    }

    /// A state of the puzzle, read with this builder's peg base, disk order and names.
    pub(crate) fn state_of(&self, puzzle: &Puzzle, given: &Placement) -> Result<State, Error> {
        let (disks, pegs) = (puzzle.disks(), puzzle.rules().pegs());
        let state = match stacks(Some(given)).map_err(about("state"))? {
            Some(state) => state,
            None => self.pegs_of(given, pegs).map_err(about("state"))?.into_state(disks, pegs)?,
        };
        state.check_like(puzzle.goal()).map(|()| state)
    }

    /// The rules and the start alone, where a goal plays no part.
    ///
    /// # Errors
    ///
    /// As for [`build`](Self::build).
    pub fn build_start(&self) -> Result<(Rules, State), Error> {
        let (rules, start, goal) = self.resolve()?;
        let disks = self.count_disks(&start, &goal.unwrap_or(End::Tower(0)))?;
        let start = start.into_state(disks, rules.pegs())?;
        Ok((rules, start))
    }

    fn resolve(&self) -> Result<(Rules, End, Option<End>), Error> {
        self.disks.map(check_disks).transpose()?;
        self.pegs.map(check_pegs).transpose()?;
        let start = stacks(self.start.as_ref()).map_err(about("start"))?;
        let goal = stacks(self.goal.as_ref()).map_err(about("goal"))?;
        let rules = match &self.rules {
            Some(GivenRules::Made(rules)) => rules.clone(),
            given => {
                let pegs = self.pegs.or(start.as_ref().or(goal.as_ref()).map(State::pegs));
                match given {
                    Some(GivenRules::Text(text)) => Rules::parse(text, pegs)?,
                    _ => Rules::classic(pegs.unwrap_or(3))?,
                }
            }
        };
        if let Some(pegs) = self.pegs.filter(|&pegs| pegs != rules.pegs()) {
            let own = rules.pegs();
            return Err(Error::invalid(format!("the rules are for {own} pegs, not {pegs}")));
        }
        let end = |given: Option<&Placement>, state: Option<State>, role| match (given, state) {
            (_, Some(state)) => state.check_rules(&rules, role).map(|()| Some(End::State(state))),
            (Some(given), None) => self.pegs_of(given, rules.pegs()).map(Some).map_err(about(role)),
            (None, None) => Ok(None),
        };
        let start = end(self.start.as_ref(), start, "start")?.unwrap_or(End::Tower(0));
        let goal = end(self.goal.as_ref(), goal, "goal")?;
        Ok((rules, start, goal))
    }

    /// Reads a placement that is one peg, or a peg for each disk.
    fn pegs_of(&self, given: &Placement, pegs: usize) -> Result<End, Error> {
        let text = match given {
            Placement::State(state) => return Ok(End::State(state.clone())),
            Placement::Peg(peg) => {
                return PegResolver::new(pegs, None, None)?.number(*peg).map(End::Tower);
            }
            Placement::Text(text) => text.trim(),
        };
        // Under a disk order, `01` is two disks and not peg 1.
        let digit_run = text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_digit());
        let named = self.names.as_ref().and_then(|names| names.find(text));
        let named = named.filter(|&peg| usize::from(peg) < pegs);
        if let (Some(order), None) = (self.disk_order, named)
            && (digit_run || !names_one_peg(text))
        {
            let positions = PegResolver::new(pegs, self.peg_base, None)?.positions(text)?;
            return State::from_pegs(&positions, order, pegs).map(End::State);
        }
        match (PegResolver::new(pegs, self.peg_base, None)?.text(text), named) {
            (Ok(peg), Some(named)) if peg != named => Err(Error::invalid(format!(
                "{} could be peg {} or, by your names, peg {}: give a state, such as 3,2,1//",
                quote(text),
                PegLetter(peg),
                PegLetter(named)
            ))),
            (_, Some(peg)) | (Ok(peg), None) => Ok(End::Tower(peg)),
            (Err(_), None) if is_day_number(text) => text.parse().map(End::State),
            (Err(error), None) if names_one_peg(text) => Err(error),
            _ if !text.is_empty()
                && PegResolver::new(pegs, None, None)?.positions(text).is_ok() =>
            {
                Err(Error::invalid(format!(
                    "{} gives a peg for each disk, which reads legally in both directions: give \
                     a disk order of largest-first or smallest-first",
                    quote(text)
                ))
                .advising(Setting::DiskOrder))
            }
            _ => Err(Error::invalid(format!(
                "{} is neither a peg, such as A or left, nor a state, such as 3,2,1//",
                quote(text)
            ))),
        }
    }

    fn count_disks(&self, start: &End, goal: &End) -> Result<usize, Error> {
        let mut disks = self.disks;
        for (end, role) in [(start, "start"), (goal, "goal")] {
            let End::State(state) = end else { continue };
            if let Some(given) = self.disks.filter(|&given| given != state.disks()) {
                let own = state.disks();
                return Err(Error::invalid(format!("the {role} has {own} disk(s), not {given}")));
            }
            disks = disks.or(Some(state.disks()));
        }
        // Under a disk order, a lone letter is also the whole list for one disk.
        let one_letter = |given: &Option<Placement>| matches!(given, Some(Placement::Text(text)) if text.trim().len() == 1);
        let one_disk = self.disk_order.is_some() && one_letter(&self.start);
        disks.or(one_disk.then_some(1)).ok_or_else(|| {
            Error::invalid("give the number of disks, or a start or goal that shows them all")
        })
    }
}

impl Puzzle {
    /// A state of this puzzle, given as a start is.
    ///
    /// # Errors
    ///
    /// The state cannot be read, or has other pegs or disks than the puzzle.
    pub fn state_from(&self, given: &Placement) -> Result<State, Error> {
        Self::builder().state_of(self, given)
    }
}

impl End {
    fn into_state(self, disks: usize, pegs: usize) -> Result<State, Error> {
        match self {
            Self::Tower(peg) => State::tower(disks, pegs, peg),
            Self::State(state) => Ok(state),
        }
    }
}

/// The state, if the placement is one that shows its own pegs.
fn stacks(given: Option<&Placement>) -> Result<Option<State>, Error> {
    match given {
        Some(Placement::State(state)) => Ok(Some(state.clone())),
        Some(Placement::Text(text)) if shows_stacks(text) => text.parse().map(Some),
        _ => Ok(None),
    }
}

fn about(role: &'static str) -> impl Fn(Error) -> Error {
    move |error| error.about(role)
}
