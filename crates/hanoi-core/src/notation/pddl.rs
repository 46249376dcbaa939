//! A puzzle as a planning problem.

use std::fmt;

use crate::peg::PegLetter;
use crate::{Puzzle, State};

/// The PDDL domain of every [`Puzzle::to_pddl`]: plain STRIPS, for any rules and pegs.
pub const PDDL_DOMAIN: &str = "\
; The Tower of Hanoi. A place is a peg or a disk.
(define (domain hanoi)
  (:requirements :strips)
  (:predicates
    (allowed ?from ?to)     ; the rules let a disk go from one peg to the other
    (smaller ?disk ?place)  ; the disk may lie on the place
    (on ?disk ?place)       ; it lies directly on it
    (clear ?place)          ; nothing lies on the place
    (at ?place ?peg))       ; the place is the peg, or a disk of its stack
  (:action move
    :parameters (?disk ?from ?to ?under ?onto)
    :precondition (and
      (allowed ?from ?to) (smaller ?disk ?under) (smaller ?disk ?onto)
      (at ?disk ?from) (on ?disk ?under) (clear ?disk) (at ?onto ?to) (clear ?onto))
    :effect (and
      (not (at ?disk ?from)) (not (on ?disk ?under)) (not (clear ?onto))
      (at ?disk ?to) (on ?disk ?onto) (clear ?under))))
";

impl Puzzle {
    /// The puzzle as a problem of [`PDDL_DOMAIN`]. Its plans are the puzzle's solutions, and
    /// [`Puzzle::check`] reads them. It has a fact for each pair of disks.
    pub fn to_pddl(&self) -> String {
        Problem(self).to_string()
    }
}

#[derive(Clone, Copy)]
enum Place {
    Peg(u8),
    Disk(u16),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Peg(peg) => write!(f, "peg-{}", PegLetter(peg).to_string().to_lowercase()),
            Self::Disk(disk) => write!(f, "d{disk}"),
        }
    }
}

struct Problem<'a>(&'a Puzzle);

impl fmt::Display for Problem<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(puzzle) = self;
        // Each disk may lie on every place after it.
        let disks = (1..=puzzle.disks() as u16).map(Place::Disk);
        let places: Vec<_> =
            disks.chain((0..puzzle.rules().pegs() as u8).map(Place::Peg)).collect();

        write!(f, "(define (problem hanoi-{})\n  (:domain hanoi)\n  (:objects", puzzle.disks())?;
        for place in &places {
            write!(f, " {place}")?;
        }
        f.write_str(")\n  (:init")?;
        for (source, target) in puzzle.rules().arcs() {
            write!(f, "\n    (allowed {} {})", Place::Peg(source), Place::Peg(target))?;
        }
        for (index, disk) in places[..puzzle.disks()].iter().enumerate() {
            f.write_str("\n   ")?;
            for larger in &places[index + 1..] {
                write!(f, " (smaller {disk} {larger})")?;
            }
        }
        write_stacks(f, puzzle.start())?;
        f.write_str(")\n  (:goal (and")?;
        write_stacks(f, puzzle.goal())?;
        f.write_str(")))\n")
    }
}

/// A line of facts for each peg.
fn write_stacks(f: &mut fmt::Formatter<'_>, state: &State) -> fmt::Result {
    for (stack, peg) in state.stacks().into_iter().zip((0..).map(Place::Peg)) {
        write!(f, "\n    (at {peg} {peg})")?;
        let mut top = peg;
        for disk in stack.into_iter().map(Place::Disk) {
            write!(f, " (on {disk} {top}) (at {disk} {peg})")?;
            top = disk;
        }
        write!(f, " (clear {top})")?;
    }
    Ok(())
}
