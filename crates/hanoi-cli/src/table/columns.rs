//! Which of a table's columns, or of an object's members, are read as what.

use std::borrow::Cow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use hanoi_core::__private::plain;

use super::lookalike::Likeness;
use crate::failure::Failure;

/// The most names of columns that a message lists.
const MOST_LISTED: usize = 40;

/// The name of a column, or of a member.
#[derive(Clone)]
pub(super) struct Name<'a> {
    pub(super) written: Cow<'a, str>,
    /// The form in which names are compared.
    pub(super) plain: Cow<'a, str>,
    pub(super) likenesses: OnceLock<Vec<Likeness>>,
}

impl<'a> Name<'a> {
    pub(super) fn new(written: Cow<'a, str>) -> Self {
        let is_plain = written.bytes().all(|it| it.is_ascii_graphic() && !it.is_ascii_uppercase());
        let plain = if is_plain { written.clone() } else { plain(&written).into() };
        Self { written, plain, likenesses: OnceLock::new() }
    }
}

/// The names, for a message.
fn list(names: &[Name]) -> String {
    let listed = names.iter().take(MOST_LISTED).map(|name| match name.written.trim() {
        long if long.len() > 80 => long.chars().take(40).collect::<String>() + "...",
        short => short.to_owned(),
    });
    let more = (names.len() > MOST_LISTED).then(|| "...".to_owned());
    listed.chain(more).collect::<Vec<_>>().join(", ")
}

/// Something that a command reads from a row.
pub(super) struct Field {
    pub(super) name: &'static str,
    /// In its plain form. None is no column.
    pub(super) column: Option<String>,
    /// Whether `--column` chose it.
    is_chosen: bool,
    /// Whether any row has had the column.
    is_seen: AtomicBool,
}

impl Field {
    /// For [`Columns::require_chosen`].
    pub(super) fn note_seen(&self) {
        if !self.is_seen.load(Relaxed) {
            self.is_seen.store(true, Relaxed);
        }
    }
}

pub(crate) struct Columns {
    fields: Vec<Field>,
    /// The columns of the first row, for messages.
    first_names: OnceLock<String>,
}

impl Columns {
    /// `choices` are the values of `--column`.
    pub(super) fn new(names: &[&'static str], choices: &[String]) -> Result<Self, Failure> {
        let mut chosen: Vec<(String, String)> = Vec::new();
        for choice in choices {
            let parts = choice.split_once('=').map(|(name, column)| (plain(name), plain(column)));
            let Some((name, column)) = parts.filter(|(name, _)| names.contains(&&**name)) else {
                return Err(Failure::bad_input(format!(
                    "--column {choice}: give one of {}, then = and your column, as in disks=n",
                    names.join(", ")
                )));
            };
            if chosen.iter().any(|(earlier, _)| *earlier == name) {
                return Err(Failure::bad_input(format!("--column gives {name} twice")));
            }
            chosen.push((name, column));
        }
        let field = |&name: &&'static str| {
            let choice = chosen.iter().find(|(it, _)| it == name);
            let is_taken = chosen.iter().any(|(_, column)| column == name);
            let column = match choice {
                Some((_, column)) => Some(column.clone()).filter(|column| !column.is_empty()),
                None => (!is_taken).then(|| name.to_owned()),
            };
            Field { name, column, is_chosen: choice.is_some(), is_seen: AtomicBool::new(false) }
        };
        Ok(Self { fields: names.iter().map(field).collect(), first_names: OnceLock::new() })
    }

    pub(super) fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// What the column of this plain name is read as, if anything.
    pub(super) fn reader_of(&self, column: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.column.as_deref() == Some(column))
    }

    /// Whether `--column` names this column.
    pub(crate) fn is_chosen(&self, column: &str) -> bool {
        self.reader_of(column).is_some_and(|field| field.is_chosen)
    }

    /// Whether `--column` has said nothing of where `name` is.
    pub(crate) fn is_unchosen(&self, name: &str) -> bool {
        self.field(name).is_some_and(|field| !field.is_chosen)
    }

    /// How many of these names show a table to be ours.
    pub(super) fn count_known(&self, names: &[Name]) -> usize {
        names.iter().filter(|name| self.known().any(|column| column == name.plain)).count()
    }

    /// The columns that show a table to be ours. Titles speak of names and of distance too often
    /// for those to count.
    pub(super) fn known(&self) -> impl Iterator<Item = &str> {
        let fields = self.fields.iter().filter(|it| !["names", "distance"].contains(&it.name));
        fields.filter_map(|field| field.column.as_deref())
    }

    /// Takes note of the columns that a row has.
    pub(super) fn note_seen(&self, names: &[Name]) {
        self.first_names.get_or_init(|| list(names));
        let has = |column: &String| names.iter().any(|name| name.plain == **column);
        self.fields
            .iter()
            .filter(|it| it.column.as_ref().is_some_and(has))
            .for_each(Field::note_seen);
    }

    /// Refuses a column that `--column` names and that no row has had.
    pub(super) fn require_chosen(&self) -> Result<(), String> {
        let mut unseen = self.fields.iter().filter(|it| it.is_chosen && !it.is_seen.load(Relaxed));
        let unseen = unseen.find_map(|it| Some((it.name, it.column.as_ref()?)));
        let Some(((name, column), names)) = unseen.zip(self.first_names.get()) else {
            return Ok(());
        };
        Err(format!("there is no column {column:?} for {name} (--column), only {names}"))
    }

    /// The columns that are read, if a row has them.
    pub(super) fn all(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().filter_map(|field| field.column.as_deref())
    }

    /// What to say where none of `names` is read.
    pub(super) fn none_known(&self, names: &[Name]) -> String {
        let known: Vec<_> = self.fields.iter().map(|field| field.name).collect();
        format!(
            "none of its columns is known: {}. Give --column NAME=COLUMN, where NAME is one of {}",
            list(names),
            known.join(", ")
        )
    }
}

/// Where the column of this plain name is. Two of that name are an error.
pub(super) fn place(names: &[Name], column: &str) -> Result<Option<usize>, String> {
    let mut places = (0..names.len()).filter(|&place| names[place].plain == column);
    match (places.next(), places.next()) {
        (place, None) => Ok(place),
        _ => Err(format!("two columns are named {column}: rename one")),
    }
}
