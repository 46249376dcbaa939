//! States and puzzles as SVG.

use hanoi_core::{Puzzle, State};

use crate::figure::{BASE, Figure, GREY, ROD};
use crate::sketch::{Layer, MOST_NUMBERED, Sketch, colour, pegs_per_row};
use crate::words::{counted, grouped};

/// With up to this many disks and one row of pegs, all disks are drawn, too thin for numbers.
const MOST_THIN: usize = 64;
const MOST_IN_A_ROW: usize = 7;

const INK: &str = "#1b1f27";

const LINE: f64 = 18.0;
/// Peg names are set in a fixed-width font, so that their width is known: this much a column.
const COLUMN: f64 = 9.1;

pub fn state(state: &State, names: &[String]) -> String {
    board(state, names).into_svg(&format!("Tower of Hanoi. {}", in_words(state, names)))
}

pub fn puzzle(puzzle: &Puzzle, names: &[String], caption: &str) -> String {
    const HEADING: f64 = 26.0;
    let (start, goal) = (board(puzzle.start(), names), board(puzzle.goal(), names));
    let beside = start.width + goal.width <= 900.0;
    let (x, y) = match beside {
        true => (start.width + 40.0, 0.0),
        false => (0.0, HEADING + start.height + 20.0),
    };
    let mut figure = Figure::default();
    for (x, y, heading, board) in [(0.0, 0.0, "Start", &start), (x, y, "Goal", &goal)] {
        figure.text(x + board.width / 2.0, y + 9.0, GREY, " font-size=\"16\"", heading);
        figure.put(x, y + HEADING, board);
    }
    figure.height += 10.0;
    for line in textwrap::wrap(caption, (figure.width / COLUMN) as usize) {
        figure.text(figure.width / 2.0, figure.height + LINE / 2.0, GREY, "", &line);
        figure.height += LINE;
    }
    let (start, goal) = (in_words(puzzle.start(), names), in_words(puzzle.goal(), names));
    figure.into_svg(&format!("Tower of Hanoi, {caption}. Start: {start} Goal: {goal}"))
}

/// The state for those who cannot see the picture.
fn in_words(state: &State, names: &[String]) -> String {
    let peg = |(stack, name): (Vec<u16>, &String)| match stack.len() {
        0 => format!("{name}: empty."),
        1..=MOST_NUMBERED => {
            let disks: Vec<String> = stack.iter().map(u16::to_string).collect();
            format!("{name}: {}.", disks.join(", "))
        }
        disks => format!("{name}: {}.", counted(disks, "disk")),
    };
    state.stacks().into_iter().zip(names).map(peg).collect::<Vec<_>>().join(" ")
}

/// The measures that all pegs of a board share.
struct Scale {
    sketch: Sketch,
    /// Whether the disks are too thin to carry their numbers.
    thin: bool,
    /// The height of a layer.
    pitch: f64,
    smallest: f64,
    largest: f64,
}

impl Scale {
    fn width(&self, disk: u16) -> f64 {
        self.smallest + self.sketch.size(disk) * (self.largest - self.smallest)
    }
}

fn board(state: &State, names: &[String]) -> Figure {
    let (disks, per_row) = (state.disks(), pegs_per_row(state.pegs(), MOST_IN_A_ROW));
    let one_row = per_row == state.pegs();
    let thin = one_row && (MOST_NUMBERED + 1..=MOST_THIN).contains(&disks);
    let whole = thin || disks <= MOST_NUMBERED;
    let sketch = Sketch::new(state, whole);
    let (pitch, smallest) = match thin {
        true => ((352.0 / disks as f64).floor().min(14.0), 22.0),
        false => (22.0, if whole { 36.0 } else { 56.0 }),
    };
    let room = (1000.0 / per_row as f64).min(260.0);
    let largest = (smallest + 22.0 * sketch.sizes().saturating_sub(1) as f64).min(room);
    let scale = Scale { sketch, thin, pitch, smallest, largest };

    let longest_name = names.iter().map(|name| textwrap::core::display_width(name)).max();
    let for_names = longest_name.unwrap_or(0).min(16) as f64 * COLUMN;
    let inner = largest.max(for_names).max(64.0).ceil();
    let column = inner + 20.0;

    let mut figure = Figure::default();
    let heights: Vec<usize> = state.stacks().iter().map(Vec::len).collect();
    for first in (0..state.pegs()).step_by(per_row) {
        let pegs = first..state.pegs().min(first + per_row);
        let stacks = &scale.sketch.stacks[pegs.clone()];
        // One row keeps its height from move to move, so that pictures can be compared.
        let tallest = stacks.iter().map(Vec::len).max().unwrap_or(0);
        let layers = if whole && one_row { disks } else { tallest };
        let floor = layers.max(1) as f64 * pitch + 18.0;
        let wrap = |peg: usize| textwrap::wrap(&names[peg], (inner / COLUMN) as usize);
        let lines = pegs.clone().map(|peg| wrap(peg).len()).max().unwrap_or(1);
        let counts = disks > MOST_NUMBERED;
        let base = (lines + usize::from(counts)) as f64 * LINE + 10.0;

        let width = column * pegs.len() as f64;
        let mut row = Figure { body: String::new(), width, height: floor + base };
        let middle = |place: usize| (place as f64 + 0.5) * column;
        (0..pegs.len()).for_each(|place| row.bar(middle(place), 0.0, 8.0, floor + 6.0, 4.0, ROD));
        row.bar(width / 2.0, floor, width, base, 6.0, BASE);
        for (place, peg) in pegs.enumerate() {
            let (x, y) = (middle(place), |line: usize| floor + 5.0 + (line as f64 + 0.5) * LINE);
            stack(&mut row, &scale, &stacks[place], x, floor);
            for (line, part) in wrap(peg).iter().enumerate() {
                let font =
                    " font-family=\"ui-monospace,Menlo,Consolas,monospace\" font-size=\"15\"";
                row.text(x, y(line), "#fff", font, part);
            }
            if counts && heights[peg] > 0 {
                let font = " font-size=\"13\" font-weight=\"400\"";
                row.text(x, y(lines), "#fff", font, &counted(heights[peg], "disk"));
            }
        }
        figure.put(0.0, if first == 0 { 0.0 } else { figure.height + 18.0 }, &row);
    }
    figure
}

/// Draws the layers of one peg, which stands at `x` on the `floor`.
fn stack(figure: &mut Figure, scale: &Scale, layers: &[Layer], x: f64, floor: f64) {
    let pitch = scale.pitch;
    let height = pitch - if pitch < 8.0 { 0.6 } else { 1.0 };
    for (level, layer) in layers.iter().enumerate() {
        let top = floor - (level + 1) as f64 * pitch;
        match *layer {
            Layer::Disk(disk) => {
                let width = scale.width(disk);
                figure.bar(x, top, width, height, (height / 2.0).min(8.0), colour(disk).0);
                if !scale.thin {
                    figure.text(x, top + height / 2.0, INK, "", &disk.to_string());
                } else if level + 1 == layers.len() {
                    // Only the top disk can move, so its number stands beside the rod above it.
                    let side = " text-anchor=\"start\"";
                    figure.text(x + 9.0, top - 9.0, GREY, side, &disk.to_string());
                }
            }
            Layer::Gap(hidden) => {
                let above = match layers[level + 1] {
                    Layer::Disk(disk) => scale.width(disk),
                    Layer::Gap(_) => scale.smallest,
                };
                figure.bar(x, top, above.max(84.0), height, 2.0, BASE);
                let font = " font-size=\"13\" font-weight=\"400\"";
                let text = format!("{} more", grouped(hidden));
                figure.text(x, top + height / 2.0, "#fff", font, &text);
            }
        }
    }
}
