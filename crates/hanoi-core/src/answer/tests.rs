use super::item::{Item, Place, Sink, Stated};
use super::*;

impl Sink for Vec<String> {
    fn stated(&mut self, stated: &Stated, place: &Place) {
        self.push(format!("{stated:?} {} {} {}", place.line, place.indent, place.at));
    }

    fn item(&mut self, item: Item, place: &Place) {
        self.push(format!("{item:?} {} {} {}", place.line, place.indent, place.at));
    }
}

/// Everything that is found in `text`, and how many moves the memo then holds.
fn found(text: &str, remember: bool) -> (Vec<String>, usize) {
    let (mut tolerant, mut found) = (Tolerant::new(Setup::new(3, 3, &[])), Vec::new());
    if !remember {
        tolerant.memo.largest = -1;
    }
    tolerant.read(text, 0, text.len(), &mut found);
    tolerant.finish(text, &mut found);
    (found, tolerant.memo.entries.len())
}

#[test]
fn the_memo_changes_nothing() {
    let moves = [
        "A->C\n",
        "  - A->B\n",
        "@. Move disk 1 from A to C\n",
        "@ 1 3\n",
        "@: A->C\n",
        "1,0,2\n",
        ", [1, 0, 2]",
        ",\n  [@, 2, 0, 1]",
        ", (A, C) # x\n",
        ", {\"step\": @, \"from\": \"A\", \"to\": \"C\"}",
        "[3, 2, 1]\n",
    ];
    let others = [
        "[",
        "[",
        "]",
        "\n",
        "(",
        "```",
        "to,from\n",
        "Never:\n",
        "moves = [",
        " A->C",
        " or ",
        "~~",
        "\"",
        "<",
        "/*",
        "from: A\n",
        "Goal:\n",
        "</answer>",
        "\\text{",
    ];
    let (mut rng, mut remembered) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..1500 {
        let mut text = String::new();
        let own = [0; 2].map(|_| moves[rng.usize(..moves.len())]);
        for _ in 0..rng.usize(..80) {
            let part = if rng.u8(..6) == 0 {
                others[rng.usize(..others.len())]
            } else {
                own[usize::from(rng.u8(..8) == 0)]
            };
            text += &part.replace('@', &rng.u8(..12).to_string());
        }
        let ((quick, entries), (slow, none)) = (found(&text, true), found(&text, false));
        assert_eq!((quick, none), (slow, 0), "{text:?}");
        remembered += entries;
    }
    assert!(remembered > 1000, "{remembered}");
}

#[test]
fn the_memo_holds_lines_and_elements_apart_from_their_steps() {
    let lines: String = (10..99).map(|step| format!("{step}. A->C\n")).collect();
    assert_eq!(found(&lines, true).1, 1);
    assert_eq!(found(&format!("[{}]", "[1, 0, 2], [1, 2, 0], ".repeat(50)), true).1, 2);
}

#[test]
fn the_tests_of_pieces_know_where_a_block_ends() {
    assert!(
        include_str!("../../tests/answers/mod.rs")
            .contains(&format!("BLOCK: usize = 1 << {};", BLOCK.ilog2()))
    );
}

#[test]
fn a_key_names_its_slot_in_any_language() {
    for (wanted, names) in [
        (Some(Slot::Disk), "disk,Disc,disk_id,diskNumber,size,Scheibe,円盤,Número de disco"),
        (
            Some(Slot::Source),
            "from,Source,from_peg,src,fromRod,de,da,von,Откуда,起点,移動元,출발,Torre de origen",
        ),
        (Some(Slot::Target), "to,TO_PEG,destination,dst,a,para,nach,Arrivée,куда,目标柱,도착"),
        (Some(Slot::Move), "move,Action,From → To,Movimiento"),
        (None, "step,move_id,,why,A,peg0,state,disks,time to go"),
    ] {
        for name in names.split(',') {
            assert_eq!(slot(name), wanted, "{name}");
        }
    }
    assert_eq!(slot(&"from ".repeat(1000)), None);
}
