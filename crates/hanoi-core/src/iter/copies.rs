//! Copying blocks into a large buffer in the order that is fastest.
//!
//! A copy comes close to the speed of `memset` only if its source is in the first-level cache and
//! is aligned like its destination. Blocks taken in turn are neither. So the copies are noted
//! first, in groups of one block at one alignment, and each is then made from the one before it.

use std::ops::Range;

use super::cursor::Cursor;
use super::store::Store;
use crate::Move;
use crate::solver::part::Kind;
use crate::solver::plan::Plan;

/// The fewest moves that have blocks to repeat.
pub(super) const WORTHWHILE: usize = 8192;

/// Moves in the widest vector that `memcpy` commonly uses.
const ALIGNMENT: usize = 8;

/// How many groups, and how many copies, are noted before they are made.
const GROUPS: usize = 16;
const COPIES: usize = u64::BITS as usize;

#[derive(Clone, Default)]
struct Group {
    block: Range<usize>,
    alignment: usize,
    /// A bit for each of the copies that belongs to it.
    members: u64,
}

/// Puts the cursor's next parts in `buffer` while another is sure to fit. Returns how many moves
/// they are.
pub(super) fn fill(
    plan: &Plan,
    cursor: &mut Cursor,
    store: &mut Store,
    buffer: &mut [Move],
) -> usize {
    let mut groups: [Group; GROUPS] = Default::default();
    let mut destinations = [0; COPIES];
    let (mut grouped, mut noted, mut filled) = (0, 0, 0);
    loop {
        let done = buffer.len() - filled <= store.longest();
        if done || grouped == GROUPS || noted == COPIES || store.is_full() {
            groups[..grouped].iter().for_each(|group| group.copy(&destinations, store, buffer));
            (grouped, noted) = (0, 0);
        }
        if done {
            return filled;
        }
        let part = cursor.next(plan, store.longest());
        if let Kind::Move(single) = part.kind() {
            buffer[filled] = single;
            filled += 1;
            continue;
        }
        let (block, alignment) = (store.fetch(plan, part), filled % ALIGNMENT);
        destinations[noted] = filled;
        filled += block.len();
        let alike = |group: &&mut Group| group.block == block && group.alignment == alignment;
        match groups[..grouped].iter_mut().find(alike) {
            Some(group) => group.members |= 1 << noted,
            None => {
                groups[grouped] = Group { block, alignment, members: 1 << noted };
                grouped += 1;
            }
        }
        noted += 1;
    }
}

impl Group {
    fn copy(&self, destinations: &[usize; COPIES], store: &Store, buffer: &mut [Move]) {
        let (mut members, length) = (self.members, self.block.len());
        let mut last = destinations[members.trailing_zeros() as usize];
        buffer[last..][..length].copy_from_slice(&store.moves()[self.block.clone()]);
        loop {
            members &= members - 1;
            let Some(&next) = destinations.get(members.trailing_zeros() as usize) else { break };
            buffer.copy_within(last..last + length, next);
            last = next;
        }
    }
}
