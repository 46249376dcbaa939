//! The questions about one start and one goal, and which search answers them.

use super::budget::{Budget, Wanted};
use super::packed;
use super::ways::Ways;
use super::words::{Meeting, WordSearch};
use crate::graph::{Ends, Region, StateGraph};
use crate::{Count, Error, Limits, Move};

/// While a side's layers have no more states than this, words would gain nothing.
const NARROW: usize = 8;

/// The least that the packed search is charged for a state.
const PACKED_BYTES: u64 = 16;

/// Which search to use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    /// Whichever is faster.
    Best,
    #[cfg(test)]
    Packed,
    /// The word search alone, with or without the widest vectors.
    #[cfg(test)]
    Words { wide: bool },
}

enum Found<'a> {
    Packed(Box<packed::Met<'a>>),
    Words(Meeting),
}

pub(super) struct PairSearch<'a> {
    graph: &'a StateGraph,
    method: Method,
    pub budget: Budget<'a>,
    words: Option<WordSearch>,
    /// The widest layer that the packed search goes on from.
    narrow: usize,
}

impl<'a> PairSearch<'a> {
    pub(super) fn new(graph: &'a StateGraph, method: Method, limits: &'a Limits) -> Self {
        Self { graph, method, budget: Budget::new(limits), words: None, narrow: NARROW }
    }

    pub(super) fn distance(&mut self, ends: Ends) -> Result<u64, Error> {
        Ok(match self.find(ends, self.graph.region(ends), Wanted::One)? {
            Found::Packed(met) => met.distance(),
            Found::Words(meeting) => meeting.distance(),
        })
    }

    /// A shortest way, by way of `meeting` if there has been one. The word search gives only a
    /// state on the way, so it splits the way there, and its parts in turn.
    pub(super) fn path(
        &mut self,
        ends: Ends,
        meeting: Option<Meeting>,
    ) -> Result<Vec<Move>, Error> {
        // The parts still to do, the first on top, each with its moves and whether it may be narrow.
        let (mut parts, mut moves, mut meeting) =
            (vec![(ends, u64::MAX, true)], Vec::new(), meeting);
        while let Some((ends, length, narrow)) = parts.pop() {
            let (mark, states) = (self.budget.memory.used(), self.budget.counter.states);
            self.narrow = if narrow || length <= 2 { NARROW } else { 0 };
            let found = match meeting.take() {
                Some(meeting) => Some(Found::Words(meeting)),
                None if length == 1 => None,
                None => Some(self.find(ends, self.graph.region(ends), Wanted::One)?),
            };
            let part = match found {
                Some(Found::Packed(met)) => met.path(&mut self.budget)?,
                Some(Found::Words(met)) if met.distance() > 1 => {
                    let narrow =
                        self.budget.counter.states - states <= NARROW as u64 * met.distance();
                    let halves = [
                        (met.states[0], ends.goal, met.after),
                        (ends.start, met.states[0], met.before),
                    ];
                    parts.extend(halves.map(|(from, to, length)| {
                        (self.graph.ends_between(from, to), length, narrow)
                    }));
                    Vec::new()
                }
                _ => vec![self.graph.move_between(ends.start, ends.goal)],
            };
            self.budget.memory.release_to(mark);
            self.budget.memory.reserve(&mut moves, part.len())?;
            moves.extend(part);
        }
        Ok(moves)
    }

    /// Every move that begins a shortest way, sorted. The word search takes all the meeting states
    /// as the goal of a shorter search, until they are one move away.
    pub(super) fn first_moves(
        &mut self,
        ends: Ends,
        meeting: Option<Meeting>,
    ) -> Result<Vec<Move>, Error> {
        let region = self.graph.region(ends);
        let mut meeting = match meeting
            .map_or_else(|| self.find(ends, region, Wanted::All), |met| Ok(Found::Words(met)))?
        {
            Found::Packed(met) => return met.first_moves(&mut self.budget),
            Found::Words(meeting) => meeting,
        };
        while meeting.before > 1 {
            self.budget.memory.release_to(8 * meeting.states.len() as u64);
            meeting = self.meet([&[ends.start], &meeting.states], &region, Wanted::All)?;
        }
        let firsts = meeting.states.iter().map(|&next| self.graph.move_between(ends.start, next));
        let mut firsts: Vec<_> = firsts.collect();
        firsts.sort_unstable();
        Ok(firsts)
    }

    /// How many shortest ways there are. The states that lie some moves along them all are where
    /// the sides meet, so the word search halves the way until it has every step.
    pub(super) fn count(&mut self, ends: Ends) -> Result<Count, Error> {
        let region = self.graph.region(ends);
        let mut ways = Ways::new(self.graph, region, ends.start);
        let plain = Region { spares: 0, ..region };
        let meeting = match self.find_in(ends, [plain, region], Wanted::All)? {
            Found::Packed(met) => {
                met.for_each_step(&mut self.budget, |states, budget| ways.step(states, budget))?;
                return Ok(ways.total());
            }
            Found::Words(meeting) => meeting,
        };
        // Steps still to come, the nearest on top, each with its moves from the one before.
        let mut steps = vec![(vec![ends.goal], meeting.after), (meeting.states, meeting.before)];
        while let Some((states, moves)) = steps.pop() {
            let held = steps.iter().map(|step| step.0.len()).sum::<usize>() + states.len();
            self.budget.memory.release_to(8 * held as u64);
            match moves {
                0 => {}
                1 => ways.step(&states, &mut self.budget)?,
                _ => {
                    let middle = self.meet([&ways.states, &states], &region, Wanted::All)?;
                    steps.extend([(states, middle.after), (middle.states, middle.before)]);
                }
            }
        }
        Ok(ways.total())
    }

    fn find(&mut self, ends: Ends, region: Region, wanted: Wanted) -> Result<Found<'a>, Error> {
        self.find_in(ends, [region; 2], wanted)
    }

    /// Tries the packed search while it is narrow, and then the word search, each in its region.
    /// Where states lie far apart, words take more memory than they do, so the packed search may
    /// still succeed in the end.
    fn find_in(
        &mut self,
        ends: Ends,
        [for_packed, for_words]: [Region; 2],
        wanted: Wanted,
    ) -> Result<Found<'a>, Error> {
        let (graph, mark) = (self.graph, self.budget.memory.used());
        let packed = |widest, budget: &mut Budget| {
            let met = packed::meet(graph, (ends, for_packed), wanted, widest, budget)?;
            Ok(met.map(|met| Found::Packed(Box::new(met))))
        };
        let widest = match self.method {
            // The set-up for words grows with the pegs.
            Method::Best if words_win(graph, &for_packed) => self.narrow * (graph.pegs() - 3),
            Method::Best => usize::MAX,
            #[cfg(test)]
            Method::Packed => usize::MAX,
            #[cfg(test)]
            Method::Words { .. } => 0,
        };
        match packed(widest, &mut self.budget) {
            Ok(Some(found)) => return Ok(found),
            Err(error) if widest == usize::MAX || !self.budget.may_retry(&error, mark) => {
                return Err(error);
            }
            _ => self.budget.memory.release_to(mark),
        }
        let error = match self.meet([&[ends.start], &[ends.goal]], &for_words, wanted) {
            Err(error) if self.budget.may_retry(&error, mark) => error,
            met => return met.map(Found::Words),
        };
        // To go further, the packed search must visit all of one side or the other.
        let states = self.words.take().map_or(0, |words| words.fewer_states());
        let states =
            (1..=for_packed.spares.count_ones()).fold(states, |states, n| states / u64::from(n));
        if states.saturating_mul(PACKED_BYTES) > self.budget.memory.limit() {
            return Err(error);
        }
        packed(usize::MAX, &mut self.budget)?.ok_or(error)
    }

    fn meet(
        &mut self,
        ends: [&[u64]; 2],
        region: &Region,
        wanted: Wanted,
    ) -> Result<Meeting, Error> {
        let wide = match self.method {
            #[cfg(test)]
            Method::Words { wide } => wide,
            _ => true,
        };
        let words = self.words.get_or_insert_with(|| WordSearch::new(self.graph, wide));
        words.meet(ends, region, wanted, &mut self.budget)
    }
}

/// Whether words are faster for a wide search. Beyond eight pegs a word holds only one disk, and
/// they make less of a symmetry than the packed search does.
pub(super) fn words_win(graph: &StateGraph, region: &Region) -> bool {
    graph.pegs() <= 8 && region.spares.count_ones() <= 5
}
