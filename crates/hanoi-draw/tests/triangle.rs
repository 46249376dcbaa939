//! The picture of the state graph is read back, and measured.

use std::collections::HashMap;

use hanoi_core::{Puzzle, Rules};
use roxmltree::Document;

type Point = (f64, f64);

fn points(text: &str) -> Vec<Point> {
    let point = |(x, y): (&str, &str)| (x.parse().unwrap(), y.parse().unwrap());
    text.split(' ').map(|pair| point(pair.split_once(',').unwrap())).collect()
}

/// Where each state stands, and the runs of points in each path, by its class.
struct Drawn {
    places: HashMap<String, Point>,
    paths: HashMap<String, Vec<Vec<Point>>>,
}

fn draw(disks: usize, rules: &str) -> Drawn {
    let puzzle = Puzzle::tower(disks, Rules::parse(rules, None).unwrap(), 0, 2).unwrap();
    let svg = hanoi_draw::graph_svg(&puzzle).unwrap();
    let mut drawn = Drawn { places: HashMap::new(), paths: HashMap::new() };
    for node in Document::parse(&svg).unwrap().descendants() {
        if let Some(moved) = node.attribute("transform") {
            let state = node.first_child().unwrap().text().unwrap().to_owned();
            drawn.places.insert(state, points(moved["translate(".len()..].trim_matches(')'))[0]);
        } else if let Some(class) = node.attribute("class") {
            let runs = node.attribute("d").unwrap().split(['M', 'z']).filter(|run| !run.is_empty());
            drawn.paths.insert(class.to_owned(), runs.map(points).collect());
        }
    }
    drawn
}

fn length(line: &[Point]) -> f64 {
    (line[0].0 - line[1].0).hypot(line[0].1 - line[1].1)
}

#[test]
fn every_move_is_as_long_as_any_other_and_no_states_are_nearer() {
    for disks in 1..=6 {
        let Drawn { places, paths } = draw(disks, "classic");
        let (states, edge) = (3_usize.pow(disks as u32), length(&paths["moves"][0]));
        assert_eq!((places.len(), paths["moves"].len()), (states, (states - 1) * 3 / 2));
        assert!(paths["moves"].iter().all(|line| (length(line) - edge).abs() < 0.3));
        for here in places.values() {
            let near = places.values().filter(|&&there| length(&[*here, there]) < edge - 0.3);
            assert_eq!(near.count(), 1);
        }
    }
}

#[test]
fn the_solution_runs_along_the_base_or_through_every_state() {
    let classic = &draw(8, "classic").paths["solution"][0];
    assert_eq!(classic.len(), 256);
    assert!(classic.windows(2).all(|step| step[0].0 < step[1].0 && step[0].1 == step[1].1));

    let Drawn { places, paths } = draw(4, "adjacent");
    let way = &paths["solution"][0];
    assert!(way.len() == 81 && places.values().all(|place| way.contains(place)));
    assert_eq!((way[0], way[80]), (places["4,3,2,1//"], places["//4,3,2,1"]));
}

#[test]
fn a_one_way_move_has_an_arrow_and_an_unsolvable_puzzle_no_solution() {
    let Drawn { places, paths } = draw(1, "AB,BA,CB");
    assert!(paths["moves"].len() == 2 && !paths.contains_key("solution"));
    let [arrow] = &paths["one-way"][..] else { panic!("one move is one-way") };
    let from_target = |corner: Point| length(&[corner, places["/1/"]]);
    assert!(from_target(arrow[0]) < from_target(arrow[1]).min(from_target(arrow[2])));
}
