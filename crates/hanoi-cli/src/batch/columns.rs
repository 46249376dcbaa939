//! Which of a table's columns, or of an object's members, are read as what.

use hanoi_core::__private::plain;

/// What a column may be read as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    Disks,
    Pegs,
    Rules,
    Start,
    Goal,
    Answer,
    PegBase,
    Names,
    Distance,
}

impl Key {
    pub(super) const ALL: [Self; 9] = {
        use Key::*;
        [Disks, Pegs, Rules, Start, Goal, Answer, PegBase, Names, Distance]
    };
    const NAMES: [&str; 9] =
        ["disks", "pegs", "rules", "start", "goal", "answer", "peg_base", "names", "distance"];

    pub(super) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// Reads the value of `--column`.
pub(super) fn assignment(text: &str) -> Result<(Key, String), String> {
    let assignment = text.split_once('=').and_then(|(name, column)| {
        Some((Key::ALL.into_iter().find(|key| key.name() == plain(name))?, plain(column)))
    });
    assignment.ok_or_else(|| {
        format!("give one of {}, then = and your column: answer=response", Key::NAMES.join(", "))
    })
}

/// The column for each [`Key`], through [`plain`]. An empty name is no column.
pub(super) struct Columns([String; Key::ALL.len()]);

impl Columns {
    pub(super) fn new(assigned: &[(Key, String)]) -> Result<Self, String> {
        let is_free = |name: &str| assigned.iter().all(|(_, column)| column != name);
        let mut columns = Key::NAMES.map(|name| if is_free(name) { name } else { "" }.to_owned());
        for (index, (key, column)) in assigned.iter().enumerate() {
            if assigned[..index].iter().any(|(earlier, _)| earlier == key) {
                return Err(format!("--column gives {} twice", key.name()));
            }
            columns[*key as usize].clone_from(column);
        }
        Ok(Self(columns))
    }

    pub(super) fn header(&self, names: Vec<String>) -> Header {
        let plain: Vec<String> = names.iter().map(|name| plain(name)).collect();
        let places = self.0.each_ref().map(|column| {
            plain.iter().rposition(|name| name == column).filter(|_| !column.is_empty())
        });
        Header { names, plain, places }
    }

    /// Refuses a table that lacks a column which the user has named.
    pub(super) fn require(&self, header: &Header) -> Result<(), String> {
        let is_missing = |&key: &Key| {
            !["", key.name()].contains(&&*self.0[key as usize]) && header.place(key).is_none()
        };
        let Some(key) = Key::ALL.into_iter().find(is_missing) else { return Ok(()) };
        let (column, names) = (&self.0[key as usize], header.names.join(", "));
        Err(format!("there is no column {column:?} for {} (--column), only {names}", key.name()))
    }
}

/// The names of a table's columns, or of one object's members.
pub(super) struct Header {
    /// As they are written.
    pub(super) names: Vec<String>,
    plain: Vec<String>,
    places: [Option<usize>; Key::ALL.len()],
}

impl Header {
    pub(super) fn place(&self, key: Key) -> Option<usize> {
        self.places[key as usize]
    }

    pub(super) fn is_read(&self, place: usize) -> bool {
        self.places.iter().flatten().any(|&read| self.plain[read] == self.plain[place])
    }

    /// Refuses two columns of one name, where the puzzle or the answer could be in either.
    pub(super) fn refuse_twins(&self) -> Result<(), String> {
        let mut places = self.places[..=Key::PegBase as usize].iter().flatten();
        match places.find(|&&place| self.plain[..place].contains(&self.plain[place])) {
            Some(&place) => Err(format!("two columns are named {}: rename one", self.plain[place])),
            None => Ok(()),
        }
    }

    /// A name for a result that no column has.
    pub(super) fn free_name(&self, name: &str) -> String {
        let mut names = (0..).map(|attempt| match attempt {
            0 => name.to_owned(),
            1 => format!("hanoi_{name}"),
            _ => format!("hanoi_{name}_{attempt}"),
        });
        names.find(|name| !self.plain.contains(name)).expect("there is no end of names")
    }
}
