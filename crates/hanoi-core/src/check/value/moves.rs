//! The items of a list of moves: `[1, 0, 2]`, `["A", "C"]`, `{"from": "A", "to": "C"}`, `"A->C"`,
//! `{"move": "A->C"}`, or the state after the move, `[[3, 2], [], [1]]`.

use rustc_hash::FxHashMap;
use serde_json::{Map, Value};

use super::{MoveSink, describe};
use crate::answer::{Slot, slot};
use crate::check::{CheckOptions, Report};
use crate::{Attempt, Error, Limits, PegBase, PegResolver, Puzzle, Reason, State};

pub(super) struct MoveReader<'a, S> {
    puzzle: &'a Puzzle,
    pub options: &'a CheckOptions,
    pegs: PegResolver<'a>,
    keys: Keys,
    pub sink: S,
    /// Only the first state of a list may be the board as it stands.
    has_had_state: bool,
}

impl<'a, S: MoveSink> MoveReader<'a, S> {
    pub(super) fn new(
        puzzle: &'a Puzzle,
        options: &'a CheckOptions,
        sink: S,
    ) -> Result<Self, Error> {
        let pegs =
            PegResolver::new(puzzle.rules().pegs(), options.peg_base, options.names.as_ref())?;
        Ok(Self { puzzle, options, pegs, keys: Keys::default(), sink, has_had_state: false })
    }

    /// Reads an item, and says whether to go on.
    pub(super) fn item(&mut self, item: &Value) -> bool {
        match item {
            Value::String(text) => self.words(text),
            Value::Array(stacks) if stacks.first().is_some_and(Value::is_array) => {
                self.state(state_of(stacks))
            }
            Value::Object(fields) => {
                let parts = self.keys.parts(fields);
                match parts.whole_move() {
                    Some(Value::Array(moves)) if is_list_of_moves(moves, &self.pegs) => {
                        moves.iter().all(|item| self.item(item))
                    }
                    Some(whole) => self.item(whole),
                    None => self.hand_over(parts.attempt(item, &self.pegs)),
                }
            }
            _ => self.hand_over(Attempt::from_value(item, &self.pegs)),
        }
    }

    /// Reads a move whose pegs count from the user's base.
    #[inline(always)]
    pub(super) fn row(&mut self, row: Attempt) -> bool {
        match self.counted_from_zero(row) {
            Ok(attempt) => self.sink.attempt(attempt),
            Err(error) => self.hand_over(Err(no_such_peg(error))),
        }
    }

    #[inline(always)]
    fn counted_from_zero(&self, row: Attempt) -> Result<Attempt, Error> {
        let (source, target) = (self.pegs.number(row.source)?, self.pegs.number(row.target)?);
        Ok(Attempt { source: source.into(), target: target.into(), ..row })
    }

    /// Whether the item is an object that gives a move, whatever other keys it has.
    pub(super) fn is_keyed_move(&mut self, item: &Value) -> bool {
        let Value::Object(fields) = item else { return false };
        let parts = self.keys.parts(fields);
        let has_pegs = !parts.sources.is_empty() && !parts.targets.is_empty();
        has_pegs || parts.whole_move().is_some_and(|whole| !whole.is_object())
    }

    /// Whether anything in the text is meant as a move.
    pub(super) fn has_moves(&self, text: &str) -> Result<bool, Error> {
        let report = self.read(text, self.options)?;
        let is_fault = report.fault.is_some_and(|fault| fault.reason != Reason::NoMoves);
        Ok(report.valid_moves > 0 || is_fault)
    }

    fn read(&self, text: &str, options: &CheckOptions) -> Result<Report, Error> {
        let no_search = Limits::new().max_memory(0).reward_only();
        self.puzzle.with_start(self.sink.state())?.check_turn(text, options, &no_search)
    }

    /// Its numbered pegs count as those of the items around it do.
    fn words(&mut self, text: &str) -> bool {
        let base = self.options.peg_base.unwrap_or(PegBase::Zero);
        let report = match self.read(text, &self.options.clone().peg_base(base)) {
            Ok(report) => report,
            Err(error) => return self.hand_over(Err(error)),
        };
        match report.fault.filter(|fault| fault.reason != Reason::NoMoves) {
            None if report.played.is_empty() => self
                .sink
                .refuse(Reason::BadMove, format!("{} is no move", crate::error::quote(text))),
            fault => {
                report.played.into_iter().all(|made| self.sink.attempt(made.into()))
                    && fault.is_none_or(|fault| self.sink.refuse(fault.reason, fault.message))
            }
        }
    }

    /// Makes the move that leads to a state.
    fn state(&mut self, after: Result<State, Error>) -> bool {
        let before = self.sink.state();
        let is_first = !std::mem::replace(&mut self.has_had_state, true);
        match after {
            Ok(after) if is_first && after == before => true,
            after => self.hand_over(after.and_then(|after| move_between(&before, &after))),
        }
    }

    fn hand_over(&mut self, read: Result<Attempt, Error>) -> bool {
        match read {
            Ok(attempt) => self.sink.attempt(attempt),
            Err(error) => {
                self.sink.refuse(error.reason().unwrap_or(Reason::BadMove), error.to_string())
            }
        }
    }
}

impl Attempt {
    /// Reads `[disk, source, target]`, `[source, target]`, or an object with keys such as `disk`,
    /// `from` and `to`.
    ///
    /// # Errors
    ///
    /// An illegal move, whose [`reason`](Error::reason) is `BadMove` or `NoSuchPeg`.
    pub fn from_value(value: &Value, pegs: &PegResolver) -> Result<Self, Error> {
        match (value, value.as_array().map(Vec::as_slice)) {
            (_, Some([source, target])) => attempt(None, source, target, pegs),
            (_, Some([disk, source, target])) => attempt(Some(disk), source, target, pegs),
            (Value::Object(fields), _) => Keys::default().parts(fields).attempt(value, pegs),
            _ => Err(misfit("a move must be (disk, source, target) or (source, target)", value)),
        }
    }
}

/// What the keys met so far stand for.
#[derive(Default)]
struct Keys(FxHashMap<String, Option<Slot>>);

impl Keys {
    fn parts<'v>(&mut self, fields: &'v Map<String, Value>) -> Parts<'v> {
        const MOST_KEPT: usize = 1024;
        if self.0.len() > MOST_KEPT {
            self.0.clear();
        }
        let mut parts = Parts::default();
        for (key, value) in fields.iter().filter(|(_, value)| !value.is_null()) {
            let known = self.0.get(key).copied();
            match known.unwrap_or_else(|| *self.0.entry(key.clone()).or_insert(slot(key))) {
                Some(Slot::Disk) => parts.disks.push(value),
                Some(Slot::Source) => parts.sources.push(value),
                Some(Slot::Target) => parts.targets.push(value),
                Some(Slot::Move) if !value.is_number() => parts.wholes.push(value),
                _ => {}
            }
        }
        parts
    }
}

/// The values of an object, by the part of a move that their keys name.
#[derive(Default)]
struct Parts<'v> {
    disks: Vec<&'v Value>,
    sources: Vec<&'v Value>,
    targets: Vec<&'v Value>,
    wholes: Vec<&'v Value>,
}

impl<'v> Parts<'v> {
    /// The move of an object such as `{"step": 1, "move": "A->C"}`.
    fn whole_move(&self) -> Option<&'v Value> {
        match (&self.sources[..], &self.wholes[..]) {
            ([], [whole]) => Some(whole),
            _ => None,
        }
    }

    fn attempt(&self, object: &Value, pegs: &PegResolver) -> Result<Attempt, Error> {
        match (&self.disks[..], &self.sources[..], &self.targets[..]) {
            ([] | [_], [source], [target]) => {
                attempt(self.disks.first().copied(), source, target, pegs)
            }
            _ => Err(misfit(
                r#"a move must have one source, one target and at most one disk, as {"from": "A", "to": "C"} has"#,
                object,
            )),
        }
    }
}

/// Whether these are moves, rather than the parts of one.
fn is_list_of_moves(items: &[Value], pegs: &PegResolver) -> bool {
    items.last().is_some_and(|last| !last.is_number() && peg(last, pegs).is_err())
}

fn attempt(
    disk: Option<&Value>,
    source: &Value,
    target: &Value,
    pegs: &PegResolver,
) -> Result<Attempt, Error> {
    let number = |disk| whole(disk).ok_or_else(|| misfit("a disk must be a whole number", disk));
    let disk = disk.map(number).transpose()?;
    Ok(Attempt { disk, source: peg(source, pegs)?.into(), target: peg(target, pegs)?.into() })
}

fn peg(value: &Value, pegs: &PegResolver) -> Result<u8, Error> {
    let found = match (value.as_str().map(|text| pegs.text(text)), whole(value)) {
        (Some(Ok(named)), _) => Ok(named),
        (_, Some(number)) => pegs.number(number),
        (Some(unknown), None) => unknown,
        (None, None) => return Err(misfit("a peg must be a whole number or a name", value)),
    };
    found.map_err(no_such_peg)
}

/// A whole number, also as `2.0` or `"2"`. One too large to hold stays out of every range.
fn whole(value: &Value) -> Option<i64> {
    match value {
        Value::String(digits) => digits.trim().parse().ok(),
        _ => value
            .as_i64()
            .or_else(|| value.as_f64().filter(|it| it.fract() == 0.0).map(|it| it as i64)),
    }
}

fn state_of(stacks: &[Value]) -> Result<State, Error> {
    let stack = |stack: &Value| {
        let disks = stack.as_array().and_then(|disks| disks.iter().map(whole).collect());
        disks.ok_or_else(|| misfit("a state's stack must be a list of disks", stack))
    };
    let stacks: Vec<Vec<i64>> = stacks.iter().map(stack).collect::<Result<_, _>>()?;
    State::from_numbers(&stacks).map_err(|error| error.about("a list of lists must be a state"))
}

fn move_between(before: &State, after: &State) -> Result<Attempt, Error> {
    after.check_like(before)?;
    let disks = (1..).zip(before.positions().iter().zip(after.positions()));
    let mut moved = disks.filter(|(_, (source, target))| source != target);
    match (moved.next(), moved.next()) {
        (Some((disk, (&source, &target))), None) => Ok((disk, source.into(), target.into()).into()),
        _ => Err(Error::illegal(
            Reason::BadMove,
            "no single move leads to this state from the one before".into(),
        )),
    }
}

#[cold]
fn no_such_peg(error: Error) -> Error {
    Error::illegal(Reason::NoSuchPeg, error.to_string())
}

fn misfit(rule: &str, given: &Value) -> Error {
    Error::illegal(Reason::BadMove, format!("{rule}, not {}", describe(given)))
}
