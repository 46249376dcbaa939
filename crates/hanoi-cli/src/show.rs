//! `hanoi show`.

use std::io::Write;

use clap::{Args, ValueEnum};
use hanoi_core::{Count, Names, Puzzle, PuzzleBuilder, Solution, State};
use hanoi_draw::{Language, Page, Picture};

use crate::failure::{Failure, Status, note};
use crate::options::{OutputOption, PuzzleArguments, SearchOptions, set};
use crate::output::Output;
use crate::progress::searching;
use crate::solve::note_if_unproved;

/// Draw a state, or write a page that steps through the solution
#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi show --start 3/2,1/
  hanoi show 5 --after 11
  hanoi show 64 --after 1000000000000 --format state
  hanoi show 8 --pegs 5 --after 10 --format svg -o board.svg
  hanoi show 4 --format html -o lesson.html
  hanoi show 3 --rules adjacent --format html --lang zh -o lesson.html
  hanoi show 64 --format html --skip 9223372036854775800 --limit 20 -o halfway.html")]
pub(crate) struct Show {
    /// Draw the state after the solution's first K moves [default: the start]
    #[arg(long, value_name = "K", allow_negative_numbers = true, help_heading = "Output")]
    after: Option<Count>,

    /// What to write
    #[arg(long, value_enum, default_value_t, ignore_case = true, help_heading = "Output")]
    format: Medium,

    /// Your own names for the pegs
    #[arg(long, value_name = "a,b,c", help_heading = "Output")]
    names: Option<Names>,

    /// The page's language [default: en]
    #[arg(long, value_enum, ignore_case = true, help_heading = "Output")]
    lang: Option<Lang>,

    /// Begin the page after K moves, as --after does; steps keep their numbers
    #[arg(
        long,
        value_name = "K",
        conflicts_with = "after",
        allow_negative_numbers = true,
        help_heading = "Output"
    )]
    skip: Option<Count>,

    #[arg(
        long,
        value_name = "N",
        help = format!("Put at most N moves on the page, which holds up to {}", Page::MAX_MOVES),
        allow_negative_numbers = true,
        help_heading = "Output"
    )]
    limit: Option<Count>,

    #[command(flatten)]
    output: OutputOption,

    #[command(flatten)]
    puzzle: PuzzleArguments,

    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Medium {
    /// Text art, in colour on a terminal unless NO_COLOR is set
    #[default]
    Art,
    /// The state as text, which --start reads
    State,
    /// An image
    Svg,
    /// A web page that plays the solution, in one file
    Html,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Lang {
    /// English
    En,
    /// Chinese
    Zh,
}

impl From<Lang> for Language {
    fn from(lang: Lang) -> Self {
        match lang {
            Lang::En => Self::English,
            Lang::Zh => Self::Chinese,
        }
    }
}

impl Show {
    pub(crate) fn run(self) -> Result<Status, Failure> {
        if self.format != Medium::Html && (self.skip.is_some() || self.limit.is_some()) {
            return Err(Failure::bad_input(
                "--skip and --limit choose the moves of a page: give --format html, or --after K \
                 to draw one state",
            ));
        }
        if self.format != Medium::Html && self.lang.is_some() {
            return Err(Failure::bad_input("--lang is the language of a page: give --format html"));
        }
        // Whatever can be refused is refused before a search that may be long.
        let builder = set(self.puzzle.builder(), &self.names, PuzzleBuilder::names);
        let (rules, start) = builder.build_start()?;
        if let Some(names) = &self.names {
            names.for_pegs(rules.pegs())?;
        }
        let mut output = self.output.open()?;

        let text = match &self.after {
            _ if self.format == Medium::Html => self.page(&self.solve(&builder.build()?)?)?,
            Some(moves) if *moves > 0 => {
                let solution = self.solve(&builder.build()?)?;
                note_if_unproved(&solution);
                self.picture(&solution.state_after(moves)?, &output)?
            }
            _ => self.picture(&start, &output)?,
        };
        output.write_all(text.as_bytes())?;
        output.finish()?;
        Ok(Status::Done)
    }

    fn solve(&self, puzzle: &Puzzle) -> Result<Solution, Failure> {
        Ok(searching(self.search.limits(), |limits| puzzle.solve_with(limits))?)
    }

    fn picture(&self, state: &State, output: &Output) -> Result<String, Failure> {
        let mut picture = Picture::of_state(state);
        if let Some(names) = &self.names {
            picture = picture.names(names)?;
        }
        Ok(match self.format {
            Medium::State => format!("{state}\n"),
            Medium::Svg => picture.svg(),
            _ if output.is_terminal() && colour_is_welcome() => picture.ansi_art(),
            _ => picture.art(),
        })
    }

    fn page(&self, solution: &Solution) -> Result<String, Failure> {
        let most = Page::MAX_MOVES;
        let skip = self.skip.clone().or(self.after.clone()).unwrap_or_default();
        let too_long = solution.length().checked_sub(&skip).is_some_and(|left| left > most);
        let advice = "choose a part of the solution with --skip K and --limit N";
        if too_long && self.limit.as_ref().is_some_and(|limit| *limit > most) {
            let message = format!("a page holds at most {most} moves: {advice}");
            return Err(Failure::new(Status::PastLimit, message));
        }
        if too_long && self.limit.is_none() {
            note(format!("a page holds at most {most} moves, so this one stops there: {advice}"));
        }
        let page = set(Page::new(solution).skip(skip), &self.limit, Page::limit);
        let mut page = set(page, &self.lang.map(Language::from), Page::language);
        if let Some(names) = &self.names {
            page = page.names(names)?;
        }
        Ok(page.html()?)
    }
}

/// See <https://no-color.org>: the variable counts when it is set and not empty.
fn colour_is_welcome() -> bool {
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    variable("NO_COLOR").is_empty() && variable("TERM") != "dumb"
}
