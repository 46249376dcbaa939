//! The moves of a tower in one call.

use std::ops::ControlFlow;

use crate::solver::three_pegs::SmallTower;
use crate::{Error, Move, Puzzle, Rules};

/// Calls `visit` with the moves that solve [`Puzzle::tower`], a block at a time, until it breaks.
///
/// On three pegs under classic or adjacent rules, up to 32 disks, it sets nothing up and allocates
/// nothing.
///
/// # Errors
///
/// As for [`Puzzle::tower`] and [`Puzzle::solve`].
///
/// ```
/// use std::ops::ControlFlow;
///
/// let mut disks = Vec::new();
/// let _ = hanoi_core::walk_tower(3, &hanoi_core::Rules::default(), 0, 2, |moves| {
///     disks.extend(moves.iter().map(|step| step.disk));
///     ControlFlow::<()>::Continue(())
/// })?;
/// assert_eq!(disks, [1, 2, 1, 3, 1, 2, 1]);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[inline(always)]
pub fn walk_tower<B>(
    disks: usize,
    rules: &Rules,
    source: u8,
    target: u8,
    mut visit: impl FnMut(&[Move]) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, Error> {
    match SmallTower::new(disks, rules, source, target) {
        Some(tower) => Ok(tower.walk(&mut visit)),
        None => walk_solution(Puzzle::tower(disks, rules.clone(), source, target)?, visit),
    }
}

#[inline(never)]
fn walk_solution<B>(
    puzzle: Puzzle,
    mut visit: impl FnMut(&[Move]) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, Error> {
    let mut moves = puzzle.solve()?.moves();
    while let Some(block) = moves.next_block() {
        if let stop @ ControlFlow::Break(_) = visit(block.moves) {
            return Ok(stop);
        }
    }
    Ok(ControlFlow::Continue(()))
}
