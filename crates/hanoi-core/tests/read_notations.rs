//! Every notation in `answers/notations.txt` is read when it is right, and never when it is wrong.

use hanoi_core::{Move, Puzzle, Report, Verdict};

const SOURCES: [&str; 6] = ["{S}", "{s}", "{0}", "{2}", "{L}", "{左}"];
const TARGETS: [&str; 6] = ["{T}", "{t}", "{1}", "{3}", "{R}", "{右}"];

fn puzzle() -> Puzzle {
    Puzzle::builder().disks(3).build().unwrap()
}

struct Notation {
    source: &'static str,
    /// What comes first, a move, what parts two moves, and what comes last.
    parts: [&'static str; 4],
}

impl Notation {
    fn all() -> impl Iterator<Item = Self> {
        let lines = include_str!("answers/notations.txt").lines();
        lines.filter(|line| !line.is_empty() && *line != "#" && !line.starts_with("# ")).map(
            |source| {
                let parts = source.split('¦').collect::<Vec<_>>().try_into();
                Self { source, parts: parts.unwrap_or(["", source, "⏎", ""]) }
            },
        )
    }

    fn one(&self, index: usize, made: Move) -> String {
        let mut text = self.parts[1].replace("{n}", &(index + 1).to_string());
        text = text.replace("{i}", &index.to_string()).replace("{d}", &made.disk.to_string());
        let ends = [(made.source, SOURCES), (made.target, TARGETS)];
        for (peg, fields) in ends {
            let names = ["A B C", "a b c", "0 1 2", "1 2 3", "left middle right", "左 中 右"];
            for (field, names) in fields.into_iter().zip(names) {
                text = text.replace(field, names.split(' ').nth(peg.into()).unwrap());
            }
        }
        text
    }

    fn write(&self, moves: &[Move]) -> String {
        let moves: Vec<_> =
            moves.iter().enumerate().map(|(index, &made)| self.one(index, made)).collect();
        [self.parts[0], &moves.join(self.parts[2]), self.parts[3]]
            .concat()
            .replace('⏎', "\n")
            .replace('⇥', "\t")
    }
}

/// Runs `check` on every notation, and fails with all that it complains of.
fn for_all(check: impl Fn(&Notation, Vec<Move>) -> Result<(), Box<Report>>) {
    let solution: Vec<Move> = puzzle().solve().unwrap().moves().collect();
    let failures: Vec<_> = Notation::all()
        .filter_map(|notation| {
            let report = check(&notation, solution.clone()).err()?;
            Some(format!(
                "{}\n    {} {} {:?}",
                notation.source, report.verdict, report.valid_moves, report.fault
            ))
        })
        .collect();
    assert!(Notation::all().count() > 300);
    assert!(failures.is_empty(), "{} misread:\n{}", failures.len(), failures.join("\n"));
}

fn expect(text: &str, wanted: impl Fn(&Report) -> bool) -> Result<(), Box<Report>> {
    let report = puzzle().check(text).unwrap();
    if wanted(&report) { Ok(()) } else { Err(report.into()) }
}

#[test]
fn a_right_answer_is_optimal_with_any_line_end() {
    for_all(|notation, solution| {
        let text = notation.write(&solution);
        let saved = [
            text.replace('\n', "\r\n") + "\r\n",
            text.replace('\n', "\r"),
            text.replace(' ', "\u{a0}"),
        ];
        [text]
            .iter()
            .chain(&saved)
            .try_for_each(|text| expect(text, |report| report.optimal == Some(true)))
    });
}

#[test]
fn a_damaged_answer_is_judged_as_its_moves_are() {
    for_all(|notation, solution| {
        let mut damaged = vec![
            solution[..6].to_vec(),
            [&solution[..], &[Move { disk: 1, source: 2, target: 0 }]].concat(),
        ];
        for index in 1..solution.len() {
            let Move { source, target, .. } = solution[index];
            for (source, target) in
                [(target, source), (source, 3 - source - target), (source, source)]
            {
                let mut moves = solution.clone();
                (moves[index].source, moves[index].target) = (source, target);
                damaged.push(moves);
            }
            damaged.push([&solution[..=index], &solution[index..]].concat());
        }
        damaged.iter().try_for_each(|moves| {
            // Without their disks, the moves get at least as far.
            let named = puzzle().check_moves(moves.iter().copied()).unwrap();
            let pegs = moves.iter().map(|made| (i64::from(made.source), i64::from(made.target)));
            let unnamed = puzzle().check_moves(pegs).unwrap();
            expect(&notation.write(moves), |report| {
                !report.solved
                    && [named.valid_moves, unnamed.valid_moves].contains(&report.valid_moves)
            })
        })
    });
}

#[test]
fn a_wrong_disk_is_seen_wherever_disks_are_named() {
    for_all(|notation, mut solution| {
        // `move 2:` marks a step.
        if !notation.parts[1].contains("{d}") || notation.source.starts_with("move {d}:") {
            return Ok(());
        }
        solution[5].disk = 3;
        expect(&notation.write(&solution), |report| {
            (report.verdict, report.valid_moves) == (Verdict::Illegal, 5)
        })
    });
}

#[test]
fn a_move_that_is_cut_off_is_a_bad_move() {
    for_all(|notation, solution| {
        let last = |fields: [&str; 6]| {
            fields.iter().filter_map(|field| notation.parts[1].find(field)).min()
        };
        let cut = last(SOURCES).max(last(TARGETS)).unwrap();
        let stub = Notation { source: "", parts: ["", &notation.parts[1][..cut], "", ""] };
        let whole = Notation {
            source: "",
            parts: [notation.parts[0], notation.parts[1], notation.parts[2], notation.parts[2]],
        };
        let text = whole.write(&solution[..6])
            + &stub.one(6, solution[6]).replace('⏎', "\n").replace('⇥', "\t");
        expect(&text, |report| (report.verdict, report.valid_moves) == (Verdict::Unreadable, 6))
    });
}

#[test]
fn a_move_without_its_target_is_never_skipped() {
    for_all(|notation, solution| {
        let broken = TARGETS
            .iter()
            .fold(notation.parts[1].to_owned(), |text, field| text.replace(field, "?"));
        let broken = Notation { source: "", parts: ["", broken.leak(), "", ""] };
        [3, 7].into_iter().try_for_each(|index| {
            let mut moves: Vec<_> = solution
                .iter()
                .enumerate()
                .map(|(at, &made)| notation.one(at + usize::from(at >= index), made))
                .collect();
            moves.insert(index, broken.one(index, Move { disk: 1, source: 2, target: 0 }));
            let text =
                [notation.parts[0], &moves.join(notation.parts[2]), notation.parts[3]].concat();
            expect(&text.replace('⏎', "\n").replace('⇥', "\t"), |report| !report.solved)
        })
    });
}
