//! Stage 6: decides which of the lists in a text is the answer. Each is replayed as it is read, in
//! every reading that is still open: its peg base, its steps or disks, the order of its letters.

mod list;
mod reading;
mod section;

pub(crate) use reading::{Judge, Player, Reading};
use section::Section;

use super::item::{Item, Place, Sink, Stated};
use super::lex::{Element::*, Value::Begin, Value::Finish};
use crate::PegBase;

/// What an answer comes to.
pub(crate) enum Outcome<P> {
    List {
        reading: Box<Reading<P>>,
        lines: Option<(u64, u64)>,
        base: Option<PegBase>,
        /// The first total that is not the number of moves written, its line, and that number.
        wrong_total: Option<(String, u64, i64)>,
    },
    /// There is text and no move, but perhaps a total.
    NoMoves(Option<String>),
    /// The `<think>` on this line is never closed.
    Unfinished(u64),
}

/// The section that is being read, whether it is in `<answer>` tags, and the last that was.
type Sections<P> = (Section<P>, bool, Option<Box<Section<P>>>);

pub(crate) struct Selector<P: Player> {
    pub judge: Judge<P>,
    now: Sections<P>,
    /// The line of a `<think>` that is still open. Nothing within one comes this far.
    thinking: Option<u64>,
    /// For each open `<reasoning>` or the like, how things stood before it.
    drafts: Vec<(usize, Sections<P>)>,
}

impl<P: Player> Selector<P> {
    pub(crate) fn new(judge: Judge<P>) -> Self {
        Self { judge, now: (Section::new(), false, None), thinking: None, drafts: Vec::new() }
    }

    pub(crate) fn finish(self) -> (Outcome<P>, Judge<P>) {
        let mut section = self.now.2.map_or(self.now.0, |tagged| *tagged);
        let mut totals = std::mem::take(&mut section.totals).into_iter();
        let mut list = match (self.thinking, section.chosen()) {
            (Some(line), _) => return (Outcome::Unfinished(line), self.judge),
            (_, Some(list)) => list,
            _ => return (Outcome::NoMoves(totals.next_back().map(|total| total.0)), self.judge),
        };
        let (reading, base) = list.finish(&self.judge);
        let lines = list.first.zip(list.last).map(|(first, last)| (first.1, last.1));
        // A total among the moves is that of a part.
        let outside = |line: &u64| lines.is_none_or(|own| !(own.0 + 1..own.1).contains(line));
        let mut totals =
            totals.filter_map(|(digits, line)| Some((digits, line.filter(outside)?, list.moves)));
        let wrong_total = totals.find(|total| !list.ended && total.0 != list.moves.to_string());
        (Outcome::List { reading: Box::new(reading), lines, base, wrong_total }, self.judge)
    }
}

impl<P: Player> Sink for Selector<P> {
    #[inline(always)]
    fn stated(&mut self, stated: &Stated, place: &Place) {
        self.now.0.stated(stated, place, &mut self.judge);
    }

    fn item(&mut self, item: Item, place: &Place) {
        let draft = |name| self.drafts.iter().position(|draft| draft.0 == name);
        match item {
            Item::Tag(Finish(Draft(name))) if !self.drafts.is_empty() => {
                let opened = draft(name).unwrap_or(self.drafts.len());
                self.drafts.drain(opened..).take(1).for_each(|before| self.now = before.1);
            }
            Item::Tag(Finish(Think | Draft(_))) => {
                (self.now, self.thinking, self.drafts) =
                    ((Section::new(), false, None), None, Vec::new());
            }
            Item::Tag(Begin(Think)) => self.thinking = Some(place.line),
            Item::Tag(Begin(Draft(name))) => {
                self.drafts.extend(draft(name).is_none().then(|| (name, self.now.clone())))
            }
            Item::Tag(Begin(Answer)) => (self.now.0, self.now.1) = (Section::new(), true),
            Item::Tag(Finish(Answer)) if std::mem::take(&mut self.now.1) => {
                self.now.2 = Some(Box::new(std::mem::replace(&mut self.now.0, Section::new())));
            }
            item => self.now.0.item(item, place, &mut self.judge),
        }
    }
}

#[cfg(test)]
mod tests;
