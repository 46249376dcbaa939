//! The core's values as Python's classes. Each has its methods in a module of its own name.

use pyo3::prelude::*;

/// The number of pegs, and the moves allowed between them.
///
/// `text` is 'classic', 'adjacent', 'cyclic', or the allowed moves, as in 'AB,BC,CA'. Without
/// `pegs`, there are as many as the text names, and at least 3.
#[pyclass(frozen, eq, hash, str = "{0}", module = "hanoi")]
#[derive(PartialEq, Eq, Hash)]
pub struct Rules(pub hanoi_core::Rules);

/// Where every disk is. A state that exists is legal: no disk lies on a smaller one.
///
/// `stacks` has the disks of each peg, bottom first: State([[3], [2, 1], []]).
#[pyclass(frozen, eq, hash, str = "{0}", module = "hanoi")]
#[derive(PartialEq, Eq, Hash)]
pub struct State(pub hanoi_core::State);

/// Rules, a start and a goal. By default: classic, 3 pegs, a tower from the first peg to the last.
///
/// `rules` is a Rules or its text. `start` and `goal` are each a peg ('A', 'left' or 0), which
/// stands for the whole tower on it, or a state: text, a list of stacks, or a State. `disks` may be
/// left out when a state gives it.
///
/// On four or more pegs a question may need a search, which uses at most `max_memory` bytes (4 GiB
/// by default) and raises LimitExceededError if that is not enough.
#[pyclass(frozen, eq, hash, module = "hanoi")]
#[derive(PartialEq, Eq, Hash)]
pub struct Puzzle(pub hanoi_core::Puzzle);

/// The moves that solve a puzzle, made as they are asked for. It comes from `solve`.
///
/// It is a sequence of Move: loop over it, reverse it, or take any index or slice, however long it
/// is. `length` works at any size, where len() stops at sys.maxsize.
#[pyclass(frozen, sequence, module = "hanoi")]
pub struct Solution(pub hanoi_core::Solution);
