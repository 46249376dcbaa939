//! Plays one list: its first moves settle what its values mean, and then each is played as it comes.

mod columns;
mod labels;
mod legend;
mod pegs;
mod reading;

pub(super) use legend::Legend;
pub(super) use reading::{Entry, Reading};
pub(crate) use reading::{Played, WrittenMove};

use super::Context;
use super::piece::{Candidate, Place};

/// This many entries are kept, to settle what they mean. After that none is.
const SAMPLE: usize = 500;

pub(super) enum Player {
    Sampling(Vec<(Entry, Place<'static>)>),
    Playing(Box<Reading>),
}

impl Player {
    #[inline]
    pub(super) fn take_move(&mut self, next: &Candidate, place: &Place, context: &mut Context) {
        match self {
            Self::Playing(reading) => reading.play(next, place, context),
            Self::Sampling(_) => self.take(Entry::Move(*next), place, context),
        }
    }

    pub(super) fn take(&mut self, entry: Entry, place: &Place, context: &mut Context) {
        match self {
            Self::Playing(reading) => reading.take(&entry, place, context),
            Self::Sampling(sample) => {
                sample.push((entry, place.kept()));
                if sample.len() == SAMPLE {
                    *self = Self::Playing(Box::new(settle(sample, context)));
                }
            }
        }
    }

    pub(super) fn finish(self, context: &mut Context) -> Played {
        match self {
            Self::Sampling(sample) => settle(&sample, context).played,
            Self::Playing(reading) => reading.played,
        }
    }
}

fn settle(sample: &[(Entry, Place)], context: &mut Context) -> Reading {
    let moves = sample.iter().filter_map(|(entry, _)| match entry {
        Entry::Move(candidate) => Some(candidate),
        _ => None,
    });
    let moves: Vec<_> = moves.collect();
    let legend = Legend::settle(&moves, &context.distances.puzzle, &context.setup);
    let mut reading = Reading::new(legend, context);
    for (entry, place) in sample {
        reading.take(entry, place, context);
    }
    reading
}
