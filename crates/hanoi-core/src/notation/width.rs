//! Text as typed on any keyboard.

/// The ASCII character that a full-width form or an ideographic comma stands for, or else `c`.
#[inline]
pub(crate) fn half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '、' => ',',
        _ => c,
    }
}

/// The text in plain lower-case ASCII where it has such a form, without space around it.
pub fn plain(text: &str) -> String {
    let plain = |c: char| match c {
        '\r' | '\n' => '\n',
        _ if c.is_whitespace() || c == '\u{feff}' => ' ',
        _ => half_width(c).to_ascii_lowercase(),
    };
    text.chars().map(plain).collect::<String>().trim().to_owned()
}
