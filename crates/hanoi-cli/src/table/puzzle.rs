//! The puzzle of a row.

use hanoi_core::{DictValue, DiskOrder, Names, PegBase, Puzzle, PuzzleBuilder, State};

use super::Row;
use super::lookalike::Likeness;
use super::value::Value;
use crate::failure::{Failure, describe};
use crate::options::{PuzzleOptions, set};

/// What [`PuzzleBuilder::dict`] reads.
pub(crate) const PUZZLE_COLUMNS: [&str; 7] =
    ["disks", "pegs", "rules", "start", "goal", "peg_base", "names"];

/// What spreadsheets call a row of totals, whose sum of disks is no puzzle.
const TOTALS: [&str; 7] = ["total", "totals", "grand total", "sum", "合计", "总计", "汇总"];

/// The options that stand in for what a row leaves out.
#[derive(Default)]
pub(crate) struct Defaults {
    pub(crate) builder: PuzzleBuilder,
    /// The parts of a puzzle that the user gave as options.
    given: Vec<&'static str>,
}

impl Defaults {
    pub(crate) fn new(
        options: &PuzzleOptions,
        disks: Option<usize>,
        names: &Option<Names>,
    ) -> Self {
        let parts = [
            disks.map(|_| "disks"),
            options.rules.pegs.map(|_| "pegs"),
            options.rules.rules.as_ref().map(|_| "rules"),
            options.start.as_ref().map(|_| "start"),
            options.goal.as_ref().map(|_| "goal"),
        ];
        let builder = set(options.builder(disks), names, PuzzleBuilder::names);
        Self { builder, given: parts.into_iter().flatten().collect() }
    }
}

impl Row<'_> {
    /// What the row says of its puzzle and of its pegs, on top of `defaults`.
    pub(crate) fn builder(&self, defaults: &PuzzleBuilder) -> Result<PuzzleBuilder, String> {
        let mut values = Vec::with_capacity(PUZZLE_COLUMNS.len());
        for name in PUZZLE_COLUMNS {
            values.extend(self.get(name)?.map(|value| (name, value.to_dict())));
        }
        // An object may have none of the columns that a header must have one of.
        if values.is_empty() && self.layout.columns.known().all(|it| self.find(it) == Ok(None)) {
            return Err(self.layout.columns.none_known(&self.names));
        }
        if !values.is_empty() && self.is_totals() {
            return Err("this row holds totals, not a puzzle; if not, rename it".to_owned());
        }
        defaults.clone().dict(values).map_err(|error| describe(&error))
    }

    fn is_totals(&self) -> bool {
        let first = self.record.cells.get(0).unwrap_or_default().trim_ascii();
        TOTALS.iter().any(|word| word.as_bytes().eq_ignore_ascii_case(first))
            && ["start", "goal", "answer"].iter().all(|name| self.lacks(name))
    }

    /// Refuses a row whose puzzle would take a default for what an unread column seems to give.
    pub(crate) fn refuse_other_puzzle(&self, defaults: &Defaults) -> Result<(), Failure> {
        let shows_state = |name| self.get(name).is_ok_and(|it| it.is_some_and(|it| is_state(&it)));
        let takes_default = |name: &str| {
            let is_open = || !defaults.given.contains(&name) && self.lacks(name);
            let is_shown = || shows_state("start") || shows_state("goal");
            match name {
                "disks" => is_open() && !is_shown() && self.column_of(name).is_none(),
                "pegs" => is_open() && !is_shown(),
                "rules" | "start" | "goal" => is_open(),
                _ => false,
            }
        };
        self.refuse_lookalikes(takes_default, |like, value| self.reads_as(like, value, defaults))
    }

    /// Whether a value could be that part of a puzzle: of the row's, or under other options.
    fn reads_as(&self, like: Likeness, value: &Value, defaults: &Defaults) -> bool {
        let is_place = matches!(like.name, "start" | "goal");
        // Stacks in an order or a shape that is not read are a state all the same.
        if is_place && like.is_close && value.as_str().starts_with(['[', '{']) {
            return true;
        }
        let names: &[&str] = if is_place { &["start", "goal"] } else { &[like.name] };
        let parts: Vec<_> = names.iter().map(|&name| (name, value.to_dict())).collect();
        let any = Puzzle::builder;
        let options = [
            self.builder(&defaults.builder).unwrap_or_default(),
            any(),
            any().disks(1),
            any().disks(1).pegs(6).peg_base(PegBase::One),
            any().disk_order(DiskOrder::LargestFirst).pegs(6).peg_base(PegBase::Zero),
        ];
        options.into_iter().any(|it| it.dict(parts.clone()).and_then(|it| it.build()).is_ok())
    }
}

fn is_state(value: &Value) -> bool {
    matches!(value.to_dict(), DictValue::List(_)) || value.as_str().parse::<State>().is_ok()
}
