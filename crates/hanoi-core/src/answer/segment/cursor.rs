//! Looking about in a run of tokens without minding its ends.

use std::ops::{Add, Deref, Index};

use crate::answer::kind::{Kind, Kinds};
use crate::answer::lex::{Setup, Token};

/// Fewer than 65,536 tokens, and the puzzle that they are about.
pub(crate) struct Passage<'a>(pub &'a [Token], pub &'a Setup);

/// A place in a run of a passage's tokens. `at[1]` is the next token and `at[-1]` the one before,
/// and past either end is an `End`. The methods that ask about many tokens look from here on.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    passage: &'a Passage<'a>,
    first: u16,
    length: u16,
    pub index: i32,
}

impl Index<i32> for Cursor<'_> {
    type Output = Token;
    #[inline(always)]
    fn index(&self, offset: i32) -> &Token {
        let index = (self.index + offset) as usize;
        let token = self.passage.0.get(usize::from(self.first).wrapping_add(index));
        token.filter(|_| index < self.length.into()).unwrap_or(&Token::END)
    }
}

impl Deref for Cursor<'_> {
    type Target = Token;
    #[inline(always)]
    fn deref(&self) -> &Token {
        &self[0]
    }
}

impl Add<i32> for Cursor<'_> {
    type Output = Self;
    fn add(self, offset: i32) -> Self {
        Self { index: self.index + offset, ..self }
    }
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(passage: &'a Passage<'a>) -> Self {
        Self { passage, first: 0, length: passage.0.len() as u16, index: 0 }
    }

    pub(crate) fn setup(self) -> &'a Setup {
        self.passage.1
    }

    /// Past one token, if it is of these kinds.
    #[inline(always)]
    pub(crate) fn past(self, kinds: impl Into<Kinds>) -> Self {
        self + i32::from(self.is(kinds))
    }

    /// Past the tokens of these kinds, looking a short way only.
    #[inline(always)]
    pub(crate) fn skip(self, kinds: impl Into<Kinds> + Copy) -> Self {
        self + (0..16).find(|&offset| !self[offset].is(kinds)).unwrap_or(16)
    }

    /// The bracket that closes this one.
    pub(crate) fn closing(self) -> Option<Self> {
        Some(self + self.span as i32).filter(|close| self.span > 0 && close.is(Kind::Close))
    }

    /// The run inside this bracket.
    pub(crate) fn inside(self) -> Option<Self> {
        Some((self + 1).until(self.closing()?))
    }

    /// The run from here to before `end`.
    pub(crate) fn until(self, end: Self) -> Self {
        self.take(end.index - self.index)
    }

    /// The run from here to before the first token of these kinds.
    pub(crate) fn before(self, kinds: impl Into<Kinds> + Copy) -> Self {
        self.find(kinds).map_or(self.take(self.len()), |end| self.until(end))
    }

    pub(crate) fn take(self, count: i32) -> Self {
        let first = self.first.wrapping_add(self.index as u16);
        Self { first, length: count.clamp(0, self.len()) as u16, index: 0, ..self }
    }

    pub(crate) fn len(self) -> i32 {
        if self.index < 0 { 0 } else { (i32::from(self.length) - self.index).max(0) }
    }

    fn rest(self) -> std::slice::Iter<'a, Token> {
        let rest = self.take(self.len());
        self.passage.0.get(rest.first.into()..).unwrap_or_default()[..rest.length.into()].iter()
    }

    pub(crate) fn last(self) -> Self {
        self + (self.len() - 1)
    }

    pub(crate) fn each(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..self.len()).map(move |offset| self + offset)
    }

    pub(crate) fn find(self, kinds: impl Into<Kinds> + Copy) -> Option<Self> {
        self.rest().position(|token| token.is(kinds)).map(|offset| self + offset as i32)
    }

    pub(crate) fn count(self, kinds: impl Into<Kinds> + Copy) -> i32 {
        self.rest().filter(|token| token.is(kinds)).count() as i32
    }

    pub(crate) fn has(self, kinds: impl Into<Kinds> + Copy) -> bool {
        self.find(kinds).is_some()
    }

    pub(crate) fn only(self, kinds: impl Into<Kinds> + Copy) -> bool {
        self.rest().all(|token| token.is(kinds))
    }
}

/// Goes on only if `condition` holds: `need(condition)?`.
pub(crate) fn need(condition: bool) -> Option<()> {
    condition.then_some(())
}
