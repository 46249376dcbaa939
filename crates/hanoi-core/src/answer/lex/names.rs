//! Pegs that are no words of their own: the caller's names, and letters in pairs.

use super::chars::is_spaced;
use super::lexer::Lexer;

impl Lexer<'_> {
    /// The peg with the longest name that begins here, and where that ends. A name that is a number
    /// is left as one, since it could be a disk.
    pub(super) fn name(&self) -> Option<(u8, usize)> {
        let names = (0..).zip(&self.setup.names).filter(|(_, name)| name.parse::<i64>().is_err());
        let found = names.filter_map(|(peg, name)| Some((peg, length_of(name, self.rest())?)));
        let is_in_word = |length: usize| {
            let (name, after) = self.rest().split_at(length);
            let runs_on =
                |class: fn(char) -> bool| name.ends_with(class) && after.starts_with(class);
            runs_on(is_spaced) || runs_on(char::is_numeric)
        };
        let longest = found.max_by_key(|&(_, length)| length)?;
        (!is_in_word(longest.1) || self.is_in_pair()).then_some((longest.0, self.at + longest.1))
    }

    /// Whether the letter here is one of two that are both pegs, as in `AC`.
    pub(super) fn is_in_pair(&self) -> bool {
        let start = self.text[..self.at].trim_end_matches(is_spaced).len();
        let rest = &self.text[start..];
        let word = &rest[..rest.find(|c| !is_spaced(c)).unwrap_or(rest.len())];
        let &[first, second] = word.as_bytes() else { return false };
        let is_peg = |letter: u8| match letter {
            _ if self.setup.names.iter().any(|name| name.as_bytes() == [letter]) => true,
            b'a'..=b'c' | b'L' | b'M' | b'R' | b'X'..=b'Z' => true,
            b'A'..=b'Z' => i64::from(letter - b'A') <= self.setup.pegs,
            _ => false,
        };
        is_peg(first) && is_peg(second) && first.is_ascii_lowercase() == second.is_ascii_lowercase()
    }
}

/// How many bytes of `text` are `name`, in any letter case, if it begins with it.
fn length_of(name: &str, text: &str) -> Option<usize> {
    let mut rest = text.chars();
    for wanted in name.chars() {
        let found = rest.next()?;
        if found != wanted && !found.to_lowercase().eq(wanted.to_lowercase()) {
            return None;
        }
        // A cell of a table doubles its quotes.
        if found == '"' && rest.as_str().starts_with('"') {
            rest.next();
        }
    }
    Some(text.len() - rest.as_str().len())
}
