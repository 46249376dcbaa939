//! Reads one number, word, arrow or tag from the start of a text.

use super::setting::Setting;
use super::token::{Kind, LOWER, SPELLED};
use super::words;

/// The most bytes in one token. A longer word or number is no part of a move.
/// The length of the longest solution on three pegs has 1,955 digits.
const LONGEST_TOKEN: usize = 2048;

/// How far past its start the reading of a token may look.
pub(super) const REACH: usize = LONGEST_TOKEN + 64;

/// A token's kind, value and length in bytes.
pub(super) type Cut = (Kind, i64, usize);

/// The character at `at`, with full-width forms and typographic variants made plain, and its
/// length. Past the end it is a line feed.
#[inline]
pub(super) fn plain(text: &str, at: usize) -> (char, usize) {
    match text.as_bytes().get(at) {
        None => ('\n', 0),
        Some(&byte) if byte.is_ascii() => (char::from(byte), 1),
        Some(_) => wide(text, at),
    }
}

fn wide(text: &str, at: usize) -> (char, usize) {
    let found = text[at..].chars().next().unwrap_or('\n');
    let plain = match found {
        '‐'..='―' | '−' | '─' | '━' => '-',
        '“' | '”' | '„' | '«' | '»' | '「' | '」' => '"',
        '‘' | '’' => '\'',
        '。' | '｡' => '.',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '⟨' => '(',
        '⟩' => ')',
        '│' | '┃' | '║' => '|',
        '→'
        | '⇒'
        | '⟶'
        | '⟹'
        | '↦'
        | '⇨'
        | '⇾'
        | '⇢'
        | '⭢'
        | '⮕'
        | '➔'
        | '➙'..='➤'
        | '￫'
        | '》' => '>',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // Marks of no width, and those that only style the character before them.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{20e3}' | '\u{fe0f}' | '\u{feff}' => {
            '_'
        }
        _ if found.is_whitespace() => ' ',
        _ => crate::notation::half_width(found),
    };
    (plain, found.len_utf8())
}

/// The end of the run of `wanted` characters that begins at `start`, and how many they are.
#[inline]
pub(super) fn run(
    text: &str,
    start: usize,
    mut wanted: impl FnMut(char) -> bool,
) -> (usize, usize) {
    let (mut end, mut count) = (start, 0);
    loop {
        let (next, length) = plain(text, end);
        if end - start >= LONGEST_TOKEN || !wanted(next) {
            return (end, count);
        }
        end += length;
        count += 1;
    }
}

/// Whether `letter` is of a script that puts spaces between its words.
pub(super) fn spaced_letter(letter: char) -> bool {
    letter.is_ascii_alphabetic() || ('À'..'\u{2000}').contains(&letter) && letter.is_alphabetic()
}

#[inline]
pub(super) fn number(text: &str, start: usize) -> Cut {
    let mut value = 0_i64;
    let (end, _) = run(text, start, |c| {
        let digit = c.to_digit(10);
        digit
            .inspect(|&digit| value = value.saturating_mul(10).saturating_add(digit.into()))
            .is_some()
    });
    match text.as_bytes()[end..] {
        _ if end - start >= LONGEST_TOKEN => (Kind::Decimal, 0, end),
        [b'.', b'0'..=b'9', ..] => {
            let rest =
                text[end..].bytes().take(32).take_while(|b| b.is_ascii_digit() || *b == b'.');
            let after = end + rest.clone().count();
            // `2.0` is how a spreadsheet may write 2; in `2.0->1` it is a step and a peg.
            let whole = rest.skip(1).all(|digit| digit == b'0')
                && !matches!(plain(text, after).0, '-' | '>');
            if whole { (Kind::Number, value, after) } else { (Kind::Decimal, 0, after) }
        }
        _ => (Kind::Number, value, end),
    }
}

#[inline]
pub(super) fn word(text: &str, setting: &Setting, flags: &mut u8) -> Cut {
    let mut key = 0_u128;
    let mut ascii = true;
    let (end, count) = run(text, 0, |c| {
        let letter = spaced_letter(c);
        if letter {
            ascii &= c.is_ascii();
            key = key << 8 | u128::from(c as u8 | 0x20);
        }
        letter
    });
    if plain(text, 0).0.is_ascii_lowercase() {
        *flags |= LOWER;
    }
    let (next, width) = plain(text, end);
    if next == '\'' && plain(text, end + width).0.is_ascii_lowercase() {
        let rest = text[end + width..].bytes().take(16).take_while(u8::is_ascii_alphabetic);
        let denies = rest.clone().eq(*b"t");
        return (Kind::Word, denies.into(), end + width + rest.count());
    }
    if !ascii || count > words::LONGEST {
        return (Kind::Word, 0, end);
    }

    if count == 1 {
        return match key as u8 {
            b'd' if next.is_ascii_digit() => (Kind::Disk, 0, end),
            b'p' | b't' if next.is_ascii_digit() => (Kind::Peg, 0, end),
            _ => (Kind::Letter, i64::from(key as u8 - b'a'), end),
        };
    }
    if let Some((kind, value)) = words::meaning(key) {
        if kind == Kind::Number {
            *flags |= SPELLED;
        }
        return (kind, value.into(), end);
    }
    if count == 2
        && let Some(pair) = setting.pair([(key >> 8) as u8, key as u8])
    {
        return (Kind::Pair, pair, end);
    }
    compound(&text.as_bytes()[..end], setting.pegs).unwrap_or((Kind::Word, 0, end))
}

/// The first word of two that are run together, as in `fromPeg`, `pegA` and `movedisk`.
fn compound(word: &[u8], pegs: i64) -> Option<Cut> {
    let head = |length: usize| {
        let (kind, value) = words::look_up(word.get(..length)?)?;
        Some((kind, i64::from(value), length))
    };
    let hump = word
        .windows(2)
        .position(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase());
    // A program that prints no line ends runs its last peg into the next move.
    let last_peg =
        words::look_up(&word[1..]).filter(|(kind, _)| *kind == Kind::Move && word.len() == 5);
    last_peg
        .map(|_| (Kind::Letter, i64::from((word[0] | 0x20) - b'a'), 1))
        .filter(|cut| cut.1 < pegs)
        .or_else(|| head(hump? + 1))
        .or_else(|| head(word.len() - 1).filter(|cut| cut.0 == Kind::Peg))
        .or_else(|| {
            head(4).filter(|cut| cut.0 == Kind::Move && words::look_up(&word[4..]).is_some())
        })
}

/// The longest word of the table that `text` begins with, or one character.
pub(super) fn chinese(text: &str, width: usize, flags: &mut u8) -> Cut {
    let mut cut = (Kind::Word, 0, width);
    for length in [3, 6, 9, 12] {
        let Some(word) = text.get(..length).filter(|word| !word.as_bytes()[length - 1].is_ascii())
        else {
            break;
        };
        if let Some((kind, value)) = words::look_up(word.as_bytes()) {
            cut = (kind, value.into(), length);
        }
    }
    if cut.0 != Kind::Number {
        return cut;
    }
    *flags |= SPELLED;
    let (mut sum, mut digit, mut end) = (0, 0, 0);
    for numeral in text.chars().take(8) {
        match "零一二三四五六七八九十百千两".chars().position(|known| known == numeral)
        {
            Some(13) if digit == 0 => digit = 2,
            Some(value @ 0..=9) if digit == 0 => digit = value as i64,
            Some(power @ 10..=12) => {
                (sum, digit) = (sum + digit.max(1) * 10_i64.pow(power as u32 - 9), 0)
            }
            _ => break,
        }
        end += numeral.len_utf8();
    }
    (Kind::Number, sum + digit, end)
}

/// A run of dashes or equals signs, which is an arrow if it has a head.
pub(super) fn shaft(text: &str) -> Cut {
    let (shaft, count) = run(text, 0, |c| matches!(c, '-' | '=' | '~'));
    let mut heads = 0;
    let (end, _) = run(text, shaft, |c| {
        heads += 1;
        c == '>' && heads <= 4
    });
    match plain(text, 0).0 {
        _ if end > shaft => (Kind::Arrow, 0, end),
        '=' if count == 1 => (Kind::Equals, 0, end),
        '~' => (Kind::Symbol, 0, end),
        _ => (Kind::Dash, 0, end),
    }
}

/// An HTML tag without attributes. One that only styles text is a `Filler`.
pub(super) fn tag(text: &str) -> Option<Cut> {
    let inside = text.strip_prefix('<')?;
    let end =
        inside.bytes().take(12).take_while(|b| !b"\r\n".contains(b)).position(|b| b == b'>')?;
    let name = inside[..end].trim_matches(['/', ' ']);
    let among = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
    let kind = if among(&["think", "thinking"]) {
        Kind::Think
    } else if among(&["answer"]) {
        Kind::Answer
    } else if among(&["br", "li", "p", "move", "step"]) {
        Kind::Semicolon
    } else if among(&["ol", "ul", "pre", "code", "strong", "em", "moves", "solution"]) {
        Kind::Filler
    } else {
        return None;
    };
    Some((kind, i64::from(!inside.starts_with('/')), end + 2))
}

/// Whether `text` begins with a tuple in angle brackets, such as `<A,C>`.
pub(super) fn is_angled(text: &str) -> bool {
    let part = |byte: &u8| byte.is_ascii_alphanumeric() || b", ".contains(byte);
    let inside = &text.as_bytes()[1..];
    let length = inside.iter().take(24).take_while(|byte| part(byte)).count();
    text.starts_with('<') && inside.get(length) == Some(&b'>') && inside[..length].contains(&b',')
}

/// What a backslash begins in TeX or in a string; `None` if it only styles text.
pub(super) fn command(text: &str, width: usize) -> Option<Cut> {
    let (end, _) = run(text, width, |c| c.is_ascii_alphabetic());
    match &text[width..end] {
        "to" | "rightarrow" | "Rightarrow" | "longrightarrow" | "mapsto" => {
            Some((Kind::Arrow, 0, end))
        }
        "dots" | "ldots" | "cdots" | "vdots" => Some((Kind::Ellipsis, 0, end)),
        "text" | "textbf" | "texttt" | "mathrm" | "mathbf" | "boxed" | "left" | "right"
        | "quad" | "item" => None,
        "" if text[width..].starts_with('\\') => Some((Kind::Semicolon, 0, width + 1)),
        "" => None,
        name if name.starts_with(['n', 'r']) => Some((Kind::Semicolon, 0, width + 1)),
        _ => Some((Kind::Word, 0, end)),
    }
}
