//! Everything as text: pegs, rules, states and moves.

mod format;
mod names;
mod peg;
pub(crate) mod read;
mod render;
mod rules;
mod state;
mod style;

pub use format::Format;
pub use names::Names;
pub(crate) use peg::{Letter, names_one_peg, no_such_peg, parse_positions};
pub use peg::{PegBase, parse_peg};
pub use render::Rendering;
pub(crate) use state::shows_stacks;
pub use style::Style;

/// A user's text for a message: quoted, cut short, and with no control character left live.
pub(crate) fn quote(text: &str) -> String {
    const SHOWN: usize = 40;
    match text.char_indices().nth(SHOWN) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}

/// The ASCII character that a full-width form or an unusual space stands for.
fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        '、' => ',',
        '\u{feff}' => ' ',
        '\r' => '\n',
        _ if c != '\n' && c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Text as typed on any keyboard, in plain lower-case ASCII where it has such a form.
fn plain(text: &str) -> String {
    let text: String = text.chars().map(|c| narrow(c).to_ascii_lowercase()).collect();
    text.trim().to_owned()
}
