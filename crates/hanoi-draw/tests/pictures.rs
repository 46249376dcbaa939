//! Pictures are read back, by an XML parser or column by column, and compared with the state.

use hanoi_core::{DiskOrder, Names, Puzzle, Rules, State};
use hanoi_draw::{Picture, plot_svg, solution_html};
use roxmltree::{Document, Node};
use textwrap::core::display_width;

fn random_states() -> impl Iterator<Item = State> {
    let mut random = fastrand::Rng::with_seed(6);
    let sizes = [0, 1, 2, 3, 8, 9, 10, 16, 17, 40, 64, 65, 100, 1000, 4096];
    let shapes = sizes.into_iter().flat_map(|n| [3, 4, 5, 7, 8, 13, 26].map(|pegs| (n, pegs)));
    shapes.flat_map(move |(disks, pegs)| {
        let positions: Vec<u8> = (0..disks).map(|_| random.u8(..pegs as u8)).collect();
        let scattered = State::from_pegs(&positions, DiskOrder::LargestFirst, pegs);
        [scattered.unwrap(), State::tower(disks, pegs, 1).unwrap()]
    })
}

fn number(node: Node, attribute: &str) -> f64 {
    node.attribute(attribute).unwrap().parse().unwrap()
}

/// The texts on each rod of an SVG, bottom first, with the widths of the bars behind them.
fn read_svg(svg: &str) -> Vec<Vec<(String, f64)>> {
    let document = Document::parse(svg).unwrap();
    let rods = document.descendants().filter(|node| node.attribute("width") == Some("8.0"));
    let on_rod = |rod: Node| {
        let (x, floor) = (number(rod, "x") + 4.0, number(rod, "height") - 6.0);
        let texts = rod.parent().unwrap().children().filter(|node| node.has_tag_name("text"));
        let mut texts: Vec<_> =
            texts.filter(|&text| number(text, "x") == x && number(text, "y") < floor).collect();
        texts.sort_by(|&a, &b| number(b, "y").total_cmp(&number(a, "y")));
        let width = |text: Node| number(text.prev_sibling_element().unwrap(), "width");
        texts.into_iter().map(|text| (text.text().unwrap().to_owned(), width(text))).collect()
    };
    rods.map(on_rod).collect()
}

/// The same from text art.
fn read_art(art: &str) -> Vec<Vec<(String, f64)>> {
    let mut pegs = Vec::new();
    for row in art.split("\n\n") {
        let lines: Vec<&str> = row.lines().collect();
        let floor = lines.iter().position(|line| line.starts_with('-')).unwrap();
        let mut left = 0;
        for width in lines[floor].split(' ').map(str::len) {
            let cells = lines[..floor].iter().rev().map(|line| line[left..].chars().take(width));
            let cells = cells.map(|cell| cell.collect::<String>().trim().to_owned());
            let read = |cell: String| (cell.replace(['[', ']', '='], ""), cell.len() as f64);
            pegs.push(cells.filter(|cell| cell != "|").map(read).collect());
            left += width + 1;
        }
    }
    pegs
}

/// Every disk is drawn in its place or counted in a gap. Returns the widths, smallest disk first.
fn assert_shows(read: Vec<Vec<(String, f64)>>, state: &State) -> Vec<f64> {
    assert_eq!(read.len(), state.pegs());
    let mut widths = Vec::new();
    for (layers, stack) in read.into_iter().zip(state.stacks()) {
        assert!(layers.len() <= 16);
        let mut level = 0;
        for (text, width) in layers {
            if let Some(hidden) = text.strip_suffix(" more") {
                assert!(state.disks() > 16);
                level += hidden.replace(',', "").parse::<usize>().unwrap();
            } else {
                assert_eq!(text, stack[level].to_string());
                widths.push((stack[level], width));
                level += 1;
            }
        }
        assert_eq!(level, stack.len());
    }
    widths.sort_by_key(|&(disk, _)| disk);
    widths.into_iter().map(|(_, width)| width).collect()
}

#[test]
fn svg_shows_the_state() {
    for state in random_states() {
        let svg = Picture::of_state(&state).svg();
        let document = Document::parse(&svg).unwrap();
        let root = document.root_element();
        assert!(number(root, "width") <= 1200.0 && number(root, "height") <= 1500.0, "{state}");
        if (17..=64).contains(&state.disks()) && state.pegs() <= 7 {
            // Thin disks: one bar each, beside the rods and the base.
            let bars = document.descendants().filter(|node| node.has_tag_name("rect"));
            assert_eq!(bars.count(), state.disks() + state.pegs() + 1);
        } else {
            assert!(assert_shows(read_svg(&svg), &state).is_sorted_by(|a, b| a < b), "{state}");
        }
    }
}

#[test]
fn art_shows_the_state_in_80_columns() {
    for state in random_states() {
        let art = Picture::of_state(&state).art();
        assert!(art.lines().all(|line| line.len() <= 80 && !line.ends_with(' ')), "{art}");
        assert!(assert_shows(read_art(&art), &state).is_sorted(), "{art}");
    }
}

#[test]
fn colour_changes_no_width() {
    for state in random_states() {
        let picture = Picture::of_state(&state);
        let widths = |art: String| art.lines().map(display_width).collect::<Vec<_>>();
        assert_eq!(widths(picture.ansi_art()), widths(picture.art()));
    }
}

#[test]
fn names_stay_text() {
    let given = ["</text><script>x()</script>", "&amp;\"'<!--]]>", &"塔".repeat(64), "a\u{ffff}"];
    let names = Names::new(given).unwrap();
    let puzzle = Puzzle::tower(3, Rules::new(4, [(0, 1), (2, 3)]).unwrap(), 0, 3).unwrap();
    for picture in [Picture::of_state(puzzle.start()), Picture::of_puzzle(&puzzle)] {
        let picture = picture.names(&names).unwrap();
        let svg = picture.svg();
        let document = Document::parse(&svg).unwrap();
        let mut tags = document.descendants().filter(Node::is_element).map(|node| node.tag_name());
        assert!(tags.all(|tag| ["svg", "title", "g", "rect", "text"].contains(&tag.name())));
        let texts = document.descendants().filter(|node| node.has_tag_name("text"));
        let text: String = texts.filter_map(|node| node.text()).collect();
        assert!(given[..3].iter().all(|name| text.contains(name)), "{text}");
        assert!(picture.art().lines().all(|line| display_width(line) <= 80));
    }
}

#[test]
fn names_must_fit_the_pegs() {
    let state = State::tower(2, 4, 0).unwrap();
    let error = Picture::of_state(&state).names(&"x,y,z".parse().unwrap()).unwrap_err();
    assert!(error.to_string().contains("3 peg names for 4 pegs"));
}

#[test]
fn an_unsolvable_puzzle_draws_its_start_and_goal() {
    let puzzle = Puzzle::tower(2, Rules::new(3, [(0, 1)]).unwrap(), 0, 2).unwrap();
    let svg = Picture::of_puzzle(&puzzle).svg();
    let heights: Vec<usize> = read_svg(&svg).iter().map(Vec::len).collect();
    assert_eq!(heights, [2, 0, 0, 0, 0, 2]);
    assert!(svg.contains("2 disks, moves allowed: A to B"));
}

#[test]
fn a_summary_has_the_length_and_the_first_moves() {
    let summary = |disks, pegs| {
        let html = solution_html(&Puzzle::builder().disks(disks).pegs(pegs).build()?.solve()?);
        Document::parse(&html).unwrap();
        Ok::<_, hanoi_core::Error>(html)
    };
    let rows = |html: &str| html.matches("<tr><td>").count();
    let [none, one, four, five] = [0, 1, 4, 5].map(|disks| summary(disks, 3).unwrap());
    assert!(none.contains(">0 moves<") && !none.contains("<table"));
    assert!(one.contains(">1 move<") && one.contains("<td>1</td><td>1</td><td>A</td><td>C</td>"));
    assert!(rows(&four) == 15 && !four.contains("more"));
    assert!(rows(&five) == 15 && five.contains("16 more") && five.contains("fewest possible"));
    assert!(summary(30, 5).unwrap().contains("not proved"));
    assert!(summary(4096, 3).unwrap().len() < 5000);
}

/// The places of the shapes of a plot that have this colour: the numbers in their first attributes.
fn coloured(svg: &str, tag: &str, colour: &str) -> Vec<Vec<f64>> {
    let document = Document::parse(svg).unwrap();
    let shapes = document.descendants().filter(|node| {
        node.has_tag_name(tag) && node.attributes().any(|attribute| attribute.value() == colour)
    });
    let numbers = |shape: roxmltree::Node| {
        let text: Vec<&str> = shape.attributes().take(2).map(|it| it.value()).collect();
        let place = text.join(" ").replace('M', "");
        place.split(['m', 'h']).next().unwrap().split(' ').flat_map(str::parse).collect()
    };
    shapes.map(numbers).collect()
}

const ANSWER: &str = "#2f80d9";
const WASTED: &str = "#e09400";
const ILLEGAL: &str = "#e0394f";

fn plot(puzzle: &Puzzle, moves: impl IntoIterator<Item = (u8, u8)>) -> String {
    plot_svg(puzzle, &puzzle.replay_moves(moves).unwrap(), puzzle.distance().ok().as_ref())
}

#[test]
fn a_plot_has_the_distances_with_the_mistakes_on_its_line() {
    let puzzle = Puzzle::builder().disks(2).build().unwrap();
    let svg = plot(&puzzle, [(0, 2), (0, 2), (2, 1), (0, 2), (1, 2)]);
    let line = coloured(&svg, "path", ANSWER).remove(0);
    let points: Vec<&[f64]> = line.chunks(2).collect();
    let (top, bottom) = (points[0][1], points[5][1]);
    let distances = points.iter().map(|point| (3.0 * (bottom - point[1]) / (bottom - top)).round());
    assert_eq!(distances.collect::<Vec<_>>(), [3.0, 3.0, 3.0, 2.0, 1.0, 0.0]);
    assert_eq!(coloured(&svg, "circle", WASTED)[0], points[1]);
    assert_eq!(coloured(&svg, "path", ILLEGAL)[0], points[2]);
    for words in ["4 legal moves, solved", "Shortest: 3 moves", "Wasted: 1<", "Illegal: 1<"] {
        assert!(svg.contains(words), "{words}");
    }
}

#[test]
fn a_plot_of_100_000_moves_is_small_and_keeps_a_lone_mistake() {
    let puzzle = Puzzle::builder().disks(17).build().unwrap();
    let best = puzzle.solve().unwrap().into_iter().map(|made| (made.source, made.target));
    let mut moves: Vec<_> = best.take(50_000).collect();
    let (source, target) = moves[49_999];
    moves.extend([(target, source), (source, target)].repeat(25_000));
    moves.insert(777, (1, 1));
    let svg = plot(&puzzle, moves);
    assert!(svg.len() < 60_000 && svg.contains("Wasted: 25,000") && svg.contains(">100,000<"));
    assert_eq!(coloured(&svg, "rect", ILLEGAL).len(), 1);
    assert_eq!(coloured(&svg, "rect", WASTED).len(), 101);
}

#[test]
fn a_plot_says_where_it_has_no_plain_distance() {
    let disks = |count| Puzzle::builder().disks(count);
    for (puzzle, moves, words) in [
        (disks(4096), vec![(0, 1), (0, 2)], "Change in the distance left"),
        (disks(4096).rules_text("cyclic"), vec![(0, 1), (1, 2), (2, 0)], "Wasted: 1"),
        (disks(2).rules_text("AB,AC,BC,BA"), vec![(0, 2), (0, 1)], "The goal is out of reach"),
        (disks(0), vec![], "0 legal moves, solved"),
    ] {
        let svg = plot(&puzzle.build().unwrap(), moves);
        Document::parse(&svg).unwrap();
        assert!(svg.contains(words) && !svg.contains("NaN") && !svg.contains("inf"), "{svg}");
    }
}
