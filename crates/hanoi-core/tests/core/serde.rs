//! The `serde` feature.

#![cfg(feature = "serde")]

use hanoi_core::{Count, Move, Puzzle, Rules, State};
use serde_json::{from_str, to_string};

#[test]
fn values_have_a_stable_form_and_read_back() {
    let puzzle = Puzzle::builder().rules_text("cyclic").start("2/1//").build().unwrap();
    let json =
        r#"{"disks":2,"pegs":4,"rules":"cyclic","start":[[2],[1],[],[]],"goal":[[],[],[],[2,1]]}"#;
    assert_eq!(to_string(&puzzle).unwrap(), json);
    assert_eq!(from_str::<Puzzle>(json).unwrap(), puzzle);

    let json = r#"{"pegs":4,"rules":"cyclic"}"#;
    assert_eq!(to_string(puzzle.rules()).unwrap(), json);
    assert_eq!(&from_str::<Rules>(json).unwrap(), puzzle.rules());

    let json = r#"{"disk":1,"source":0,"target":2}"#;
    assert_eq!(from_str::<Move>(json).unwrap(), Move { disk: 1, source: 0, target: 2 });
}

#[test]
fn a_count_that_a_reader_would_round_is_a_string() {
    for (count, json) in [(1 << 53, "9007199254740992"), ((1 << 53) + 1, "\"9007199254740993\"")] {
        assert_eq!(to_string(&Count::from(count)).unwrap(), json);
        assert_eq!(from_str::<Count>(json).unwrap(), count);
    }
}

#[test]
fn what_cannot_exist_is_not_read() {
    assert!(from_str::<State>("[[1,2],[],[]]").is_err());
    assert!(from_str::<Rules>(r#"{"pegs":2,"rules":"classic"}"#).is_err());
    assert!(from_str::<Count>("-1").is_err());
    let short = r#"{"disks":2,"pegs":3,"rules":"classic","start":[[1],[],[]],"goal":[[],[],[1]]}"#;
    assert!(from_str::<Puzzle>(short).is_err());
}
