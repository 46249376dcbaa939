//! Which part of a text is the answer: thinking is dropped, and `<answer>` tags are heeded.

use std::ops::Range;

use super::lists::{List, Lists};
use super::piece::Place;
use super::segment::Element;
use super::{Context, NoList};

/// An element that is open.
struct Open {
    element: Element,
    line: u64,
    offset: u64,
    /// The lists from before it, which go on if it is a draft, and count if it holds none.
    outer: Lists,
}

#[derive(Default)]
pub(super) struct Regions {
    pub lists: Lists,
    open: Vec<Open>,
    /// What the last pair of `<answer>` tags held.
    answer: Option<Result<List, NoList>>,
    /// Which characters are thinking. It is kept only if every list is wanted.
    thinking: Vec<Range<u64>>,
}

impl Regions {
    fn depth_of(&self, element: Element) -> Option<usize> {
        self.open.iter().position(|open| open.element == element)
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.depth_of(Element::Thinking).is_some()
    }

    /// Within a prompt or thinking no other tag counts, and within a draft no answer.
    fn heeds(&self, element: Element) -> bool {
        let is_within = |outer| self.depth_of(outer).is_some();
        match element {
            Element::Prompt => !self.is_thinking(),
            _ if is_within(Element::Prompt) => false,
            Element::Thinking => true,
            Element::Draft => !self.is_thinking(),
            Element::Answer => !self.is_thinking() && !is_within(Element::Draft),
        }
    }

    pub(super) fn opens(&mut self, element: Element, place: &Place, context: &mut Context) {
        if !self.heeds(element) {
            return;
        }
        if self.depth_of(element).is_none() {
            let outer = std::mem::take(&mut self.lists);
            self.open.push(Open { element, line: place.line, offset: place.offset, outer });
        } else if element == Element::Answer {
            std::mem::take(&mut self.lists).finish(context);
        }
    }

    pub(super) fn closes(&mut self, element: Element, place: &Place, context: &mut Context) {
        let depth = self.depth_of(element);
        let needs_opening = matches!(element, Element::Answer | Element::Prompt);
        if !self.heeds(element) || needs_opening && depth.is_none() {
            return;
        }
        let inner = conclude(std::mem::take(&mut self.lists), context);
        if element == Element::Answer {
            self.answer = Some(inner);
        } else if context.every.is_some() && element != Element::Prompt {
            // A model may leave out the tag that opens its thinking.
            self.thinking.push(depth.map_or(0, |depth| self.open[depth].offset)..place.offset);
        }
        // All that comes before the end of thinking is dropped.
        let kept = depth.filter(|_| element != Element::Thinking);
        let mut outer = self.open.drain(kept.unwrap_or(0)..).map(|open| open.outer);
        match kept {
            Some(_) => self.lists = outer.next().unwrap_or_default(),
            None => self.answer = None,
        }
        for lists in outer {
            lists.finish(context);
        }
    }

    /// The list that counts, and which characters were thinking.
    pub(super) fn finish(
        mut self,
        context: &mut Context,
    ) -> (Result<List, NoList>, Vec<Range<u64>>) {
        let mut chosen = conclude(self.lists, context);
        let mut unfinished = None;
        for open in self.open.into_iter().rev() {
            if open.element == Element::Thinking {
                unfinished = Some(Err(NoList::Unfinished(open.line)));
                self.thinking.push(open.offset..u64::MAX);
            }
            let outer = conclude(open.outer, context);
            if chosen.is_err() && !matches!(outer, Err(NoList::Blank)) {
                chosen = outer;
            }
        }
        (unfinished.or(self.answer).unwrap_or(chosen), self.thinking)
    }
}

fn conclude(mut lists: Lists, context: &mut Context) -> Result<List, NoList> {
    let none = match lists.count.take() {
        None if !lists.says_something => NoList::Blank,
        Some(count) if count == "0" && !lists.says_something => NoList::Blank,
        count => NoList::Prose(count),
    };
    lists.finish(context).ok_or(none)
}
