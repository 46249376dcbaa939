//! One move on several lines, each a key and its value, as YAML has it.

use super::phrase::{Found, Shape};
use super::setting::Setting;
use super::table::{Cells, Column, column};
use super::token::Kind::*;
use super::token::{Token, Tokens};

/// The most tokens on the line of a field, with its end.
pub(super) const LONGEST_FIELD: usize = 8;

/// A line such as `- from: A`.
pub(super) struct Field<'a> {
    column: Column,
    bullet: bool,
    value: &'a [Token],
    /// The index of the line's end.
    end: usize,
}

/// The line that begins at `start`, if it gives just a disk, a source or a target.
#[inline]
pub(super) fn field(tokens: &[Token], start: usize) -> Option<Field<'_>> {
    let bullet = tokens.kind(start) == Dash;
    let key = start + usize::from(bullet);
    matches!(tokens.kind(key), Disk | From | To | Source | Target).then_some(())?;
    let colon = tokens.skip(key + 1, |kind| matches!(kind, Peg | Label));
    (tokens.kind(colon) == Colon).then_some(())?;
    let end = (colon + 1..(colon + 4).min(start + LONGEST_FIELD))
        .find(|&at| tokens.kind(at).ends_line())?;
    Some(Field { column: column(&tokens[key..colon]), bullet, value: &tokens[colon + 1..end], end })
}

impl Field<'_> {
    /// Whether it begins an item of a list: it has a bullet, and a field is indented under it.
    pub(super) fn begins_item(&self, tokens: &[Token]) -> bool {
        let next = self.end + 1;
        self.bullet
            && tokens.at(next).gap > 0
            && field(tokens, next).is_some_and(|next| !next.bullet)
    }
}

/// The move whose first field begins at `start`. It ends before a key that it has had.
pub(super) fn record(tokens: &[Token], start: usize, setting: &Setting) -> Option<Found> {
    let (mut cells, mut columns) = (Cells::default(), [Column::Blank; 3]);
    let (mut at, mut end, mut is_item) = (start, start, false);
    for index in 0..columns.len() {
        let Some(field) = field(tokens, at)
            .filter(|field| !(columns.contains(&field.column) || is_item && field.bullet))
        else {
            break;
        };
        cells.fill(field.column, field.value, setting)?;
        is_item |= index > 0 && !field.bullet && tokens[at].gap > 0;
        (columns[index], end, at) = (field.column, field.end, field.end + 1);
        if tokens.kind(end) != Newline {
            break;
        }
    }
    // A source and a target alone state the task, unless they are laid out as an item of a list.
    let written = cells.written().filter(|written| is_item || written.disk.is_some())?;
    Some(Found { written, shape: Shape::Bracket, end })
}
