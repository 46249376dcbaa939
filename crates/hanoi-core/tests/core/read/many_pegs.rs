//! What is known of an answer on five pegs when no search fits in memory.

use hanoi_core::{CheckOptions, Limits, Puzzle, Rules};

#[test]
fn an_answer_longer_than_the_best_known_is_not_optimal() {
    let puzzle = Puzzle::tower(20, Rules::classic(5).unwrap(), 0, 4).unwrap();
    let best: String = (puzzle.solve().unwrap().moves())
        .map(|made| format!("{} {}\n", made.source, made.target))
        .collect();
    let optimal = |text: &str| {
        let limits = Limits::new().max_memory(1000);
        let report = puzzle.check_with(text, &CheckOptions::new(), &limits).unwrap();
        assert!(report.solved && report.distance.is_none());
        report.optimal
    };
    assert_eq!(optimal(&best), None);
    assert_eq!(optimal(&format!("0 1\n1 0\n{best}")), Some(false));
}
