//! The state graph of three pegs, laid out as the Sierpiński triangle.

use hanoi_core::{Error, ErrorKind, Move, Puzzle, State};

use crate::figure::{BASE, Figure, GREY, ROD};
use crate::sketch::colour;
use crate::words::{counted, describe, letters};

const MOST_DISKS: usize = 8;
/// With up to this many disks a state is a little board, and with up to so many a dot.
const MOST_ON_BOARDS: usize = 4;
const MOST_DOTTED: usize = 6;

const SOLUTION: &str = "#e4572e";
const START: &str = "#1f9d55";
const GOAL: &str = "#2f6fed";

const BOARD_WIDTH: f64 = 52.0;
const BOARD_HEIGHT: f64 = 34.0;
const LINE: f64 = 22.0;

type Point = (f64, f64);

/// Draws every state and move of a puzzle on three pegs, and a shortest solution through them if
/// there is one. The towers on A, B and C are the left, top and right corners.
///
/// # Errors
///
/// There are more than three pegs, or more than eight disks.
///
/// ```
/// let puzzle = hanoi_core::Puzzle::builder().disks(3).build()?;
/// assert!(hanoi_draw::graph_svg(&puzzle)?.contains("27 states"));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn graph_svg(puzzle: &Puzzle) -> Result<String, Error> {
    let (disks, rules) = (puzzle.disks(), puzzle.rules());
    if rules.pegs() != 3 {
        let message = format!("a state graph is drawn for three pegs, not {}", rules.pegs());
        return Err(Error::new(ErrorKind::InvalidArgument, message));
    }
    if disks > MOST_DISKS {
        let message = format!("too many disks to draw every state: the limit is {MOST_DISKS}");
        return Err(Error::new(ErrorKind::LimitExceeded, message));
    }
    let every = (0..3_u64.pow(disks as u32)).map(|index| State::from_index(index, disks, 3));
    let states = every.collect::<Result<Vec<_>, _>>()?;
    let solution = match puzzle.solve() {
        Err(error) if error.kind() == ErrorKind::Unsolvable => None,
        solved => Some(solved?),
    };
    let layout = Layout::new(disks);

    let (mut lines, mut arrows) = (String::new(), String::new());
    for state in &states {
        for made @ Move { source, target, .. } in state.legal_moves(rules)? {
            let ends = [layout.place(state), layout.place(&state.apply(made, rules)?)];
            let one_way = !rules.allows(target, source);
            if one_way || source < target {
                lines += &format!("M{}", points(&ends));
            }
            if one_way && disks <= MOST_DOTTED {
                arrows += &format!("M{}z", points(&layout.arrowhead(ends)));
            }
        }
    }
    let mut figure = Figure::default();
    figure.body += &stroke("moves", &lines, ROD, layout.stroke);
    let mut outcome = "the goal is out of reach".to_owned();
    if let Some(solution) = solution {
        let (mut state, mut way) = (puzzle.start().clone(), vec![layout.place(puzzle.start())]);
        for made in solution.moves() {
            state = state.apply(made, rules)?;
            way.push(layout.place(&state));
        }
        let path = format!("M{}", points(&way));
        figure.body += &stroke("solution", &path, SOLUTION, 2.5 * layout.stroke);
        outcome = format!("a shortest solution has {}", counted(solution.length(), "move"));
    }
    figure.body += &format!("<path class=\"one-way\" d=\"{arrows}\" fill=\"{GREY}\"/>\n");

    let ends = [(puzzle.start(), START, "Start"), (puzzle.goal(), GOAL, "Goal")];
    for state in states.iter().filter(|_| disks <= MOST_DOTTED) {
        figure.body += &layout.node(state, None);
    }
    for (line, (state, mark, name)) in ends.into_iter().enumerate() {
        figure.body += &layout.node(state, Some(mark));
        let y = (line as f64 + 0.5) * LINE;
        figure.bar(7.0, y - 7.0, 14.0, 14.0, 7.0, mark);
        figure.text(22.0, y, GREY, " text-anchor=\"start\"", name);
    }

    (figure.width, figure.height) = (layout.width, layout.height + 10.0);
    let caption = [
        format!("{}, {}", counted(disks, "disk"), describe(rules, &letters(3))),
        format!("{}; {outcome}", counted(states.len(), "state")),
    ];
    for line in &caption {
        figure.text(figure.width / 2.0, figure.height + LINE / 2.0, GREY, "", line);
        figure.height += LINE;
    }
    Ok(figure.into_svg(&format!("The state graph of the Tower of Hanoi. {}.", caption.join(". "))))
}

struct Layout {
    /// The length of every move's line.
    edge: f64,
    stroke: f64,
    /// The middle of the triangle's base.
    base: Point,
    width: f64,
    height: f64,
}

/// The height of an equilateral triangle whose side is 1.
const RISE: f64 = 0.866_025_403_784_438_6;

impl Layout {
    fn new(disks: usize) -> Self {
        let edges = f64::from((1_u32 << disks) - 1);
        let edge = match disks {
            ..MOST_ON_BOARDS => 100.0,
            MOST_ON_BOARDS => 76.0,
            _ => 1000.0 / edges,
        };
        let (side, margin) = (edge * edges, BOARD_HEIGHT / 2.0 + 2.0);
        let (width, height) = ((side + BOARD_WIDTH + 4.0).max(560.0), side * RISE + 2.0 * margin);
        let stroke = (edge / 10.0).clamp(1.0, 2.0);
        Self { edge, stroke, base: (width / 2.0, height - margin), width, height }
    }

    /// The largest disk chooses one of three smaller triangles. Within that one the other two pegs
    /// have changed corners, which brings the two ends of that disk's moves side by side.
    fn place(&self, state: &State) -> Point {
        let (mut corners, mut place) = ([(-0.5, 0.0), (0.0, -RISE), (0.5, 0.0)], self.base);
        for (smaller, &peg) in state.positions().iter().enumerate().rev() {
            let (peg, side) = (usize::from(peg), self.edge * f64::from(1_u32 << smaller));
            place = (place.0 + side * corners[peg].0, place.1 + side * corners[peg].1);
            corners.swap((peg + 1) % 3, (peg + 2) % 3);
        }
        place
    }

    /// A triangle halfway along a line, pointing to its second end.
    fn arrowhead(&self, [from, to]: [Point; 2]) -> [Point; 3] {
        let scale = (self.edge / 6.0).min(7.0) / self.edge;
        let (x, y) = ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0);
        let (dx, dy) = ((to.0 - from.0) * scale, (to.1 - from.1) * scale);
        [(1.0, 0.0), (-1.0, 0.85), (-1.0, -0.85)]
            .map(|(along, across)| (x + along * dx - across * dy, y + along * dy + across * dx))
    }

    /// A state, with its text for a tooltip. `mark` is the colour of the start or the goal.
    fn node(&self, state: &State, mark: Option<&str>) -> String {
        let mut shape = Figure::default();
        if state.disks() <= MOST_ON_BOARDS {
            board(&mut shape, state, mark);
        } else {
            let radius = if mark.is_some() { 8.0 } else { self.edge / 8.0 };
            shape.body = format!("<circle r=\"{radius:.1}\" fill=\"{}\"/>", mark.unwrap_or(BASE));
        }
        let place = points(&[self.place(state)]);
        format!("<g transform=\"translate({place})\"><title>{state}</title>{}</g>\n", shape.body)
    }
}

/// A little board on a white card, centred on the origin.
fn board(figure: &mut Figure, state: &State, mark: Option<&str>) {
    const COLUMN: f64 = 16.0;
    const PITCH: f64 = 5.0;
    const FLOOR: f64 = 11.0;
    for (grown, fill) in
        [(if mark.is_some() { 3.5 } else { 1.0 }, mark.unwrap_or(ROD)), (0.0, "#fff")]
    {
        let (width, height) = (BOARD_WIDTH + 2.0 * grown, BOARD_HEIGHT + 2.0 * grown);
        figure.bar(0.0, -height / 2.0, width, height, 5.0 + grown, fill);
    }
    figure.bar(0.0, FLOOR, 3.0 * COLUMN - 2.0, 1.5, 0.0, BASE);
    for (stack, x) in state.stacks().iter().zip([-COLUMN, 0.0, COLUMN]) {
        figure.bar(x, FLOOR - 23.0, 1.5, 23.0, 0.7, ROD);
        for (level, &disk) in stack.iter().enumerate() {
            let width = 3.0 + (COLUMN - 3.5) * f64::from(disk) / state.disks() as f64;
            let top = FLOOR - (level + 1) as f64 * PITCH;
            figure.bar(x, top, width, PITCH - 0.4, 1.5, colour(disk).0);
        }
    }
}

fn points(points: &[Point]) -> String {
    points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
}

fn stroke(class: &str, path: &str, colour: &str, width: f64) -> String {
    format!(
        "<path class=\"{class}\" d=\"{path}\" fill=\"none\" stroke=\"{colour}\" \
         stroke-width=\"{width:.1}\" stroke-linecap=\"round\" stroke-linejoin=\"round\"/>\n"
    )
}
