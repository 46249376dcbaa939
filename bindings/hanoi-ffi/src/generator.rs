//! Generating puzzles

use std::ffi::{c_char, c_int};
use std::mem::MaybeUninit;

use hanoi_core::{Count, Generator, Rules, State};

use crate::boundary::{Failure, ListOut, Outcome, boxed, give, given, guard, natural, text};
use crate::options::{hanoi_options, limits, unless_auto};
use crate::puzzle::hanoi_puzzle;
use crate::state::read_rules;
use crate::status::hanoi_status::{self, HANOI_OVERFLOW};

/// A request for distinct, solvable puzzles. The same request gives the same puzzles in every
/// language, on every platform and in every release.
///
/// Free it with hanoi_generator_free. Threads may share it while none of them changes it.
pub struct hanoi_generator(Generator);

/// Makes a generator of puzzles at any distance but 0, with seed 0. `pegs` may be HANOI_AUTO.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_generator_new(
    disks: c_int,
    rules: *const c_char,
    pegs: c_int,
    generator_out: Option<&mut MaybeUninit<*mut hanoi_generator>>,
) -> hanoi_status {
    give(generator_out, "generator_out", || {
        // SAFETY: the header's conventions.
        let rules = unsafe { read_rules(rules, unless_auto(pegs, "pegs")?) }?;
        // The core's generator would refuse too many disks only later.
        let disks = State::tower(natural(disks, "disks")?, rules.pegs(), 0)?.disks();
        Ok(boxed(hanoi_generator(Generator::new(disks, rules))))
    })
}

/// Frees a generator.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_generator_free(generator: Option<Box<hanoi_generator>>) {
    drop(generator);
}

/// Asks for distances from `least` to `most`, both included. For an exact one, give it twice.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_generator_set_distance(
    generator: Option<&mut hanoi_generator>,
    least: u64,
    most: u64,
) -> hanoi_status {
    guard(|| change(generator, |generator| generator.distance_between(least, most)))
}

/// The same at any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_generator_set_distance_decimal(
    generator: Option<&mut hanoi_generator>,
    least: *const c_char,
    most: *const c_char,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let (least, most) = unsafe { (text(least, "least")?, text(most, "most")?) };
        let (least, most): (Count, Count) = (least.parse()?, most.parse()?);
        change(generator, |generator| generator.distance_between(least, most))
    })
}

/// If true, asks only for puzzles whose largest disk must move. The default is false.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_generator_set_all_disks(
    generator: Option<&mut hanoi_generator>,
    all_disks: bool,
) -> hanoi_status {
    guard(|| change(generator, |generator| generator.all_disks(all_disks)))
}

/// Gives every puzzle this goal: a peg ("B", "middle") for the tower on it, or a state ("3/2,1/").
/// A goal that does not suit the disks and pegs is refused when generating.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_generator_set_goal(
    generator: Option<&mut hanoi_generator>,
    goal: *const c_char,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let goal = unsafe { text(goal, "goal") }?;
        change(generator, |generator| generator.goal(goal))
    })
}

/// Sets the seed.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_generator_set_seed(
    generator: Option<&mut hanoi_generator>,
    seed: u64,
) -> hanoi_status {
    guard(|| change(generator, |generator| generator.seed(seed)))
}

/// Adds a puzzle that must not be generated, to keep two sets apart.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_generator_exclude(
    generator: Option<&mut hanoi_generator>,
    puzzle: Option<&hanoi_puzzle>,
) -> hanoi_status {
    guard(|| {
        let puzzle = &given(puzzle, "puzzle")?.0;
        change(generator, |generator| generator.exclude([puzzle]))
    })
}

/// Makes exactly `count` puzzles, or none. They go to the array `puzzles_out`, and each is yours to
/// free. Every call starts the same sequence afresh, so a larger count only adds to it.
///
/// Unless it is NULL, the array `distances_out` receives their distances, which on four or more
/// pegs would take a search to find again; if one does not fit, the call gives HANOI_OVERFLOW.
///
/// If fewer puzzles exist, it gives HANOI_INVALID_PUZZLE, and the message says how many do. If they
/// are too many to hold or too rare to find, it gives HANOI_LIMIT_EXCEEDED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_generator_generate(
    generator: Option<&hanoi_generator>,
    options: Option<&hanoi_options>,
    count: usize,
    puzzles_out: *mut *mut hanoi_puzzle,
    distances_out: *mut u64,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let puzzles = unsafe { ListOut::exactly(puzzles_out, count, "puzzles_out") }?;
        let made = given(generator, "generator")?.0.generate_with(count, &limits(options))?;
        if !distances_out.is_null() {
            let distances: Option<Vec<_>> = made.iter().map(|one| one.distance.to_u64()).collect();
            let distances = distances.ok_or_else(|| {
                let message = "a distance does not fit 64 bits: pass NULL for `distances_out`, \
                               and use hanoi_puzzle_distance_decimal";
                Failure::new(HANOI_OVERFLOW, message)
            })?;
            // SAFETY: the header's conventions.
            unsafe { ListOut::exactly(distances_out, count, "distances_out") }?
                .put(distances.into_iter())?;
        }
        puzzles.put(made.into_iter().map(|one| boxed(hanoi_puzzle(one.puzzle))))
    })
}

/// Applies one of the core's setters, which take the generator by value, without copying its
/// excluded puzzles.
fn change(
    generator: Option<&mut hanoi_generator>,
    set: impl FnOnce(Generator) -> Generator,
) -> Outcome {
    let generator = &mut given(generator, "generator")?.0;
    *generator = set(std::mem::replace(generator, Generator::new(0, Rules::default())));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::status::hanoi_status::HANOI_OK;

    #[test]
    fn a_seed_gives_the_puzzles_that_it_gives_in_rust() {
        let seed = u64::MAX - 7;
        let rust = Generator::new(9, Rules::cyclic(3).unwrap()).distance_between(20, 90);
        let expected = rust.all_disks(true).seed(seed).generate(6).unwrap();

        let mut handle = MaybeUninit::uninit();
        let (mut puzzles, mut distances) = ([std::ptr::null_mut(); 6], [0; 6]);
        // SAFETY: each output is read only after the call that wrote it has succeeded.
        let puzzles = unsafe {
            assert_eq!(hanoi_generator_new(9, c"cyclic".as_ptr(), 3, Some(&mut handle)), HANOI_OK);
            let mut generator = Box::from_raw(handle.assume_init());
            hanoi_generator_set_distance(Some(&mut generator), 20, 90);
            hanoi_generator_set_all_disks(Some(&mut generator), true);
            hanoi_generator_set_seed(Some(&mut generator), seed);
            let (made, far) = (puzzles.as_mut_ptr(), distances.as_mut_ptr());
            assert_eq!(hanoi_generator_generate(Some(&generator), None, 6, made, far), HANOI_OK);
            puzzles.map(|puzzle| Box::from_raw(puzzle).0)
        };
        assert!(expected.iter().map(|made| &made.puzzle).eq(&puzzles));
        assert!(expected.iter().map(|made| made.distance.to_u64().unwrap()).eq(distances));
    }
}
