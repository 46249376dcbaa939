//! The part of the record that tells of an answer.

use std::collections::BTreeMap;

use hanoi_core::{Count, Error, Puzzle, Step};
use serde_json::{Value, json};

use super::record::{self, Course};
use crate::mistakes::Totals;
use crate::words::letters;

/// JavaScript's numbers are exact up to here.
const MOST_EXACT: u64 = 1 << 53;

pub fn course(
    puzzle: &Puzzle,
    steps: &[Step],
    distance: Option<&Count>,
    skip: &Count,
    limit: &Count,
) -> Result<Course, Error> {
    let length = Count::from(steps.len() as u64);
    let (first, stop) = record::part(&length, skip, limit)?;
    let index = |count: &Count| count.to_u64().map_or(usize::MAX, |count| count as usize);
    let shown = &steps[index(&first)..index(&stop)];
    let first_board = index(skip).checked_sub(1).map_or(puzzle.start(), |last| &steps[last].state);

    let letters = letters(puzzle.rules().pegs());
    let letter = |peg: Option<i64>| letters.get(usize::try_from(peg?).ok()?).map(String::as_str);
    let pegs = shown.iter().flat_map(|step| [step.source, step.target]);
    let marks = shown.iter().map(|step| match step {
        Step { reason: Some(_), .. } => 'x',
        Step { wasted: Some(true), .. } => 'w',
        _ => '.',
    });
    let reasons = (0..).zip(shown).filter_map(|(index, step)| Some((index, step.reason?.as_str())));
    let left = |step: &Step| step.distance_left.as_ref()?.to_u64().filter(|&it| it <= MOST_EXACT);
    let Totals { legal, wasted, illegal } = Totals::of(steps);
    let answer = json!({
        "marks": marks.collect::<String>(),
        "disks": shown.iter().map(|step| step.disk).collect::<Value>(),
        "left": shown.iter().map(left).collect::<Value>(),
        "reasons": reasons.collect::<BTreeMap<usize, _>>(),
        "totals": {"legal": legal, "wasted": wasted, "illegal": illegal},
    });
    Ok(Course {
        length,
        first_board: first_board.clone(),
        moves: pegs.map(|peg| letter(peg).unwrap_or("?")).collect(),
        fewest: distance.cloned(),
        proved: true,
        calls: None,
        three_stacks: false,
        answer: Some(answer),
    })
}
