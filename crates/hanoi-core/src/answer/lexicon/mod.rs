//! Stage 1: the words that the grammar knows, a file for each language.
//!
//! Words are listed in small letters and without accents, and the first row that has one gives its
//! kind. `_` joins the words of a phrase, and `a|b+x|y` is each stem with each ending. Numbers,
//! ordinals, sizes, sides and letters are listed in their order, with a comma before the next.

mod chinese;
mod english;
mod french;
mod german;
mod italian;
mod japanese;
mod korean;
mod portuguese;
mod russian;
mod spanish;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::kind::Kind;

/// Where a line fits two languages as well, it is in the earlier one.
#[rustfmt::skip]
pub(super) const LANGUAGES: [&[(Kind, &str)]; 10] = [
    english::WORDS, chinese::WORDS, japanese::WORDS, korean::WORDS, spanish::WORDS,
    portuguese::WORDS, french::WORDS, italian::WORDS, german::WORDS, russian::WORDS,
];
pub(super) const ENGLISH: usize = 0;

/// What one spelling means in each language: a kind, and its place among the words of that kind.
#[derive(Debug, Default)]
pub(crate) struct Entry {
    pub meanings: [Option<(Kind, u8)>; LANGUAGES.len()],
    /// A phrase begins with it.
    pub goes_on: bool,
}

/// A word without letter case and accents, a byte for each Latin or Cyrillic letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Spelling(pub u128);

impl Spelling {
    const TOO_LONG: Self = Self(u128::MAX);

    fn byte(self, byte: u8) -> Self {
        if self.0 >> 120 == 0 { Self(self.0 << 8 | u128::from(byte)) } else { Self::TOO_LONG }
    }

    #[inline]
    pub(super) fn then(self, letter: char) -> Self {
        if letter.is_ascii() {
            self.byte(letter.to_ascii_lowercase() as u8)
        } else {
            self.wide(letter)
        }
    }

    fn wide(self, letter: char) -> Self {
        const FROM_A_GRAVE: &[u8; 32] = b"aaaaaaaceeeeiiiidnooooo/ouuuuyty";
        match letter.to_lowercase().next().unwrap_or(letter) {
            '\u{300}'..='\u{36f}' => self,
            'ß' => self.byte(b's').byte(b's'),
            small @ 'à'..='ÿ' => self.byte(FROM_A_GRAVE[small as usize - 'à' as usize]),
            'ё' => self.wide('е'),
            // No character of UTF-8 begins with these bytes.
            small @ 'а'..='я' => self.byte(0x80 + (small as u32 - 'а' as u32) as u8),
            small => small.encode_utf8(&mut [0; 4]).bytes().fold(self, Self::byte),
        }
    }

    #[inline]
    pub(super) fn entry(self) -> Option<&'static Entry> {
        static TABLE: LazyLock<FxHashMap<Spelling, Entry>> = LazyLock::new(table);
        TABLE.get(&self)
    }
}

fn table() -> FxHashMap<Spelling, Entry> {
    let mut table = FxHashMap::<_, Entry>::with_capacity_and_hasher(3500, Default::default());
    for (language, rows) in LANGUAGES.into_iter().enumerate() {
        let mut places = [0; Kind::End as usize];
        let patterns = rows.iter().flat_map(|(kind, row)| row.split(' ').map(|word| (*kind, word)));
        for (kind, pattern) in patterns {
            let word = pattern.trim_end_matches(',');
            let (stems, ends) = word.split_once('+').unwrap_or((word, ""));
            for (stem, end) in stems.split('|').flat_map(|a| ends.split('|').map(move |b| (a, b))) {
                let mut spelling = Spelling::default();
                for letter in stem.chars().chain(end.chars()) {
                    if letter == '_' {
                        table.entry(spelling).or_default().goes_on = true;
                    }
                    spelling = spelling.then(if letter == '_' { ' ' } else { letter });
                }
                debug_assert!(spelling != Spelling::TOO_LONG, "{stem}{end} is too long");
                let meaning = &mut table.entry(spelling).or_default().meanings[language];
                meaning.get_or_insert((kind, places[kind as usize]));
            }
            places[kind as usize] += u8::from(word != pattern);
        }
    }
    table
}

#[cfg(test)]
mod tests;
