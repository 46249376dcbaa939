//! `hanoi.generate`.

use hanoi_core::{Count, Generator, PuzzleBuilder};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::args::{self, Arg, builder};
use crate::classes::Puzzle;
use crate::error::{InvalidArgumentError, InvalidPuzzleError, exception, wrong_type};
use crate::work::{Pace, Watch};

/// A list of `count` distinct, solvable puzzles. The same options and seed always give the same.
///
/// `distance` is the fewest moves that each puzzle takes: an int, or an inclusive (least, most).
/// With `all_disks`, the largest disk must move. With `goal`, a peg or a state, every puzzle has
/// that goal. No puzzle in `exclude` is given, nor one that differs from it only in large disks that
/// stay put. It raises rather than give fewer: InvalidPuzzleError if too few exist,
/// LimitExceededError if they cannot be found.
#[pyfunction]
#[pyo3(
    signature = (
        disks, *, count, rules=None, pegs=None, distance=None, all_disks=false, seed=None,
        exclude=None, goal=None, max_memory=None
    ),
    text_signature = "(disks, *, count, rules='classic', pegs=None, distance=None, \
        all_disks=False, seed=0, exclude=(), goal=None, max_memory=None)"
)]
#[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
pub fn generate<'py>(
    disks: Arg<'_, 'py>,
    count: Arg,
    rules: Option<Arg>,
    pegs: Option<Arg>,
    distance: Option<Arg>,
    all_disks: bool,
    #[pyo3(from_py_with = read_seed)] seed: Option<u64>,
    exclude: Option<Arg>,
    goal: Option<Arg>,
    max_memory: Option<Arg>,
) -> PyResult<Bound<'py, PyList>> {
    let (py, mut pace) = (disks.py(), Pace::default());
    let fixed = goal.map(|goal| args::placement(goal, "goal")).transpose()?;
    let sized =
        fixed.clone().into_iter().fold(builder(Some(disks), rules, pegs)?, PuzzleBuilder::goal);
    let (rules, tower) = sized.build_start().map_err(exception)?;
    let count = usize::try_from(args::amount(count, "count")?).unwrap_or(usize::MAX);
    let generator =
        Generator::new(tower.disks(), rules).all_disks(all_disks).seed(seed.unwrap_or(0));
    let mut generator = fixed.into_iter().fold(generator, Generator::goal);
    if let Some(distance) = distance {
        let (least, most) = distances(distance)?;
        generator = generator.distance_between(least, most);
    }
    if let Some(exclude) = exclude {
        for puzzle in exclude.try_iter().map_err(|_| wrong_type("exclude", "Puzzles", exclude))? {
            let puzzle = puzzle?;
            let refuse = |_| wrong_type("each item of exclude", "a Puzzle", &puzzle);
            generator = generator.exclude([&puzzle.cast::<Puzzle>().map_err(refuse)?.get().0]);
            pace.breathe(py)?;
        }
    }

    let watch = Watch::new(args::max_memory(max_memory)?);
    let list = PyList::empty(py);
    for made in watch.outcome(py.detach(|| generator.generate_with(count, &watch.limits)))? {
        list.append(Puzzle(made.puzzle))?;
        pace.breathe(py)?;
    }
    Ok(list)
}

/// `None` is refused: elsewhere in Python it asks for a random seed, which this is not.
fn read_seed(given: Arg) -> PyResult<Option<u64>> {
    let seed = args::count(&args::integer(given, "seed")?)?.and_then(|seed| seed.to_u64());
    seed.map(Some).ok_or_else(|| InvalidArgumentError::new_err("seed must be from 0 to 2**64 - 1"))
}

fn distances(given: Arg) -> PyResult<(Count, Count)> {
    const WANTED: &str = "an integer or a pair (least, most)";
    let one = |given: Arg| {
        let distance = args::count(&args::integer(given, "a distance")?)?;
        distance.ok_or_else(|| InvalidPuzzleError::new_err("a distance cannot be negative"))
    };
    if args::as_int(given)?.is_some() {
        return Ok((one(given)?, one(given)?));
    }
    // A range of two numbers would pass for a pair, and a longer one would not.
    if given.is_instance_of::<pyo3::types::PyRange>() {
        return Err(wrong_type("distance", WANTED, given));
    }
    match &args::items(given, "distance", WANTED)?.take(3).collect::<PyResult<Vec<_>>>()?[..] {
        [least, most] => Ok((one(least)?, one(most)?)),
        _ => Err(InvalidArgumentError::new_err(format!("distance must be {WANTED}"))),
    }
}
