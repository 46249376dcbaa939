use super::*;
use crate::answer::item::{Place, Sink, Stated};
use crate::answer::lex::Setup;
use crate::answer::segment::{Passage, Segmenter};

/// The role of each move and the name of each other item, but for remarks.
#[derive(Default)]
struct Names(Vec<String>);

impl Sink for Names {
    fn stated(&mut self, stated: &Stated, _: &Place) {
        self.0.push(format!("{:?}", stated.role));
    }

    fn item(&mut self, item: Item, _: &Place) {
        match item {
            Item::Remark => {}
            Malformed(flaw, Retells(_)) => self.0.push(format!("Malformed({flaw:?}, Retells)")),
            Item::State { of_puzzle, .. } => self.0.push(format!("State({of_puzzle})")),
            _ => self.0.push(format!("{item:?}")),
        }
    }
}

fn classified(line: &str) -> String {
    let (text, setup, mut names) = (&format!("{line}\n"), Setup::new(3, 3, &[]), Names::default());
    let (mut segmenter, mut at) = (Segmenter::default(), 0);
    while segmenter.gather(text, &mut at, text.len(), &setup).is_some() {}
    let (count, passage) = (segmenter.finish(&setup), Passage(&segmenter.tokens, &setup));
    Classifier::default().read(
        Cursor::new(&passage),
        count,
        &mut Out { sink: &mut names, text, indent: 0 },
    );
    names.0.join(" ")
}

#[test]
fn a_move_has_the_role_of_its_place() {
    for (line, wanted) in [
        ("1. A->B, A->C [1, 0, 2]", "Plain Plain"),
        ("Goal: A->C", "Aside"),
        ("Source: A, Target: C", "Preface"),
        ("### Step 1: A->C", "Heading"),
        ("I play [A C]", "Mention Prose"),
        (r"\boxed{A C}", "Boxed { step: false }"),
        ("[2, 1]", "Bare"),
        ("Never: A->C", "Prose"),
        ("Answer: [[1, 0, 2]]", "AnswerLabel ListOpens Plain ListCloses { in_sentence: false }"),
        ("So [[1, 0, 2]] wins", "ListOpens Plain ListCloses { in_sentence: true }"),
    ] {
        assert_eq!(classified(line), wanted, "{line}");
    }
}

#[test]
fn each_rule_decides_its_own_clauses() {
    for (line, wanted) in [
        ("That took 7 moves", "Total(7)"),
        ("and so on", "Malformed(Elided, Heads)"),
        ("==== end ====>", ""),
        ("hanoi(3, A, C, B)", "Malformed(Tower, Early)"),
        ("do not move disk 1 from A to C", "Prose"),
        ("Move disk 1 to C", "Malformed(NoSource, Never)"),
        ("Move 2 disks from A to B", "Malformed(Tower, Heads)"),
        ("A", "Malformed(CutOff, Early)"),
        ("7", "Number(7)"),
        ("src -> tmp", "Malformed(UnknownPeg, Never)"),
        ("Flytta skivan från C till B", "Malformed(Language, Early)"),
        ("Disk 1 goes back to A", "Malformed(NoSource, Early)"),
        ("Oh dear, and C->A", "Malformed(Garbled, Retells)"),
        ("Step 4:", "Malformed(CutOff, Continued)"),
        ("Start: [[3,2,1],[],[]]", "State(true)"),
        ("A: 3 2, B: 1, C:", "State(false)"),
        ("| From | To |", "Nothing"),
        ("All disks are on C", "Prose"),
    ] {
        assert_eq!(classified(line), wanted, "{line}");
    }
}
