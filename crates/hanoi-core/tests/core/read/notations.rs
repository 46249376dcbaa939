//! Every notation in `notations.txt` and `languages.txt` is read when it is right,
//! and never when it is wrong.

use hanoi_core::{CheckOptions, Limits, Move, Puzzle, Report, Verdict};

const SOURCES: [&str; 8] = ["{S}", "{s}", "{0}", "{2}", "{L}", "{左}", "{<}", "{p}"];
const TARGETS: [&str; 8] = ["{T}", "{t}", "{1}", "{3}", "{R}", "{右}", "{>}", "{q}"];

fn puzzle() -> Puzzle {
    Puzzle::builder().disks(3).build().unwrap()
}

#[derive(Clone, Copy)]
struct Notation {
    source: &'static str,
    /// What comes first, a move, what parts two moves, and what comes last.
    parts: [&'static str; 4],
    /// Its own words for the pegs, and whether the checker is told them.
    pegs: &'static str,
    named: bool,
}

impl Notation {
    fn all() -> impl Iterator<Item = Self> {
        let files = [include_str!("notations.txt"), include_str!("languages.txt")];
        let lines = files.into_iter().flat_map(str::lines);
        lines.filter(|line| !line.is_empty() && *line != "#" && !line.starts_with("# ")).map(
            |source| {
                let (line, pegs) = source.split_once(" ‖ ").unwrap_or((source, ",,"));
                let parts =
                    line.split('¦').collect::<Vec<_>>().try_into().unwrap_or(["", line, "⏎", ""]);
                Self {
                    source,
                    parts,
                    pegs: pegs.trim_start_matches("names "),
                    named: pegs.starts_with("names "),
                }
            },
        )
    }

    /// One move, which follows the moves `before` it.
    fn one(&self, before: &[Move], made: Move) -> String {
        let place = |disk| before.iter().rfind(|own| own.disk == disk).map_or(0, |own| own.target);
        let mut text = self.parts[1].replace("{n}", &(before.len() + 1).to_string());
        text =
            text.replace("{i}", &before.len().to_string()).replace("{d}", &made.disk.to_string());
        let letter = |index: u16| char::from(b'A' + index as u8).to_string();
        text = text.replace("{D}", &letter(made.disk - 1)).replace("{E}", &letter(3 - made.disk));
        for (peg, fields) in [(made.source, SOURCES), (made.target, TARGETS)] {
            let under = (made.disk + 1..=3).find(|&disk| place(disk) == peg);
            let under =
                under.map_or("peg1,peg2,peg3".to_owned(), |disk| format!("d{disk},").repeat(3));
            let names = [
                "A,B,C",
                "a,b,c",
                "0,1,2",
                "1,2,3",
                "left,middle,right",
                "左,中,右",
                self.pegs,
                &under,
            ];
            for (field, names) in fields.into_iter().zip(names) {
                text = text.replace(field, names.split(',').nth(peg.into()).unwrap());
            }
        }
        text
    }

    fn each(&self, moves: &[Move]) -> Vec<String> {
        (0..moves.len()).map(|index| self.one(&moves[..index], moves[index])).collect()
    }

    fn join(&self, moves: &[String]) -> String {
        [self.parts[0], &moves.join(self.parts[2]), self.parts[3]].concat()
    }

    fn write(&self, moves: &[Move]) -> String {
        self.join(&self.each(moves)).replace('⏎', "\n")
    }

    fn check(&self, text: &str) -> Report {
        let names = self.named.then(|| self.pegs.parse().unwrap());
        let options = names.into_iter().fold(CheckOptions::new(), CheckOptions::names);
        puzzle().check_with(text, &options, &Limits::new()).unwrap()
    }

    fn expect(&self, text: &str, wanted: impl Fn(&Report) -> bool) -> Result<(), String> {
        let text = text.replace('⏎', "\n").replace('⇥', "\t");
        let report = self.check(&text);
        let last = text.lines().last().unwrap_or_default();
        let complaint = || {
            format!(
                "{} after {} moves: {:?} … {last}",
                report.verdict,
                report.valid_moves,
                report.fault.as_ref().map(|fault| fault.reason)
            )
        };
        if wanted(&report) { Ok(()) } else { Err(complaint()) }
    }
}

/// A legal move once the puzzle is solved.
const BACK: Move = Move { disk: 1, source: 2, target: 0 };

/// Runs `check` on every notation, and fails with all that it complains of.
fn for_all(mut check: impl FnMut(&Notation, Vec<Move>) -> Result<(), String>) {
    let solution: Vec<Move> = puzzle().solve().unwrap().moves().collect();
    let failures: Vec<_> = Notation::all()
        .filter_map(|own| {
            Some(format!("{}\n    {}", own.source, check(&own, solution.clone()).err()?))
        })
        .collect();
    assert!(Notation::all().count() > 600);
    assert!(failures.is_empty(), "{} misread:\n{}", failures.len(), failures.join("\n"));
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
            .try_for_each(|text| notation.expect(text, |report| report.optimal == Some(true)))
    });
}

#[test]
fn a_damaged_answer_is_judged_as_its_moves_are() {
    for_all(|notation, solution| {
        let mut damaged = vec![solution[..6].to_vec(), [&solution[..], &[BACK]].concat()];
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
            notation.expect(&notation.write(moves), |report| {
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
        let fields = ["{d}", "{D}", "{E}"];
        if !fields.iter().any(|field| notation.parts[1].contains(field))
            || notation.source.starts_with("move {d}:")
        {
            return Ok(());
        }
        solution[5].disk = 3;
        notation.expect(&notation.write(&solution), |report| {
            (report.verdict, report.valid_moves) == (Verdict::Illegal, 5)
        })
    });
}

#[test]
fn a_move_that_is_dropped_is_missed() {
    for_all(|notation, solution| {
        (0..solution.len()).try_for_each(|index| {
            let mut moves = notation.each(&solution);
            moves.remove(index);
            notation.expect(&notation.join(&moves), |report| !report.solved)
        })
    });
}

#[test]
fn a_move_directly_after_the_end_is_seen_in_any_notation() {
    for_all(|notation, solution| {
        // After other lines, such as a total or a drawing, a move may be a remark.
        let ends_in_other_lines =
            notation.parts[1].contains('⏎') || notation.parts[3].contains(['⏎', ':']);
        if ends_in_other_lines || notation.source.contains("###") {
            return Ok(());
        }
        let text = notation.write(&solution);
        ["Move disk 1 from C to A", "Then disk 1 goes back to A."].into_iter().try_for_each(
            |more| {
                notation.expect(&format!("{}\n{more}", text.trim_end()), |report| !report.solved)
            },
        )
    });
}

/// A line that ends in other spaces than the one before never fits a stencil, and so is parsed.
#[test]
fn the_short_cut_through_a_list_changes_no_report() {
    let mut rng = fastrand::Rng::with_seed(1);
    for_all(|notation, mut moves| {
        moves.insert(rng.usize(..7), BACK);
        let text = notation.write(&moves).replace('⇥', "\t");
        let lines = text.lines().zip([" \n", "\n"].into_iter().cycle());
        let ragged: String = lines.flat_map(|(line, end)| [line, end]).collect();
        let parsed = notation.check(&ragged);
        notation.expect(&text, |report| {
            (report.verdict, &report.state, report.lines)
                == (parsed.verdict, &parsed.state, parsed.lines)
        })
    });
}
