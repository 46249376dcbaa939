//! Rules, states, counts and whole puzzles as text.

use crate::plain_search::*;
use hanoi_core::ErrorKind::{self, IllegalMove, InvalidArgument, InvalidPuzzle, LimitExceeded};
use hanoi_core::{Count, DiskOrder, Error, Names, PegBase, Placement, Puzzle, Rules, State};

#[track_caller]
fn refused<T: std::fmt::Debug>(result: Result<T, Error>, kind: ErrorKind, words: &str) {
    let error = result.unwrap_err();
    assert_eq!(error.kind(), kind, "{error}");
    assert!(error.to_string().contains(words), "{error}");
}

#[test]
fn rules_read_back() {
    for arcs in three_peg_rules() {
        let rules = Rules::new(3, arcs.clone()).unwrap();
        assert_eq!(rules.to_string().parse::<Rules>().unwrap(), rules);
        assert!(rules.arcs().eq(arcs));
    }
    for pegs in 3..=26 {
        for (name, arcs) in
            [("classic", pegs * (pegs - 1)), ("adjacent", 2 * pegs - 2), ("cyclic", pegs)]
        {
            let rules = Rules::parse(name, Some(pegs)).unwrap();
            assert_eq!((rules.to_string().as_str(), rules.arcs().count()), (name, arcs));
        }
    }
}

#[test]
fn rules_in_other_spellings() {
    for text in
        [" Adjacent ", "ab,ba,bc,cb", "A->B, B->A; B-->C C → B,", "A<->B，C↔B", "AB BA BC CB AB"]
    {
        assert_eq!(text.parse::<Rules>().unwrap(), Rules::adjacent(3).unwrap(), "{text}");
    }
    assert_eq!("AB".parse::<Rules>().unwrap().pegs(), 3);
    assert_eq!("ZA".parse::<Rules>().unwrap().pegs(), 26);
    for text in [
        "", "sideways", "A", "ABC", "ABBC", "A B", "A-B", "A<-B", "A->", "01", ",AB", "A->B->C",
        "Aé",
    ] {
        refused(text.parse::<Rules>(), InvalidPuzzle, "unknown rules");
    }
    refused("AB,CC".parse::<Rules>(), InvalidPuzzle, "from C to C");
    refused(Rules::parse("AD", Some(3)), InvalidPuzzle, "no peg D");
}

#[test]
fn states_in_every_spelling() {
    let spellings = [
        "3,1//2",
        " 3, 1 / / 2 ",
        "3 1||2",
        "31//2",
        "[[3,1],[],[2]]",
        "[ [3, 1],\n [], [2], ]",
        "((3, 1), (), (2,))",
        "[3,1] [] [2]",
        "[3,1]/[]/[2]",
        "A: 3 1; B: ; C: 2",
        "c: [2], a: [3, 1], b: []",
        "Peg A: 31\r\nPeg B:\r\nPeg C: 2\r\n",
        "left: 3,1 | middle: | right: 2",
        "３，１／／２",
        "3\u{a0}1;;2",
    ];
    for text in spellings {
        assert_eq!(
            text.parse::<State>().unwrap().stacks(),
            [vec![3, 1], vec![], vec![2]],
            "{text}"
        );
    }
    assert_eq!("987654321//".parse::<State>().unwrap(), State::tower(9, 3, 0).unwrap());
    assert_eq!("10/9/8/7/6/5/4/3/2/1".parse::<State>().unwrap().disks(), 10);
    assert_eq!("[[],[],[]]".parse::<State>().unwrap().to_string(), "//");
}

#[test]
fn states_read_back() {
    let mut rng = fastrand::Rng::with_seed(6);
    for disks in (0..30).chain([4096]) {
        for pegs in [3, 4, 12, 26] {
            let positions: Vec<u8> = (0..disks).map(|_| rng.u8(..pegs)).collect();
            let state =
                State::from_pegs(&positions, DiskOrder::SmallestFirst, pegs.into()).unwrap();
            assert_eq!(state.to_string().parse::<State>().unwrap(), state);
            assert_eq!(format!("{:?}", state.stacks()).parse::<State>().unwrap(), state);
            assert_eq!(State::new(&state.stacks()).unwrap(), state);
        }
    }
}

#[test]
fn bad_states_name_their_fault() {
    let cases = [
        ("1,2,3//", "looks top first"),
        ("123//", "looks top first"),
        ("3,1,2//", "disk 2 lies on the smaller disk 1"),
        ("3,1//", "disk 2 is missing"),
        ("65537,2//", "disk 1 is missing"),
        ("99999999999999999999999//", "disk 1 is missing"),
        ("2,1/1/", "disk 1 appears twice"),
        ("2,1,0//", "no disk 0"),
        ("2,1/", "at least 3 pegs"),
        ("A: 2; C: 1; D:", "leaves out peg B"),
        ("A: 2; A: 1; B:", "peg A twice"),
        ("CBB", "disk order"),
        ("", "cannot read"),
        ("2,-1//", "cannot read"),
        ("2.0,1//", "cannot read"),
        ("[[2,1],[],[]", "cannot read"),
        ("[[2,1],[],[]] 3", "cannot read"),
        ("A: 2 1; B: ; C: x", "cannot read"),
    ];
    for (text, words) in cases {
        refused(text.parse::<State>(), InvalidPuzzle, words);
    }
    refused("/".repeat(26).parse::<State>(), LimitExceeded, "26");
    refused(format!("{}//", "1,".repeat(4097)).parse::<State>(), LimitExceeded, "4096");
    assert!("x".repeat(9999).parse::<State>().unwrap_err().to_string().len() < 300);
}

#[test]
fn a_state_that_became_a_date_is_named_as_one() {
    let dates = [
        "3/2/2001",
        "03/02/2001",
        "3/2/01",
        "2003/2/1",
        "4/2/1931",
        "3/2/2001 0:00",
        "2001-03-02",
        "2001-03-02T00:00:00",
        "02.03.2001",
        "2-Mar-01",
        "2001年3月2日",
        "36952",
    ];
    for text in dates {
        refused(Puzzle::builder().start(text).build(), InvalidPuzzle, "date that a spreadsheet");
    }
    refused("36952".parse::<State>(), InvalidPuzzle, "write 3|2|1 or [[3],[2],[1]]");
    for advised in ["3|2|1", "[[3],[2],[1]]"] {
        assert_eq!(advised.parse::<State>().unwrap().to_string(), "3/2/1");
    }
    refused("3/2/2".parse::<State>(), InvalidPuzzle, "appears twice");
    refused("4/3/12".parse::<State>(), InvalidPuzzle, "top first");
    refused("21012".parse::<State>(), InvalidPuzzle, "disk order");
    let pegs =
        Puzzle::builder().pegs(10).peg_base(PegBase::Zero).disk_order(DiskOrder::LargestFirst);
    assert_eq!(pegs.start("36952").build().unwrap().start().to_string(), "//1/5//2/4///3");
}

#[test]
fn illegal_moves_name_their_disks_and_pegs() {
    let (state, rules) = ("3,2/1/".parse::<State>().unwrap(), Rules::adjacent(3).unwrap());
    let cases = [
        ((1, 1, 3), "no peg D"),
        ((1, 257, 0), "no peg 257"),
        ((1, -1, 0), "no peg -1"),
        ((65537, 1, 0), "no disk 65537"),
        ((0, 1, 0), "no disk 0"),
        ((1, 1, 1), "from B to B"),
        ((1, 2, 1), "peg C is empty"),
        ((3, 0, 1), "disk 2 is on top"),
        ((1, 0, 1), "disk 1 is on B"),
        ((2, 0, 2), "(adjacent) do not allow"),
        ((2, 0, 1), "disk 2 cannot go from A onto the smaller disk 1 on B"),
    ];
    for (attempt, words) in cases {
        refused(state.apply(attempt, &rules), IllegalMove, words);
    }
    refused(state.legal_moves(&Rules::classic(4).unwrap()), InvalidPuzzle, "3 pegs");
}

#[test]
fn options_follow_from_one_another() {
    let new = Puzzle::builder;
    let ordered = || new().disk_order(DiskOrder::LargestFirst);
    let cases = [
        (new().disks(2), "2,1// //2,1"),
        (new().disks(1).pegs(4), "1/// ///1"),
        (new().disks(1).rules_text("AE"), "1//// ////1"),
        (new().goal("/1//").rules_text("AB"), "1/// /1//"),
        (new().disks(1).start("MID").goal("a"), "/1/ 1//"),
        (new().disks(1).start(Placement::Peg(2)).goal("1").peg_base(PegBase::Zero), "//1 /1/"),
        (new().start("//"), "// //"),
        (ordered().start("CBB").goal("A"), "/2,1/3 3,2,1//"),
        (ordered().start("c, b, b"), "/2,1/3 //3,2,1"),
        (ordered().start("01").peg_base(PegBase::Zero), "2/1/ //2,1"),
        (ordered().start("B"), "/1/ //1"),
        (ordered().start("B").disks(2), "/2,1/ //2,1"),
        (new().disk_order(DiskOrder::SmallestFirst).start("CBB"), "/3,2/1 //3,2,1"),
        (new().disks(1).names("a,aux,z".parse().unwrap()).start("a").goal("AUX"), "1// /1/"),
    ];
    for (builder, ends) in cases {
        let puzzle = builder.build().unwrap();
        assert_eq!(format!("{} {}", puzzle.start(), puzzle.goal()), ends, "{builder:?}");
    }
}

#[test]
fn options_that_disagree_are_refused() {
    let three = || Puzzle::builder().disks(3);
    let ordered = || three().disk_order(DiskOrder::LargestFirst);
    let cases = [
        (Puzzle::builder().start("B"), "number of disks"),
        (three().start("C"), "give a goal"),
        (three().start("//3,2,1"), "give a goal"),
        (three().goal("D"), "goal: there is no peg D"),
        (three().goal(Placement::Peg(3)), "no peg 3"),
        (three().goal(Placement::Peg(-1)), "no peg -1"),
        (three().goal("1"), "peg base"),
        (three().goal("0").peg_base(PegBase::One), "the pegs are 1 to 3"),
        (three().goal("3").peg_base(PegBase::Zero), "the pegs are 0 to 2"),
        (three().goal("right").pegs(4), "only on three pegs"),
        (
            three().names("a,c,b".parse().unwrap()).goal("b"),
            "could be peg B or, by your names, peg C",
        ),
        (three().goal(Placement::Peg(i64::MAX)), "no peg that far"),
        (three().goal("somewhere"), "neither a peg"),
        (three().start("CBB"), "disk order"),
        (ordered().start("CDB"), "no peg D"),
        (ordered().start("211"), "peg base"),
        (ordered().start("left").pegs(26), "only on three pegs"),
        (three().start("2,1//"), "2 disk(s), not 3"),
        (three().start("3,2,1//").pegs(4), "3 pegs"),
        (three().start("3,2,1//").goal("3,2,1///"), "the goal has 4 pegs"),
        (three().rules(Rules::default()).pegs(4), "for 3 pegs, not 4"),
        (Puzzle::builder().start("1//").goal("2,1//"), "the goal has 2"),
    ];
    for (builder, words) in cases {
        refused(builder.build(), InvalidPuzzle, words);
    }
    assert!(three().disks(4096).pegs(26).build().is_ok());
    refused(three().disks(4097).build(), LimitExceeded, "4096");
    refused(three().pegs(usize::MAX).build(), LimitExceeded, "26");
}

#[test]
fn counts_cross_the_width_of_a_machine_word() {
    let (one, small) = (Count::from(1), Count::from_u128(u128::MAX));
    let big = &small + &one;
    assert_eq!(big.to_string(), "340282366920938463463374607431768211456");
    assert_eq!(big.to_string().parse::<Count>().unwrap(), big);
    assert_eq!(Count::from_le_bytes(&big.to_le_bytes()), big);
    assert!(small < big && big > u64::MAX && one < 2);
    assert_eq!((big.to_u128(), big.to_f64()), (None, 2f64.powi(128)));
    assert_eq!(big.checked_sub(&one), Some(small.clone()));
    assert_eq!((&big + &big).checked_sub(&big), Some(big.clone()));
    assert_eq!(&one + &big, &big + &one);
    assert_eq!(small.checked_sub(&big), None);
    for text in ["", "-1", "+1", "1.0", "1_000", "0x10"] {
        refused(text.parse::<Count>(), InvalidArgument, "whole number");
    }
    assert!("9".repeat(10_000).parse::<Count>().is_ok());
    refused("9".repeat(10_001).parse::<Count>(), LimitExceeded, "10000 digits");
}

#[test]
fn names_must_tell_the_pegs_apart() {
    assert!(Names::new(["a", "b", &"é".repeat(64)]).is_ok());
    refused(Names::new(["a", "b", &"é".repeat(65)]), InvalidArgument, "64");
    refused("a,,c".parse::<Names>(), InvalidArgument, "blank");
    refused("a,b\nb,c".parse::<Names>(), InvalidArgument, "control");
    refused("é,b,É".parse::<Names>(), InvalidArgument, "twice");
    refused("a,b".parse::<Names>(), InvalidArgument, "each peg");
    refused(Names::new((0..).map(|n| n.to_string())), InvalidArgument, "each peg");
}
