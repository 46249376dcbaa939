//! The tokens that an answer is cut into.

/// What a token is. Words are sorted into their kinds by the table in `words`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// An integer, which saturates.
    Number,
    /// `1.5`, or a number past the limit on tokens: never a disk or a peg.
    Decimal,
    /// A letter alone; its value counts from 0.
    Letter,
    /// Two letters such as `AC`; its value is `26 * first + second`.
    Pair,
    /// `left`, `middle` or `right`.
    Side,
    /// One of the caller's peg names that is no other word.
    Name,
    /// Any other word. Its value is 1 for one that marks prose (`must`), 2 for one that stands
    /// for moves (`undo`), and 3 for whoever may make one (`we`).
    Word,

    /// `move` itself: a verb, a step's mark or a label.
    Move,
    /// `moves`, `solution`: the label of a list.
    Moves,
    Verb,
    Disk,
    Disks,
    /// `peg`, `rod`, `tower`.
    Peg,
    From,
    To,
    /// `on`: either end of a move, by its place.
    On,
    Source,
    Target,
    Step,
    /// `第`, which makes the next number an ordinal.
    Ordinal,
    /// `first`, `second`, `third`.
    Nth,
    /// `number`, `id`, `th`, `号`: says that a number is a label.
    Label,
    /// `个`: says that a number is a count.
    Measure,
    /// `smallest` (1), `medium` (2) or `largest` (3).
    Size,
    /// Its value is 1 for `back` and `again`.
    Filler,
    /// `then`, `and`: joins two moves.
    Then,
    Or,
    /// Its value is 1 for `times`.
    Total,
    /// `state`, `initial`: the label of a printed state.
    State,
    /// `goal`, `example`: the label of something that is not played.
    Aside,
    /// `continue`, `remaining`: what an ellipsis stands for.
    More,

    Arrow,
    BackArrow,
    Dash,
    /// Its value is 1 for `、`, which marks a step.
    Comma,
    Semicolon,
    Bar,
    Slash,
    Colon,
    Equals,
    /// The end of a sentence.
    Stop,
    /// A run of `#`; its value is the length.
    Hash,
    /// `//` (0) or `/*` (1).
    Comment,
    Ellipsis,
    /// Its value is [`ROUND`], [`SQUARE`] or [`CURLY`].
    Open,
    Close,
    /// Its value is 1 for a sign of arithmetic.
    Symbol,

    Fence,
    /// Its value is 1 for the opening tag and 0 for the closing one.
    Think,
    /// Its value is 1 for the opening tag and 0 for the closing one.
    Answer,
    Newline,
    /// Stands past the last token.
    End,
}

pub(super) const ROUND: i64 = 0;
pub(super) const SQUARE: i64 = 1;
pub(super) const CURLY: i64 = 2;

/// The token is between double quotes.
pub(super) const QUOTED: u8 = 1;
/// A quote of any kind comes just before the token.
pub(super) const AFTER_QUOTE: u8 = 2;
/// Markdown's `**` comes just before the token.
pub(super) const AFTER_BOLD: u8 = 4;
/// A number in words.
pub(super) const SPELLED: u8 = 8;
/// A word that begins with a small letter.
pub(super) const LOWER: u8 = 16;

/// No peg has the token as its name.
pub(super) const UNNAMED: u8 = u8::MAX;

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub flags: u8,
    /// The spaces and tabs before it.
    pub gap: u8,
    /// The tabs among those.
    pub tabs: u8,
    /// The peg that the caller has given this name, or [`UNNAMED`].
    pub name: u8,
    /// Where it begins in the text kept for quoting.
    pub at: u32,
    pub line: u64,
    pub value: i64,
}

impl Token {
    pub(super) const END: Token = Token {
        kind: Kind::End,
        flags: 0,
        gap: 0,
        tabs: 0,
        name: UNNAMED,
        at: 0,
        line: 0,
        value: 0,
    };

    pub(super) fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    /// Whether it may stand for a peg or a disk.
    pub(super) fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Letter | Kind::Side) || self.name != UNNAMED
    }
}

impl Kind {
    /// Whether nothing on a line goes on past it.
    pub(super) fn ends_line(self) -> bool {
        self as u8 >= Kind::Fence as u8
    }

    /// Whether it is made of letters, and is not a number.
    pub(super) fn is_word(self) -> bool {
        (Kind::Letter as u8..=Kind::More as u8).contains(&(self as u8))
    }

    /// Whether a move may end before it.
    pub(super) fn ends_move(self) -> bool {
        use Kind::*;
        self.ends_line()
            || matches!(
                self,
                Comma | Semicolon | Bar | Stop | Close | Hash | Comment | Then | Ellipsis
            )
    }
}

/// Looking ahead in a run of tokens without minding its end.
pub(super) trait Tokens {
    fn at(&self, index: usize) -> &Token;

    fn kind(&self, index: usize) -> Kind {
        self.at(index).kind
    }

    /// The first index from `index` whose kind is not `skipped`, looking a short way only.
    fn skip(&self, index: usize, skipped: impl Fn(Kind) -> bool) -> usize {
        let mut end = index;
        while end < index + 16 && skipped(self.kind(end)) {
            end += 1;
        }
        end
    }

    /// The index of the bracket that closes the one at `open`, if it is within `reach` tokens.
    fn closing(&self, open: usize, reach: usize) -> Option<usize> {
        let mut depth = 0_usize;
        for index in open..open + reach {
            match self.kind(index) {
                Kind::Open => depth += 1,
                Kind::Close if depth <= 1 => return Some(index),
                Kind::Close => depth -= 1,
                Kind::Newline => {}
                kind if kind.ends_line() => return None,
                _ => {}
            }
        }
        None
    }
}

impl Tokens for [Token] {
    #[inline]
    fn at(&self, index: usize) -> &Token {
        self.get(index).unwrap_or(&Token::END)
    }
}
