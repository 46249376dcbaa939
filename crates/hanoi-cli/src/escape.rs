//! Text from a file, made safe to show on a terminal.

/// The text with an escape, valid in JSON too, for each character that a terminal would obey or
/// that reorders a line. Those in `kept` are spared.
pub(crate) fn escape(text: &str, kept: &[char]) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        let lays_out = matches!(
            c,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
        );
        match (c.is_control() || lays_out) && !kept.contains(&c) {
            true => escaped += &format!("\\u{:04x}", u32::from(c)),
            false => escaped.push(c),
        }
    }
    escaped
}
