use super::*;
use crate::answer::item::{Flaw, Item::*, Role, Unless};
use crate::answer::syntax::{Naming, RawDisk, RawMove};
use crate::board::Board;
use crate::{Move, Puzzle, Reason};

/// A player that only writes its moves down.
impl Player for (Board, String) {
    type Shared = ();

    fn board(&self) -> &Board {
        &self.0
    }

    fn play(&mut self, made: Move, (): &mut ()) {
        self.0.play(made);
        self.1 += &format!("{}{}", made.source, made.target);
    }
}

/// The moves that count on three disks, and why they end. A word of `script` is an item, or a move:
/// two pegs, and then `n` if they are numbered, a capital for a disk, or a digit that may be a step.
fn selected(script: &str) -> (String, Option<Reason>) {
    let puzzle = Puzzle::builder().disks(3).build().unwrap();
    let start = (Board::new(puzzle.rules(), puzzle.start().positions()), String::new());
    let mut selector =
        Selector::new(Judge { puzzle, start, shared: (), base: None, names: Vec::new() });
    for (word, line) in script.split(' ').zip(1..) {
        let place = &Place { line, ..Place::default() };
        let item = match word {
            "[" => ListOpens,
            "]" => ListCloses { in_sentence: false },
            "]…" => ListCloses { in_sentence: true },
            "```" => Fence,
            "answer:" => AnswerLabel,
            "prose" => {
                selector.item(Remark, place);
                Prose
            }
            "bad" => Malformed(Flaw::Garbled, Unless::Never),
            "vague" => Malformed(Flaw::Garbled, Unless::Early),
            "<draft>" => Tag(Begin(Draft(0))),
            "</draft>" => Tag(Finish(Draft(0))),
            _ => {
                let digit = |index: usize| i64::from(word.as_bytes()[index] - b'0');
                let (disk, naming) = match word.as_bytes().get(2) {
                    Some(b'n') => (None, Naming::Numbers),
                    Some(letter @ b'A'..) => {
                        (Some(RawDisk::Lettered((letter - b'A').into())), Naming::Letters)
                    }
                    step => (step.map(|_| RawDisk::OrStep(digit(2), 2)), Naming::Letters),
                };
                let raw = RawMove::new(disk, [digit(0), digit(1)], naming);
                selector.stated(&Stated { raw, role: Role::Plain, width: 0 }, place);
                continue;
            }
        };
        selector.item(item, place);
    }
    match selector.finish().0 {
        Outcome::List { reading, .. } => (reading.player.1, reading.refusal.map(|own| own.reason)),
        _ => (String::new(), Some(Reason::NoMoves)),
    }
}

fn assert_all(cases: &[(&str, &str, Option<Reason>)]) {
    for &(script, moves, reason) in cases {
        assert_eq!(selected(script), (moves.to_owned(), reason), "{script}");
    }
}

#[test]
fn the_last_list_counts() {
    assert_all(&[
        ("01 [ 02 ] prose 01", "02", None),
        ("[ 02 ] ``` 01 12 ```", "0112", None),
        ("[ 02 ] answer: 01", "01", None),
        ("01 [ 02 ]… 12", "0112", None),
        ("[ 02 ]…", "02", None),
        ("01 <draft> [ 02 ] </draft> 12", "0112", None),
        ("prose", "", Some(Reason::NoMoves)),
    ]);
}

#[test]
fn a_malformed_move_counts_among_the_moves_and_beside_them() {
    assert_all(&[
        ("vague 01", "01", None),
        ("bad 01", "", Some(Reason::BadMove)),
        ("bad prose 01", "01", None),
        ("01 vague", "01", Some(Reason::BadMove)),
        ("01 prose bad", "01", None),
        ("01 prose vague 12", "01", Some(Reason::BadMove)),
        ("[ 01 ] 12", "01", Some(Reason::BadMove)),
    ]);
}

#[test]
fn readings_stay_open_until_a_move_settles_them() {
    assert_all(&[
        ("12n 21n 13n", "011002", None),
        ("12n 21n 02n", "", Some(Reason::EmptyPeg)),
        ("12n 21n", "", Some(Reason::Ambiguous)),
        ("011 122 203", "011220", None),
        ("011 122 201", "01", Some(Reason::WrongDisk)),
        ("02C 01B 21C", "020121", None),
        ("02A 01B 21C", "0201", Some(Reason::WrongDisk)),
    ]);
}
