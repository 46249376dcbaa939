//! A position that changes: whether a move may be made, making it, and taking it back.

use crate::peg::{PegLetter, each};
use crate::{Attempt, Error, MAX_PEGS, Move, Reason, Rules, State};

/// No disk: the top of an empty peg, and what lies under a bottom disk. It is larger than any.
const NONE: u16 = u16::MAX;

/// The disks on the pegs, under some rules. Each operation on one move takes constant time.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    rules: Rules,
    tops: [u16; MAX_PEGS],
    /// By disk, smallest first: the disk under it, and its peg.
    under: Vec<u16>,
    positions: Vec<u8>,
}

impl Board {
    /// A board with each disk, smallest first, on one of the rules' pegs.
    pub(crate) fn new(rules: &Rules, positions: &[u8]) -> Self {
        let (under, positions) = (vec![NONE; positions.len()], positions.to_vec());
        let mut board = Self { rules: rules.clone(), tops: [NONE; MAX_PEGS], under, positions };
        board.stack();
        board
    }

    /// Puts the same number of disks in these positions instead.
    #[inline]
    pub(crate) fn set(&mut self, positions: &[u8]) {
        self.positions.copy_from_slice(positions);
        self.tops = [NONE; MAX_PEGS];
        self.stack();
    }

    /// Stacks the disks on pegs that are empty.
    #[inline]
    fn stack(&mut self) {
        for (index, (under, &peg)) in self.under.iter_mut().zip(&self.positions).enumerate().rev() {
            *under = std::mem::replace(&mut self.tops[usize::from(peg)], index as u16 + 1);
        }
    }

    #[inline]
    pub(crate) fn positions(&self) -> &[u8] {
        &self.positions
    }

    pub(crate) fn state(&self) -> State {
        State::from_positions(self.rules.pegs(), self.positions.clone())
    }

    /// The move that `attempt` stands for, if it may be made.
    #[inline(always)]
    pub(crate) fn judge(&self, attempt: Attempt) -> Result<Move, Reason> {
        let pegs = 0..self.rules.pegs() as i64;
        if !pegs.contains(&attempt.source) || !pegs.contains(&attempt.target) {
            return Err(Reason::NoSuchPeg);
        }
        if attempt.disk.is_some_and(|disk| !(1..=self.positions.len() as i64).contains(&disk)) {
            return Err(Reason::NoSuchDisk);
        }
        let (source, target) = (attempt.source as u8, attempt.target as u8);
        let disk = self.tops[usize::from(source)];
        if source == target {
            Err(Reason::SamePeg)
        } else if disk == NONE {
            Err(Reason::EmptyPeg)
        } else if attempt.disk.is_some_and(|named| named != i64::from(disk)) {
            Err(Reason::WrongDisk)
        } else if !self.rules.allows(source, target) {
            Err(Reason::ForbiddenByRules)
        } else if self.tops[usize::from(target)] < disk {
            Err(Reason::LargerOnSmaller)
        } else {
            Ok(Move { disk, source, target })
        }
    }

    /// Makes a move that [`Self::judge`] has allowed.
    #[inline(always)]
    pub(crate) fn play(&mut self, made: Move) {
        let index = usize::from(made.disk) - 1;
        self.tops[usize::from(made.source)] = self.under[index];
        self.under[index] = std::mem::replace(&mut self.tops[usize::from(made.target)], made.disk);
        self.positions[index] = made.target;
    }

    /// Takes back the last move that was made, whatever the rules.
    #[inline]
    pub(crate) fn undo(&mut self, made: Move) {
        self.play(Move { source: made.target, target: made.source, ..made });
    }

    /// Makes the move, or says why it cannot be made.
    #[inline]
    pub(crate) fn try_play(&mut self, attempt: Attempt) -> Result<Move, Error> {
        let refuse = |reason| Error::illegal(reason, self.explain(reason, attempt, peg_name));
        self.judge(attempt).map_err(refuse).inspect(|&made| self.play(made))
    }

    /// Calls `visit` with every move that may be made, in the order of their pegs.
    #[inline]
    pub(crate) fn for_each_legal(&self, visit: impl FnMut(Move)) {
        legal(&self.rules, &self.tops).for_each(visit);
    }

    /// The same, with the positions after each move.
    #[inline]
    pub(crate) fn for_each_next(&mut self, mut visit: impl FnMut(Move, &[u8])) {
        legal(&self.rules, &self.tops).for_each(|made| {
            let index = usize::from(made.disk) - 1;
            self.positions[index] = made.target;
            visit(made, &self.positions);
            self.positions[index] = made.source;
        });
    }

    /// Every move that may be made, sorted.
    pub(crate) fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(self.rules.pegs());
        self.for_each_legal(|made| moves.push(made));
        moves.sort_unstable();
        moves
    }

    /// The legal moves after which the distance is least, sorted. `left` gives that of the positions
    /// after a move, or `None` where the goal is out of reach.
    pub(crate) fn best_moves<D: Ord>(
        &mut self,
        mut left: impl FnMut(Move, &[u8]) -> Option<D>,
    ) -> Vec<Move> {
        let mut moves = Vec::with_capacity(self.rules.pegs());
        self.for_each_next(|made, after| moves.extend(left(made, after).map(|left| (left, made))));
        moves.sort_unstable();
        moves.iter().take_while(|(left, _)| *left == moves[0].0).map(|&(_, made)| made).collect()
    }

    /// Says why [`Self::judge`] refused `attempt`. `name` words a peg, which may not exist.
    #[cold]
    pub(crate) fn explain(
        &self,
        reason: Reason,
        attempt: Attempt,
        name: impl Fn(i64) -> String,
    ) -> String {
        let Self { rules, positions, .. } = self;
        let top = |peg: i64| self.tops[peg as usize];
        let (source, target) = (name(attempt.source), name(attempt.target));
        let (pegs, disks) = (rules.pegs() as i64, positions.len());
        let disk = attempt.disk.unwrap_or_default();
        match reason {
            Reason::NoSuchPeg => {
                let peg = if (0..pegs).contains(&attempt.source) { target } else { source };
                format!("there is no peg {peg}: the pegs are {} to {}", name(0), name(pegs - 1))
            }
            Reason::NoSuchDisk if disks == 0 => "the puzzle has no disks to move".to_owned(),
            // The number has saturated, so it is not the one that was written.
            Reason::NoSuchDisk if disk.unsigned_abs() >= i64::MAX as u64 => {
                format!("no disk has so long a number: the disks are 1 to {disks}")
            }
            Reason::NoSuchDisk => format!("there is no disk {disk}: the disks are 1 to {disks}"),
            Reason::SamePeg => format!("a move from {source} to {target} goes nowhere"),
            Reason::EmptyPeg => format!("peg {source} is empty, so nothing can move from it"),
            Reason::WrongDisk => {
                let (on, top) = (i64::from(positions[disk as usize - 1]), top(attempt.source));
                if on == attempt.source {
                    format!("disk {disk} cannot leave {source}: disk {top} is on top")
                } else {
                    format!(
                        "disk {disk} is on {}, not on {source}, whose top disk is {top}",
                        name(on)
                    )
                }
            }
            Reason::ForbiddenByRules => format!(
                "disk {} cannot go from {source} to {target}: the rules ({rules}) do not allow it",
                top(attempt.source)
            ),
            Reason::LargerOnSmaller => format!(
                "disk {} cannot go from {source} onto the smaller disk {} on {target}",
                top(attempt.source),
                top(attempt.target)
            ),
            Reason::NoMoves | Reason::BadMove | Reason::Ambiguous => {
                unreachable!("only the reader of text finds {reason}")
            }
        }
    }
}

#[inline]
fn legal<'a>(rules: &'a Rules, tops: &'a [u16; MAX_PEGS]) -> impl Iterator<Item = Move> + 'a {
    (0..).zip(&tops[..rules.pegs()]).flat_map(move |(source, &disk)| {
        let targets = each(rules.targets(source)).filter(move |&peg| tops[peg] > disk);
        targets.map(move |target| Move { disk, source, target: target as u8 })
    })
}

/// A peg of an [`Attempt`], by its letter if it could have one.
pub(crate) fn peg_name(peg: i64) -> String {
    u8::try_from(peg).map_or(peg.to_string(), |peg| PegLetter(peg).to_string())
}

impl State {
    /// Every move that can be made now, sorted.
    ///
    /// # Errors
    ///
    /// The rules are for another number of pegs.
    ///
    /// ```
    /// use hanoi_core::{Move, Rules, State};
    ///
    /// let moves = State::tower(3, 3, 0)?.legal_moves(&Rules::adjacent(3)?)?;
    /// assert_eq!(moves, [Move { disk: 1, source: 0, target: 1 }]);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn legal_moves(&self, rules: &Rules) -> Result<Vec<Move>, Error> {
        self.check_rules(rules, "state")?;
        Ok(Board::new(rules, self.positions()).legal_moves())
    }

    /// The state after a move, given as a [`Move`], `(disk, source, target)` or `(source, target)`.
    ///
    /// # Errors
    ///
    /// An illegal move, with its [`reason`](Error::reason), or rules for another number of pegs.
    ///
    /// ```
    /// use hanoi_core::{Rules, State};
    ///
    /// let rules = Rules::default();
    /// let state = State::tower(2, 3, 0)?.apply((0, 1), &rules)?;
    /// assert_eq!(state.to_string(), "2/1/");
    /// assert!(state.apply((0, 1), &rules).is_err());
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn apply(&self, attempt: impl Into<Attempt>, rules: &Rules) -> Result<Self, Error> {
        self.check_rules(rules, "state")?;
        let mut board = Board::new(rules, self.positions());
        board.try_play(attempt.into())?;
        Ok(State::from_positions(rules.pegs(), board.positions))
    }
}
