//! Where every disk is.

use std::fmt;

use crate::peg::{PegLetter, no_such_peg};
use crate::rules::check_pegs;
use crate::{Count, Error, MAX_DISKS, Rules};

/// Where every disk is. A state that exists is legal: no disk lies on a smaller one.
///
/// As text, the pegs go left to right with `/` between them, each stack bottom first. Also read:
/// `[[3,2,1],[],[]]`, `3 2 1||`, `A: 3 2 1; B: ; C:`, and `321//` up to nine disks.
///
/// ```
/// use hanoi_core::State;
///
/// let state: State = "[[3], [2, 1], []]".parse()?;
/// assert_eq!(state.to_string(), "3/2,1/");
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct State {
    pegs: u8,
    /// The peg of each disk, smallest first.
    positions: Vec<u8>,
}

/// Which disk comes first in a list that gives one peg for each disk.
///
/// Every such list is legal in both directions, so the order is never guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DiskOrder {
    /// The list begins with the largest disk.
    LargestFirst,
    /// The list begins with disk 1.
    SmallestFirst,
}

impl State {
    /// A state from one stack for each peg, each bottom first.
    ///
    /// # Errors
    ///
    /// The stacks do not hold each of the disks 1 to n once, a disk lies on a smaller one, or the
    /// number of pegs or disks is out of range.
    ///
    /// ```
    /// let state = hanoi_core::State::new(&[vec![3], vec![2, 1], vec![]])?;
    /// assert_eq!(state.to_string(), "3/2,1/");
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn new(stacks: &[impl AsRef<[u16]>]) -> Result<Self, Error> {
        let wide = |stack: &[u16]| stack.iter().map(|&disk| i64::from(disk)).collect();
        Self::from_numbers(&stacks.iter().map(|stack| wide(stack.as_ref())).collect::<Vec<_>>())
    }

    /// [`State::new`], where a user may have written any number for a disk.
    ///
    /// # Errors
    ///
    /// As for [`State::new`].
    pub fn from_numbers(stacks: &[Vec<i64>]) -> Result<Self, Error> {
        const NOWHERE: u8 = u8::MAX;
        let pegs = check_pegs(stacks.len())?;
        let disks = stacks.iter().map(Vec::len).sum();
        check_disks(disks)?;
        let mut positions = vec![NOWHERE; disks];
        for (peg, stack) in (0..).zip(stacks) {
            for &disk in stack {
                if disk < 1 {
                    return Err(Error::invalid(format!(
                        "there is no disk {disk}: disks count from 1, the smallest"
                    )));
                }
                match usize::try_from(disk - 1).ok().and_then(|i| positions.get_mut(i)) {
                    Some(position) if *position == NOWHERE => *position = peg,
                    Some(_) => return Err(Error::invalid(format!("disk {disk} appears twice"))),
                    None => {}
                }
            }
        }
        if let Some(missing) = positions.iter().position(|&peg| peg == NOWHERE) {
            return Err(Error::invalid(format!(
                "disk {} is missing: a state of {disks} disk(s) holds each of 1 to {disks} once",
                missing + 1
            )));
        }
        for (peg, stack) in (0..).zip(stacks) {
            if let Some(pair) = stack.windows(2).find(|pair| pair[0] < pair[1]) {
                let (peg, below, above) = (PegLetter(peg), pair[0], pair[1]);
                let hint = if stack.is_sorted() { ", and this one looks top first" } else { "" };
                return Err(Error::invalid(format!(
                    "on peg {peg}, disk {above} lies on the smaller disk {below}: \
                     a stack is written bottom first{hint}"
                )));
            }
        }
        Ok(Self { pegs, positions })
    }

    /// All the disks on one peg.
    ///
    /// # Errors
    ///
    /// The peg does not exist, or the number of pegs or disks is out of range.
    ///
    /// ```
    /// assert_eq!(hanoi_core::State::tower(3, 4, 1)?.to_string(), "/3,2,1//");
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn tower(disks: usize, pegs: usize, peg: u8) -> Result<Self, Error> {
        check_disks(disks)?;
        if peg >= check_pegs(pegs)? {
            return Err(no_such_peg(PegLetter(peg), pegs));
        }
        Ok(Self::from_positions(pegs, vec![peg; disks]))
    }

    /// A state from the peg of each disk, as a game holds its board.
    ///
    /// # Errors
    ///
    /// A peg does not exist, or the number of pegs or disks is out of range.
    ///
    /// ```
    /// use hanoi_core::{DiskOrder, State};
    ///
    /// assert_eq!(State::from_pegs(&[1, 1, 0], DiskOrder::SmallestFirst, 3)?.to_string(), "3/2,1/");
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn from_pegs(positions: &[u8], order: DiskOrder, pegs: usize) -> Result<Self, Error> {
        check_disks(positions.len())?;
        let count = check_pegs(pegs)?;
        if let Some(&peg) = positions.iter().find(|&&peg| peg >= count) {
            return Err(no_such_peg(PegLetter(peg), pegs));
        }
        let mut positions = positions.to_vec();
        if order == DiskOrder::LargestFirst {
            positions.reverse();
        }
        Ok(Self::from_positions(pegs, positions))
    }

    /// For positions that are known to be in range.
    pub(crate) fn from_positions(pegs: usize, positions: Vec<u8>) -> Self {
        Self { pegs: pegs as u8, positions }
    }

    /// The number of disks.
    pub fn disks(&self) -> usize {
        self.positions.len()
    }

    /// The number of pegs.
    pub fn pegs(&self) -> usize {
        self.pegs.into()
    }

    /// The peg of each disk, smallest first.
    ///
    /// ```
    /// assert_eq!("3/2,1/".parse::<hanoi_core::State>()?.positions(), [1, 1, 0]);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn positions(&self) -> &[u8] {
        &self.positions
    }

    /// The disks on each peg, bottom first.
    pub fn stacks(&self) -> Vec<Vec<u16>> {
        let mut stacks = vec![Vec::new(); self.pegs()];
        for (index, &peg) in self.positions.iter().enumerate().rev() {
            stacks[usize::from(peg)].push(index as u16 + 1);
        }
        stacks
    }

    /// The peg of each disk, in this order: the inverse of [`State::from_pegs`].
    ///
    /// ```
    /// use hanoi_core::{DiskOrder, State};
    ///
    /// assert_eq!("3/2,1/".parse::<State>()?.to_pegs(DiskOrder::LargestFirst), [0, 1, 1]);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn to_pegs(&self, order: DiskOrder) -> Vec<u8> {
        match order {
            DiskOrder::SmallestFirst => self.positions.clone(),
            DiskOrder::LargestFirst => self.positions.iter().rev().copied().collect(),
        }
    }

    /// The state's number: the sum over the disks of `peg * pegs.pow(disk - 1)`.
    ///
    /// ```
    /// assert_eq!("3/2,1/".parse::<hanoi_core::State>()?.index(), 4);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn index(&self) -> Count {
        Count::from_digits(&self.positions, self.pegs)
    }

    /// The state with this [`index`](State::index).
    ///
    /// # Errors
    ///
    /// There are not so many states, or the number of pegs or disks is out of range.
    ///
    /// ```
    /// assert_eq!(hanoi_core::State::from_index(4, 3, 3)?.to_string(), "3/2,1/");
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn from_index(index: impl Into<Count>, disks: usize, pegs: usize) -> Result<Self, Error> {
        check_disks(disks)?;
        let positions = index.into().digits(check_pegs(pegs)?, disks).ok_or_else(|| {
            Error::invalid(format!("the index is too large: for {disks} disk(s) on {pegs} pegs it is below {pegs}^{disks}"))
        })?;
        Ok(Self::from_positions(pegs, positions))
    }

    /// Refuses a state that is not of the same puzzle as `goal`.
    pub(crate) fn check_like(&self, goal: &Self) -> Result<(), Error> {
        if (self.pegs, self.disks()) == (goal.pegs, goal.disks()) {
            return Ok(());
        }
        let size = |state: &Self| format!("{} disk(s) on {} pegs", state.disks(), state.pegs);
        Err(Error::invalid(format!(
            "the state has {}, but the puzzle has {}",
            size(self),
            size(goal)
        )))
    }

    /// Refuses rules for another number of pegs; `role` is what the message calls this state.
    pub(crate) fn check_rules(&self, rules: &Rules, role: &str) -> Result<(), Error> {
        if self.pegs() == rules.pegs() {
            return Ok(());
        }
        Err(Error::invalid(format!(
            "the {role} has {} pegs, but the rules are for {}",
            self.pegs,
            rules.pegs()
        )))
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "State({self})")
    }
}

/// The peg that holds all these disks, if there are some and one peg does.
pub(crate) fn tower_peg(positions: &[u8]) -> Option<u8> {
    let (&first, rest) = positions.split_first()?;
    rest.iter().all(|&peg| peg == first).then_some(first)
}

/// How many disks there are up to the largest that is not where it must end.
///
/// The larger ones are *settled*, and never move in a shortest solution: strike their moves out of
/// any solution, and what remains is a shorter one.
#[inline]
pub(crate) fn unsettled(start: &[u8], goal: &[u8]) -> usize {
    start.iter().zip(goal).rposition(|(a, b)| a != b).map_or(0, |index| index + 1)
}

pub(crate) fn check_disks(disks: usize) -> Result<(), Error> {
    if disks > MAX_DISKS {
        return Err(Error::limit(format!("too many disks: the limit is {MAX_DISKS}")));
    }
    Ok(())
}
