//! A state or a puzzle, ready to be drawn.

use hanoi_core::{Error, Names, Puzzle, State};

use crate::words::{counted, describe, letters};
use crate::{art, svg};

/// A picture of a state, or of a puzzle's start and goal.
///
/// Any state stays legible: many pegs wrap into rows, and a stack too tall to draw shows its top,
/// its bottom, and how many disks lie between.
///
/// ```
/// let state = "3/2,1/".parse()?;
/// let art = hanoi_draw::Picture::of_state(&state).art();
/// assert_eq!(art.lines().nth(3), Some("[==3==]  [=2=]     |"));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Picture<'a> {
    subject: Subject<'a>,
    names: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
enum Subject<'a> {
    State(&'a State),
    Puzzle(&'a Puzzle),
}

impl<'a> Picture<'a> {
    /// A picture of one state.
    pub fn of_state(state: &'a State) -> Self {
        Self { subject: Subject::State(state), names: letters(state.pegs()) }
    }

    /// A picture of a puzzle: its start, its goal, and a line about its rules. Nothing is solved.
    pub fn of_puzzle(puzzle: &'a Puzzle) -> Self {
        Self { subject: Subject::Puzzle(puzzle), names: letters(puzzle.rules().pegs()) }
    }

    /// Labels the pegs with these names in place of `A`, `B`, `C`. A name stays text, whatever it
    /// holds.
    ///
    /// # Errors
    ///
    /// There is not one name for each peg.
    pub fn names(mut self, names: &Names) -> Result<Self, Error> {
        names.for_pegs(self.names.len())?;
        self.names = names.as_slice().to_vec();
        Ok(self)
    }

    /// An SVG image, as a file of its own or to put inside HTML. Its background is transparent, and
    /// it reads on light and on dark.
    pub fn svg(&self) -> String {
        match self.subject {
            Subject::State(state) => svg::state(state, &self.names),
            Subject::Puzzle(puzzle) => svg::puzzle(puzzle, &self.names, &self.caption(puzzle)),
        }
    }

    /// Lines of plain text, at most 80 columns wide.
    pub fn art(&self) -> String {
        self.text(false)
    }

    /// As [`Picture::art`], with the disks coloured for a terminal by ANSI escape codes.
    pub fn ansi_art(&self) -> String {
        self.text(true)
    }

    fn text(&self, ansi: bool) -> String {
        let draw = |state| art::state(state, &self.names, ansi);
        match self.subject {
            Subject::State(state) => draw(state),
            Subject::Puzzle(puzzle) => {
                let caption = textwrap::fill(&self.caption(puzzle), art::COLUMNS);
                format!(
                    "Start\n{}\nGoal\n{}\n{caption}\n",
                    draw(puzzle.start()),
                    draw(puzzle.goal())
                )
            }
        }
    }

    fn caption(&self, puzzle: &Puzzle) -> String {
        format!("{}, {}", counted(puzzle.disks(), "disk"), describe(puzzle.rules(), &self.names))
    }
}
