//! Replays and a solution's states against a plain search; logs, and puzzles as rows.

use std::collections::HashMap;

use crate::plain_search::{
    distances_to, every_arc, every_position, neighbours, puzzle, three_peg_rules, walk,
};
use fastrand::Rng;
use hanoi_core::{
    Count, DictValue, DiskOrder, ErrorKind, Format, Limits, LogEntry, PegBase, Puzzle,
    PuzzleBuilder, Reason, Replayer, State, Step, Style,
};

#[test]
fn steps_and_their_summary_match_a_plain_search() {
    let mut rng = Rng::with_seed(23);
    let mut cases: Vec<_> = three_peg_rules().map(|arcs| (arcs, 3)).collect();
    for pegs in [4, 4, 5, 5] {
        let some = every_arc(pegs).into_iter().filter(|_| rng.bool()).collect();
        cases.extend([(every_arc(pegs), pegs), (some, pegs)]);
    }
    for (arcs, pegs) in cases {
        let [start, goal] = [(); 2].map(|()| [(); 3].map(|()| rng.u8(..pegs)).to_vec());
        let far = distances_to(&arcs, &goal);
        let distance = |position: &Vec<u8>| far.get(position).map(|&far| far as i64);
        let puzzle = puzzle(&arcs, pegs.into(), &start, &goal);
        let mut replayer = Replayer::new(&puzzle, &Limits::new()).unwrap();
        let (mut trail, mut wasted, mut revisits) = (vec![start.clone()], 0, 0);
        for index in 0..80 {
            let (here, pair) = (trail[trail.len() - 1].clone(), (rng.u8(..pegs), rng.u8(..pegs)));
            let step = replayer.push(pair).unwrap();
            let top = here.iter().position(|&peg| peg == pair.0).map(|disk| disk as i64 + 1);
            assert_eq!((step.index, step.disk, step.source), (index, top, Some(pair.0.into())));
            let mut legal = neighbours(&arcs, &here).into_iter();
            let there = legal.find(|(made, _)| (made.source, made.target) == pair).map(|it| it.1);
            let now = there.as_ref().unwrap_or(&here);
            assert_eq!(
                (step.state.positions(), step.reason.is_none()),
                (&now[..], there.is_some())
            );
            assert_eq!(step.distance_left, far.get(now).map(|&far| far.into()));
            let Some(there) = there else {
                assert_eq!((step.progress, step.visits, step.wasted), (None, None, None));
                continue;
            };
            let progress = distance(&here).zip(distance(&there)).map(|(a, b)| a - b);
            let visits = trail.iter().filter(|&seen| *seen == there).count() as u64;
            assert_eq!(step.progress.map(|gain| gain.to_i64().unwrap()), progress);
            assert_eq!((step.visits, step.wasted), (Some(visits), Some(progress != Some(1))));
            wasted += u64::from(progress != Some(1));
            revisits += u64::from(visits > 0);
            trail.push(there);
        }
        let (summary, made) = (replayer.summary(), trail.len() as u64 - 1);
        assert_eq!((summary.valid_moves, summary.refused), (made, 80 - made));
        assert_eq!((summary.wasted, summary.revisits), (Some(wasted), revisits));
        let end = &trail[trail.len() - 1];
        let excess = far.get(end).map(|left| Count::from(made + left - far[&start]));
        assert_eq!((summary.solved, summary.excess), (*end == goal, excess));
    }
}

#[test]
fn a_loss_is_exact_at_any_size() {
    // The largest disk leaves its goal, and must go round again.
    let others: Vec<_> = (1..100).rev().map(|disk| disk.to_string()).collect();
    let start = format!("100//{}", others.join(","));
    let puzzle = Puzzle::builder().rules_text("cyclic").start(start).goal("A").build().unwrap();
    let step = puzzle.replay_moves([(0, 1)]).unwrap().remove(0);
    let loss = step.distance_left.unwrap().checked_sub(&puzzle.distance().unwrap()).unwrap();
    let gain = step.progress.unwrap();
    assert_eq!((gain.to_string(), gain.to_i64()), (format!("-{loss}"), None));
}

#[test]
fn an_item_that_is_no_move_is_a_step_too() {
    let puzzle = Puzzle::builder().disks(1).build().unwrap();
    let mut replayer = Replayer::new(&puzzle, &Limits::new()).unwrap();
    let step = replayer.reject(Reason::BadMove);
    assert_eq!((step.source, step.distance_left), (None, Some(1.into())));
    let step = replayer.push((7, 0, 300)).unwrap();
    assert_eq!((step.index, step.disk, step.reason), (1, Some(7), Some(Reason::NoSuchPeg)));
}

#[test]
fn past_the_limit_only_the_distances_are_missing() {
    let puzzle = Puzzle::builder().disks(12).pegs(5).build().unwrap();
    let limits = Limits::new().max_memory(100_000);
    let steps = puzzle.replay_moves_with(puzzle.solve().unwrap(), &limits).unwrap();
    assert_eq!((&steps[0].distance_left, steps[0].wasted, steps[0].visits), (&None, None, Some(0)));
    assert_eq!(steps[steps.len() - 2].distance_left, Some(1.into()));
}

#[test]
fn cells_are_read_as_data_frames_and_spreadsheets_write_them() {
    let two = Puzzle::builder().disks(2).build().unwrap();
    let texts = ["2", " 2 ", "2.0", "2,00", "2E+00", "２"].map(DictValue::from);
    for disks in texts.into_iter().chain([DictValue::Float(2.0)]) {
        let blanks = [DictValue::Null, DictValue::Float(f64::NAN), " ".into(), "Ann, Bo".into()];
        let row = ["pegs", "rules", "goal", "names"].into_iter().zip(blanks);
        let row = row.chain([(" Disks", disks), ("id", DictValue::Other)]);
        assert_eq!(Puzzle::from_dict(row).unwrap(), two);
    }
    let named = [("disks", "2"), ("names", "['x', 'y', 'z']"), ("goal", "z")];
    assert_eq!(Puzzle::from_dict(named).unwrap(), two);
    for (key, cell, said) in [
        ("disks", "2.5", "disks: give a whole number"),
        ("disks", "1.000", "disks: give a whole number"),
        ("peg_base", "2", "0 or 1"),
        ("goal", "36952", "date"),
        ("START", "B", "two keys"),
    ] {
        let error = Puzzle::from_dict([("start", "2,1//"), (key, cell)]).unwrap_err().to_string();
        assert!(error.contains(said), "{error}");
    }
}

#[test]
fn an_integer_peg_counts_from_the_peg_base_or_else_from_0() {
    let row = HashMap::from([("disks", 1), ("start", 1), ("goal", 2)]);
    assert_eq!(Puzzle::from_dict(row.clone()).unwrap().start().to_string(), "/1/");
    let from_one = Puzzle::builder().peg_base(PegBase::One).dict(row.clone()).unwrap().build();
    assert_eq!(from_one.as_ref().unwrap().start().to_string(), "1//");
    let own_base = Puzzle::from_dict(row.into_iter().chain([("peg_base", 1)]));
    assert_eq!(own_base.unwrap(), from_one.unwrap());
}

#[cfg(feature = "serde")]
#[test]
fn a_row_is_the_json_of_its_puzzle() {
    let puzzle = Puzzle::builder().rules_text("AB,BC,CD").start("2/1//").build().unwrap();
    let mut json = serde_json::to_value(&puzzle).unwrap();
    let row: HashMap<_, _> = puzzle.to_dict().into_iter().collect();
    assert_eq!(serde_json::to_value(row).unwrap(), json);
    json["more"] = serde_json::json!([true, {"a": [1]}, null, 1.5, u64::MAX]);
    let row: HashMap<String, DictValue> = serde_json::from_value(json).unwrap();
    assert_eq!(
        row["more"].to_string(),
        "[a value of another kind,a value of another kind,null,1.5,...]"
    );
    assert_eq!(Puzzle::from_dict(row).unwrap(), puzzle);
}

#[test]
fn a_state_is_located_exactly_where_the_moves_reach_it() {
    let mut rng = Rng::with_seed(23);
    let mut cases: Vec<_> = three_peg_rules().map(|arcs| (arcs, 3, 4)).collect();
    cases.extend([(4, 7), (5, 6), (6, 4)].map(|(pegs, disks)| (every_arc(pegs), pegs, disks)));
    for (arcs, pegs, disks) in cases {
        let towers = [0, 2].map(|peg| vec![peg; disks]);
        let random = [(); 2].map(|()| (0..disks).map(|_| rng.u8(..pegs)).collect());
        for [start, goal] in [towers, random] {
            let Ok(solution) = puzzle(&arcs, pegs.into(), &start, &goal).solve() else { continue };
            let reached = |moves| walk(&arcs, &start, solution.moves().take(moves));
            let trail: Vec<_> = (0..=solution.moves().count()).map(reached).collect();
            assert!(solution.states().map(|state| state.positions().to_vec()).eq(trail.clone()));
            for position in every_position(pegs, disks as u32) {
                let state = State::from_pegs(&position, DiskOrder::SmallestFirst, pegs.into());
                let index =
                    trail.iter().position(|on| *on == position).map(|at| (at as u64).into());
                assert_eq!(solution.index_of(&state.unwrap()).unwrap(), index);
            }
        }
    }
}

#[test]
fn a_state_is_located_at_the_largest_size() {
    for (rules, pegs) in [("classic", 3), ("adjacent", 3), ("classic", 4), ("classic", 26)] {
        let puzzle = Puzzle::builder().disks(4096).rules_text(rules).pegs(pegs).build().unwrap();
        let solution = puzzle.solve().unwrap();
        let index = solution.length().checked_sub(&12_345.into()).unwrap();
        assert_eq!(solution.index_of(&solution.state_after(&index).unwrap()).unwrap(), Some(index));
        assert!(solution.index_of(&State::tower(1, pegs, 0).unwrap()).is_err());
    }
}

#[test]
fn text_is_what_is_written_unless_it_is_too_long() {
    let solution = |disks| Puzzle::builder().disks(disks).build().unwrap().solve().unwrap();
    for (format, disks) in Format::ALL.iter().flat_map(|&format| [(format, 0), (format, 14)]) {
        let (style, mut written) = (Style::new(format), Vec::new());
        solution(disks).write(&mut written, &style).unwrap();
        assert_eq!(solution(disks).text(&style).unwrap().as_bytes(), written);
        for disks in [30, 4096] {
            assert_eq!(solution(disks).text(&style).unwrap_err().kind(), ErrorKind::LimitExceeded);
        }
    }
}

/// The reason or the progress of each entry, which is `from to` or a state.
fn logged(puzzle: PuzzleBuilder, entries: &[&str]) -> Result<String, String> {
    let entry = |text: &&str| match text.split_once(' ') {
        Some((source, target)) => LogEntry::Move(source.into(), target.into()),
        None => LogEntry::State((*text).into()),
    };
    let entries: Vec<_> = (2..).zip(entries.iter().map(entry)).collect();
    let trial = puzzle.replay_log(&entries, &Limits::new()).map_err(|error| error.to_string())?;
    let shown = trial.steps.into_iter().map(|step| match step {
        Some(Step { reason: Some(reason), .. }) => reason.to_string(),
        Some(step) => step.progress.unwrap().to_string(),
        None => "-".to_owned(),
    });
    Ok(shown.collect::<Vec<_>>().join(" "))
}

#[test]
fn a_log_gives_pegs_in_any_way_that_is_certain() {
    let two = || Puzzle::builder().disks(2);
    let named = two().names("x,y,z".parse().unwrap());
    for (puzzle, entries) in [
        (two(), ["A b", " ", "A B", "A D", "left right"]),
        (two(), ["1 2", " ", "1.0 2.0", "1 4", "1 3"]),
        (two(), ["0 1", " ", "0 1", "0 3", "0 2"]),
        (named, ["x y", " ", "X Y", "x D", "x z"]),
    ] {
        assert_eq!(logged(puzzle, &entries).unwrap(), "1 - larger_on_smaller no_such_peg 1");
    }
    assert_eq!(logged(two().peg_base(PegBase::One), &["1 2"]).unwrap(), "1");
    for (entry, said) in [("1 2", "from 0 or from 1"), ("A ", "only one"), ("A up", "not a peg")] {
        let error = logged(two(), &["A B", entry]).unwrap_err();
        assert!(error.starts_with("line 3: ") && error.contains(said), "{error}");
    }
}

#[test]
fn a_log_of_states_is_the_moves_between_them() {
    let digits = || Puzzle::builder().disk_order(DiskOrder::SmallestFirst).peg_base(PegBase::Zero);
    assert_eq!(logged(digits(), &["00", "10", "10", "12", "", "22"]).unwrap(), "- 1 - 1 - 1");
    assert_eq!(logged(Puzzle::builder(), &["2/1//", "2,1///"]).unwrap(), "1 -1");
    for (entry, said) in [("22", "no legal move"), ("11", "no legal move"), ("100", "3 disk(s)")] {
        let error = logged(digits(), &["10", entry]).unwrap_err();
        assert!(error.starts_with("line 3: ") && error.contains(said), "{error}");
    }
}
