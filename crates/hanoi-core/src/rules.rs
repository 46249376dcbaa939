//! The pegs, and the moves allowed between them.

use std::fmt;

use crate::peg::{PegLetter, PegSet, no_such_peg};
use crate::{Error, MAX_PEGS};

/// The number of pegs, and the ordered pairs of pegs between which a disk may move.
///
/// Rules compare by what they allow, however they were written. The default is the classic puzzle
/// on three pegs. As text they are a name or a list of moves, which leaves out the number of pegs:
/// [`Rules::parse`] takes both.
///
/// ```
/// use hanoi_core::Rules;
///
/// let rules: Rules = "A->B, B->C, C->A".parse()?;
/// assert_eq!(rules, Rules::cyclic(3)?);
/// assert_eq!(rules.to_string(), "cyclic");
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rules {
    pegs: u8,
    /// By source.
    targets: [PegSet; MAX_PEGS],
}

impl Rules {
    /// Rules that allow exactly these `(source, target)` moves.
    ///
    /// # Errors
    ///
    /// Fewer than 3 pegs or more than 26, a peg that does not exist, or a move from a peg to itself.
    ///
    /// ```
    /// let rules = hanoi_core::Rules::new(3, [(0, 1), (1, 0), (1, 2), (2, 1)])?;
    /// assert_eq!(rules.to_string(), "adjacent");
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    #[inline]
    pub fn new(pegs: usize, arcs: impl IntoIterator<Item = (u8, u8)>) -> Result<Self, Error> {
        let mut rules = Self { pegs: check_pegs(pegs)?, targets: [0; MAX_PEGS] };
        for (source, target) in arcs {
            if source.max(target) >= rules.pegs {
                return Err(no_such_peg(PegLetter(source.max(target)), pegs));
            }
            if source == target {
                let peg = PegLetter(source);
                return Err(Error::invalid(format!(
                    "the rules allow a move from {peg} to {peg}: a move needs two different pegs"
                )));
            }
            rules.targets[usize::from(source)] |= 1 << target;
        }
        Ok(rules)
    }

    /// A disk may move from any peg to any other.
    ///
    /// # Errors
    ///
    /// Fewer than 3 pegs or more than 26.
    #[inline]
    pub fn classic(pegs: usize) -> Result<Self, Error> {
        Self::from_masks(pegs, |_| u32::MAX)
    }

    /// The pegs stand in a row, and a disk may move only to a neighbour. On three pegs, every move
    /// goes to or from the middle.
    ///
    /// # Errors
    ///
    /// Fewer than 3 pegs or more than 26.
    #[inline]
    pub fn adjacent(pegs: usize) -> Result<Self, Error> {
        Self::from_masks(pegs, |source| (0b101 << source) >> 1)
    }

    /// The pegs stand in a ring, and a disk may move only to the next: A to B to C to A.
    ///
    /// # Errors
    ///
    /// Fewer than 3 pegs or more than 26.
    pub fn cyclic(pegs: usize) -> Result<Self, Error> {
        Self::from_masks(pegs, |source| 1 << ((source + 1) % pegs))
    }

    #[inline]
    fn from_masks(pegs: usize, targets_of: impl Fn(usize) -> PegSet) -> Result<Self, Error> {
        let mut rules = Self::new(pegs, [])?;
        for (source, targets) in rules.targets[..pegs].iter_mut().enumerate() {
            *targets = targets_of(source) & ((1 << pegs) - 1) & !(1 << source);
        }
        Ok(rules)
    }

    /// The number of pegs.
    #[inline]
    pub fn pegs(&self) -> usize {
        self.pegs.into()
    }

    /// Whether a disk may move from `source` to `target`. False for a peg that does not exist.
    #[inline]
    pub fn allows(&self, source: u8, target: u8) -> bool {
        source.max(target) < self.pegs && self.targets[usize::from(source)] >> target & 1 == 1
    }

    /// Every allowed `(source, target)`, in order.
    ///
    /// ```
    /// let rules = hanoi_core::Rules::cyclic(3)?;
    /// assert!(rules.arcs().eq([(0, 1), (1, 2), (2, 0)]));
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn arcs(&self) -> impl Iterator<Item = (u8, u8)> + '_ {
        (0..self.pegs)
            .flat_map(|source| (0..self.pegs).map(move |target| (source, target)))
            .filter(|&(source, target)| self.allows(source, target))
    }

    /// The pegs that a disk may move to from `source`.
    #[inline]
    pub(crate) fn targets(&self, source: u8) -> PegSet {
        self.targets[usize::from(source)]
    }

    /// The rules under which a solution runs backwards.
    pub(crate) fn reversed(&self) -> Self {
        Self::new(self.pegs(), self.arcs().map(|(source, target)| (target, source)))
            .expect("the pegs are the same")
    }

    /// Whether any question under these rules can need a search, and so take long.
    #[inline]
    pub fn may_search(&self) -> bool {
        self.pegs() > 3
    }

    pub(crate) fn is_classic(&self) -> bool {
        Self::classic(self.pegs()).is_ok_and(|classic| *self == classic)
    }

    pub(crate) fn is_adjacent(&self) -> bool {
        Self::adjacent(self.pegs()).is_ok_and(|adjacent| *self == adjacent)
    }
}

impl Default for Rules {
    #[inline]
    fn default() -> Self {
        Self::classic(3).expect("three pegs are allowed")
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self}, {} pegs)", self.pegs)
    }
}

#[inline]
pub(crate) fn check_pegs(pegs: usize) -> Result<u8, Error> {
    match pegs {
        ..3 => Err(Error::invalid(format!("a puzzle needs at least 3 pegs, not {pegs}"))),
        3..=MAX_PEGS => Ok(pegs as u8),
        _ => Err(Error::limit(format!("too many pegs: the limit is {MAX_PEGS}"))),
    }
}
