//! Arguments on their way in.

use std::collections::BTreeMap;

use hanoi_core::{CheckOptions, Count, DictValue, Limits, Names, Puzzle, State};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::failure::{HanoiError, Outcome};

/// An argument from its JSON. `name` is for the message.
pub fn read<T: DeserializeOwned>(name: &str, json: &str) -> Outcome<T> {
    convert(name, serde_json::from_str(json).map_err(HanoiError::argument)?)
}

fn convert<T: DeserializeOwned>(name: &str, value: Value) -> Outcome<T> {
    T::deserialize(value).map_err(|error| HanoiError::argument(format!("{name}: {error}")))
}

/// A puzzle from a row's JSON.
pub fn puzzle(row: &str) -> Outcome<Puzzle> {
    Ok(Puzzle::from_dict(read::<BTreeMap<String, DictValue>>("the row", row)?)?)
}

/// A state of the puzzle, given as a start is.
pub fn state(puzzle: &Puzzle, json: &str) -> Outcome<State> {
    let given: DictValue = read("state", json)?;
    Ok(Puzzle::builder().dict(puzzle.to_dict())?.build_around(given)?.1)
}

/// An object of options. The caller has refused the keys that it does not take.
pub struct Options(Map<String, Value>);

impl Options {
    pub fn new(json: &str) -> Outcome<Self> {
        read("options", json).map(Self)
    }

    pub fn value(&self, key: &str) -> Option<&Value> {
        self.0.get(key).filter(|value| !value.is_null())
    }

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Outcome<Option<T>> {
        self.value(key).map(|value| convert(key, value.clone())).transpose()
    }

    /// An option that the core reads from its name, such as a format.
    pub fn parsed<T>(&self, key: &str) -> Outcome<Option<T>>
    where
        T: std::str::FromStr<Err = hanoi_core::Error>,
    {
        Ok(self.get::<String>(key)?.map(|text| text.parse()).transpose()?)
    }

    /// A count that the core takes as 64 bits. A greater one is past every limit all the same.
    pub fn amount(&self, key: &str) -> Outcome<Option<u64>> {
        Ok(self.get::<Count>(key)?.map(|count| count.to_u64().unwrap_or(u64::MAX)))
    }

    pub fn limits(&self) -> Outcome<Limits> {
        Ok(self.amount("maxMemory")?.into_iter().fold(Limits::new(), Limits::max_memory))
    }

    pub fn names(&self) -> Outcome<Option<Names>> {
        if self.value("names").is_some_and(Value::is_string) {
            return self.parsed("names");
        }
        Ok(self.get::<Vec<String>>("names")?.map(Names::new).transpose()?)
    }

    /// How to read an answer.
    pub fn reading(&self) -> Outcome<CheckOptions> {
        let mut reading = CheckOptions::new();
        if let Some(first) = self.get::<i64>("pegBase")? {
            reading = reading.peg_base(first.try_into()?);
        }
        if let Some(format) = self.parsed("format")? {
            reading = reading.format(format);
        }
        if let Some(order) = self.parsed("diskOrder")? {
            reading = reading.disk_order(order);
        }
        if let Some(names) = self.names()? {
            reading = reading.names(names);
        }
        if let Some(template) = self.get::<String>("template")? {
            reading = reading.template(&template)?;
        }
        Ok(reading)
    }
}
