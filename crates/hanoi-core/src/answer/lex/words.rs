//! Reads one number or word from the start of a text, and gives it with its length.

use super::chars::{LONGEST_TOKEN, is_spaced, plain, run};
use super::setup::Setup;
use super::token::{Bracket, Token, Value, meant};
use crate::answer::kind::Kind::{self, *};
use crate::answer::lexicon::{ENGLISH, Spelling};

pub(super) type Cut = (Token, usize);

pub(super) fn cut(kind: Kind, end: usize) -> Cut {
    (Token::new(kind, Value::None), end)
}

/// A number, which has a minus sign if its digits `start` later than the text.
#[inline]
pub(super) fn number(text: &str, start: usize) -> Cut {
    let mut sum = 0_i64;
    let mut add = |digit: u32| sum = sum.saturating_mul(10).saturating_add(digit.into());
    let (digits, _) = run(text, start, |c| c.to_digit(10).map(&mut add).is_some());
    let (mut end, mut whole) = (digits, digits < LONGEST_TOKEN);
    if let [b'.', b'0'..=b'9', ..] = text.as_bytes()[digits..] {
        end = run(text, digits, |c| c.is_ascii_digit() || c == '.').0;
        // `2.0` is how a spreadsheet may write 2; in `2.0->1` it is a step and a peg.
        whole &=
            text[digits..end].trim_end_matches('0') == "." && !"->".contains(plain(text, end).0);
    }
    let value = Value::Number(if start > 0 { -sum } else { sum });
    if whole { (Token::new(Number, value), end) } else { cut(Decimal, end) }
}

/// A word of the lexicon. Until its line's language is known, it has its first meaning.
#[inline]
fn known(spelling: Spelling, end: usize) -> Option<Cut> {
    let entry = spelling.entry()?;
    let meaning = entry.meanings.iter().find_map(|meaning| *meaning)?;
    Some((Token { entry: Some(entry), ..Token::END.meaning(meaning) }, end))
}

/// `spelling` with the letters from `start`, their end, and how many they are.
#[inline(always)]
fn spell(mut spelling: Spelling, text: &str, start: usize) -> (Spelling, usize, usize) {
    let (end, count) =
        run(text, start, |c| is_spaced(c).then(|| spelling = spelling.then(c)).is_some());
    (spelling, end, count)
}

/// Makes `token` one of the commonest, where no byte after it can make it something else, and gives
/// its length. This is a short cut to what the lexer would find anyway.
#[inline(always)]
pub(super) fn common(bytes: &[u8], token: &mut Token) -> Option<usize> {
    let (mut sum, mut length) = (0_u64, 0);
    while let digit @ b'0'..=b'9' = *bytes.get(length).filter(|_| length < 18)? {
        (sum, length) = (sum * 10 + u64::from(digit - b'0'), length + 1);
    }
    let is_number = length > 0;
    while !is_number && let letter @ b'a'..=b'z' = *bytes.get(length).filter(|_| length < 9)? | 0x20
    {
        (sum, length) = (sum << 8 | u64::from(letter), length + 1);
    }
    let entry = if is_number { None } else { Spelling(sum.into()).entry() };
    (token.kind, token.value) = match (length, bytes[length]) {
        (0, b'\n') => (Newline, Value::None),
        (0, b',') => (Comma, Value::None),
        (0, b']') => (Close, Value::Bracket(Bracket::Square)),
        (0, _) | (_, b'\'' | 0x80..) | (1, b'0'..=b'9' | b'_') => return None,
        (_, next) if is_number => (Number, Value::Number((next != b'.').then_some(sum as i64)?)),
        (1, b'.') if bytes[0] == b'n' => return None,
        (1, _) => (Letter, Value::Place(sum as u8 - b'a')),
        _ => meant(entry.filter(|entry| !entry.goes_on)?.meanings[ENGLISH]?),
    };
    (token.entry, token.lower) = (entry, bytes[0].is_ascii_lowercase());
    Some(length.max(1))
}

/// The longest phrase of the lexicon that goes on from the words that end at `end`.
fn phrase(spelling: Spelling, text: &str, end: usize) -> Option<Cut> {
    let (' ', width) = plain(text, end) else { return None };
    spelling.entry().filter(|entry| entry.goes_on)?;
    let (longer, end, _) = spell(spelling.then(' '), text, end + width);
    phrase(longer, text, end).or_else(|| known(longer, end))
}

/// A word in a script whose words stand apart.
pub(super) fn spaced(text: &str, first: char, setup: &Setup) -> Cut {
    let (spelling, mut end, count) = spell(Spelling::default(), text, 0);
    let (next, width) = plain(text, end);
    if next == '\'' && is_spaced(plain(text, end + width).0) {
        // `l'anneau` is two words. `don't` and `we'll` are one.
        let elided = known(spelling.then('\''), end + width);
        match (elided, run(text, end + width, char::is_lowercase)) {
            (Some(elided), _) => return elided,
            (_, (after, 1)) if text[..after].ends_with('t') => {
                return phrase(spelling.then('t'), text, after).unwrap_or(cut(Not, after));
            }
            (_, (after, count)) => end = if count > 0 { after } else { end },
        }
    }
    let word = known(spelling, end);
    let entry = word.and_then(|word| word.0.entry);
    let with = |kind, value| Some((Token { entry, ..Token::new(kind, value) }, end));
    // `d1`, `d_{1}`, `n. 1`
    let digit_past =
        |marks: &str| plain(text, run(text, end, |c| marks.contains(c)).0).0.is_ascii_digit();
    let own = match (count, first.to_ascii_lowercase()) {
        (1, 'd') if digit_past("_{") => return cut(Disk, end),
        (1, 'p' | 't') if digit_past("_{") => return cut(Peg, end),
        (1, 'n') if next == '°' || first == 'n' && next == '.' && digit_past(". ") => {
            return cut(Label, end + width);
        }
        (1, small @ 'a'..='z') => with(Letter, Value::Place(small as u8 - b'a')),
        (1, _) => ("абвгсАБВГС".chars().position(|letter| letter == first))
            .and_then(|place| with(Cyrillic, Value::Place(place as u8 % 5))),
        // On many pegs `DE` is a move. So is `da`, unless its line turns out to be in Italian.
        (2, _) if spelling.0 >> 16 == 0 && word.is_none_or(|word| word.0.is_foreign()) => {
            setup.pair((spelling.0 as u16).to_be_bytes()).and_then(|pair| with(Pair, pair))
        }
        _ => None,
    };
    let longer = entry.is_none_or(|entry| entry.goes_on) && (count > 1 || entry.is_some());
    let found = longer.then(|| phrase(spelling, text, end)).flatten().or(own).or(word);
    let unknown = (Token::new(Unknown, Value::Spelling(spelling.0 as u64)), end);
    found.or_else(|| compound(&text[..end], setup)).unwrap_or(unknown)
}

/// The first word of two that are run together, as in `fromPeg`, `pegA` and `movedisk`.
fn compound(word: &str, setup: &Setup) -> Option<Cut> {
    let part = |text: &str| known(text.chars().fold(Spelling(0), Spelling::then), text.len());
    let head = |length, kind| part(word.get(..length)?).filter(|head| head.0.kind == kind);
    let peg = |byte: u8| (byte | 0x20).checked_sub(b'a').filter(|&peg| peg < setup.pegs as u8);
    let (bytes, last) = (word.as_bytes(), word.len() - 1);
    let hump = bytes.windows(2).position(|two| two[0].is_ascii_lowercase() && two[1] < b'a');
    // A program that prints no line ends runs its last peg into the next move.
    let last_peg = peg(bytes[0]).filter(|_| word[1..].eq_ignore_ascii_case("move"));
    (last_peg.map(|peg| (Token::new(Letter, Value::Place(peg)), 1)))
        .or_else(|| part(&word[..=hump?]))
        .or_else(|| peg(bytes[last]).and_then(|_| head(last, Peg)))
        .or_else(|| head(4, Move).filter(|_| part(&word[4..]).is_some()))
}

/// The longest word of the lexicon that `text` begins with, or else one character.
pub(super) fn unspaced(text: &str, first: char, width: usize) -> Cut {
    let mut cut = (Token::new(Unknown, Value::Spelling(first.into())), width);
    let mut spelling = Spelling::default();
    for (at, c) in text.char_indices().take(6).take_while(|(_, c)| *c == ' ' || !c.is_ascii()) {
        spelling = spelling.then(c);
        cut = known(spelling, at + c.len_utf8()).unwrap_or(cut);
    }
    // Chinese numerals add up: 二十三.
    let (mut sum, mut digit) = (0, 0);
    let (end, count) = run(text, 0, |numeral| {
        match "零一二三四五六七八九十百千".chars().position(|known| known == numeral) {
            Some(place @ 0..=9) if digit == 0 => digit = place as i64,
            Some(at @ 10..) => (sum, digit) = (sum + digit.max(1) * 10_i64.pow(at as u32 - 9), 0),
            _ => return false,
        }
        true
    });
    if count > 1 { (Token::new(Number, Value::Number(sum + digit)), end) } else { cut }
}
