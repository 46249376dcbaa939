//! A puzzle from a row of a table or a JSON object, and back.

use std::fmt;

use crate::error::quote;
use crate::notation::plain;
use crate::{Error, Names, PegBase, Placement, Puzzle, PuzzleBuilder, State};

/// The most bytes in a value that is read. The largest state takes a fortieth of this.
const LONGEST_TEXT: usize = 1 << 20;

/// A cell of a table, or the value of an object's key.
///
/// With the `serde` feature it is read from any JSON, and written as the JSON that it stands for.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(untagged))]
#[non_exhaustive]
pub enum DictValue {
    /// No value.
    Null,
    /// An integer.
    Integer(i64),
    /// Any other number. NaN is a data frame's missing value.
    Float(f64),
    /// Text, as every cell of a CSV file is. Blank text is a missing value.
    Text(String),
    /// A list: stacks, one stack, or names.
    List(Vec<DictValue>),
    /// What no part of a puzzle can be, such as `true` or an object.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "pass_over"))]
    Other,
}

#[cfg(feature = "serde")]
fn pass_over<'de, D: serde::Deserializer<'de>>(value: D) -> Result<(), D::Error> {
    value.deserialize_ignored_any(serde::de::IgnoredAny).map(drop)
}

impl From<&str> for DictValue {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<i64> for DictValue {
    fn from(number: i64) -> Self {
        Self::Integer(number)
    }
}

impl From<&State> for DictValue {
    fn from(state: &State) -> Self {
        let stack =
            |disks: Vec<u16>| disks.into_iter().map(|disk| i64::from(disk).into()).collect();
        Self::List(state.stacks().into_iter().map(stack).map(Self::List).collect())
    }
}

impl DictValue {
    /// Whether it is null, NaN or blank text.
    pub fn is_missing(&self) -> bool {
        match self {
            Self::Null => true,
            Self::Float(number) => number.is_nan(),
            Self::Text(text) => text.trim().is_empty(),
            _ => false,
        }
    }

    /// A whole number, also as spreadsheets and data frames write it: `12.0`, `12,00`, `1.2E+01`.
    /// One too large to hold becomes the largest that can be held.
    pub fn whole_number(&self) -> Option<i64> {
        let number = match self {
            Self::Integer(integer) => return Some(*integer),
            Self::Float(number) => *number,
            Self::Text(text) => match text.parse() {
                Ok(integer) => return Some(integer),
                Err(_) => decimal(text)?,
            },
            _ => return None,
        };
        (number == number.trunc()).then_some(number as i64)
    }

    pub(crate) fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// What `read` makes of each of a list's items, if it makes something of all.
    fn list<'a, T>(&'a self, read: impl Fn(&'a Self) -> Option<T>) -> Option<Vec<T>> {
        let Self::List(items) = self else { return None };
        items.iter().map(read).collect()
    }

    fn unwanted(&self, wanted: &str) -> Error {
        Error::invalid(format!("give {wanted}, not {self}"))
    }

    fn amount(&self) -> Result<usize, Error> {
        let number = self.whole_number().filter(|&number| number >= 0);
        let number = number.ok_or_else(|| self.unwanted("a whole number from 0 up"))?;
        Ok(usize::try_from(number).unwrap_or(usize::MAX))
    }

    fn rules(&self) -> Result<&str, Error> {
        self.text().ok_or_else(|| self.unwanted("text, such as \"AB,BC,CA\""))
    }

    fn peg_base(&self) -> Result<PegBase, Error> {
        self.whole_number().ok_or_else(|| self.unwanted("0 or 1"))?.try_into()
    }

    /// None for text that lists too few to be pegs, as the names of people do.
    fn names(&self) -> Result<Option<Names>, Error> {
        let Some(text) = self.text() else {
            let wanted = "text, such as \"x,y,z\", or a list of it";
            return Names::new(self.list(Self::text).ok_or_else(|| self.unwanted(wanted))?)
                .map(Some);
        };
        if text.split([',', '，']).count() < 3 {
            return Ok(None);
        }
        // A data frame writes a list into a cell as Python shows it.
        match text.strip_prefix('[').and_then(|text| text.strip_suffix(']')) {
            Some(list) => Names::new(list.split(',').map(|it| it.trim().trim_matches(['"', '\'']))),
            None => text.parse(),
        }
        .map(Some)
    }

    /// A start, a goal or another state, to be read with the builder's peg base and disk order.
    pub(crate) fn placement(&self, builder: &PuzzleBuilder) -> Result<Placement, Error> {
        match (self, self.whole_number()) {
            // No peg has such a number. A state that a spreadsheet took for a date has.
            (_, Some(day @ 10_000..100_000)) if builder.given_disk_order().is_none() => {
                day.to_string().parse().map(Placement::State)
            }
            (Self::Text(text), _) => Ok(text.as_str().into()),
            (_, Some(peg)) if builder.given_peg_base().is_some() => Ok(peg.to_string().into()),
            (_, Some(peg)) => Ok(Placement::Peg(peg)),
            (_, None) => {
                let stacks = self.list(|stack| stack.list(Self::whole_number));
                let wanted = "a peg, or stacks such as [[3,2,1],[],[]]";
                State::from_numbers(&stacks.ok_or_else(|| self.unwanted(wanted))?).map(Into::into)
            }
        }
    }
}

/// A number with a decimal point or comma, unless it could be one that marks thousands.
fn decimal(text: &str) -> Option<f64> {
    let text = plain(text).replace(',', ".");
    let decimals = text.split_once('.').map_or("", |(_, decimals)| decimals);
    let could_be_thousands = decimals.len() == 3 && !decimals.contains('e');
    let has_digits = text.contains(|c: char| c.is_ascii_digit());
    text.parse().ok().filter(|_| has_digits && !could_be_thousands)
}

/// The beginning of the value, for a message.
impl fmt::Display for DictValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 4;
        match self {
            Self::Null => f.write_str("null"),
            Self::Integer(number) => write!(f, "{number}"),
            Self::Float(number) => write!(f, "{number:?}"),
            Self::Text(text) => f.write_str(&quote(text)),
            Self::List(items) => {
                let shown: Vec<_> = items.iter().take(SHOWN).map(Self::to_string).collect();
                write!(f, "[{}{}]", shown.join(","), if items.len() > SHOWN { ",..." } else { "" })
            }
            Self::Other => f.write_str("a value of another kind"),
        }
    }
}

impl PuzzleBuilder {
    /// Sets what a row gives, as [`Puzzle::from_dict`] reads it. What the builder has stands in for
    /// a key that is absent or [missing](DictValue::is_missing).
    ///
    /// # Errors
    ///
    /// A value is not of the kind that its key needs, or a key is given twice.
    pub fn dict(
        mut self,
        row: impl IntoIterator<Item = (impl AsRef<str>, impl Into<DictValue>)>,
    ) -> Result<Self, Error> {
        // The peg base comes before the start and the goal, which count from it.
        const KEYS: [&str; 7] = ["disks", "pegs", "rules", "peg_base", "names", "start", "goal"];
        let mut values = [const { None }; KEYS.len()];
        for (key, value) in row {
            let key = plain(key.as_ref());
            let Some(place) = KEYS.iter().position(|&known| known == key) else { continue };
            if values[place].replace(value.into()).is_some() {
                return Err(Error::invalid(format!("two keys are named {key}: rename one")));
            }
        }
        for (key, value) in KEYS.into_iter().zip(values) {
            if let Some(value) = value.filter(|value| !value.is_missing()) {
                self = self.set(key, &value).map_err(|error| error.about(key))?;
            }
        }
        Ok(self)
    }

    fn set(self, key: &str, value: &DictValue) -> Result<Self, Error> {
        if value.text().is_some_and(|text| text.len() > LONGEST_TEXT) {
            return Err(Error::invalid(format!("{value} is too long to be part of a puzzle")));
        }
        Ok(match key {
            "disks" => self.disks(value.amount()?),
            "pegs" => self.pegs(value.amount()?),
            "rules" => self.rules_text(value.rules()?),
            "peg_base" => self.peg_base(value.peg_base()?),
            "names" => match value.names()? {
                Some(names) => self.names(names),
                None => self,
            },
            _ => {
                let placement = value.placement(&self)?;
                if key == "start" { self.start(placement) } else { self.goal(placement) }
            }
        })
    }
}

impl Puzzle {
    /// The puzzle of a row that `hanoi generate` wrote or that `hanoi batch` reads.
    ///
    /// It reads `disks`, `pegs`, `rules`, `start`, `goal`, `peg_base` and `names`, in any letter
    /// case. The values of other keys are not even converted.
    ///
    /// # Errors
    ///
    /// As for [`PuzzleBuilder::dict`] and [`PuzzleBuilder::build`].
    ///
    /// ```
    /// use hanoi_core::Puzzle;
    ///
    /// let puzzle = Puzzle::from_dict([("id", "a7"), ("Disks", "2.0"), ("pegs", ""), ("goal", "B")])?;
    /// assert_eq!(puzzle.goal().to_string(), "/2,1/");
    /// assert_eq!(Puzzle::from_dict(puzzle.to_dict())?, puzzle);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn from_dict(
        row: impl IntoIterator<Item = (impl AsRef<str>, impl Into<DictValue>)>,
    ) -> Result<Self, Error> {
        Self::builder().dict(row)?.build()
    }

    /// The row that `hanoi generate` writes, less its distance.
    pub fn to_dict(&self) -> Vec<(&'static str, DictValue)> {
        vec![
            ("disks", DictValue::Integer(self.disks() as i64)),
            ("pegs", DictValue::Integer(self.rules().pegs() as i64)),
            ("rules", DictValue::Text(self.rules().to_string())),
            ("start", self.start().into()),
            ("goal", self.goal().into()),
        ]
    }
}
