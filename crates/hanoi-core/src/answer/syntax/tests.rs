use super::Naming::*;
use super::RawDisk::*;
use super::*;
use crate::answer::lex::Setup;
use crate::answer::segment::{Cursor, Passage, Segmenter};

fn parse<T>(text: &str, parser: impl Fn(Cursor<'_>) -> T) -> T {
    let (setup, mut segmenter, mut at) = (Setup::new(3, 3, &[]), Segmenter::default(), 0);
    while segmenter.gather(text, &mut at, text.len(), &setup).is_some() {}
    segmenter.finish(&setup);
    parser(Cursor::new(&Passage(&segmenter.tokens, &setup)))
}

fn any_move(at: Cursor<'_>) -> Option<RawMove> {
    let found = tuple(at).or_else(|| Some(object(at)?.0)).or_else(|| wrapped(at));
    Some(found.or_else(|| record(at)).or_else(|| unbracketed(at))?.raw)
}

#[test]
fn every_parser_fills_the_same_slots() {
    for (text, disk, pegs, naming) in [
        ("move disk 2 to C from A", Some(Certain(2)), [0, 2], Letters),
        ("Cへ Aから 2番の円盤を移す", Some(Certain(2)), [0, 2], Letters),
        ("the second largest disk goes 3 <- 1", Some(Certain(2)), [1, 3], Numbers),
        ("B: L -> C", Some(Lettered(1)), [0, 1], Sides),
        ("2 AC", Some(OrStep(2, 2)), [0, 2], Letters),
        ("(7, 2, 0, 1)", Some(Certain(2)), [0, 1], Numbers),
        ("{to: 1, why: x, from: 0}", None, [0, 1], Numbers),
        ("disk: 3\nto: B\nfrom: C", Some(Certain(3)), [2, 1], Letters),
        ("[move,a,disk,from,right,to,left]", None, [2, 0], Sides),
    ] {
        assert_eq!(parse(text, any_move), Some(RawMove::new(disk, pegs, naming)), "{text}");
    }
    let action = parse("(move d1 d2 peg3)", any_move).unwrap();
    assert_eq!(
        (action.source, action.target, action.action),
        (RawPeg(2, Disks), RawPeg(3, Numbers), true)
    );
}

#[test]
fn what_lacks_a_slot_or_fills_one_twice_is_no_move() {
    for text in [
        "move disk 1 to C",
        "1 -> C",
        "from A from B to C",
        "move 1 of 7",
        "move 2 disks from A to B",
        "원반 2개를 A에서 C로",
        "move the stack from A to C",
        "from dowel A to nowhere C",
        "to C A",
        "2024-03-01",
        "(A, B, C)",
        "[1,,2]",
        "{from: A, to: B, to: C}",
    ] {
        assert_eq!(parse(text, any_move), None, "{text}");
    }
}

#[test]
fn the_short_cut_finds_what_a_phrase_does() {
    let values = ["A", "c", "L", "1", "peg 0", "rod 3", "left", "first", "peg", "x y", "В"];
    let mut found = 0;
    for (from, to) in values.into_iter().flat_map(|from| values.map(|to| (from, to))) {
        let text = format!("Move disk 2 from {from} to {to}\n");
        let both = parse(&text, |at| {
            [textbook(at), unbracketed(at)]
                .map(|own| own.map(|own| (own.raw, own.shape, own.end.index)))
        });
        assert!(both[0].is_none() || both[0] == both[1], "{text}");
        found += usize::from(both[0].is_some());
    }
    assert!(found > 30);
}

#[test]
fn a_state_has_a_stack_for_each_peg() {
    let stacks = |text| parse(text, |at| state(at, false).map(|own| own.0));
    for text in [
        "[[3,2],[],[1]]",
        "(3,2) () (1)",
        "32//1",
        "3 2 | - | 1",
        "C: 1; A: 3, 2",
        "Peg 1: 3 2\nPeg 2:\nPeg 3: [1]",
        "A 3 2\nB\nC 1",
    ] {
        assert_eq!(stacks(text), Some(vec![vec![3, 2], vec![], vec![1]]), "{text}");
    }
    assert_eq!([stacks("B: 2 1"), stacks("A B C")], [Some(vec![]), Some(vec![])]);
    for text in ["[[1,2],[1,3],[2,3]]", "3|2|1", "1: 2 3", "A: 1 -> 2", "3/2/2", "A 3 2"] {
        assert_eq!(stacks(text), None, "{text}");
    }
}

#[test]
fn a_total_is_for_all_the_moves_of_these_disks() {
    let stated = |text| parse(text, |at| total(at).map(|own| own.0));
    for text in [
        "1,023 moves",
        "3 disks take 2^10 - 1 = 1023 steps",
        "n = 3: total 1023 (best)",
        "from 1 to 3 it moved 1023 times",
    ] {
        assert_eq!(stated(text), Some(1023), "{text}");
    }
    for text in [
        "2 disks take 3 moves",
        "the first 2 moves",
        "two moves",
        "total time 5",
        "disk 1 moved 4 times",
        "4 more moves",
        "moves: 1,2",
    ] {
        assert_eq!(stated(text), None, "{text}");
    }
}

#[test]
fn a_header_names_its_columns() {
    use Column::*;
    let columns = |text| parse(text, |line| Header::read(line).map(|own| own.columns));
    assert_eq!(
        columns("Paso;Número de disco;De;A;Peg A;State;why;;").unwrap(),
        [Step, Disk, Source, Target, Stack, State, Other]
    );
    assert_eq!(columns("# | From → To").unwrap(), [Step, Move]);
    assert_eq!(["from here to there", "A,B,C", "disk 1,from,to"].map(columns), [None, None, None]);
}
