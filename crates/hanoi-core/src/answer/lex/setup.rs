//! What the reader knows of the puzzle: its size, and what its pegs are called.

use super::chars::is_spaced;
use super::token::Value;

pub(crate) struct Setup {
    pub disks: i64,
    pub pegs: i64,
    /// The caller's names with their pegs, longest first.
    pub names: Vec<(String, u8)>,
    /// No name is a letter that usually means another peg, so letters keep their meaning.
    pub letters: bool,
    /// The same for `left`, `middle` and `right`, which also need three pegs.
    pub sides: bool,
}

impl Setup {
    pub(crate) fn new(disks: usize, pegs: usize, given: &[String]) -> Self {
        let (mut names, mut letters, mut sides) = (Vec::new(), true, pegs == 3);
        for (name, peg) in given.iter().zip(0..) {
            let small = name.to_lowercase();
            letters &= (0..pegs as u8).all(|own| own == peg || small.as_bytes() != [b'a' + own]);
            let mut usual = ["left", "middle", "right"].into_iter().zip(0..);
            sides &= usual.all(|(side, own)| own == peg || small != side);
            // A CSV cell doubles its quotes.
            names.extend(name.contains('"').then(|| (name.replace('"', "\"\""), peg)));
            names.push((name.clone(), peg));
        }
        names.sort_by_key(|(name, _)| usize::MAX - name.len());
        Self { disks: disks as i64, pegs: pegs as i64, names, letters, sides }
    }

    /// The peg whose name `text` begins with, in any letter case, and the name's length there.
    pub(super) fn name_at(&self, text: &str) -> Option<(u8, usize)> {
        let same = |a: char, b: char| a == b || a.to_lowercase().eq(b.to_lowercase());
        let joined =
            |test: fn(char) -> bool, a: &str, b: &str| a.ends_with(test) && b.starts_with(test);
        self.names.iter().find_map(|(name, peg)| {
            let mut rest = text.chars();
            let found = name.chars().all(|own| rest.next().is_some_and(|c| same(own, c)));
            let rest = rest.as_str();
            let goes_on = joined(is_spaced, name, rest) || joined(char::is_numeric, name, rest);
            (found && !goes_on).then_some((*peg, text.len() - rest.len()))
        })
    }

    /// The peg that the small letter `l`, `m` or `r` stands for.
    pub(crate) fn side(&self, letter: u8) -> Option<u8> {
        (0..3).find(|&peg| self.sides && b"lmr"[usize::from(peg)] == letter)
    }

    /// The pegs that two small letters are. One peg too many is still meant as a move.
    pub(super) fn pair(&self, letters: [u8; 2]) -> Option<Value> {
        let both = |peg: &dyn Fn(u8) -> Option<u8>| peg(letters[0]).zip(peg(letters[1]));
        let named = |letter| Some(self.name_at(char::from(letter).encode_utf8(&mut [0; 4]))?.0);
        let usual = |letter: u8| letter.checked_sub(b'a').filter(|_| self.letters);
        let (from, to) = both(&named).or(both(&|letter| self.side(letter))).or(both(&usual))?;
        let last = self.pegs as u8;
        (from.min(to) < last && from.max(to) <= last).then_some(Value::Pair(from, to))
    }
}
