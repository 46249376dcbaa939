//! Whether Frame-Stewart's way between two towers is shortest, on five to eight pegs.
//!
//! The search looks for a shorter way. It assumes nothing about one, and rests on four facts.
//!
//! 1. **Half is enough.** Before the largest disk first moves, the others must leave its peg and
//!    one more empty, and after it last moves they must do the same in reverse. So the distance is
//!    twice the fewest moves that *clear* two pegs, plus one. From here on, a *way* is one that
//!    clears two pegs, and every peg but the source is interchangeable.
//! 2. **The largest disk of a shortest way moves once.** It hinders no other, so it may as well wait
//!    until it last leaves the source. Any later move of it is between two pegs that hold nothing
//!    else: strike that move out, and exchange those pegs' names from there on.
//! 3. **No disk is very busy.** Take the fewest disks for which a way beats Frame-Stewart's. Each
//!    makes fewer moves than the last disk adds to Frame-Stewart's. Otherwise, with that disk struck
//!    out, the rest would beat it too.
//! 4. **Some disk is busy.** In a way of k disks and m moves whose largest disk moves once, another
//!    makes at least (m - 1) / (k - 1). Strike that disk out, and what is left is such a way for
//!    k - 1 disks, shorter by that much.
//!
//! So a [`Bound`] for n disks gives one for n - 1, and so on down to one disk, and every way within
//! its bound is a way within the bound below, with one disk put back. The search climbs these bounds.
//! At each it keeps a [`Corridor`], which has every state of every such way.

mod corridor;
mod flood;
mod numbering;
mod stacks;
#[cfg(test)]
mod tests;

use super::budget::Budget;
use crate::Error;
use crate::solver::frame_stewart::Towers;
use corridor::Corridor;

/// The tallest tower that is searched, so that a stack and the name of its peg fit in 32 bits. On
/// nine pegs or more, counting proves taller ones than this.
const MOST_DISKS: usize = 29;

/// Whether Frame-Stewart's way is shortest for this tower and every smaller one. The tower is not
/// [`Towers::is_proved`].
pub(super) fn confirms(towers: Towers, budget: &mut Budget) -> Result<bool, Error> {
    let Towers { disks, pegs, .. } = towers;
    let tallest = MOST_DISKS.max(Towers::tallest_counted(pegs));
    if disks > tallest {
        return Err(Error::limit(format!(
            "too many disks to search: disk {disks} must move, and for a tower on {pegs} pegs the \
             limit is {tallest} disks, not counting larger ones that are already in place"
        )));
    }
    let climb = match pegs {
        5 => climb::<5>,
        6 => climb::<6>,
        7 => climb::<7>,
        8 => climb::<8>,
        _ => unreachable!("on other pegs, a tower this short is proved with no search"),
    };
    // The moves in which Frame-Stewart clears two pegs. No disk adds fewer than the one before, so
    // the bounds below this one let through whatever beats it with fewer disks.
    let known = |disks: usize| {
        let whole = Towers { disks: disks + 1, ..towers }.length();
        whole.to_u64().expect("the tower is short") as usize / 2
    };
    let disks = disks - 1;
    let shorter =
        Bound { disks, moves: known(disks) - 1, each: known(disks) - 1 - known(disks - 1) };
    let fewest = climb(shorter, budget)?;
    Ok((1..).zip(fewest).all(|(disks, moves)| moves >= known(disks)))
}

/// For one disk, two and so on: the fewest moves in the corridor, until there is none.
fn climb<const P: usize>(top: Bound, budget: &mut Budget) -> Result<Vec<usize>, Error> {
    let mut corridor = Corridor::<P>::of_one_disk(budget)?;
    let mut fewest = vec![corridor.fewest_moves()];
    for disks in 2..=top.disks {
        // Each disk that is still to come moves at least once.
        let least = corridor.fewest_moves() + 1 + top.disks - disks;
        budget.counter.rule_out_below(2 * least as u64 + 1);
        let Some(larger) = corridor.with_another_disk(top.down_to(disks), budget)? else { break };
        corridor = larger;
        fewest.push(corridor.fewest_moves());
    }
    Ok(fewest)
}

/// The ways of some disks in which the largest moves once, and the moves are few enough.
#[derive(Clone, Copy, Debug)]
struct Bound {
    disks: usize,
    /// The most moves in all, and the most of each disk.
    moves: usize,
    each: usize,
}

impl Bound {
    /// The least that the busiest disk moves, in a way that takes all the moves allowed.
    fn busiest(self) -> usize {
        self.moves.saturating_sub(1).div_ceil(self.disks - 1)
    }

    /// How many of the smallest disks must include one that busy, since the larger ones cannot make
    /// all the other moves. In a shorter way, the one to strike out is among them too.
    fn candidates(self) -> usize {
        let others = self.disks - 1;
        let most_with_none_busy = |smallest: usize| {
            1 + smallest * self.busiest().saturating_sub(1) + (others - smallest) * self.each
        };
        (1..others).find(|&smallest| most_with_none_busy(smallest) < self.moves).unwrap_or(others)
    }

    /// What remains when busy disks are struck out, one by one, until `disks` are left.
    fn down_to(mut self, disks: usize) -> Self {
        while self.disks > disks {
            self.moves -= self.busiest();
            self.disks -= 1;
        }
        self
    }
}
