//! Settles what the words of a line mean, by the language that knows most of them.

use super::cursor::{Cursor, Passage};
use crate::answer::kind::{Kind::*, sets::*};
use crate::answer::lex::{Setup, Token, Value};
use crate::answer::lexicon::{ENGLISH, LANGUAGES};

fn language(line: Cursor<'_>) -> usize {
    let mut votes = [0; LANGUAGES.len()];
    let worded = line.has(Disk | Peg | Step | Verb);
    let is_word = |at: &Cursor<'_>| worded || at[1].is(VALUE | Colon);
    let abstains = |at: &Cursor<'_>| at.is(Letter | Cyrillic) || at.is(Pair) && !is_word(at);
    for entry in line.each().filter(|at| !abstains(at)).filter_map(|at| at.entry) {
        (0..votes.len()).for_each(|own| votes[own] += u32::from(entry.meanings[own].is_some()));
    }
    let best = (0..votes.len()).rev().max_by_key(|&language| votes[language]).unwrap_or(ENGLISH);
    // One known word among unknown ones is a coincidence.
    if votes[best] < 2 && line.each().any(|at| at.is(Unknown) && at.lower) { ENGLISH } else { best }
}

pub(crate) fn settle(line: &mut [Token], setup: &Setup) {
    let language = language(Cursor::new(&Passage(line, setup)));
    let capital = |token: Token| token.is(Letter) && !token.lower;
    for index in 0..line.len() {
        let passage = Passage(line, setup);
        let at = Cursor::new(&passage) + index as i32;
        let Some(meaning) = at.entry.map(|entry| entry.meanings[language]) else { continue };
        line[index] = match (at.kind, meaning) {
            // Portuguese that has no word to tell it from Spanish.
            (Letter, Some((Or, _))) if at[1].is(Disk | Peg) => at.meaning((Filler, 0)),
            // So too `A a C`, which is not English.
            (Letter, _) if at.is_letter(b'a') && at.lower && capital(at[-1]) && capital(at[1]) => {
                at.meaning((To, 0))
            }
            (Letter | Cyrillic, Some(word)) if is_word(at, language == ENGLISH) => {
                Token { name: None, ..at.meaning(word) }
            }
            (Letter | Cyrillic, _) | (Pair, None) => continue,
            (_, Some((DiskUnlessCounted, _))) if at[-1].is(Number) => at.meaning((Disks, 0)),
            (_, Some((DiskUnlessCounted, _))) => at.meaning((Disk, 0)),
            (_, Some(word)) => at.meaning(word),
            _ if language == ENGLISH => Token { kind: Unknown, value: Value::None, ..*at },
            _ => continue,
        };
    }
}

/// Whether the letter at `at` is a word here, as in "move a disk" and "de A a C", and no peg.
fn is_word(at: Cursor<'_>, english: bool) -> bool {
    let is_peg = at.is(Name | Cyrillic) || at.place() < at.setup().pegs;
    let may_be_small = at.lower || at[-1].is(End | Stop | Colon) || at.is_letter(b'i');
    let (next, wanted) = (at[1], at[-1].is(From | To | Peg));
    let noun =
        next.is(Unknown | Disk | Size | State | Target | Spare | Total | Moves | Answer | Final);
    match next.kind {
        _ if !next.is_spaced() || !may_be_small || at[-1].is(Arrow) || next.is(From | To) => false,
        _ if !is_peg && !wanted => next.is(WORD) && next.lower || !english,
        _ if english => {
            next.lower
                && !(next.is(Moves) && at[2].is(To))
                && !at[-1].is(Peg)
                && (noun || !wanted && next.is(Filler))
        }
        Peg | Nth => true,
        Source | Target | Spare if !is_peg => true,
        Letter if next.is_letter(b'a') && at[2].is(VALUE) => false,
        _ if next.is(Name) && !at.is(Name) => true,
        Filler | Side => !at[-1].is(From),
        _ => !wanted && next.is(WORD | Number | Open),
    }
}
