//! The text in pictures: peg names, counts, and escaping.

use std::fmt::{self, Display, Write};

use hanoi_core::{PegLetter, Rules};

/// The default names of the pegs.
pub fn letters(pegs: usize) -> Vec<String> {
    (0..pegs as u8).map(|peg| PegLetter(peg).to_string()).collect()
}

/// A whole number with its digits in groups of three.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 disk`, `4,096 disks`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// The rules in a few words, under the given peg names.
pub fn describe(rules: &Rules, names: &[String]) -> String {
    const MOST_ARCS: usize = 12;
    let text = rules.to_string();
    if matches!(text.as_str(), "classic" | "adjacent" | "cyclic") {
        return format!("{text} rules");
    }
    let name = |peg: u8| &names[usize::from(peg)];
    match rules.arcs().count() {
        0 => "no moves allowed".to_owned(),
        1..=MOST_ARCS => {
            let arcs = rules.arcs().map(|(from, to)| format!("{} to {}", name(from), name(to)));
            format!("moves allowed: {}", arcs.collect::<Vec<_>>().join(", "))
        }
        arcs => format!("{arcs} kinds of move allowed"),
    }
}

/// Text that stays text in XML and HTML, as content or inside a quoted attribute.
pub struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|letter| match letter {
            '&' | '<' | '>' | '"' | '\'' => write!(f, "&#{};", u32::from(letter)),
            // XML has no way to write these two. Peg names hold no control characters.
            '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(letter),
        })
    }
}
