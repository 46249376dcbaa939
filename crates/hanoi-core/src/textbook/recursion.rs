//! The recursion, for the classic and the adjacent puzzle.
//!
//! [`Call::body`] is the textbook function. It returns its statements instead of running them, and
//! [`Calls`] runs them on a call stack of its own. So the recursion can pause after any move, show
//! its calls, and go 4,096 deep on any thread.

use super::{MIDDLE, towers, unsuited};
use crate::{Count, Error, Move, Puzzle};

/// A call of the textbook function: move the `disks` smallest disks from `source` to `target`.
#[derive(Clone, Copy, Debug)]
struct Call {
    disks: u16,
    source: u8,
    target: u8,
}

#[derive(Clone, Copy, Debug)]
enum Statement {
    /// Call the function for all the disks but the largest, from one peg to another.
    Smaller(u8, u8),
    /// Move the largest disk from one peg to another.
    Largest(u8, u8),
}

impl Call {
    fn body(self, adjacent: bool) -> Vec<Statement> {
        use Statement::{Largest, Smaller};
        let Self { source, target, .. } = self;
        let spare = 3 - source - target;
        if adjacent && spare == MIDDLE {
            // From one end to the other, the largest disk must stop in the middle.
            // T(n) = 3T(n - 1) + 2
            vec![
                Smaller(source, target),
                Largest(source, MIDDLE),
                Smaller(target, source),
                Largest(MIDDLE, target),
                Smaller(source, target),
            ]
        } else {
            // Clear the way, move the largest disk, and put the others back on it.
            // Under classic rules, T(n) = 2T(n - 1) + 1
            vec![Smaller(source, spare), Largest(source, target), Smaller(spare, target)]
        }
    }
}

/// What an [`Event`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EventKind {
    /// A call begins.
    Enter,
    /// A call moves its largest disk.
    Move,
    /// A call ends.
    Return,
}

impl EventKind {
    /// `enter`, `move` or `return`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Enter => "enter",
            Self::Move => "move",
            Self::Return => "return",
        }
    }
}

/// One thing that the recursion does. See [`calls`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Event {
    /// Whether a call begins, moves a disk, or ends.
    pub kind: EventKind,
    /// How many calls enclose this one: 0 for the outermost.
    pub depth: usize,
    /// How many disks the call moves. For a move, that is also the disk moved.
    pub disks: u16,
    /// The source of the call, or of the move.
    pub source: u8,
    /// The target of the call, or of the move.
    pub target: u8,
    /// How many moves the call has made so far, with those of the calls within it.
    pub moves: u64,
}

/// The iterator that [`calls`] returns.
#[derive(Clone, Debug)]
pub struct Calls {
    adjacent: bool,
    first: Option<Call>,
    stack: Vec<Frame>,
    moves: u64,
}

#[derive(Clone, Debug)]
struct Frame {
    call: Call,
    rest: std::vec::IntoIter<Statement>,
    moves_before: u64,
}

impl Calls {
    fn enter(&mut self, call: Call) -> Event {
        let rest = call.body(self.adjacent).into_iter();
        self.stack.push(Frame { call, rest, moves_before: self.moves });
        self.event(EventKind::Enter, call.source, call.target)
    }

    /// An event of the innermost call.
    fn event(&self, kind: EventKind, source: u8, target: u8) -> Event {
        let depth = self.stack.len() - 1;
        let Frame { call, moves_before, .. } = self.stack[depth];
        Event { kind, depth, disks: call.disks, source, target, moves: self.moves - moves_before }
    }
}

impl Iterator for Calls {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if let Some(first) = self.first.take() {
            return Some(self.enter(first));
        }
        loop {
            let frame = self.stack.last_mut()?;
            let call = frame.call;
            return Some(match frame.rest.next() {
                // The base case: with one disk there are no smaller ones.
                Some(Statement::Smaller(..)) if call.disks == 1 => continue,
                Some(Statement::Smaller(source, target)) => {
                    self.enter(Call { disks: call.disks - 1, source, target })
                }
                Some(Statement::Largest(source, target)) => {
                    self.moves += 1;
                    self.event(EventKind::Move, source, target)
                }
                None => {
                    let done = self.event(EventKind::Return, call.source, call.target);
                    self.stack.pop();
                    done
                }
            });
        }
    }
}

/// The recursion as events: each call entered, each move, and each return. No call is made for
/// zero disks.
///
/// # Errors
///
/// As for [`recursive`].
///
/// ```
/// use hanoi_core::textbook::{self, EventKind};
///
/// let puzzle = hanoi_core::Puzzle::builder().disks(3).build()?;
/// let returns = textbook::calls(&puzzle)?.filter(|event| event.kind == EventKind::Return);
/// assert!(returns.map(|event| event.moves).eq([1, 1, 3, 1, 1, 3, 7]));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn calls(puzzle: &Puzzle) -> Result<Calls, Error> {
    let (disks, source, target) = towers(puzzle, "recursive")?;
    let adjacent = puzzle.rules().is_adjacent();
    if !adjacent && !puzzle.rules().is_classic() {
        return Err(unsuited("recursive", "classic or adjacent rules"));
    }
    let first = (disks > 0).then_some(Call { disks, source, target });
    Ok(Calls { adjacent, first, stack: Vec::new(), moves: 0 })
}

/// The iterator that [`recursive`] returns.
#[derive(Clone, Debug)]
pub struct Recursive(Calls);

impl Iterator for Recursive {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let Event { disks, source, target, .. } =
            self.0.find(|event| event.kind == EventKind::Move)?;
        Some(Move { disk: disks, source, target })
    }
}

/// Solves a puzzle by the textbook recursion.
///
/// # Errors
///
/// The puzzle is not from tower to tower on three pegs under classic or adjacent rules.
///
/// ```
/// let puzzle = hanoi_core::Puzzle::builder().disks(2).build()?;
/// let pegs = hanoi_core::textbook::recursive(&puzzle)?.map(|step| (step.source, step.target));
/// assert!(pegs.eq([(0, 1), (0, 2), (1, 2)]));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn recursive(puzzle: &Puzzle) -> Result<Recursive, Error> {
    calls(puzzle).map(Recursive)
}

/// A call that has begun and not yet ended, on a call stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenCall {
    /// The height of its tower.
    pub disks: u16,
    /// Where the tower begins.
    pub source: u8,
    /// Where it ends.
    pub target: u8,
    /// How many statements the call has: calls and moves by turns, the first and last a call.
    pub statements: usize,
    /// How many of them it has begun.
    pub begun: usize,
}

impl Calls {
    /// The call stack now, from `depth` inwards.
    pub(crate) fn open(&self, depth: usize) -> impl Iterator<Item = OpenCall> + '_ {
        self.stack.iter().skip(depth).map(|Frame { call, rest, .. }| {
            let Call { disks, source, target } = *call;
            let statements = call.body(self.adjacent).len();
            OpenCall { disks, source, target, statements, begun: statements - rest.len() }
        })
    }
}

/// The recursion as it stands just before the move at `index`, without running it that far. Past
/// the last move, it has ended. An event's `moves` leaves out the moves that were jumped over.
pub fn calls_from(puzzle: &Puzzle, index: &Count) -> Result<Calls, Error> {
    let mut calls = calls(puzzle)?;
    let Some(first) = calls.first.take() else { return Ok(calls) };
    let lengths = lengths(first.disks, calls.adjacent);
    let mut left = index.clone();
    calls.enter(first);
    // Jump over each statement that ends before the move, and enter the call that holds it.
    while let Some(Frame { call, rest, .. }) = calls.stack.last_mut() {
        let disks = call.disks - 1;
        match rest.as_slice().first().copied() {
            Some(Statement::Largest(..)) if left == 0 => break,
            Some(statement) => {
                rest.next();
                let jumped = left.take(statement.length(&lengths[usize::from(disks)]));
                if let (false, Statement::Smaller(source, target)) = (jumped, statement) {
                    calls.enter(Call { disks, source, target });
                }
            }
            None => calls.stack.clear(),
        }
    }
    Ok(calls)
}

/// How many moves a call makes for some number of disks, by source and target.
type Lengths = [[Count; 3]; 3];

impl Statement {
    fn length(self, smaller: &Lengths) -> &Count {
        static ONE: Count = Count::from_u128(1);
        match self {
            Self::Smaller(source, target) => &smaller[usize::from(source)][usize::from(target)],
            Self::Largest(..) => &ONE,
        }
    }
}

/// The lengths for each number of disks below `disks`, summed from the statements themselves.
fn lengths(disks: u16, adjacent: bool) -> Vec<Lengths> {
    let mut all = vec![Lengths::default()];
    for disks in 1..disks {
        let mut own = Lengths::default();
        for (source, target) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
            for statement in (Call { disks, source, target }).body(adjacent) {
                own[usize::from(source)][usize::from(target)] +=
                    statement.length(&all[usize::from(disks) - 1]);
            }
        }
        all.push(own);
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    fn towers(disks: usize) -> impl Iterator<Item = Puzzle> {
        let rules = [Rules::default(), Rules::adjacent(3).unwrap()];
        rules.into_iter().flat_map(move |rules| {
            (0..9).map(move |ends| Puzzle::tower(disks, rules.clone(), ends / 3, ends % 3).unwrap())
        })
    }

    /// The next move, and the call stack as it is made.
    fn step(calls: &mut Calls) -> Option<(Move, Vec<OpenCall>)> {
        let Event { disks, source, target, .. } = calls.find(|e| e.kind == EventKind::Move)?;
        Some((Move { disk: disks, source, target }, calls.open(0).collect()))
    }

    #[test]
    fn a_jump_ends_where_running_does() {
        for puzzle in (0..=5).flat_map(towers) {
            let mut running = calls(&puzzle).unwrap();
            let steps: Vec<_> = std::iter::from_fn(|| step(&mut running)).collect();
            for index in 0..steps.len() + 2 {
                let mut jumped = calls_from(&puzzle, &Count::from(index as u64)).unwrap();
                for next in index..index + 3 {
                    assert_eq!(step(&mut jumped).as_ref(), steps.get(next), "{puzzle:?} {index}");
                }
            }
        }
    }

    #[test]
    fn a_far_jump_agrees_with_the_solver() {
        let index: Count = "123456789".repeat(6).parse().unwrap();
        for puzzle in towers(200) {
            let made = step(&mut calls_from(&puzzle, &index).unwrap()).map(|(made, _)| made);
            assert_eq!(made, puzzle.solve().unwrap().get(&index));
        }
    }
}
