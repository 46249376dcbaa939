//! States that have a peg for each disk, as in `000, 200, 210`.

use crate::answer::lex::{Kind, Token, Tokens};
use crate::answer::piece::Stacks;
use crate::answer::setup::Setup;
use crate::{DiskOrder, PegBase, PegResolver};

#[derive(Default)]
pub(super) struct Digits {
    /// Unless the caller gave it, the first state that fits only one base, or is the start, shows it.
    base: Option<PegBase>,
    /// Until then two letters, as in `AB`, are a move.
    has_shown_start: bool,
}

impl Digits {
    /// The states of a line, each with where it begins. There are none without a disk order.
    pub(super) fn states(
        &mut self,
        text: &str,
        tokens: &[Token],
        setup: &Setup,
    ) -> Vec<(usize, Stacks)> {
        let mut states = Vec::new();
        if setup.disk_order.is_none() || tokens.has(Kind::marks_source) {
            return states;
        }
        let is_between = |c: char| !c.is_alphanumeric();
        let mut start = 0;
        for part in text.split_inclusive(is_between) {
            let (word, end) = (part.trim_end_matches(is_between), start + part.len());
            let is_step = part.ends_with([':', '.', ')']) && end < text.trim_end().len();
            if word.len() as i64 == setup.disks
                && !is_step
                && let Some(positions) = self.positions(word, setup)
            {
                self.has_shown_start |= positions == setup.start;
                let is_two_letters = word.len() == 2 && word.starts_with(char::is_alphabetic);
                if self.has_shown_start || !is_two_letters {
                    states.push((start, stacks(&positions, setup)));
                }
            }
            start = end;
        }
        states
    }

    fn positions(&mut self, word: &str, setup: &Setup) -> Option<Vec<u8>> {
        if let Some(base) = self.base.or(setup.base) {
            return read(word, base, setup);
        }
        let (from_zero, from_one) =
            (read(word, PegBase::Zero, setup), read(word, PegBase::One, setup));
        let start = Some(&setup.start);
        if from_zero == from_one {
            // The pegs are letters.
            return from_zero;
        } else if from_one.is_none() || from_zero.as_ref() == start {
            self.base = Some(PegBase::Zero);
        } else if from_zero.is_none() || from_one.as_ref() == start {
            self.base = Some(PegBase::One);
        }
        read(word, self.base?, setup)
    }
}

/// The peg of each disk, smallest first.
fn read(word: &str, base: PegBase, setup: &Setup) -> Option<Vec<u8>> {
    let pegs = PegResolver::new(setup.pegs as usize, Some(base), None).ok()?;
    let mut positions = pegs.positions(word).ok()?;
    if setup.disk_order == Some(DiskOrder::LargestFirst) {
        positions.reverse();
    }
    Some(positions)
}

fn stacks(positions: &[u8], setup: &Setup) -> Stacks {
    let mut stacks = vec![Vec::new(); setup.pegs as usize];
    for (disk, &peg) in (1..).zip(positions) {
        stacks[usize::from(peg)].push(disk);
    }
    stacks
}
