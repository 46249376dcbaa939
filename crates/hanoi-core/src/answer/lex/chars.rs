//! Characters, whatever keyboard or typesetter they came from.

use crate::notation::half_width;

/// The plain form of a full-width or typographic character. What only styles text becomes `_`.
#[inline]
pub(super) fn plain(found: char) -> char {
    match found {
        '\0'..='\x7f' => found,
        '‐'..='―' | '−' | '─' | '━' | '═' => '-',
        '“' | '”' | '„' | '«' | '»' | '「'..='』' | '‘' | '’' => '\'',
        '。' | '｡' => '.',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '│' | '┃' | '║' => '|',
        '→' | '⇒' | '⟶' | '⟹' | '↦' | '⇨' | '⇾' | '⇢' | '⭢' | '⮕' | '￫' | '》' => {
            '>'
        }
        '➔' | '➙'..='➤' | '▶'..='▻' => '>',
        '₀'..='₉' => char::from(b'0' + (u32::from(found) - u32::from('₀')) as u8),
        '•' | 'º' | 'ª' | '°' | '№' => '_',
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => '_',
        '\u{20e3}' | '\u{fe0f}' => '_',
        _ if found.is_whitespace() => ' ',
        _ => half_width(found),
    }
}

/// Whether `letter` is of a script whose words stand apart, as those of Chinese, Japanese and,
/// with its particles, Korean do not.
#[inline]
pub(super) fn is_spaced(letter: char) -> bool {
    letter.is_ascii_alphabetic()
        || ('À'..'\u{2000}').contains(&letter) && letter.is_alphabetic()
        || is_accent(letter)
}

fn is_accent(mark: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&mark)
}

/// Writes `word` in small letters and without accents, as the file `words` spells it.
pub(super) fn fold(word: &str, folded: &mut String) {
    const FROM_A_GRAVE: &[u8; 32] = b"aaaaaaaceeeeiiiidnooooo/ouuuuyty";
    folded.clear();
    if word.is_ascii() {
        folded.push_str(word);
        folded.make_ascii_lowercase();
        return;
    }
    for letter in word.chars().map(plain).flat_map(char::to_lowercase) {
        match letter {
            'à'..='ÿ' => folded.push(FROM_A_GRAVE[letter as usize - 'à' as usize].into()),
            _ if is_accent(letter) => {}
            _ => folded.push(letter),
        }
    }
}
