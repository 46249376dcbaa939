//! What a row says, in whatever form it came, and the puzzle that this makes.

use hanoi_core::__private::state_from_numbers;
use hanoi_core::{Error, Names, PegBase, Placement, Puzzle, PuzzleBuilder};

use super::columns::{Header, Key};
use super::value::Value;
use crate::failure::describe;
use crate::options::{PuzzleOptions, set};

/// The most bytes in any value but the answer. The largest state takes a fortieth of this.
const LONGEST_VALUE: usize = 1 << 20;

/// A row's value for each [`Key`] that it has.
pub(super) struct Row<'a>([Option<Value<'a>>; Key::ALL.len()]);

impl<'a> Row<'a> {
    /// `value` gives what stands at a place of the header.
    pub(super) fn new(header: &Header, value: impl Fn(usize) -> Value<'a>) -> Self {
        Self(Key::ALL.map(|key| {
            header.place(key).map(&value).filter(|value| match value {
                // A blank answer is one of no moves.
                Value::Text(text) => key == Key::Answer || !text.trim().is_empty(),
                // Data frames write NaN for a missing value.
                Value::Json(json) => !["null", "NaN"].contains(json),
            })
        }))
    }

    /// The value, unless it is missing. Of blank ones, only an answer counts.
    pub(super) fn get(&self, key: Key) -> Option<&Value<'a>> {
        self.0[key as usize].as_ref()
    }

    /// Whether any of these has a value that is not blank.
    pub(super) fn has_any(&self, keys: &[Key]) -> bool {
        keys.iter().filter_map(|&key| self.get(key)).any(|value| !value.as_str().trim().is_empty())
    }

    /// The puzzle, in which the arguments stand in for what the row leaves out.
    pub(super) fn puzzle(
        &self,
        options: &PuzzleOptions,
        disks: Option<usize>,
        names: Option<&Names>,
    ) -> Result<Puzzle, String> {
        let placement = |key| self.placement(key, options.disk_order.is_some());
        let rules = self.read(Key::Rules, "text, such as \"AB,BC,CA\"", |value| {
            matches!(value, Value::Text(_)).then(|| Ok(value.as_str().to_owned()))
        });
        let builder = options.builder(self.amount(Key::Disks)?.or(disks));
        let builder = set(builder, &self.amount(Key::Pegs)?, PuzzleBuilder::pegs);
        let builder = set(builder, &rules?, PuzzleBuilder::rules_text);
        let builder = set(builder, &placement(Key::Start)?, PuzzleBuilder::start);
        let builder = set(builder, &placement(Key::Goal)?, PuzzleBuilder::goal);
        let builder = set(builder, &self.names()?.or(names.cloned()), PuzzleBuilder::names);
        let builder = set(builder, &self.peg_base()?, PuzzleBuilder::peg_base);
        builder.build().map_err(|error| describe(&error))
    }

    pub(super) fn peg_base(&self) -> Result<Option<PegBase>, String> {
        self.read(Key::PegBase, "0 or 1", |value| value.whole().map(PegBase::try_from))
    }

    /// Whether `names` is text that lists too few to be pegs, as the names of people do.
    pub(super) fn has_other_names(&self) -> bool {
        let is_short = |text: &str| text.split([',', '，']).nth(2).is_none();
        matches!(self.get(Key::Names), Some(Value::Text(text)) if is_short(text))
    }

    pub(super) fn names(&self) -> Result<Option<Names>, String> {
        if self.has_other_names() {
            return Ok(None);
        }
        self.read(Key::Names, "text, such as \"x,y,z\", or a list of it", |value| match value {
            // As a data frame writes a list in a cell.
            Value::Text(text) if text.starts_with('[') && text.ends_with(']') => {
                let names = text[1..text.len() - 1].split(',');
                Some(Names::new(names.map(|name| name.trim().trim_matches(['"', '\'']))))
            }
            Value::Text(text) => Some(text.parse()),
            Value::Json(_) => value.list(Value::into_text).map(Names::new),
        })
    }

    fn amount(&self, key: Key) -> Result<Option<usize>, String> {
        self.read(key, "a whole number from 0 up", |value| {
            let number = value.whole().filter(|&number| number >= 0)?;
            Some(Ok(usize::try_from(number).unwrap_or(usize::MAX)))
        })
    }

    fn placement(&self, key: Key, has_disk_order: bool) -> Result<Option<Placement>, String> {
        self.read(key, "a peg, or stacks such as [[3,2,1],[],[]]", |value| {
            Some(match (value, value.whole()) {
                // No peg has such a number. A state that a spreadsheet took for a date has.
                (_, Some(day @ 10_000..100_000)) if !has_disk_order => {
                    day.to_string().parse().map(Placement::State)
                }
                (Value::Text(text), _) => Ok(Placement::from(&**text)),
                (Value::Json(_), Some(peg)) => Ok(Placement::Peg(peg)),
                (Value::Json(_), None) => {
                    let stacks = value.list(|stack| stack.list(|disk| disk.whole()))?;
                    state_from_numbers(&stacks).map(Placement::State)
                }
            })
        })
    }

    /// What `read` makes of a value. It gives None for one that is not of the kind `wanted`.
    fn read<T>(
        &self,
        key: Key,
        wanted: &str,
        read: impl Fn(&Value<'a>) -> Option<Result<T, Error>>,
    ) -> Result<Option<T>, String> {
        let (Some(value), name) = (self.get(key), key.name()) else { return Ok(None) };
        match Some(value).filter(|value| value.as_str().len() <= LONGEST_VALUE).and_then(read) {
            Some(read) => read.map(Some).map_err(|error| format!("{name}: {error}")),
            None => Err(format!("{name}: give {wanted}, not {value}")),
        }
    }
}
