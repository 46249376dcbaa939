//! A state as text art.

use hanoi_core::State;
use textwrap::core::display_width;

use crate::sketch::{Layer, MOST_NUMBERED, Sketch, colour, pegs_per_row};
use crate::words::grouped;

pub const COLUMNS: usize = 80;

/// Room for the widest gap, `4,086 more`. Widths are odd, so that a peg has a middle.
const GAP_WIDTH: usize = 11;

/// A longer name wraps, unless the disks are wider still.
const NAME_WIDTH: usize = 25;

pub fn state(state: &State, names: &[String], ansi: bool) -> String {
    let whole = state.disks() <= MOST_NUMBERED;
    let sketch = Sketch::new(state, whole);
    // A disk is its number in brackets, and then two columns wider for each size, if there is room.
    let smallest = (state.disks().to_string().len() + 2) | 1;
    let to_scale = smallest + 2 * sketch.sizes().saturating_sub(1);
    let longest_name = names.iter().map(|name| display_width(name)).max().unwrap_or(0);
    let for_text = (longest_name.min(NAME_WIDTH) | 1).max(if whole { 3 } else { GAP_WIDTH });
    let least = for_text.max(to_scale.min(GAP_WIDTH));
    let per_row = pegs_per_row(state.pegs(), (COLUMNS + 1) / (least + 1));
    let room = ((COLUMNS + 1) / per_row - 2) | 1;
    let largest = to_scale.min(room);
    let width = largest.max(for_text);

    let cell = |layer: Option<&Layer>| match layer {
        None => centred("|", 1, width),
        Some(&Layer::Gap(hidden)) => {
            let text = format!("{} more", grouped(hidden));
            centred(&text, text.len(), width)
        }
        Some(&Layer::Disk(disk)) => {
            let steps = (sketch.size(disk) * ((largest - smallest) / 2) as f64).round();
            let own = smallest + 2 * steps as usize;
            let text = match ansi {
                true => format!("\x1b[38;5;16;48;5;{}m{disk:^own$}\x1b[0m", colour(disk).1),
                false => format!("[{disk:=^inner$}]", inner = own - 2),
            };
            centred(&text, own, width)
        }
    };

    let mut rows = Vec::new();
    for (stacks, names) in sketch.stacks.chunks(per_row).zip(names.chunks(per_row)) {
        // One row keeps its height from move to move, so that pictures can be compared.
        let tallest = stacks.iter().map(Vec::len).max().unwrap_or(0);
        let height = if whole && per_row == state.pegs() { state.disks() } else { tallest };
        let mut text = String::new();
        for level in (0..=height).rev() {
            text += &line(stacks.iter().map(|stack| cell(stack.get(level))));
        }
        text += &line(stacks.iter().map(|_| "-".repeat(width)));
        let names: Vec<_> = names.iter().map(|name| textwrap::wrap(name, width)).collect();
        for index in 0..names.iter().map(Vec::len).max().unwrap_or(0) {
            let parts = names.iter().map(|name| name.get(index).map_or("", |part| part));
            text += &line(parts.map(|part| centred(part, display_width(part), width)));
        }
        rows.push(text);
    }
    rows.join("\n")
}

/// Pads a text that takes `own` columns to `width`.
fn centred(text: &str, own: usize, width: usize) -> String {
    let spare = width.saturating_sub(own);
    format!("{}{text}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2))
}

fn line(cells: impl Iterator<Item = String>) -> String {
    format!("{}\n", cells.collect::<Vec<_>>().join(" ").trim_end())
}
