//! What the reader tells the checker.

use crate::Format;
use crate::error::Setting;

/// How a move calls its pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pegs {
    Letters,
    Sides,
    Names,
    /// They count from a base that the reader does not know. All the others count from 0.
    Numbers,
}

/// Where a move stands, which decides whether it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Plain,
    /// After a label such as `Goal:`. It is played only if other moves came before it.
    Aside,
    /// `Source: A, Target: C`. As the first move it states the task, unless the next is like it.
    Preface,
    /// `### Step 1: ...`. It is played only if the answer has no other moves.
    Heading,
}

/// A move as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    pub disk: Option<i64>,
    pub source: i64,
    pub target: i64,
    pub pegs: Pegs,
    /// The disk is a label such as `3:`, which people use for steps too.
    pub maybe_step: bool,
    /// If the move is a bare row that begins with a number, how many cells it has; else 0.
    pub width: u8,
    pub indent: u8,
    pub role: Role,
}

impl Written {
    pub(crate) fn new(disk: Option<i64>, source: i64, target: i64, pegs: Pegs) -> Self {
        Self {
            disk,
            source,
            target,
            pegs,
            maybe_step: false,
            width: 0,
            indent: 0,
            role: Role::Plain,
        }
    }
}

/// Why something meant as a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Garbled,
    CutOff,
    /// A part of a row, a tuple or an object is missing or unreadable.
    Cell,
    NoSource,
    UnknownPeg,
    ManyDisks,
    Ellipsis,
    EitherBase,
    TooDeep,
    /// A move follows the bracket that closes the list.
    Outside,
    /// It is not what the strict format has here.
    Format(Format),
    /// The count that a strict format states is not the number of its moves.
    Count,
}

/// The most brackets that may be open at once.
pub(super) const DEEPEST: usize = 64;

impl Flaw {
    /// The option that the message ends by advising.
    pub(crate) fn setting(self) -> Option<Setting> {
        match self {
            Self::UnknownPeg | Self::Format(_) => Some(Setting::Names),
            Self::EitherBase => Some(Setting::PegBase),
            _ => None,
        }
    }

    pub(crate) fn message(self) -> String {
        match self {
            Self::Garbled => "this is meant as a move but cannot be read as one: name one source \
                              and one target, as in \"Move disk 1 from A to C\""
                .into(),
            Self::CutOff => "this move is cut off".into(),
            Self::Cell => {
                "this move lacks its source or its target, or has a part that is no disk or peg"
                    .into()
            }
            Self::NoSource => "this move does not say which peg the disk comes from".into(),
            Self::UnknownPeg => {
                "this move has a word that is no peg where a peg should be; if the \
                                 answer has its own words for the pegs, give their names"
                    .into()
            }
            Self::ManyDisks => "this moves several disks at once: write out a move for each".into(),
            Self::Ellipsis => {
                "an ellipsis stands for more moves, but the goal is already reached".into()
            }
            Self::EitherBase => {
                "the pegs could count from 0 or from 1: give a peg base of 0 or 1".into()
            }
            Self::Outside => "this move comes after the bracket that closes the list".into(),
            Self::TooDeep => format!("brackets are nested past the limit of {DEEPEST}"),
            Self::Format(format) => format!(
                "this is not in the {format} format, which is read strictly; name no format to \
                 read any notation, or, if the answer has its own names for the pegs, give those"
            ),
            Self::Count => "the number of moves is not the one that the answer states".into(),
        }
    }
}

/// Everything but a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Plainly a move, and unreadable.
    Bad(Flaw),
    /// Meant as a move if it stands among moves, and prose before them.
    Vague(Flaw),
    /// As `Bad`, among moves whose role is [`Role::Heading`].
    BadHeading(Flaw),
    /// As `Vague`, unless moves are indented under it: "move the rest to C" may be their heading.
    Plan {
        indent: u8,
        flaw: Flaw,
    },
    /// A move between these pegs in words that are not read, as in "then we move disk 1 from C to
    /// A". It is `Vague`, unless it only describes the move before it or the one after it.
    Narrated([i64; 2]),
    /// The beginning of a move, such as `Step 4:`, which is cut off if nothing follows it.
    Stub,
    /// A number alone on its line.
    Number(i64),
    /// `[]`, a header, or a total of 0.
    Nothing,
    /// A comment, a total or a printed state.
    Remark,
    Prose,
    ListOpens,
    ListCloses,
    Fence,
    Think {
        opens: bool,
    },
    Answer {
        opens: bool,
    },
}

/// Where something was read.
pub(crate) struct Place<'a> {
    pub line: u64,
    /// Text that holds it, at the byte offset `at`.
    pub text: &'a str,
    pub at: usize,
}

impl Place<'_> {
    /// The line, or of a long one the part near the place.
    pub(crate) fn excerpt(&self) -> String {
        const BEFORE: usize = 40;
        const AFTER: usize = 80;
        let in_line = |c: &char| !matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
        let (before, after) = self.text.split_at(self.at);
        let before: Vec<char> = before.chars().rev().take_while(in_line).take(BEFORE + 1).collect();
        let mut after = after.chars().take_while(in_line);
        let mut excerpt = String::from(if before.len() > BEFORE { "… " } else { "" });
        if before.len() <= BEFORE {
            excerpt.extend(before.iter().rev());
        }
        excerpt.extend(after.by_ref().take(AFTER));
        excerpt.extend(after.next().map(|_| '…'));
        excerpt.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').to_owned()
    }
}

pub(crate) trait Sink {
    fn push(&mut self, written: &Written, place: &Place<'_>);
    fn note(&mut self, event: Event, place: &Place<'_>);
}
