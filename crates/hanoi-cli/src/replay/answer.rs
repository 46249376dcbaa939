//! One answer: a row for each move, a plot, or the page.

use std::io::{self, Write};
use std::path::Path;

use hanoi_core::{Count, Puzzle, Replayer, Step};
use hanoi_draw::{Language, Page, plot_svg};
use serde_json::Map;

use super::{Replay, View, fields};
use crate::extension;
use crate::failure::{Failure, Status};
use crate::input::Input;
use crate::options::set;
use crate::output::Output;
use crate::progress::searching;
use crate::table::Form;

impl Replay {
    pub(super) fn replay_answer(&self, path: &Path) -> Result<Status, Failure> {
        let puzzle = self.puzzle.with_disks_from_n(self.disks, "replay")?;
        let options = self.reading.options(&self.puzzle, &self.names)?;
        let mut output = self.open_beside(path)?;
        let text = Input::open(path, self.table.encoding.encoding)?.into_text()?;
        let (steps, distance) = searching(self.search.limits(), |limits| {
            let steps = puzzle.replay_with(&text, &options, limits)?;
            Ok::<_, Failure>((steps, Replayer::new(&puzzle, limits)?.summary().distance))
        })?;
        let suitable = self.output.output.as_deref().and_then(extension::formats);
        let is_json_file = suitable == Some(&["json"]);
        match self.format.unwrap_or(View::Csv) {
            View::Csv if steps.is_empty() => writeln!(output, "{}", fields::STEP.join(","))?,
            View::Csv => write_rows(&steps, Form::CSV, &mut output)?,
            View::Json if is_json_file => write_rows(&steps, Form::Json, &mut output)?,
            View::Json => write_rows(&steps, Form::JsonLines, &mut output)?,
            View::Svg => {
                output.write_all(plot_svg(&puzzle, &steps, distance.as_ref()).as_bytes())?
            }
            View::Html => {
                output.write_all(self.page(&puzzle, &steps, distance.as_ref())?.as_bytes())?
            }
        }
        output.finish()?;
        Ok(Status::Done)
    }

    fn page(
        &self,
        puzzle: &Puzzle,
        steps: &[Step],
        distance: Option<&Count>,
    ) -> Result<String, Failure> {
        let page = Page::of_answer(puzzle, steps, distance);
        let page = set(page, &self.lang.map(Language::from), Page::language);
        Ok(self.names.iter().try_fold(page, Page::names)?.html()?)
    }
}

fn write_rows(steps: &[Step], form: Form, output: &mut Output) -> io::Result<()> {
    let row = |step| {
        let names = fields::STEP.map(String::from);
        names.into_iter().zip(fields::of_step(step, form)).collect::<Map<_, _>>()
    };
    form.write_table(steps.iter().map(row), output)
}
