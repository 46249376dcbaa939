//! Columns that are not read, but seem meant to be: `num_pegs`, `initial_state`, `response`.
//!
//! None is ever read on a guess. The table is refused, until `--column` says yes or no.

use heck::ToSnakeCase;

use super::columns::Name;
use super::value::Value;
use super::{Row, json};
use crate::failure::Failure;

/// How far into nested objects a column is looked for.
const DEEPEST: usize = 3;

/// What a word in a column's name suggests, also where it is joined to another, as in `numpegs`.
fn meaning(word: &str) -> Option<&'static str> {
    let stems = [word.strip_prefix("num"), word.strip_prefix('n'), word.strip_suffix("state")];
    stems.into_iter().flatten().chain([word]).find_map(meaning_alone)
}

fn meaning_alone(word: &str) -> Option<&'static str> {
    Some(match word {
        "disks" | "disk" | "discs" | "disc" | "rings" | "n" | "size" | "height" | "盘数"
        | "盘子数" => "disks",
        "pegs" | "peg" | "rods" | "poles" | "towers" | "柱数" | "柱子数" => "pegs",
        "rules" | "rule" | "ruleset" | "variant" | "variation" | "constraint" | "constraints"
        | "allowed" | "mode" | "规则" => "rules",
        "start" | "starting" | "initial" | "init" | "begin" | "source" | "src" | "from"
        | "origin" | "起始" | "初始状态" => "start",
        "goal" | "goals" | "target" | "final" | "end" | "ending" | "destination" | "dest"
        | "dst" | "to" | "目标" | "目标状态" => "goal",
        "answer" | "answers" | "response" | "responses" | "reply" | "output" | "outputs"
        | "completion" | "completions" | "generation" | "prediction" | "pred" | "solution"
        | "moves" | "plan" | "text" | "content" | "messages" | "conversation" | "conversations"
        | "result" | "choices" | "resps" | "答案" | "回答" => "answer",
        _ => return None,
    })
}

/// Whether a word adds nothing to `name`, as in `num_disks` and `start_peg`.
fn is_filler(word: &str, name: &str) -> bool {
    match name {
        "disks" | "pegs" => {
            ["n", "num", "number", "no", "nb", "of", "count", "total"].contains(&word)
        }
        _ => ["peg", "rod", "pole", "tower", "state", "position", "pos", "config"].contains(&word),
    }
}

/// What a column's name is like.
#[derive(Clone, Copy)]
pub(crate) struct Likeness {
    pub(super) name: &'static str,
    /// Whether the name says nothing else. `start_time` does.
    pub(super) is_close: bool,
}

fn likenesses(name: &str) -> Vec<Likeness> {
    let snake_case = name.to_snake_case();
    let words = || snake_case.split('_');
    let likeness = |name| {
        let is_close = words().all(|word| meaning(word) == Some(name) || is_filler(word, name));
        Likeness { name, is_close }
    };
    words().filter_map(meaning).map(likeness).collect()
}

impl Row<'_> {
    /// Refuses a row in which an unread column has a name like one that `is_wanted`, and a value
    /// that `reads_as` that. A number could be anything, so its name must be very like.
    pub(crate) fn refuse_lookalikes(
        &self,
        is_wanted: impl Fn(&str) -> bool,
        reads_as: impl Fn(Likeness, &Value) -> bool,
    ) -> Result<(), Failure> {
        let mut found: Vec<(&str, String)> = Vec::new();
        let mut consider = |outer: &str, column: &Name, cell: &[u8]| {
            for like in column.likenesses.get_or_init(|| likenesses(&column.written)) {
                let is_new = found.iter().all(|(name, _)| *name != like.name);
                if is_new
                    && self.layout.columns.is_unchosen(like.name)
                    && is_wanted(like.name)
                    && let Ok(Some(value)) = self.value(cell)
                    && !value.as_str().trim().is_empty()
                    && (like.is_close || value.whole().is_none())
                    && reads_as(*like, &value)
                {
                    found.push((like.name, format!("{outer}{}", column.written.trim())));
                }
            }
        };
        for (place, column) in self.names.iter().enumerate() {
            self.visit_unread("", column, self.cell(place), DEEPEST, &mut consider);
        }
        if found.is_empty() {
            return Ok(());
        }
        let all = |each: fn(&str, &str) -> String, between| {
            found.iter().map(|(name, it)| each(name, it)).collect::<Vec<_>>().join(between)
        };
        let seems = all(|name, column| format!("{column:?} looks like the {name}"), ", and ");
        let read =
            all(|name, column| format!("--column {}", word(&format!("{name}={column}"))), " ");
        let leave = all(|name, _| format!("--column {name}="), " ");
        let problem = format!("the column {seems}. If so, give {read}; if not, give {leave}");
        Err(self.failure(problem))
    }

    /// Visits a column unless it is read, and then the members of any object in it.
    fn visit_unread(
        &self,
        outer: &str,
        column: &Name,
        cell: &[u8],
        depth: usize,
        visit: &mut impl FnMut(&str, &Name, &[u8]),
    ) {
        let path = if outer.is_empty() {
            column.plain.clone()
        } else {
            (outer.to_lowercase() + &column.plain).into()
        };
        if self.layout.columns.reader_of(&path).is_some() {
            return;
        }
        visit(outer, column, cell);
        if depth > 0 && cell.starts_with(b"{") && !self.layout.form.is_csv() {
            let outer = format!("{outer}{}.", column.written);
            for (name, value) in json::members(cell, self.layout.charset).unwrap_or_default() {
                self.visit_unread(&outer, &name, &cell[value], depth - 1, visit);
            }
        }
    }
}

/// The text as one word of a command line.
fn word(text: &str) -> String {
    let is_safe = text.chars().all(|c| c.is_alphanumeric() || "=_.-".contains(c));
    if is_safe { text.to_owned() } else { format!("{text:?}") }
}
