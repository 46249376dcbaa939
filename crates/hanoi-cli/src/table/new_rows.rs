//! Writing a table of our own, whose rows all have the same fields.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value as Json;

use super::{Form, csv, json};
use crate::input::Charset;

impl Form {
    /// Writes a whole table, in UTF-8.
    pub(crate) fn write_table(
        self,
        rows: impl IntoIterator<Item: Serialize>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let (mut bytes, mut is_empty) = (Vec::new(), true);
        for row in rows {
            self.write_new_row(&row, is_empty, Charset::UTF_8, &mut bytes);
            out.write_all(&bytes)?;
            bytes.clear();
            is_empty = false;
        }
        out.write_all(self.ending(is_empty))
    }

    /// `fields` is a struct or a map. The first row opens the table.
    pub(crate) fn write_new_row(
        self,
        fields: &impl Serialize,
        is_first: bool,
        charset: Charset,
        out: &mut Vec<u8>,
    ) {
        match self {
            Self::Csv(delimiter) => {
                let Ok(Json::Object(fields)) = serde_json::to_value(fields) else {
                    unreachable!("a row has names");
                };
                let header = is_first.then(|| fields.keys().cloned().map(Json::from).collect());
                for cells in header.into_iter().chain([Vec::from_iter(fields.into_values())]) {
                    for (place, cell) in cells.iter().enumerate() {
                        out.extend((place > 0).then_some(delimiter));
                        csv::write_cell(cell, delimiter, charset, out);
                    }
                    out.push(b'\n');
                }
            }
            Self::JsonLines => {
                json::write(fields, charset, out);
                out.push(b'\n');
            }
            Self::Json => {
                out.extend(if is_first { b"[\n" } else { b",\n" });
                json::write(fields, charset, out);
            }
        }
    }

    /// What follows the last row.
    pub(crate) fn ending(self, is_empty: bool) -> &'static [u8] {
        match self {
            Self::Json if is_empty => b"[]\n",
            Self::Json => b"\n]\n",
            _ => b"",
        }
    }
}
