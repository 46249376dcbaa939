//! Characters, whatever keyboard or typesetter they came from.

/// The most bytes in one token. The longest solution on three pegs has a length of 1,955 digits.
pub(super) const LONGEST_TOKEN: usize = 2048;

/// The character at `at`, with full-width forms and typographic variants made plain, and its
/// length. Past the end it is a line feed.
#[inline]
pub(super) fn plain(text: &str, at: usize) -> (char, usize) {
    match text.as_bytes().get(at) {
        None => ('\n', 0),
        Some(&byte) if byte.is_ascii() => (char::from(byte), 1),
        Some(_) => wide(text[at..].chars().next().unwrap_or('\n')),
    }
}

fn wide(found: char) -> (char, usize) {
    let plain = match found {
        '‐'..='―' | '−' | '─' | '━' | '═' => '-',
        '“' | '”' | '„' | '«' | '»' | '「'..='』' => '"',
        '‘' | '’' => '\'',
        '。' | '｡' => '.',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '⟨' => '(',
        '⟩' => ')',
        '│' | '┃' | '║' => '|',
        '→' | '⇒' | '⟶' | '⟹' | '↦' | '⇨' | '⇾' | '⇢' => '>',
        '⭢' | '⮕' | '➔' | '➙'..='➤' | '￫' | '》' | '▶'..='▻' => '>',
        '₀'..='₉' => char::from(b'0' + (found as u32 - '₀' as u32) as u8),
        'º' | 'ª' | '№' => '°',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // Marks of no width, and those that only style the character before them.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => '_',
        '\u{20e3}' | '\u{fe0f}' => '_',
        _ if found.is_whitespace() => ' ',
        _ => crate::notation::half_width(found),
    };
    (plain, found.len_utf8())
}

/// The end of the run of `wanted` characters that begins at `start`, and how many they are.
#[inline(always)]
pub(super) fn run(
    text: &str,
    start: usize,
    mut wanted: impl FnMut(char) -> bool,
) -> (usize, usize) {
    let (mut end, mut count) = (start, 0);
    loop {
        let (next, length) = plain(text, end);
        if end >= LONGEST_TOKEN || next == '\n' || next == '\r' || !wanted(next) {
            return (end, count);
        }
        (end, count) = (end + length, count + 1);
    }
}

/// Whether `letter` is of a script whose words stand apart, as those of Chinese, Japanese and,
/// with its particles, Korean do not.
#[inline]
pub(super) fn is_spaced(letter: char) -> bool {
    letter.is_ascii_alphabetic()
        || ('À'..'\u{2000}').contains(&letter) && letter.is_alphabetic()
        || ('\u{300}'..'\u{330}').contains(&letter)
}
