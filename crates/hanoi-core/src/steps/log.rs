//! One trial, as the software of a task has logged it.

use super::{Replayer, Step, Summary};
use crate::error::{Setting, quote};
use crate::notation::PegResolver;
use crate::{Attempt, DictValue, Error, Limits, MAX_PEGS, PegBase, Puzzle, PuzzleBuilder, State};

/// What one row of a log says.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum LogEntry {
    /// The source and the target of a move: names, letters, `left` to `right`, or numbers.
    Move(DictValue, DictValue),
    /// The board after a move, written as a start may be.
    State(DictValue),
}

/// The replay of a trial. It comes from [`PuzzleBuilder::replay_log`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// For each entry its step, unless it is blank or shows the board as it already was.
    pub steps: Vec<Option<Step>>,
    /// The measures of them all.
    pub summary: Summary,
}

impl PuzzleBuilder {
    /// Replays the entries of one trial, each with its line in the log, on this builder's puzzle.
    ///
    /// A first state may give the number of disks. Without a peg base, the first peg that is 0, or
    /// that equals the number of pegs, settles it.
    ///
    /// # Errors
    ///
    /// The puzzle cannot be built, an entry cannot be read, a state is not one legal move from the
    /// one before, or the hook cancelled a search.
    pub fn replay_log(&self, entries: &[(u64, LogEntry)], limits: &Limits) -> Result<Trial, Error> {
        let at = |line: u64| move |error: Error| error.about(format_args!("line {line}"));
        let first_line = entries.first().map_or(1, |(line, _)| *line);
        let first_state = entries.iter().find_map(|(line, entry)| match entry {
            LogEntry::State(shown) if !shown.is_missing() => Some((*line, shown)),
            _ => None,
        });
        let puzzle = match first_state {
            Some((line, shown)) => self.build_around(shown.clone()).map_err(at(line))?.0,
            None => self.build().map_err(at(first_line))?,
        };
        let mut reader = LogReader {
            options: self,
            base: self.given_peg_base().or_else(|| shown_base(entries, &puzzle)),
            replayer: Replayer::new(&puzzle, limits)?,
        };
        if let Some(names) = self.given_names() {
            names.for_pegs(puzzle.rules().pegs()).map_err(at(first_line))?;
        }
        let mut steps = Vec::with_capacity(entries.len());
        for (line, entry) in entries {
            let step = reader.play(entry).map_err(at(*line))?;
            steps.push(step.map(|step| Step { line: Some(*line), ..step }));
        }
        Ok(Trial { steps, summary: reader.replayer.summary() })
    }
}

/// The number of the first peg, if the moves show it.
fn shown_base(entries: &[(u64, LogEntry)], puzzle: &Puzzle) -> Option<PegBase> {
    let base = |peg: &DictValue| match peg.whole_number()? {
        0 => Some(PegBase::Zero),
        number => (number == puzzle.rules().pegs() as i64).then_some(PegBase::One),
    };
    entries.iter().find_map(|(_, entry)| match entry {
        LogEntry::Move(source, target) => base(source).or_else(|| base(target)),
        LogEntry::State(_) => None,
    })
}

struct LogReader<'a> {
    options: &'a PuzzleBuilder,
    base: Option<PegBase>,
    replayer: Replayer,
}

impl LogReader<'_> {
    fn play(&mut self, entry: &LogEntry) -> Result<Option<Step>, Error> {
        match entry {
            LogEntry::Move(source, target) if source.is_missing() && target.is_missing() => {
                Ok(None)
            }
            LogEntry::Move(source, target) => {
                let pegs = (self.peg(source)?, self.peg(target)?);
                self.replayer.push(pegs).map(Some)
            }
            LogEntry::State(shown) if shown.is_missing() => Ok(None),
            LogEntry::State(shown) => {
                let game = self.replayer.game();
                let state =
                    self.options.state_of(game.puzzle(), &shown.placement(self.options)?)?;
                self.go_to(&state)
            }
        }
    }

    /// The peg, from 0, which the puzzle need not have.
    fn peg(&self, cell: &DictValue) -> Result<i64, Error> {
        let text = cell.text().unwrap_or_default().trim();
        if let Some(named) = self.options.given_names().and_then(|names| names.find(text)) {
            return Ok(named.into());
        }
        if let Some(number) = cell.whole_number() {
            let base = self.base.ok_or_else(|| {
                let message = "the pegs could count from 0 or from 1: give a peg base";
                Error::invalid(message).advising(Setting::PegBase)
            })?;
            return Ok(number.saturating_sub(base.first().into()));
        }
        // Any letter is a peg, but only three pegs have a left, a middle and a right.
        let is_letter = text.chars().count() == 1;
        let pegs = if is_letter { MAX_PEGS } else { self.replayer.game().puzzle().rules().pegs() };
        PegResolver::new(pegs, None, None)?.text(text).map(i64::from).map_err(|_| {
            if cell.is_missing() {
                return Error::invalid("the move has only one of its two pegs");
            }
            let message = format!("{cell} is not a peg: use letters or numbers, or give names");
            Error::invalid(message).advising(Setting::Names)
        })
    }

    /// Makes the move that leads to `state`. The log goes on from there, so none can be refused.
    fn go_to(&mut self, state: &State) -> Result<Option<Step>, Error> {
        let before = self.replayer.game().state();
        let mut places = (1..).zip(before.positions().iter().zip(state.positions()));
        let Some((disk, (&source, &target))) = places.find(|(_, (was, is))| was != is) else {
            return Ok(None);
        };
        let attempt = Attempt { disk: Some(disk), source: source.into(), target: target.into() };
        let step = self.replayer.push(attempt)?;
        if step.state != *state {
            let [state, before] = [state, &before].map(|state| quote(&state.to_string()));
            return Err(Error::invalid(format!("no legal move leads from {before} to {state}")));
        }
        Ok(Some(step))
    }
}
