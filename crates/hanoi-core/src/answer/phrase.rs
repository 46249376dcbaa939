//! One move in words or arrows, in English or Chinese.
//!
//! A phrase has three slots: disk, source and target. A keyword says which slot the next value
//! fills, and values without one fill what is left, from the right. A token that has no place in
//! this, such as an unknown word, means that the phrase is not a move.

use super::event::Written;
use super::setting::{Setting, between};
use super::surroundings::disk_after;
use super::token::Kind::*;
use super::token::{LOWER, SPELLED, Token, Tokens, UNNAMED};

/// The most tokens in a phrase.
pub(super) const LONGEST: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// It has a verb, or names its disk in words.
    Sentence,
    Arrow,
    /// Values and separators alone.
    Bare,
    Bracket,
}

/// A move, and the index of the token after it.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub written: Written,
    pub shape: Shape,
    pub end: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Source,
    Target,
}

struct Phrase<'a> {
    tokens: &'a [Token],
    setting: &'a Setting,
    disk: Option<i64>,
    /// The disk as `the smallest` gives it; a number overrides this.
    sized: Option<Option<i64>>,
    source: Option<usize>,
    target: Option<usize>,
    /// The values that no keyword has placed, and how many came before the disk was named.
    loose: [usize; 4],
    count: usize,
    before_disk: usize,
    wanted: Option<Slot>,
    depth: usize,
    shape: Option<Shape>,
}

/// The move that begins at `start`.
pub(super) fn phrase(tokens: &[Token], start: usize, setting: &Setting) -> Option<Found> {
    let mut phrase = Phrase {
        tokens,
        setting,
        disk: None,
        sized: None,
        source: None,
        target: None,
        loose: [0; 4],
        count: 0,
        before_disk: 0,
        wanted: None,
        depth: 0,
        shape: None,
    };
    let mut at = start;
    while !phrase.is_whole(at) {
        match phrase.take(at)? {
            next if next == at => break,
            next if next > start + LONGEST => return None,
            next => at = next,
        }
    }
    phrase.finish(at)
}

/// Whether the `a` at `at` is the article.
pub(super) fn is_article(tokens: &[Token], at: usize) -> bool {
    let (token, next) = (tokens.at(at), tokens.at(at + 1));
    let noun = matches!(next.kind, Word | Disk | Size | State | Target | Total | Moves | Filler);
    token.kind == Letter
        && token.value == 0
        && noun
        && next.gap > 0
        && next.has(LOWER)
        && (token.has(LOWER) || at == 0 || tokens.kind(at - 1).ends_line())
        && !(at > 0 && tokens.kind(at - 1) == Arrow)
}

impl Phrase<'_> {
    fn is_number(&self, at: usize) -> bool {
        self.tokens.kind(at) == Number && self.tokens.at(at).name == UNNAMED
    }

    fn is_whole(&self, at: usize) -> bool {
        if self.target.is_none() {
            let pegs = |last: &[usize]| last.iter().all(|&at| self.tokens.kind(at) != Number);
            return self.count >= 2
                && self.source.is_none()
                && pegs(&self.loose[self.count - 2..self.count]);
        }
        let next = self.tokens.skip(at, |kind| matches!(kind, Peg | Label | Close));
        self.source.is_some()
            || self.count > 0 && self.wanted.is_none() && self.tokens.kind(next) != From
    }

    fn want(&mut self, slot: Slot, shape: Shape) -> Option<()> {
        let filled = if slot == Slot::Source { self.source } else { self.target };
        (filled.is_none() && self.wanted.is_none_or(|wanted| wanted == slot)).then_some(())?;
        self.wanted = Some(slot);
        self.shape = self.shape.filter(|&own| own == Shape::Sentence).or(Some(shape));
        Some(())
    }

    fn name_disk(&mut self, disk: i64) -> Option<()> {
        self.before_disk = self.count;
        self.disk.replace(disk).is_none().then_some(())
    }

    /// Takes in the token at `at`, and gives the next index: `at` itself if the phrase stops here.
    #[inline]
    fn take(&mut self, at: usize) -> Option<usize> {
        let tokens = self.tokens;
        let token = tokens.at(at);
        let keyword = matches!(token.kind, From | To | Move | Disk) && self.wanted.is_none();
        // A peg may be named `from`.
        if token.is_value() && (!keyword || tokens.kind(at + 1) == Arrow) {
            return self.value(at);
        }
        let next = tokens.kind(at + 1);
        match token.kind {
            Move | Moves | Verb if self.wanted.is_some() && next != To => return None,
            Move | Verb => self.shape = Some(Shape::Sentence),
            Moves if self.shape.is_some() => {}
            Disk if self.wanted.is_some() => return None,
            Disk => {
                self.shape = Some(Shape::Sentence);
                if let Some(number) = self.number_after_noun(at) {
                    self.name_disk(tokens.at(number).value)?;
                    return Some(number + 1);
                }
            }
            Size => self.sized.replace(self.setting.sized(token.value)).is_none().then_some(())?,
            Nth if self.wanted.is_some() || next == Peg => return self.value(at),
            Nth if next == Disk => self.sized = Some(Some(token.value)),
            Nth if next == Size => {
                let from_top = tokens.at(at + 1).value == 1;
                self.sized = Some(Some(if from_top {
                    token.value
                } else {
                    self.setting.disks + 1 - token.value
                }));
                return Some(at + 2);
            }
            From => self.want(Slot::Source, Shape::Arrow)?,
            To | Arrow => self.want(Slot::Target, Shape::Arrow)?,
            BackArrow => {
                self.count = self.count.checked_sub(1)?;
                self.target.replace(self.loose[self.count]).is_none().then_some(())?;
                self.want(Slot::Source, Shape::Arrow)?;
            }
            On if self.source.is_some() => self.want(Slot::Target, Shape::Arrow)?,
            Source if self.wanted.is_none() => self.want(Slot::Source, Shape::Arrow)?,
            Target if self.wanted.is_none() => self.want(Slot::Target, Shape::Arrow)?,
            Source | Target | State if self.wanted.is_some() => {}
            // A peg without a name is a whole tower, as in "move the stack".
            Peg if self.wanted.is_none() => {
                let named = tokens.skip(at + 1, |kind| matches!(kind, Label | Hash | Dash | Open));
                let before = tokens.at(at.wrapping_sub(1));
                (tokens.at(named).is_value()
                    || before.is_value()
                    || matches!(before.kind, Label | Measure | Nth))
                .then_some(())?;
            }
            Dash if self.joins_pegs(at) => {
                self.want(Slot::Target, self.shape.unwrap_or(Shape::Bare))?
            }
            Then if self.source.is_some() && matches!(next, Verb | Move) => {}
            Stop if at > 0 && tokens.kind(at - 1) == Label => {}
            Hash if next == Number
                && at > 0
                && matches!(tokens.kind(at - 1), Peg | Filler | From | To) => {}
            Comma | Semicolon | Bar
                if self.count >= 2 && !tokens.at(at + 1).is_value() && self.source.is_none() =>
            {
                return Some(at);
            }
            Comma | Semicolon | Bar if self.wanted.is_none() => {}
            Peg | On | Dash | Filler | Label | Measure | Ordinal | Colon | Equals => {}
            Open => {
                let close = tokens.closing(at, 24)?;
                let inside = &tokens[at + 1..close];
                let remark = |token: &Token| {
                    token.name == UNNAMED
                        && matches!(
                            token.kind,
                            Word | Source | Target | State | Size | Step | Aside
                        )
                };
                let aside = self.wanted.is_none()
                    && matches!(inside, [only] if only.kind == Side)
                    && (self.disk.is_some() || self.count > 0);
                let keyed = inside.iter().any(|token| token.kind == Equals);
                if inside.iter().any(remark) && !keyed
                    || aside
                    || inside.first().is_some_and(|first| first.kind == On)
                {
                    return self
                        .shape
                        .or((self.count > 0).then_some(Shape::Bare))
                        .map(|_| close + 1);
                }
                self.depth += 1;
            }
            Close if self.depth > 0 => self.depth -= 1,
            _ => return Some(at),
        }
        Some(at + 1)
    }

    /// The number in `disk 1`, `disk #1`, `disk no. 1`, `disk: 1` or `盘子编号为1`.
    fn number_after_noun(&mut self, noun: usize) -> Option<usize> {
        let tokens = self.tokens;
        let mut at = noun + 1;
        while at < noun + 5 {
            match tokens.kind(at) {
                Label | Hash | Colon | Equals | Dash => {}
                Stop | Filler if tokens.kind(at - 1) == Label => {}
                Filler if tokens.kind(at + 1) == Label => {}
                Open if tokens.kind(at + 1) == Number && tokens.kind(at + 2) == Close => {
                    self.depth += 1;
                    return Some(at + 1);
                }
                // In "disk 1 -> 3" and "disk: 1 -> 3" the number could be either; it is the disk.
                Number if self.disk.is_none() => return Some(at),
                _ => break,
            }
            at += 1;
        }
        None
    }

    /// Whether the dash at `at` is the one in `A-C`.
    fn joins_pegs(&self, at: usize) -> bool {
        let tokens = self.tokens;
        let next = at + 1 + usize::from(tokens.kind(at + 1) == Peg);
        let after_peg =
            self.source.is_some() || self.count > 0 && self.loose[self.count - 1] + 1 == at;
        after_peg
            && self.wanted.is_none()
            && tokens.at(next).is_value()
            && !matches!(tokens.kind(next + 1), Arrow | To | Dash)
    }

    fn value(&mut self, at: usize) -> Option<usize> {
        let tokens = self.tokens;
        let token = tokens.at(at);
        if token.name == UNNAMED && is_article(tokens, at) {
            return self.wanted.is_none().then_some(at + 1);
        }
        match self.wanted.take() {
            Some(Slot::Source) => self.source = Some(at),
            // The arrow goes on, as in `a->1->b` and `1->a->b`.
            Some(Slot::Target)
                if tokens.kind(at + 1) == Arrow
                    && self.count > 0
                    && self.is_number(at) != self.is_number(self.loose[self.count - 1]) =>
            {
                self.leave_loose(at)?;
            }
            Some(Slot::Target) => self.target = Some(at),
            None if token.kind == Number => return self.number(at),
            None if token.kind == Side && token.value == 1 && tokens.kind(at + 1) == Disk => {
                self.sized = Some(self.setting.sized(2));
            }
            None => self.leave_loose(at)?,
        }
        Some(at + 1)
    }

    /// A number without a keyword before it: the disk, if its noun follows, as in `1号盘`.
    fn number(&mut self, at: usize) -> Option<usize> {
        let tokens = self.tokens;
        let (token, next) = (tokens.at(at), tokens.kind(at + 1));
        let before = |back| tokens.kind(at.wrapping_sub(back));
        let labelled =
            next == Label || matches!(before(1), Ordinal | Label | Hash) || before(2) == Label;
        let noun = tokens.skip(at + 1, |kind| matches!(kind, Label | Measure | Filler | Size));
        let has_noun = match tokens.kind(noun) {
            Disk => {
                labelled
                    || next == Measure
                    || !matches!(tokens.kind(noun + 1), Number | Hash | Label)
            }
            kind => kind == Disks || next == Measure && kind != Peg,
        };
        let filler = token.has(SPELLED) && token.value == 1 && !labelled && before(1) != Peg;
        if !has_noun {
            return if filler { Some(at + 1) } else { self.leave_loose(at).map(|()| at + 1) };
        }
        self.shape = Some(Shape::Sentence);
        // Otherwise it may say how many disks move, and only one can.
        let counts = !labelled && (next == Measure || token.has(SPELLED) || token.value == 1);
        if counts || tokens.kind(noun) == Disks {
            (token.value == 1).then_some(())?;
        } else {
            self.name_disk(token.value)?;
        }
        Some(noun + usize::from(matches!(tokens.kind(noun), Disk | Disks)))
    }

    fn leave_loose(&mut self, at: usize) -> Option<()> {
        *self.loose.get_mut(self.count)? = at;
        self.count += 1;
        Some(())
    }

    fn pop(&mut self) -> Option<usize> {
        self.count = self.count.checked_sub(1)?;
        Some(self.loose[self.count])
    }

    fn finish(mut self, mut end: usize) -> Option<Found> {
        let (tokens, shape) = (self.tokens, self.shape?);
        let open_ended = self.target.is_none();
        // Pegs without a keyword stand side by side, unlike the numbers in "move 1 of 7".
        let apart = self.count >= 2 && tokens.kind(self.loose[self.count - 1] - 1) == Filler;
        if self.wanted.is_some() || open_ended && (self.source.is_some() || apart) {
            return None;
        }
        let target = self.target.or_else(|| self.pop())?;
        if self.source.is_none() && self.count >= 2 && !self.is_number(target) {
            let [peg, disk] = [self.loose[self.count - 2], self.loose[self.count - 1]];
            if self.is_number(disk) && tokens.kind(peg) != Number {
                self.loose[self.count - 2..self.count].reverse();
            }
        }
        let source = self.source.or_else(|| self.pop())?;
        let numbers = &self.loose[..self.count];
        let room = if self.disk.is_some() { self.before_disk.min(1) } else { 2 };
        if numbers.len() > room || numbers.iter().any(|&at| tokens.kind(at) != Number) {
            return None;
        }
        // `2024-03-01` is a date.
        if shape == Shape::Bare
            && self.is_number(target)
            && numbers.iter().any(|&at| tokens.kind(at + 1) == Dash)
        {
            return None;
        }
        let disk = match (self.disk.or(numbers.last().map(|&at| tokens.at(at).value)), self.sized) {
            (None, Some(sized)) => Some(sized?),
            (disk, _) => disk,
        };
        loop {
            match tokens.kind(end) {
                Close if self.depth > 0 => self.depth -= 1,
                Peg if !tokens.at(end + 1).is_value() => {}
                Label | Measure | Filler if tokens.at(end).gap == 0 => {}
                _ => break,
            }
            end += 1;
        }
        let next_pair = shape == Shape::Bare && tokens.kind(end + 1) == Dash;
        let ends =
            tokens.kind(end).ends_move() || matches!(tokens.kind(end), Open | Move) || next_pair;
        if self.depth > 0
            || (open_ended || shape == Shape::Bare) && !ends
            || matches!(tokens.kind(end), Disks | Decimal) && shape != Shape::Sentence
        {
            return None;
        }
        let peg = |at| self.setting.peg(tokens.at(at));
        let mut found = Found { written: between(disk, peg(source)?, peg(target)?)?, shape, end };
        if disk.is_none() {
            disk_after(tokens, &mut found, self.setting);
        }
        Some(found)
    }
}
