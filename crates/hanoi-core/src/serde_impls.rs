//! Serde for the types that have invariants: each is read back through its constructor.

use serde::de::{Error as _, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Count, Puzzle, Rules, State};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules")]
struct RulesFields {
    pegs: usize,
    rules: String,
}

/// As `{"pegs": 3, "rules": "classic"}`.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RulesFields { pegs: self.pegs(), rules: self.to_string() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = RulesFields::deserialize(deserializer)?;
        Self::parse(&fields.rules, Some(fields.pegs)).map_err(D::Error::custom)
    }
}

/// As its stacks: `[[3, 2, 1], [], []]`.
impl Serialize for State {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.stacks().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for State {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(&Vec::<Vec<u16>>::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Puzzle")]
struct PuzzleFields<S> {
    disks: usize,
    pegs: usize,
    rules: String,
    start: S,
    goal: S,
}

/// With the keys `disks`, `pegs`, `rules`, `start` and `goal`, as `hanoi generate` writes them.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (disks, pegs, rules) = (self.disks(), self.rules().pegs(), self.rules().to_string());
        PuzzleFields { disks, pegs, rules, start: self.start(), goal: self.goal() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let PuzzleFields::<State> { disks, pegs, rules, start, goal } =
            Deserialize::deserialize(deserializer)?;
        let builder = Self::builder().disks(disks).pegs(pegs).rules_text(rules);
        builder.start(start).goal(goal).build().map_err(D::Error::custom)
    }
}

/// In a format for people, a number up to 2<sup>53</sup> and a decimal string above, so that no
/// reader rounds it. In a binary format, always the string.
impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.to_u64() {
            Some(small) if small <= 1 << 53 && serializer.is_human_readable() => {
                serializer.serialize_u64(small)
            }
            _ => serializer.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(CountVisitor)
        } else {
            deserializer.deserialize_str(CountVisitor)
        }
    }
}

struct CountVisitor;

impl Visitor<'_> for CountVisitor {
    type Value = Count;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a whole number from 0 up, or its decimal string")
    }

    fn visit_u64<E: serde::de::Error>(self, value: u64) -> Result<Count, E> {
        Ok(value.into())
    }

    fn visit_i64<E: serde::de::Error>(self, value: i64) -> Result<Count, E> {
        u64::try_from(value).map(Count::from).map_err(|_| E::custom("a count cannot be negative"))
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<Count, E> {
        text.parse().map_err(E::custom)
    }
}
