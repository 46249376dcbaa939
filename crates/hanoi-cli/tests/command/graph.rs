//! `hanoi count --ways`, `hanoi layers` and `hanoi graph`.

use std::collections::{BTreeSet, HashMap, VecDeque};

use crate::common::{output, refused};

/// The rows of `graph --format csv`: from, to, and the rest.
fn moves(options: &str) -> Vec<[String; 3]> {
    let table = output(&format!("graph {options} --format csv"));
    let rows = table.strip_prefix("from,to,disk,source,target\n").unwrap().lines();
    let cells = |row: &str| row.split('"').map(str::to_owned).collect::<Vec<_>>();
    rows.map(cells).map(|cells| [1, 3, 4].map(|cell| cells[cell].clone())).collect()
}

#[test]
fn the_graph_has_the_published_number_of_edges() {
    // Klavžar, Milutinović and Petr: p(p - 1)/4 × (p^n - (p - 2)^n), each a move in both directions.
    for (disks, pegs) in [(0, 3), (3, 3), (6, 3), (4, 4), (3, 5), (2, 26)] {
        let both_ways = pegs * (pegs - 1) / 2 * (usize::pow(pegs, disks) - (pegs - 2).pow(disks));
        assert_eq!(moves(&format!("{disks} --pegs {pegs}")).len(), both_ways);
    }
    assert!(moves("2").iter().any(|row| row == &["2/1/", "/1/2", ",2,A,C"]));
}

#[test]
fn layers_and_ways_agree_with_a_search_of_the_listed_graph() {
    for (options, start, goal) in [
        ("3", "3/2,1/", "2,1/3/"),
        ("4 --rules cyclic", "4,3,2,1//", "/4,1/3,2"),
        ("4 --pegs 4", "4,3,2,1///", "///4,3,2,1"),
        ("3 --rules AB,BC,CD,DE,EA,CA", "3/2/1//", "///3,1/2"),
    ] {
        let moves = moves(options);
        let (mut found, mut queue) = (HashMap::from([(goal, (0, 1))]), VecDeque::from([goal]));
        let mut layers = vec![];
        while let Some(state) = queue.pop_front() {
            let (distance, ways) = found[state];
            layers.resize(distance + 1, 0);
            layers[distance] += 1;
            for [from, ..] in moves.iter().filter(|[_, to, _]| to == state) {
                let before = found.entry(from).or_insert_with(|| {
                    queue.push_back(from);
                    (distance + 1, 0)
                });
                before.1 += if before.0 > distance { ways } else { 0 };
            }
        }
        let rows = layers.iter().enumerate().map(|(distance, all)| format!("{distance},{all}\n"));
        let expected = format!("distance,states\n{}", rows.collect::<String>());
        assert_eq!(output(&format!("layers {options} --goal {goal}")), expected);
        let ways = output(&format!("count {options} --start {start} --goal {goal} --ways"));
        assert_eq!(ways, format!("{}\n", found[start].1));
    }
}

#[test]
fn dot_has_every_state_and_the_table_s_moves() {
    for (options, states, kind, link) in [
        ("3 --rules adjacent --pegs 4", 64, "graph", " -- "),
        ("3 --rules AB,BA,BC", 27, "digraph", " -> "),
        ("2 --rules none", 9, "graph", " -- "),
    ] {
        let dot = output(&format!("graph {options}"));
        assert!(dot.starts_with(&format!("{kind} hanoi {{\n")) && dot.ends_with("}\n"));
        assert_eq!(dot.lines().filter(|line| line.ends_with("\";")).count(), states);
        let mut links = Vec::new();
        for line in dot.lines().filter(|line| line.contains(link)) {
            let parts: Vec<_> = line.split('"').map(str::to_owned).collect();
            links.push((parts[1].clone(), parts[3].clone()));
            links.extend((kind == "graph").then(|| (parts[3].clone(), parts[1].clone())));
        }
        let listed: BTreeSet<_> = moves(options).into_iter().map(|[a, b, _]| (a, b)).collect();
        assert_eq!((links.len(), BTreeSet::from_iter(links)), (listed.len(), listed));
    }
}

#[test]
fn what_is_too_large_or_cannot_be_drawn_is_refused() {
    refused("graph 16", 3, "which is 15 disks on 3 pegs");
    refused("graph 4096 --pegs 26 --format csv", 3, "which is 5 disks on 26 pegs");
    refused("graph 9 --format svg", 3, "the limit is 8");
    refused("graph 2 --pegs 4 --format svg", 2, "three pegs, not 4");
    refused("layers 40", 3, "the limit is 22");
    refused("layers 14 --pegs 4 --max-memory 1000", 3, "--max-memory");
    refused("count 2 --rules AB,BC --ways", 1, "");
}
