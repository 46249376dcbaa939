//! Transfers laid out flat, each built once and kept.

use std::ops::Range;

use crate::solver::part::{Kind, Part, Transfer};
use crate::solver::plan::Plan;

/// Lists of items in one buffer that never grows. When it is full, it is emptied.
pub(super) struct BlockCache<T> {
    /// A slot for a part that is one item, then the lists.
    items: Vec<T>,
    /// With more items than this, the longest list might not fit.
    full: usize,
    /// Where transfers lie in `items`, by their hash. A newcomer takes the slot over.
    slots: Vec<(Part, Range<u32>)>,
}

impl<T: Copy + Default> BlockCache<T> {
    /// A cache with room for `lists` lists of `longest` items.
    pub(super) fn new(lists: usize, longest: usize) -> Self {
        let mut items = Vec::with_capacity(1 + lists * longest);
        items.push(T::default());
        let slots = if longest == 0 { 0 } else { longest.next_power_of_two().clamp(32, 512) };
        Self { items, full: 1 + (lists - 1) * longest, slots: vec![Default::default(); slots] }
    }

    #[inline]
    pub(super) fn items(&self) -> &[T] {
        &self.items
    }

    /// Where the part's items lie in [`BlockCache::items`], until the next call. A part is split until
    /// `item` makes an item of it, which it must of every single move.
    #[inline(always)]
    pub(super) fn fetch(
        &mut self,
        plan: &Plan,
        part: Part,
        item: impl Fn(Part) -> Option<T>,
    ) -> Range<usize> {
        if let Some(single) = item(part) {
            self.items[0] = single;
            return 0..1;
        }
        self.find(part).unwrap_or_else(|| {
            if self.items.len() > self.full {
                self.items.truncate(1);
                self.slots.fill(Default::default());
            }
            self.build(plan, part, &item)
        })
    }

    /// Appends a transfer's items, copying those of its parts that are already here.
    fn build(
        &mut self,
        plan: &Plan,
        whole: Part,
        item: &impl Fn(Part) -> Option<T>,
    ) -> Range<usize> {
        let Kind::Transfer(tower) = whole.kind() else { unreachable!("a move is an item") };
        let start = self.items.len();
        for &part in plan.split(tower).iter() {
            if let Some(single) = item(part) {
                self.items.push(single);
            } else if let Some(known) = self.find(part) {
                self.items.extend_from_within(known);
            } else {
                self.build(plan, part, item);
            }
        }
        let (slot, end) = (self.slot(whole), self.items.len());
        self.slots[slot] = (whole, start as u32..end as u32);
        start..end
    }

    #[inline]
    fn find(&self, part: Part) -> Option<Range<usize>> {
        let (held, range) = &self.slots[self.slot(part)];
        (*held == part).then_some(range.start as usize..range.end as usize)
    }

    /// On three pegs, transfers of up to 32 disks never share one of 512 slots.
    #[inline]
    fn slot(&self, part: Part) -> usize {
        let Kind::Transfer(Transfer { smaller, disks, source, target, spares }) = part.kind()
        else {
            return 0;
        };
        let pegs = u32::from(source) * 4 + u32::from(target);
        let rest = (spares ^ u32::from(smaller) << 20).wrapping_mul(0x9e37_79b1) >> 16;
        (u32::from(disks) * 16 + pegs + rest) as usize & (self.slots.len() - 1)
    }
}
