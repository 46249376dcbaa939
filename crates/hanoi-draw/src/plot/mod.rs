//! The course of an answer as SVG: the distance left against the move, and under it a lane for the
//! wasted moves and one for the illegal.

mod axis;

use std::ops::Range;

use hanoi_core::{Count, Puzzle, Step};

use self::axis::Axis;
use crate::figure::{Figure, GREY};
use crate::mistakes::{Totals, is_illegal, is_wasted};
use crate::words::{counted, grouped};

/// Told apart with any kind of colour vision, on light and on dark.
const ANSWER: &str = "#2f80d9";
const WASTED: &str = "#e09400";
const ILLEGAL: &str = "#e0394f";

const WIDTH: f64 = 700.0;
const RIGHT: f64 = WIDTH - 24.0;
const TOP: f64 = 54.0;
const BOTTOM: f64 = 324.0;
const LANE: f64 = 22.0;
/// About the width of a letter.
const LETTER: f64 = 8.0;

/// More moves of one kind would hide the line, so they are marked in their lane alone.
const MOST_ON_THE_LINE: usize = 30;
const MOST_BARS: usize = 200;
/// A greater distance is plotted by how it has changed, which its own digits would not show.
const MOST_PLAIN: u64 = 1_000_000_000;

const PLAIN: &str = " font-weight=\"400\"";
const PLAIN_START: &str = " font-weight=\"400\" text-anchor=\"start\"";
const PLAIN_END: &str = " font-weight=\"400\" text-anchor=\"end\"";

/// An SVG plot of the distance left after each of an answer's `steps`, with its wasted and illegal
/// moves marked. `distance` is the puzzle's, if it is known, and gives the line of a shortest
/// solution. The image stays small for any number of moves, and reads on light and on dark.
pub fn plot_svg(puzzle: &Puzzle, steps: &[Step], distance: Option<&Count>) -> String {
    let mut plot = Plot::new(steps, distance);
    plot.grid();
    plot.unknown_stretches();
    plot.lines();
    plot.lane(0, "Wasted", WASTED, dot, is_wasted);
    plot.lane(1, "Illegal", ILLEGAL, cross, is_illegal);

    let Totals { legal, wasted, illegal } = Totals::of(steps);
    let end = steps.last().map_or(puzzle.start(), |step| &step.state);
    let outcome = if end == puzzle.goal() { "solved" } else { "not solved" };
    let answer = format!("Answer: {}, {outcome}", counted(legal, "legal move"));
    let wasted = format!("Wasted: {}", wasted.map_or("not known".to_owned(), grouped));
    let illegal = format!("Illegal: {}", grouped(illegal));
    plot.line_key(0, ANSWER, ANSWER_LINE, &answer);
    if let Some(distance) = distance {
        plot.line_key(1, GREY, SHORTEST_LINE, &format!("Shortest: {}", brief(distance)));
    }
    plot.mark_key(0, WASTED, dot, &wasted);
    plot.mark_key(1, ILLEGAL, cross, &illegal);
    plot.figure.into_svg(&format!("Distance left after each move. {answer}. {wasted}. {illegal}."))
}

const ANSWER_LINE: &str = "stroke-width=\"2\" stroke-linejoin=\"round\" stroke-linecap=\"round\"";
const SHORTEST_LINE: &str = "stroke-width=\"1.5\" stroke-dasharray=\"6 4\"";
const FAINT_LINE: &str = "stroke-opacity=\"0.25\"";

/// Draws a mark at a point, in a colour.
type Mark = fn(Point, &str) -> String;
type Point = (f64, f64);

struct Plot<'a> {
    figure: Figure,
    steps: &'a [Step],
    /// What is plotted at the start and after each move, where the distance is known.
    values: Vec<Option<f64>>,
    is_relative: bool,
    /// Where the line of a shortest solution ends.
    shortest_end: Option<Point>,
    x: Axis,
    y: Axis,
}

impl<'a> Plot<'a> {
    fn new(steps: &'a [Step], distance: Option<&Count>) -> Self {
        let left = steps.iter().map(|step| step.distance_left.as_ref());
        let distances = [distance].into_iter().chain(left);
        let origin = distances.clone().flatten().next().filter(|&first| *first > MOST_PLAIN);
        let value = |distance| difference(distance, origin.unwrap_or(&Count::ZERO));
        let values: Vec<Option<f64>> = distances.map(|distance| distance.map(value)).collect();

        // The shortest line goes on to the goal, unless that would leave the answer little room.
        let moves = steps.len().max(1) as f64;
        let shortest_end = distance.map(|distance| {
            let shown =
                if distance.to_f64() <= 3.0 * moves.max(10.0) { distance.to_f64() } else { moves };
            (shown, value(distance) - shown)
        });
        let heights = values.iter().flatten().copied().chain(shortest_end.map(|(_, low)| low));
        let range = [f64::min, f64::max].map(|end| heights.clone().reduce(end).unwrap_or(0.0));
        let y = Axis::new(range, [BOTTOM, TOP], 8.0).rounded();

        let widest = y.ticks().map(|(_, label)| label.chars().count()).max().unwrap_or(0);
        let left = (widest as f64 * LETTER + 36.0).max(72.0);
        let last = shortest_end.map_or(moves, |(shown, _)| moves.max(shown));
        let x = Axis::new([0.0, last], [left, RIGHT], if last < 1e5 { 10.0 } else { 6.0 });
        let figure =
            Figure { body: String::new(), width: WIDTH, height: BOTTOM + 2.0 * LANE + 66.0 };
        Self { figure, steps, values, is_relative: origin.is_some(), shortest_end, x, y }
    }

    /// Where the line is after so many moves.
    fn point(&self, moves: usize) -> Option<Point> {
        Some((self.x.pixel(moves as f64), self.y.pixel(self.values[moves]?)))
    }

    fn grid(&mut self) {
        let (left, floor) = (self.x.pixel(0.0), BOTTOM + 2.0 * LANE + 16.0);
        if self.values.iter().any(Option::is_some) {
            for (y, label) in self.y.ticks() {
                self.figure.path(&[(left, y), (RIGHT, y)], GREY, FAINT_LINE);
                self.figure.text(left - 8.0, y, GREY, PLAIN_END, &label);
            }
        }
        self.figure.path(&[(left, TOP), (left, BOTTOM)], GREY, "");
        self.figure.path(&[(left, floor), (RIGHT, floor)], GREY, "");
        for (x, label) in self.x.ticks() {
            self.figure.path(&[(x, floor), (x, floor + 5.0)], GREY, "");
            self.figure.text(x, floor + 16.0, GREY, PLAIN, &label);
        }
        self.figure.text((left + RIGHT) / 2.0, floor + 40.0, GREY, "", "Move");
        let name = if self.is_relative { "Change in the distance left" } else { "Distance left" };
        let upright = " transform=\"rotate(-90)\"";
        self.figure.text(-(TOP + BOTTOM) / 2.0, 8.0, GREY, upright, name);
    }

    /// The stretches of moves in which the distance is known, or is not.
    fn stretches(&self, known: bool) -> Vec<Range<usize>> {
        let mut end = 0;
        let runs = self.values.chunk_by(|a, b| a.is_some() == b.is_some()).map(|run| {
            end += run.len();
            end - run.len()..end
        });
        runs.filter(|run| self.values[run.start].is_some() == known).collect()
    }

    fn unknown_stretches(&mut self) {
        for run in self.stretches(false) {
            let [left, right] = [run.start.saturating_sub(1), run.end - 1];
            // Only a dead end leaves a move wasted with no distance after it.
            let is_dead_end = self.steps[left..right].iter().any(is_wasted);
            let words = if is_dead_end { "The goal is out of reach" } else { "Too far to measure" };
            let right = if is_dead_end { self.x.high } else { right as f64 };
            let (left, right) = (self.x.pixel(left as f64), self.x.pixel(right));
            self.figure.body += &format!(
                "<path d=\"M{left:.1} {TOP}H{right:.1}V{BOTTOM}H{left:.1}z\" fill=\"{GREY}\" \
                 fill-opacity=\"0.14\"/>\n"
            );
            let half = words.len() as f64 * LETTER / 2.0;
            if is_dead_end || right - left > 2.0 * half {
                let middle = ((left + right) / 2.0).min(RIGHT - half);
                self.figure.text(middle, TOP + 16.0, GREY, PLAIN, words);
            }
        }
    }

    fn lines(&mut self) {
        for run in self.stretches(true) {
            let points: Vec<Point> = run.filter_map(|moves| self.point(moves)).collect();
            self.figure.path(&thinned(&points), ANSWER, ANSWER_LINE);
        }
        // It lies on top, so that it is still seen where the answer keeps to it.
        if let (Some(start), Some((moves, low))) = (self.point(0), self.shortest_end) {
            let end = (self.x.pixel(moves), self.y.pixel(low));
            self.figure.path(&[start, end], GREY, SHORTEST_LINE);
        }
    }

    /// Marks the moves of one kind. A bar stands for one move or, in
    /// a long answer, is as tall as the kind is common in its stretch.
    fn lane(
        &mut self,
        lane: u8,
        name: &str,
        colour: &str,
        mark: Mark,
        is_marked: fn(&Step) -> bool,
    ) {
        let floor = BOTTOM + 12.0 + f64::from(lane + 1) * LANE;
        let each = self.steps.len().div_ceil(MOST_BARS).max(1);
        let count = |stretch: &[Step]| stretch.iter().filter(|&step| is_marked(step)).count();
        let counts: Vec<usize> = self.steps.chunks(each).map(count).collect();
        let (total, most) = (count(self.steps), counts.iter().copied().max().unwrap_or(0));
        let left = self.x.pixel(0.0);
        let width = ((self.x.pixel(each as f64) - left) * 0.8).min(5.0);
        for (bar, &count) in counts.iter().enumerate().filter(|&(_, &count)| count > 0) {
            let x = self.x.pixel((bar * each) as f64 + (each + 1) as f64 / 2.0).min(RIGHT);
            let height = (count as f64 / most as f64 * (LANE - 6.0)).max(2.0);
            self.figure.bar(x, floor - height, width, height, 0.0, colour);
        }
        self.figure.text(left - 8.0, floor - 8.0, GREY, PLAIN_END, name);
        if lane == 0 {
            self.figure.path(&[(left, floor + 3.0), (RIGHT, floor + 3.0)], GREY, FAINT_LINE);
        }

        if total <= MOST_ON_THE_LINE {
            let marked = (0..self.steps.len()).filter(|&index| is_marked(&self.steps[index]));
            let points = marked.filter_map(|index| self.point(index + 1));
            let marks: String = points.map(|point| mark(point, colour)).collect();
            self.figure.body += &marks;
        }
    }

    fn line_key(&mut self, row: u8, colour: &str, style: &str, words: &str) {
        let (x, y) = (self.x.pixel(0.0), key_height(row));
        self.figure.path(&[(x, y), (x + 26.0, y)], colour, style);
        self.figure.text(x + 34.0, y, GREY, PLAIN_START, words);
    }

    fn mark_key(&mut self, row: u8, colour: &str, mark: Mark, words: &str) {
        let (x, y) = (RIGHT - 140.0, key_height(row));
        self.figure.body += &mark((x, y), colour);
        self.figure.text(x + 12.0, y, GREY, PLAIN_START, words);
    }
}

fn key_height(row: u8) -> f64 {
    8.0 + 20.0 * f64::from(row)
}

fn dot((x, y): Point, colour: &str) -> String {
    format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"4\" fill=\"{colour}\"/>\n")
}

fn cross((x, y): Point, colour: &str) -> String {
    format!(
        "<path d=\"M{x:.1} {y:.1}m-4-4 8 8m0-8-8 8\" stroke=\"{colour}\" stroke-width=\"2.2\" \
         stroke-linecap=\"round\"/>\n"
    )
}

/// Of the points in each column of pixels, keeps the first, highest, lowest and last. They draw the
/// same line.
fn thinned(points: &[Point]) -> Vec<Point> {
    let mut kept = Vec::new();
    for column in points.chunk_by(|a, b| a.0 as u32 == b.0 as u32) {
        let by_height = |a: &usize, b: &usize| column[*a].1.total_cmp(&column[*b].1);
        let extremes = [(0..column.len()).min_by(by_height), (0..column.len()).max_by(by_height)];
        let mut indexes: Vec<usize> = extremes.into_iter().flatten().collect();
        indexes.extend([0, column.len() - 1]);
        indexes.sort_unstable();
        indexes.dedup();
        kept.extend(indexes.into_iter().map(|index| column[index]));
    }
    kept
}

/// `count - origin`, exact while it is small, and never infinite.
fn difference(count: &Count, origin: &Count) -> f64 {
    let size = |more: &Count, less| more.checked_sub(less).map_or(0.0, |it| it.to_f64().min(1e300));
    size(count, origin) - size(origin, count)
}

/// A number of moves that fits the legend.
fn brief(moves: &Count) -> String {
    match moves.to_u64() {
        Some(_) => counted(moves, "move"),
        None => format!("a number of {} digits", grouped(moves.to_string().len())),
    }
}
