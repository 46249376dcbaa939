//! One move in words or arrows, in any of the languages.
//!
//! A marker before or after a value says which slot it fills, and values without one fill what is
//! left, from the right. A token that has no place in this means that the phrase is not a move.

use super::slots::Shape::{self, *};
use super::slots::{Found, Naming, RawDisk, RawMove, disk};
use crate::answer::kind::{Kind::*, sets::*};
use crate::answer::lex::{Bracket, Value};
use crate::answer::segment::{Cursor, LONGEST_CLAUSE, need};

const SOURCE: usize = 0;
const TARGET: usize = 1;

#[derive(Default)]
struct Phrase<'a> {
    disk: Option<RawDisk>,
    /// The disk as `the smallest` gives it; a number or a letter overrides this.
    sized: Option<Option<RawDisk>>,
    /// The source and the target, and which of them the next value is.
    ends: [Option<Cursor<'a>>; 2],
    wanted: Option<usize>,
    /// An unknown word that stands where "peg" would. It must do so at both ends.
    nouns: [Option<Value>; 2],
    /// The values that no marker has placed, latest first, and whether one came before the disk.
    loose: [Option<Cursor<'a>>; 4],
    before_disk: bool,
    depth: usize,
    shape: Option<Shape>,
    has_verb: bool,
    /// A marker has followed its value, so the verb comes last.
    verb_last: bool,
}

/// The move that begins at `start`.
pub(crate) fn phrase(start: Cursor<'_>) -> Option<Found<'_>> {
    // "No move from A to C" is none, and in "Paso el disco" the step is a verb.
    need(!(start.is(Label) && start[1].is(Move | Disk | Verb)))?;
    let mut at = start + i32::from(start.is(Step) && start[1].is(Filler | Disk));
    let mut phrase = Phrase::default();
    while !phrase.is_whole(at) {
        match phrase.take(at)? {
            0 => break,
            length => at = need(at.index < start.index + LONGEST_CLAUSE).and(Some(at + length))?,
        }
    }
    phrase.finish(at)
}

/// The commonest sentence with a line to itself. This is a short cut to what [`phrase`] finds.
#[inline]
pub(crate) fn textbook(at: Cursor<'_>) -> Option<Found<'_>> {
    let kinds = [0, 1, 2, 3].map(|offset| at[offset].kind);
    need(kinds == [Move, Disk, Number, From] && at.setup().names.is_empty())?;
    let from = (at + 4).past(Peg);
    let to = Some((from + 2).past(Peg)).filter(|to| from[1].is(To) && to[1].is(Newline))?;
    let raw = RawMove { disk: disk(at + 2), ..RawMove::between(from, to)? };
    Some(Found { raw, shape: Sentence, end: to + 1 })
}

fn past_article(at: Cursor<'_>) -> Cursor<'_> {
    at + i32::from(at.is(Filler) || at.is_spelled())
}

fn is_number(at: Cursor<'_>) -> bool {
    at.is(Number) && !at.is(Name)
}

impl<'a> Phrase<'a> {
    fn pop(&mut self) -> Option<Cursor<'a>> {
        let [last, a, b, c] = self.loose;
        self.loose = [a, b, c, None];
        last
    }

    fn leave_loose(&mut self, at: Cursor<'a>) -> Option<i32> {
        let [a, b, c, None] = self.loose else { return None };
        self.loose = [Some(at), a, b, c];
        Some(1)
    }

    fn name_disk(&mut self, at: Cursor<'a>) -> Option<()> {
        self.before_disk = self.loose[0].is_some();
        need(self.disk.replace(disk(at)?).is_none())
    }

    #[inline]
    fn is_whole(&self, at: Cursor<'a>) -> bool {
        let next = || at.skip(Peg | Label | Close);
        match (&self.ends, &self.loose) {
            ([Some(_), Some(_)], _) => {
                !self.verb_last || at[-1].is(Move | Verb) || at.is(MOVE_END) && !at.is(ListComma)
            }
            _ if self.wanted.is_some() => false,
            ([None, Some(_)], [Some(_), ..]) => !next().is(From | FromAfter),
            ([None, None], [Some(a), Some(b), ..]) if !a.is(Number) && !b.is(Number) => {
                !next().is(Arrow | To | FromAfter | ToAfter)
            }
            _ => false,
        }
    }

    fn want(&mut self, end: usize, shape: Shape) -> Option<()> {
        self.shape = self.shape.filter(|&own| own == Sentence).or(Some(shape));
        need(self.ends[end].is_none() && self.wanted.replace(end).is_none_or(|own| own == end))
    }

    /// Makes the last loose value one end of the move.
    fn claim(&mut self, end: usize, verb_last: bool) -> Option<()> {
        self.want(end, Arrowed)?;
        (self.ends[end], self.wanted, self.verb_last) = (Some(self.pop()?), None, verb_last);
        Some(())
    }

    /// Takes in the token at `at`, and says how many tokens that used: 0 if the phrase stops here.
    #[inline]
    fn take(&mut self, at: Cursor<'a>) -> Option<i32> {
        let (wanted, has_source) = (self.wanted.is_some(), self.ends[SOURCE].is_some());
        let fresh = !wanted && !has_source && self.loose[0].is_none();
        // A peg may be named `from`.
        let is_marker = |at: Cursor<'_>, kind| at.kind == kind && !at.is(Name);
        if at.is(VALUE) && (wanted || !at.is(From | To | Move | Disk) || at[1].is(Arrow)) {
            return self.value(at);
        }
        match at.kind {
            Move | Moves | Verb | Past | Disk if wanted && !at[1].is(To) => return None,
            Move | Verb | Past => (self.shape, self.has_verb) = (Some(Sentence), true),
            Moves if self.shape.is_some() || !fresh && at[1].is(To) => {}
            Disk => return self.disk_noun(at),
            // Unknown nouns: "move puck 1 from dowel A to dowel C".
            Unknown if fresh && self.has_verb && at[1].is(Number) && at[2].is(From) => {
                return self.name_disk(at + 1).and(Some(2));
            }
            Unknown if wanted && at[1].is(VALUE) => self.nouns[self.wanted?] = Some(at.value),
            Size => need(self.sized.replace(disk(at)).is_none())?,
            Nth if !wanted && at[1].is(Disk | Size) => {
                let from_largest = at[1].is(Size) && at[1].place() > 0;
                let nth = if from_largest { at.setup().disks - at.place() } else { at.place() + 1 };
                self.sized = Some(Some(RawDisk::Certain(nth)));
                return Some(1 + i32::from(at[1].is(Size)));
            }
            Nth => return self.value(at),
            // It means "of" in "la tour de droite", and is an article in "mova a peça".
            From if wanted && !at[-1].is(To) => {}
            From | To if fresh && self.disk.is_none() && past_article(at + 1).is(Disk | Size) => {}
            // It only parts the disk from its pegs in "disk 1 → from A to C".
            Arrow if !has_source && is_marker(at + 1, From) => {}
            Arrow if fresh && self.disk.is_some() && is_marker(at + 2, To) => {}
            From => self.want(SOURCE, Arrowed)?,
            To | Arrow => self.want(TARGET, Arrowed)?,
            On if has_source => self.want(TARGET, Arrowed)?,
            Source if !wanted => self.want(SOURCE, Arrowed)?,
            Target if !wanted => self.want(TARGET, Arrowed)?,
            FromAfter => self.claim(SOURCE, true)?,
            ToAfter => self.claim(TARGET, true)?,
            BackArrow => self.claim(TARGET, false).and(self.want(SOURCE, Arrowed))?,
            Dash if !wanted && self.joins_pegs(at) => {
                self.want(TARGET, self.shape.unwrap_or(Row(0)))?
            }
            Source | Target | Spare | State | Initial | Final if wanted => {}
            // A peg without a name is a whole tower, as in "move the stack".
            Peg if fresh => need((at + 1).skip(Label | Hash | Dash | Open).is(VALUE))?,
            Then if has_source && (at + 1).past(Filler).is(Verb | Move | To)
                || fresh && self.has_verb => {}
            // `No. 1`, `vom 1. zum 3. Stab`
            Stop if at[-1].is(Label) || at[-1].is(Number) && at[1].is(Peg | To) => {}
            Hash if at[1].is(Number) && at[-1].is(Peg | Filler | From | To) => {}
            // `'from', 'A'` in a printed tuple, and the sign in `pole +1`.
            Comma if wanted && at.marks.quote => {}
            Operator if wanted && at[1].is(Number) && !at[1].is_spaced() => {}
            Comma | ListComma | Semicolon | Bar if !wanted => {
                return Some(i32::from(self.loose[1].is_none() || at[1].is(VALUE) || has_source));
            }
            Peg | On | Filler | Is | Back | Label | Width | Measure | Ordinal => {}
            Dash | Colon | Equals | Struck => {}
            Open => return self.bracket(at),
            Close if self.depth > 0 => self.depth -= 1,
            _ => return Some(0),
        }
        Some(1)
    }

    /// A bracket holds either parts of the move, or a remark that is passed over.
    fn bracket(&mut self, at: Cursor<'a>) -> Option<i32> {
        let inside = at.inside().filter(|inside| inside.len() < 24)?;
        // `A \xrightarrow{1} C`
        if at[-1].is(Arrow)
            && at.opens(Bracket::Curly)
            && inside.past(Disk).len() == 1
            && self.loose[0].is_some_and(|peg| !peg.is(Number))
            && inside.last().is(Number)
        {
            return self.name_disk(inside.last()).and(Some(inside.len() + 2));
        }
        let remark = PROSE | Source | Target | Spare | State | Size | Step | Aside;
        let remark = inside.each().any(|at| at.is(remark) && !at.is(Name)) && !inside.has(Equals);
        let begun = self.disk.is_some() || self.loose[0].is_some();
        let side = inside.len() == 1 && inside.is(Side) && begun && self.wanted.is_none();
        if remark || side || inside.is(On) {
            need((begun || self.shape.is_some()) && !inside.is(Wrong))?;
            return Some(inside.len() + 2);
        }
        self.depth += 1;
        Some(1)
    }

    /// The noun, and any number after it: `disk #1`, `disk no. 1`, `disk: 1`, `盘子编号为1`.
    fn disk_noun(&mut self, noun: Cursor<'a>) -> Option<i32> {
        self.shape = Some(Sentence);
        let label = Some((noun + 1).past(Filler | From)).filter(|at| at.is(Label | Width));
        let label = label.map_or(noun + 1, |at| at.skip(Label | Width).past(Stop | Filler | Is));
        let number = label.skip(Hash | Colon | Equals | Dash);
        let at = number + i32::from(number.span == 2);
        if !at.is(Number) || self.disk.is_some() {
            return Some(1);
        }
        self.depth += usize::from(number.is(Open));
        // `원반 2개` is two disks. In "disk 1 -> 3" the number could be either; it is the disk.
        if at[1].is(Measure) { need(at.number()? == 1) } else { self.name_disk(at) }?;
        Some(at.index + 1 - noun.index)
    }

    /// Whether the dash at `at` is the one in `A-C`.
    fn joins_pegs(&self, at: Cursor<'a>) -> bool {
        let next = (at + 1).past(Peg);
        let after_peg = self.loose[0].is_some_and(|last| last.index + 1 == at.index);
        let has_source = after_peg || self.ends[SOURCE].is_some();
        has_source && next.is(VALUE) && !next[1].is(Arrow | To | Dash)
    }

    fn value(&mut self, at: Cursor<'a>) -> Option<i32> {
        // The arrow goes on, as in `a->1->b` and `1->a->b`.
        let chain =
            at[1].is(Arrow) && self.loose[0].is_some_and(|last| is_number(last) != is_number(at));
        match self.wanted.take() {
            Some(end) if end == SOURCE || !chain => self.ends[end] = Some(at),
            None if at.is(Number) => return self.number(at),
            None if at.is(Side) && at.place() == 1 && at[1].is(Disk) => {
                self.sized = Some((at.setup().disks == 3).then_some(RawDisk::Certain(2)));
            }
            _ => return self.leave_loose(at),
        }
        Some(1)
    }

    /// A number without a marker before it: the disk, if its noun follows, as in `1号盘`.
    fn number(&mut self, at: Cursor<'a>) -> Option<i32> {
        let next = at + 1 + i32::from(at[1].is(Dash | Stop) && !at[1].is_spaced());
        let prefixed = at[-1].is(Ordinal | Label | Width | Hash) || at[-2].is(Label);
        let labelled = prefixed || next.past(Measure).is(Label) || at[1].is(Stop);
        let (noun, one) = (next.skip(Label | Measure | Filler | Size), at.number()? == 1);
        let unnumbered = !(noun + 1).skip(Hash | Label).is(Number);
        let has_noun = match noun.kind {
            Disk => !at[-1].is(Peg) && (labelled || next.is(Measure) || unnumbered),
            _ => noun.is(Disks) || next.is(Measure) && !noun.is(Peg),
        };
        if !has_noun {
            let pronoun = at.is_spelled() && one && !labelled && !at[-1].is(Peg);
            return if pronoun { Some(1) } else { self.leave_loose(at) };
        }
        self.shape = Some(Sentence);
        // It may say how many disks move instead, and only one can.
        let counts = noun.is(Disks) || !labelled && (next.is(Measure) || at.is_spelled() || one);
        if counts { need(one) } else { self.name_disk(at) }?;
        Some(if counts { next.past(Disks) } else { noun.past(Disk) }.index - at.index)
    }

    /// Past what trails the last peg: its noun, its marker, and a verb that comes last.
    fn trailing(&mut self, mut at: Cursor<'a>) -> Cursor<'a> {
        loop {
            let verb_last = at.is_foreign() && (self.verb_last || !self.has_verb);
            match at.kind {
                Close if self.depth > 0 => self.depth -= 1,
                ToAfter => self.verb_last = true,
                Peg if !at[1].is(VALUE) => {}
                Move | Verb | Past if verb_last && !at[1].is(VALUE) => {}
                Label | Measure | Filler if !at.is_spaced() => {}
                Dash | Stop if at[1].is(Label | Peg) && at[-1].is(Number) && !at[2].is(VALUE) => {}
                _ => return at,
            }
            at = at + 1;
        }
    }

    fn finish(mut self, end: Cursor<'a>) -> Option<Found<'a>> {
        let (shape, marked) = (self.shape?, self.ends.map(|end| end.is_some()));
        let to = self.ends[TARGET].or_else(|| self.pop())?;
        // Pegs without a marker stand side by side, unlike the numbers in "move 1 of 7".
        let beside = if marked[SOURCE] { to[-1].is(FromAfter) } else { !to[-1].is(Filler | Is) };
        need(self.wanted.is_none() && self.nouns[0] == self.nouns[1])?;
        need(marked[TARGET] || beside)?;
        // In `a->1->b` the disk comes between the pegs.
        if let ([Some(disk), Some(peg), ..], false) = (self.loose, marked[SOURCE]) {
            self.loose.swap(0, usize::from(is_number(disk) && !is_number(to) && !peg.is(Number)));
        }
        let from = self.ends[SOURCE].or_else(|| self.pop())?;
        let mut raw = RawMove::between(from, to)?;
        let lettered = raw.source.1 == Naming::Letters;
        // "Move disk A to the right" names no source.
        let is_disk =
            lettered && raw.target.1 == Naming::Sides || from[-1].is(Disk) && to[-1].is(Peg);
        need(marked[SOURCE] || from.index < to.index && !(from.is(Letter) && is_disk))?;
        raw.disk = match (self.disk, self.loose) {
            // `2024-03-01` is a date.
            (_, [Some(year), ..]) if shape == Row(0) && is_number(to) && year[1].is(Dash) => {
                return None;
            }
            (None, [None, ..]) => self.sized.map_or(Some(None), |sized| sized.map(Some))?,
            (None, [Some(at), None, ..]) if at.is(Number) => Some(RawDisk::OrStep(at.number()?, 2)),
            (None, [Some(at), step, None, _]) if step.is_none_or(|step| step.is(Number)) => {
                Some(disk(at).filter(|_| at.is(Number) || shape == Sentence || !lettered)?)
            }
            (disk, [None, ..]) => disk,
            (disk, [Some(step), None, ..]) if self.before_disk && step.is(Number) => disk,
            _ => return None,
        };
        let end = self.trailing(end);
        let ends = end.is(MOVE_END | Open | Move) || shape == Row(0) && end[1].is(Dash);
        need(self.depth == 0 && (ends || marked[TARGET] && shape != Row(0)))?;
        need(shape == Sentence || !end.is(Disks | Decimal))?;
        Some(with_disk(Found { raw, shape, end }))
    }
}

/// The disk that the bracket at `at` begins by naming: `(disk 3)`, `(the largest disk)`,
/// `(disk 3, the big one)`, but not `(disk 3 is free now)`.
pub(crate) fn disk_in_bracket(at: Cursor<'_>) -> Option<RawDisk> {
    let first = at.inside()?.skip(Filler);
    let rest = first + 2;
    let remark = rest.is(Comma) && rest.only(Comma | Unknown | Number | Filler | Size);
    need(rest.is(End) || remark && !rest[1].is(Number))?;
    need(first.is(Disk) || first.is(Size) && first[1].is(Disk))?;
    disk(first.past(Disk))
}

/// Takes in a disk that follows its pegs: `A->C (disk 1)`, `A->C, 1号盘`, `A->C: 1`.
#[inline]
pub(super) fn with_disk(found: Found<'_>) -> Found<'_> {
    let (first, bracket) = (found.end, found.end.closing());
    let numbered = || {
        let start = first.past(Open | Comma | Colon | Dash | Bar);
        let at = start.skip(Disk | Label | Ordinal | Verb | Past | Move | Hash | Colon | Equals);
        let (number, after) = (at.number()?, (at + 1).skip(Label | Measure | Disk | Past));
        let after = after + i32::from(after.is(Moves) && at[-1].is(Disk));
        need(!first.is(Open) || bracket?.index == after.index)?;
        let end = after + i32::from(first.is(Open));
        if start.until(after).has(Disk) {
            let begins_next = first.is(Comma) && end.is(Comma) && end[1].is(VALUE);
            return (first.is(Open) || end.is(MOVE_END) && !begins_next)
                .then_some((RawDisk::Certain(number), end));
        }
        let plain =
            at.index == start.index && !found.raw.is_numbered() && !first.opens(Bracket::Square);
        (plain && end.is(LINE_END)).then_some((RawDisk::OrStep(number, 1), end))
    };
    let named = || disk_in_bracket(first).zip(bracket.map(|close| close + 1)).or_else(numbered);
    match (found.raw.disk.is_none() && !first.is(LINE_END)).then(named).flatten() {
        Some((disk, end)) => Found { raw: RawMove { disk: Some(disk), ..found.raw }, end, ..found },
        None => found,
    }
}
