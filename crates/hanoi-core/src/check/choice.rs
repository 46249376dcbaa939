//! Decides which of the lists in a text is the answer.

use super::distances::Distances;
use super::list::List;
use super::reading::Context;
use super::replay::Replay;
use super::report::{Fault, Report};
use crate::answer::{Event, Place, Role, Sink, Written};
use crate::error::Setting;
use crate::{Error, PegBase, Reason};

/// The lists of the whole text, or of the part between a pair of `<answer>` tags.
#[derive(Default)]
struct Lists {
    bracket: Option<List>,
    fence: Option<List>,
    /// The last list that has closed.
    last: Option<List>,
    /// The moves outside any list, which count if there is no list.
    loose: List,
    /// The moves that are headings, which count if there are no others.
    headings: List,
    /// The first thing that was meant as a move, to explain a text that has none.
    attempt: Option<List>,
    /// The text describes a method, so what looks like a move in it is no attempt at one.
    has_plan: bool,
    /// There is more than a way of writing zero moves.
    has_text: bool,
}

impl Lists {
    /// The list that the present line belongs to, unless that can no longer count.
    #[inline]
    fn open(&mut self) -> Option<&mut List> {
        let loose = self.last.is_none().then_some(&mut self.loose);
        self.bracket.as_mut().or(self.fence.as_mut()).or(loose)
    }

    fn close_bracket(&mut self) {
        if let Some(list) = self.bracket.take() {
            self.last = Some(list);
            // Moves before and after a bracket are never joined.
            if let Some(fence) = &mut self.fence {
                *fence = List::default();
            }
        }
    }

    fn close_fence(&mut self) {
        self.close_bracket();
        if let Some(list) = self.fence.take().filter(|list| !list.is_empty()) {
            self.last = Some(list);
        }
    }

    /// The list that counts; `None` if there is text and no move.
    fn chosen(mut self) -> Option<List> {
        self.close_fence();
        let others = [self.loose, self.headings].into_iter().find(|list| !list.is_empty());
        let attempt = self.attempt.filter(|_| !self.has_plan);
        self.last.or(others).or(attempt).or_else(|| (!self.has_text).then(List::default))
    }
}

pub(super) struct Choice {
    context: Context,
    lists: Lists,
    /// The lists in the last whole pair of `<answer>` tags.
    tagged: Option<Box<Lists>>,
    in_answer: bool,
    /// The line of a `<think>` that is still open.
    thinking: Option<u64>,
}

impl Choice {
    pub(super) fn new(distances: Distances, base: Option<PegBase>, names: &[String]) -> Self {
        let context =
            Context { start: Replay::new(&distances), distances, base, names: names.to_vec() };
        Self { context, lists: Lists::default(), tagged: None, in_answer: false, thinking: None }
    }

    pub(super) fn status(&self) -> Result<(), Error> {
        self.context.distances.status()
    }

    pub(super) fn report(mut self) -> Result<Report, Error> {
        let message = match (self.thinking, self.tagged.map_or(self.lists, |lists| *lists).chosen())
        {
            (None, Some(list)) => return list.report(&mut self.context),
            (Some(line), _) => {
                format!("the <think> on line {line} is never closed, so there is no answer")
            }
            (None, None) => {
                "no move was found: write one a line, as in \"Move disk 1 from A to C\"; \
                             if the pegs are called something else, give their names"
                    .to_owned()
            }
        };
        let mut replay = self.context.start;
        let setting = self.thinking.is_none().then_some(Setting::Names);
        replay.fault = Some(Fault { setting, ..Fault::new(0, None, Reason::NoMoves, message) });
        replay.report(&mut self.context.distances)
    }
}

impl Sink for Choice {
    #[inline]
    fn push(&mut self, written: &Written, place: &Place<'_>) {
        if self.thinking.is_some() {
            return;
        }
        self.lists.has_text = true;
        if written.role == Role::Heading {
            self.lists.headings.push(written, place, &mut self.context);
        } else if let Some(list) = self.lists.open()
            && (written.role != Role::Aside || !list.is_empty())
        {
            list.push(written, place, &mut self.context);
        }
    }

    fn note(&mut self, event: Event, place: &Place<'_>) {
        let lists = &mut self.lists;
        match event {
            Event::Think { opens: false } => {
                (*lists, self.tagged, self.in_answer, self.thinking) =
                    (Lists::default(), None, false, None);
            }
            _ if self.thinking.is_some() => {}
            Event::Think { opens: true } => self.thinking = Some(place.line),
            Event::Answer { opens: true } => (*lists, self.in_answer) = (Lists::default(), true),
            Event::Answer { opens: false } if self.in_answer => {
                (self.tagged, self.in_answer) = (Some(Box::new(std::mem::take(lists))), false);
            }
            Event::Answer { opens: false } => lists.close_fence(),
            Event::Fence if lists.fence.is_some() => lists.close_fence(),
            Event::Fence => {
                lists.close_bracket();
                lists.fence = Some(List::default());
            }
            Event::BadHeading(flaw) => lists.headings.note(Event::Bad(flaw), place, &self.context),
            Event::ListOpens => lists.bracket = Some(List::bounded()),
            Event::ListCloses => lists.close_bracket(),
            _ => {
                lists.has_text |= !matches!(event, Event::Nothing | Event::Number(0));
                lists.has_plan |= matches!(event, Event::Plan { .. });
                if matches!(event, Event::Bad(_)) && lists.attempt.is_none() {
                    lists.attempt.insert(List::bounded()).note(event, place, &self.context);
                }
                if let Some(list) = lists.open() {
                    list.note(event, place, &self.context);
                }
            }
        }
    }
}
