//! The lists of a whole text, or of the part between a pair of `<answer>` tags.

use std::mem::take;

use super::list::List;
use super::reading::{Judge, Player};
use crate::answer::item::{Flaw, Item, Item::*, Place, Role, Stated, Unless::*};

// The lists that count if there is no other, in this order: the moves outside any list, those that
// are headings, the first thing that was plainly meant as a move, those in prose, and the states.
const LOOSE: usize = 0;
const HEADINGS: usize = 1;
const ATTEMPT: usize = 2;
const MENTIONS: usize = 3;
const STATES: usize = 4;

/// What the text has had, beside its lists.
#[derive(Clone, Default)]
struct Seen {
    /// The open block is in a fence, and is a run of boxes.
    fence: bool,
    boxes: bool,
    /// A label for the answer, and no move yet.
    label: bool,
    /// Since the last list closed: nothing at all, and moves that do not count.
    nothing: bool,
    retelling: bool,
    /// A method, so that what looks like a move in it is no attempt at one.
    plan: bool,
    /// How many states, and whether one that is neither the start nor the goal.
    states: u64,
    midway: bool,
    /// More than a way of writing zero moves.
    text: bool,
}

#[derive(Clone)]
pub(super) struct Section<P> {
    bracket: Option<List<P>>,
    /// The moves in a fence, after a label, or in boxes.
    block: Option<List<P>>,
    /// The last list that has closed.
    last: Option<List<P>>,
    others: [List<P>; 5],
    /// The first and the last few totals, in digits since they may be of any size, with their lines.
    pub totals: Vec<(String, Option<u64>)>,
    seen: Seen,
}

impl<P: Player> Section<P> {
    pub(super) fn new() -> Self {
        let others = std::array::from_fn(|list| List::new(list == ATTEMPT));
        let (bracket, block, last, totals, seen) = Default::default();
        Self { bracket, block, last, others, totals, seen }
    }

    /// The list that the present line belongs to, unless that can no longer count.
    #[inline]
    fn open(&mut self) -> Option<&mut List<P>> {
        let loose = self.last.is_none().then_some(&mut self.others[LOOSE]);
        self.bracket.as_mut().or(self.block.as_mut()).or(loose)
    }

    /// The list that a state or a total here is about.
    fn latest(&mut self) -> Option<&mut List<P>> {
        let lists = self.bracket.iter_mut().chain(&mut self.block).chain(&mut self.last);
        lists.chain(&mut self.others[..ATTEMPT]).find(|list| !list.is_empty())
    }

    /// Ends the open lists. A new block begins if one is asked for, or within a fence.
    fn close(&mut self, begin: bool) {
        let block = self.block.take().filter(|list| !list.is_empty());
        if let Some(list) = self.bracket.take().or(block) {
            (self.seen.nothing, self.seen.retelling) = (!list.adrift, false);
            self.last = Some(list);
        }
        self.block = (begin || self.seen.fence).then(|| List::new(false));
        self.seen.nothing &= !begin;
        self.seen.boxes = false;
    }

    #[inline(always)]
    pub(super) fn stated(&mut self, stated: &Stated, place: &Place, judge: &mut Judge<P>) {
        let Seen { label, nothing, boxes, .. } = self.seen;
        let list = match stated.role {
            Role::Plain if !(label || nothing || boxes) => self.open(),
            Role::Mention => Some(&mut self.others[MENTIONS]),
            _ => self.list_for(stated, place, judge),
        };
        match list {
            Some(list) => list.push(stated, place, judge),
            None => {
                if let Some(last) = self.last.as_mut().filter(|_| self.seen.retelling) {
                    last.note(&Remark, place, judge);
                }
                (self.seen.retelling, self.seen.text) = (true, true);
            }
        }
    }

    /// The list of a heading, or of a move that may begin a list or comes directly after one.
    #[inline(never)]
    fn list_for(&mut self, own: &Stated, at: &Place, judge: &Judge<P>) -> Option<&mut List<P>> {
        if own.role == Role::Heading {
            // With nothing under it, it is one more move.
            if let Some(list) = self.open().filter(|list| !list.has_end(&own.raw)) {
                list.note(&Malformed(Flaw::Outside, Continued), at, judge);
            }
            return Some(&mut self.others[HEADINGS]);
        }
        let (label, nothing) = (take(&mut self.seen.label), take(&mut self.seen.nothing));
        let boxes = self.block.as_mut().filter(|_| self.seen.boxes && !label);
        match (own.role, boxes, &mut self.last) {
            _ if self.bracket.is_some() => {}
            (Role::Boxed { step }, Some(boxes), _) if step || !boxes.adrift => {}
            (Role::Boxed { .. }, ..) => {
                self.close(true);
                self.seen.boxes = true;
            }
            (Role::Aside, ..) => return self.open().filter(|list| !list.is_empty()),
            _ if label => self.close(true),
            // Moves between boxes only describe them.
            (_, Some(boxes), _) => {
                boxes.note(&Malformed(Flaw::Outside, Retells(own.raw)), at, judge);
                return None;
            }
            // Unless it goes through the list again, it carries it on.
            (Role::Plain | Role::Preface, _, Some(last)) if nothing => {
                let unless = if last.has_end(&own.raw) { Continued } else { Never };
                if unless == Never || last.moves > 1 {
                    last.note(&Malformed(Flaw::Outside, unless), at, judge);
                }
            }
            _ => {}
        }
        self.open()
    }

    pub(super) fn item(&mut self, item: Item, place: &Place, judge: &mut Judge<P>) {
        self.seen.text |=
            !matches!(item, Nothing | Number(0) | Total(0) | Fence | Tag(_) | AnswerLabel);
        match item {
            Fence | Tag(_) => {
                self.seen.fence = item == Fence && !self.seen.fence;
                return self.close(self.seen.fence);
            }
            ListOpens => return self.bracket = Some(List::new(true)),
            ListCloses { in_sentence: false } => return self.close(false),
            ListCloses { .. } => {
                self.others[MENTIONS] = self.bracket.take().unwrap_or(List::new(false))
            }
            AnswerLabel => self.seen.label = true,
            MalformedHeading(flaw) => {
                self.others[HEADINGS].note(&Malformed(flaw, Never), place, judge)
            }
            State { .. } if self.seen.retelling && self.open().is_none() => {}
            State { ref stacks, of_puzzle, after } => match self.latest() {
                Some(list) if of_puzzle || after.is_some_and(|step| step != list.moves) => {}
                Some(list) => list.compare(stacks, place.line),
                None => {
                    self.seen.midway |=
                        self.others[STATES].step_to(stacks, of_puzzle, place, judge);
                    self.seen.states += 1;
                }
            },
            Total(count) | Number(count) => {
                self.total(count, item == Number(judge.puzzle.disks() as i64), place)
            }
            Malformed(flaw, unless) => {
                self.seen.plan |= unless == Heads;
                let plain = matches!(unless, Never | Retells(_))
                    || matches!(flaw, Flaw::Language | Flaw::Arithmetic);
                let last = self.last.as_mut().filter(|_| plain && self.seen.nothing);
                let others = match unless {
                    Never => &mut self.others[ATTEMPT..],
                    Early | Retells(_) => &mut self.others[MENTIONS..],
                    Heads | Continued => &mut [],
                };
                others.iter_mut().chain(last).for_each(|list| list.note(&item, place, judge));
            }
            Remark => self.seen.nothing = false,
            Prose => (self.seen.label, self.others[MENTIONS].adrift) = (false, true),
            Nothing => {}
        }
        if let Some(list) = self.open() {
            list.note(&item, place, judge);
        }
    }

    /// A program may keep a running count of its moves, or first echo the number of disks.
    fn total(&mut self, count: i64, may_echo: bool, place: &Place) {
        let so_far = self.latest().map(|list| list.moves);
        let digits = place.text[place.at..].chars().take(2048).take_while(char::is_ascii_digit);
        let digits = if count == i64::MAX { digits.collect() } else { count.to_string() };
        let line = (!may_echo && count != 0 || so_far.is_some()).then_some(place.line);
        self.totals.extend((so_far != Some(count)).then_some((digits, line)));
        if self.totals.len() > 16 {
            self.totals.remove(8);
        }
    }

    /// The list that counts; `None` if there is text and no move.
    pub(super) fn chosen(mut self) -> Option<List<P>> {
        self.close(false);
        let Seen { plan, states, midway, text, .. } = self.seen;
        let others = self.others.into_iter().zip([true, true, !plan, true, states > 1 && midway]);
        let mut others = others.filter_map(|(list, counts)| counts.then_some(list));
        let blank = (!text).then(|| List::new(false));
        self.last.or(others.find(|list| !list.is_empty())).or(blank)
    }
}
