//! The page's languages, and its table of words.

use std::collections::BTreeMap;

/// The language of a [`Page`](crate::Page).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Chinese, in simplified characters.
    Chinese,
}

/// Words by their key. `script/words.js` says how values are put into them.
pub(super) type Words = BTreeMap<String, String>;

impl Language {
    /// Its column in the table of words, and its tag for the browser, which chooses fonts and
    /// voices by it.
    pub(super) fn column_and_tag(self) -> (&'static str, &'static str) {
        match self {
            Self::English => ("en", "en"),
            Self::Chinese => ("zh", "zh-Hans"),
        }
    }

    pub(super) fn words(self) -> Words {
        let table: BTreeMap<String, BTreeMap<String, String>> =
            serde_json::from_str(include_str!("words.json")).expect("words.json is a table");
        let (column, _) = self.column_and_tag();
        table.into_iter().map(|(key, row)| (key, row[column].clone())).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::Language::{Chinese, English};
    use crate::page::{SCRIPT, TEMPLATE};

    fn places(words: &str) -> BTreeSet<&str> {
        words.split(['{', '}']).skip(1).step_by(2).filter(|place| !place.contains('|')).collect()
    }

    #[test]
    fn every_row_is_used_and_translated_with_the_same_values() {
        let chinese = Chinese.words();
        for (key, english) in English.words() {
            let used =
                SCRIPT.contains(&format!("\"{key}\"")) || TEMPLATE.contains(&format!("@@{key}@@"));
            assert!(used, "{key} is not used");
            assert!(!chinese[&key].is_ascii(), "{key} is not translated");
            assert_eq!(places(&english), places(&chinese[&key]), "{key}");
        }
    }
}
