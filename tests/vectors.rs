//! The vectors that the C and Python tests read too.

use hanoi_core::{Count, Error, ErrorKind, Move, Puzzle};

fn rows(kind: &str) -> Vec<(Result<Puzzle, Error>, Vec<&'static str>)> {
    let lines =
        include_str!("vectors.tsv").lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let row = |fields: Vec<&'static str>| {
        let puzzle = Puzzle::builder().rules_text(fields[1]).start(fields[4]).goal(fields[5]);
        let puzzle = puzzle.pegs(fields[2].parse().unwrap()).disks(fields[3].parse().unwrap());
        (puzzle.build(), fields[6..].to_vec())
    };
    let rows: Vec<_> = lines.filter(|fields| fields[0] == kind).map(row).collect();
    assert!(!rows.is_empty());
    rows
}

fn written(moves: impl IntoIterator<Item = Move>) -> String {
    let moves: Vec<_> =
        moves.into_iter().map(|m| format!("{},{},{}", m.disk, m.source, m.target)).collect();
    if moves.is_empty() { "-".to_owned() } else { moves.join(" ") }
}

#[test]
fn solve() {
    for (puzzle, fields) in rows("solve") {
        let puzzle = puzzle.unwrap();
        let solution = puzzle.solve().unwrap();
        assert_eq!(puzzle.distance().unwrap().to_string(), fields[0]);
        assert_eq!(solution.length().to_string(), fields[0]);
        assert_eq!(written(puzzle.hints().unwrap()), fields[1]);
        if fields[2] != "-" {
            let index: Count = fields[2].parse().unwrap();
            assert_eq!(written(solution.get(&index)), fields[3]);
            assert_eq!(solution.state_after(index).unwrap().to_string(), fields[4]);
        }
    }
}

#[test]
fn refuse() {
    for (puzzle, fields) in rows("refuse") {
        let kind = match fields[0] {
            "invalid" => ErrorKind::InvalidPuzzle,
            "limit" => ErrorKind::LimitExceeded,
            _ => ErrorKind::Unsolvable,
        };
        assert_eq!(puzzle.and_then(|puzzle| puzzle.solve()).unwrap_err().kind(), kind);
    }
}

#[test]
fn check() {
    for (puzzle, fields) in rows("check") {
        let report = puzzle.unwrap().check(fields[0]).unwrap();
        let reason = report.fault.as_ref().map_or("-", |fault| fault.reason.as_str());
        let (valid, left) =
            (report.valid_moves.to_string(), report.distance_left.unwrap().to_string());
        assert_eq!([report.verdict.as_str(), &valid, &left, reason], fields[1..]);
    }
}
