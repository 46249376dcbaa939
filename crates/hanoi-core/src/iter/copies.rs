//! Filling a large buffer in the order that is fastest.
//!
//! A copy comes close to the speed of `memset` only if its source is in the first-level cache and
//! is aligned like its destination. Blocks taken in turn are neither. So the copies are noted
//! first, in groups of one block at one alignment, and each is then made from the one just made.
//! At that speed even splitting transfers shows, so the blocks of larger ones are kept as lists.

use super::block_cache::BlockCache;
use super::cursor::Cursor;
use super::store::Store;
use crate::Move;
use crate::solver::part::{Kind, Part};
use crate::solver::plan::Plan;

/// The fewest moves that have blocks to repeat.
pub(super) const WORTHWHILE: usize = 1 << 15;

/// The longest transfer whose blocks are listed, in blocks.
const LISTED: usize = 16;

/// Such a transfer holds at most 16 smallest ones that are longer than a block. Above each lie at
/// most 27 others, since it halves or gives up a spare peg, and each split adds two parts.
const MOST_PARTS: usize = 1024;

/// Moves in the widest vector that `memcpy` commonly uses.
const ALIGNMENT: usize = 8;

/// How many groups, and how many copies, are noted before they are made.
const GROUPS: usize = 16;
const COPIES: usize = u64::BITS as usize;

/// The parts of transfers, down to blocks, each with its length.
pub(super) struct Lists(BlockCache<(Part, usize)>);

impl Lists {
    pub(super) fn new() -> Self {
        Self(BlockCache::new(2, MOST_PARTS))
    }

    /// Puts the cursor's next parts in `buffer` while another is sure to fit. Returns how many
    /// moves they are.
    pub(super) fn fill(
        &mut self,
        plan: &Plan,
        cursor: &mut Cursor,
        store: &mut Store,
        buffer: &mut [Move],
    ) -> usize {
        let longest = store.longest();
        let block = |part| {
            let length = plan.length_of(part).to_u64().filter(|&length| length <= longest as u64);
            Some((part, length? as usize))
        };
        let (mut notes, mut filled) = (Notes::new(), 0);
        while buffer.len() - filled > longest {
            let next = cursor.next(plan, (buffer.len() - filled).min(LISTED * longest));
            let list = self.0.fetch(plan, next, block);
            for &(part, length) in &self.0.items()[list] {
                if let Kind::Move(single) = part.kind() {
                    buffer[filled] = single;
                } else if !notes.add(part, filled) {
                    notes.copy(plan, store, buffer);
                }
                filled += length;
            }
        }
        notes.copy(plan, store, buffer);
        filled
    }
}

/// Copies that are still to be made.
struct Notes {
    groups: [Group; GROUPS],
    grouped: usize,
    destinations: [usize; COPIES],
    noted: usize,
}

#[derive(Clone, Copy, Default)]
struct Group {
    block: Part,
    alignment: usize,
    /// A bit for each of the destinations that belongs to it.
    members: u64,
}

impl Notes {
    fn new() -> Self {
        Self { groups: Default::default(), grouped: 0, destinations: [0; COPIES], noted: 0 }
    }

    /// Notes a copy, and says whether there is room for another.
    #[inline]
    fn add(&mut self, block: Part, destination: usize) -> bool {
        // Copies are made last first, which measures faster under adjacent rules.
        let place = COPIES - 1 - self.noted;
        let (alignment, members) = (destination % ALIGNMENT, 1 << place);
        let alike = |group: &&mut Group| group.block == block && group.alignment == alignment;
        match self.groups[..self.grouped].iter_mut().find(alike) {
            Some(group) => group.members |= members,
            None => {
                self.groups[self.grouped] = Group { block, alignment, members };
                self.grouped += 1;
            }
        }
        self.destinations[place] = destination;
        self.noted += 1;
        self.grouped < GROUPS && self.noted < COPIES
    }

    fn copy(&mut self, plan: &Plan, store: &mut Store, buffer: &mut [Move]) {
        let groups = &mut self.groups[..self.grouped];
        groups.sort_unstable_by_key(|group| group.block);
        for alike in groups.chunk_by(|a, b| a.block == b.block) {
            let stored = store.fetch(plan, alike[0].block);
            let (length, mut last) = (stored.len(), None);
            for &Group { mut members, .. } in alike {
                while let Some(&next) = self.destinations.get(members.trailing_zeros() as usize) {
                    match last.replace(next) {
                        Some(last) => buffer.copy_within(last..last + length, next),
                        None => {
                            buffer[next..][..length].copy_from_slice(&store.moves()[stored.clone()])
                        }
                    }
                    members &= members - 1;
                }
            }
        }
        (self.grouped, self.noted) = (0, 0);
    }
}
