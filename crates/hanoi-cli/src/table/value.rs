//! A cell, or a member of an object. JSON stays as it was written, since a tree of it would take
//! tens of times its size.

use std::borrow::Cow;
use std::fmt;

use hanoi_core::DictValue;
use serde_json::value::RawValue;

/// The most bytes of JSON that are made into a tree. The largest state takes a fortieth of this.
const LARGEST_TREE: usize = 1 << 20;

pub(crate) enum Value<'a> {
    Text(Cow<'a, str>),
    /// Any JSON but a string of whole characters.
    Json(Cow<'a, str>),
}

impl<'a> Value<'a> {
    pub(crate) fn from_json(json: Cow<'a, str>) -> Self {
        let string = json.starts_with('"').then(|| serde_json::from_str(&json).ok());
        string.flatten().map_or(Self::Json(json), Self::Text)
    }

    pub(crate) fn as_str(&self) -> &str {
        let (Self::Text(text) | Self::Json(text)) = self;
        text
    }

    /// The value as a part of a puzzle.
    pub(crate) fn to_dict(&self) -> DictValue {
        // Stacks are lists in a list.
        self.to_tree(2)
    }

    fn to_tree(&self, depth: usize) -> DictValue {
        match self {
            Self::Text(text) => DictValue::from(&**text),
            Self::Json(json) if json.starts_with('[') => {
                let is_small = depth > 0 && json.len() <= LARGEST_TREE;
                let items = is_small.then(|| serde_json::from_str::<Vec<&RawValue>>(json));
                let Some(Ok(items)) = items else { return DictValue::Other };
                let tree = |item: &RawValue| Value::from_json(item.get().into()).to_tree(depth - 1);
                DictValue::List(items.into_iter().map(tree).collect())
            }
            Self::Json(json) => {
                let float = || json.parse().map_or(DictValue::Other, DictValue::Float);
                json.parse().map_or_else(|_| float(), DictValue::Integer)
            }
        }
    }

    pub(crate) fn whole(&self) -> Option<i64> {
        self.to_tree(0).whole_number()
    }
}

/// The beginning of the value, for a message.
impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start: String = self.as_str().chars().take(40).collect();
        let more = if start.len() < self.as_str().len() { "..." } else { "" };
        match self {
            Self::Text(_) => write!(f, "{start:?}{more}"),
            Self::Json(_) => write!(f, "{start}{more}"),
        }
    }
}
