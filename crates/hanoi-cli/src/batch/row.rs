//! What a row says, in whatever form it came, and the puzzle that this makes.

use hanoi_core::__private::{plain, state_from_numbers};
use hanoi_core::{PegBase, Placement, PuzzleBuilder};
use serde_json::Value;

/// The columns or keys that are read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    Disks,
    Pegs,
    Rules,
    Start,
    Goal,
    Answer,
    PegBase,
}

impl Key {
    pub(super) const ALL: [Self; 7] = [
        Self::Disks,
        Self::Pegs,
        Self::Rules,
        Self::Start,
        Self::Goal,
        Self::Answer,
        Self::PegBase,
    ];

    pub(super) fn name(self) -> &'static str {
        ["disks", "pegs", "rules", "start", "goal", "answer", "peg_base"][self as usize]
    }

    /// The key with this name, which has been through [`plain`].
    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|key| key.name() == name)
    }
}

/// The name for a result that no column of the input has. `taken` has been through [`plain`].
pub(super) fn free_name(name: &str, taken: &[String]) -> String {
    let mut free = name.to_owned();
    for attempt in 1.. {
        if !taken.contains(&free) {
            break;
        }
        free =
            if attempt == 1 { format!("hanoi_{name}") } else { format!("hanoi_{name}_{attempt}") };
    }
    free
}

/// A row's value for each [`Key`]: null if it has none, and a string for every cell of a CSV file.
#[derive(Default)]
pub(super) struct Row(pub(super) [Value; Key::ALL.len()]);

impl Row {
    /// The value, unless it is missing or blank.
    fn given(&self, key: Key) -> Option<&Value> {
        let value = &self.0[key as usize];
        let blank = value.is_null() || value.as_str().is_some_and(|text| text.trim().is_empty());
        (!blank).then_some(value)
    }

    pub(super) fn has_any(&self, keys: &[Key]) -> bool {
        keys.iter().any(|&key| self.given(key).is_some())
    }

    /// A blank answer is one of no moves, so only null is none.
    pub(super) fn answer(&self) -> Option<&Value> {
        Some(&self.0[Key::Answer as usize]).filter(|answer| !answer.is_null())
    }

    pub(super) fn peg_base(&self) -> Result<Option<PegBase>, String> {
        let base = self.amount(Key::PegBase)?.map(|base| base.to_string().parse::<PegBase>());
        base.transpose().map_err(|error| error.to_string())
    }

    /// `defaults`, with whatever the row gives in their place.
    pub(super) fn builder(&self, defaults: &PuzzleBuilder) -> Result<PuzzleBuilder, String> {
        let mut builder = defaults.clone();
        if let Some(disks) = self.amount(Key::Disks)? {
            builder = builder.disks(disks);
        }
        if let Some(pegs) = self.amount(Key::Pegs)? {
            builder = builder.pegs(pegs);
        }
        if let Some(rules) = self.given(Key::Rules) {
            let wrong = || format!("rules: give text, such as \"AB,BC,CA\", not {}", shown(rules));
            builder = builder.rules_text(rules.as_str().ok_or_else(wrong)?);
        }
        if let Some(start) = self.placement(Key::Start)? {
            builder = builder.start(start);
        }
        if let Some(goal) = self.placement(Key::Goal)? {
            builder = builder.goal(goal);
        }
        Ok(self.peg_base()?.into_iter().fold(builder, PuzzleBuilder::peg_base))
    }

    fn amount(&self, key: Key) -> Result<Option<usize>, String> {
        let Some(value) = self.given(key) else { return Ok(None) };
        let amount = whole(value).filter(|&number| number >= 0);
        let amount = amount.map(|number| Some(usize::try_from(number).unwrap_or(usize::MAX)));
        amount.ok_or_else(|| {
            format!("{}: give a whole number from 0 up, not {}", key.name(), shown(value))
        })
    }

    fn placement(&self, key: Key) -> Result<Option<Placement>, String> {
        let Some(value) = self.given(key) else { return Ok(None) };
        let name = key.name();
        let read = match value {
            Value::String(text) => Some(Placement::from(text.as_str())),
            Value::Number(_) => whole(value).map(Placement::Peg),
            _ => match numbers(value).map(|stacks| state_from_numbers(&stacks)) {
                Some(state) => Some(state.map_err(|error| format!("{name}: {error}"))?.into()),
                None => None,
            },
        };
        read.map(Some).ok_or_else(|| {
            let shown = shown(value);
            format!("{name}: give a peg, or stacks such as [[3,2,1],[],[]], not {shown}")
        })
    }
}

/// A list of lists of whole numbers.
fn numbers(value: &Value) -> Option<Vec<Vec<i64>>> {
    value.as_array()?.iter().map(|list| list.as_array()?.iter().map(whole).collect()).collect()
}

/// A whole number, also as spreadsheets and data frames write it: `12.0`, `12,00`, `1.2E+01`.
/// One too large to hold becomes the largest that can be held.
pub(super) fn whole(value: &Value) -> Option<i64> {
    let number: f64 = match value {
        Value::Number(number) => number.as_f64()?,
        Value::String(text) => {
            let text = plain(text).replace(',', ".");
            // To some, 1.000 is a thousand.
            let thousands = text
                .split_once('.')
                .is_some_and(|(_, rest)| rest.len() == 3 && !rest.contains('e'));
            let digits = text.contains(|c: char| c.is_ascii_digit());
            text.parse().ok().filter(|_| digits && !thousands)?
        }
        _ => return None,
    };
    (number == number.trunc()).then_some(number as i64)
}

/// The beginning of a value, for a message.
pub(super) fn shown(value: &Value) -> String {
    let text = value.to_string();
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text,
    }
}
