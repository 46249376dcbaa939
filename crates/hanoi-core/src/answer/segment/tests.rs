use super::*;
use crate::answer::kind::Kind;

/// Each passage's tokens, without those that are only there to be looked ahead at.
fn passages(text: &str) -> Vec<Vec<Token>> {
    let (setup, mut segmenter, mut at) = (Setup::new(3, 3, &[]), Segmenter::default(), 0);
    let mut passages = Vec::new();
    while at < text.len() || !segmenter.tokens.is_empty() {
        let count = segmenter.gather(text, &mut at, text.len(), &setup);
        let count = count.unwrap_or_else(|| segmenter.finish(&setup));
        passages.push(segmenter.tokens[..count].to_vec());
        segmenter.consume(count);
    }
    passages
}

fn kinds(text: &str) -> Vec<Kind> {
    passages(text).concat().iter().map(|token| token.kind).collect()
}

#[test]
fn a_passage_is_a_line_unless_something_may_go_on() {
    for (text, lengths) in [
        ("A->B\nA->C\n", &[4, 4][..]),
        ("(1,\nA B)\nA->C\n", &[8, 4]),
        ("A: 2 1\nB:\nA->C\nA->B\n", &[12, 4]),
        ("from: A\nto: C\n\n1: 1 2\nA->B\n", &[9, 5, 4]),
        ("[[1],[1],[1],[1],[1],[1]]", &[16, 4, 4, 1]),
    ] {
        assert_eq!(passages(text).iter().map(Vec::len).collect::<Vec<_>>(), lengths, "{text:?}");
    }
}

#[test]
fn a_long_line_comes_in_passages_of_bounded_size() {
    let passages = passages(&"(x ".repeat(10_000));
    assert!(passages.iter().all(|passage| passage.len() < 2200));
    assert_eq!(passages.concat().len(), 20_000);
}

#[test]
fn brackets_are_matched() {
    let spans = |text| {
        passages(text)
            .concat()
            .iter()
            .filter(|own| own.is(Open))
            .map(|own| own.span)
            .collect::<Vec<_>>()
    };
    assert_eq!(spans("[(1), (2 3)] ("), [9, 2, 3, 0]);
    assert_eq!(spans("[\n1) A]"), [5]);
    assert_eq!(spans(r#"{"a": "] ("}"#), [5, 0]);
}

#[test]
fn struck_text_is_gone() {
    assert_eq!(
        kinds("A ~~B (~~ C) ~~D\n~~"),
        [Letter, Struck, Letter, Close, Strike, Letter, Newline, Strike]
    );
}

#[test]
fn words_mean_what_they_do_in_the_language_of_their_line() {
    for (text, wanted) in [
        ("mover de a a c", &[Verb, From, Letter, To, Letter][..]),
        ("move a disk to a", &[Move, Filler, Disk, To, Letter]),
        ("no pino da torre", &[On, Peg, From, Peg]),
        ("no muevas el disco", &[Not, Unknown, Filler, Disk]),
        ("the die is cast", &[Filler, Unknown, Is, Unknown]),
        ("2 диска с а на с", &[Number, Disks, From, Cyrillic, To, Cyrillic]),
    ] {
        assert_eq!(kinds(text), wanted, "{text}");
    }
}

#[test]
fn a_lead_and_a_clause_end_where_they_should() {
    for (text, end, marked, label, length) in [
        ("- Step 2 of 7: go (a. b) now. Next", 6, true, None, 3),
        ("3: A->C) x", 2, true, Some(3), 3),
        ("[3] A->C # note", 3, true, Some(3), 3),
        ("3手目 A", 3, true, None, 1),
        ("then, 3 A C", 2, false, None, 3),
    ] {
        let (tokens, setup) = (passages(text).concat(), Setup::new(3, 3, &[]));
        let passage = Passage(&tokens, &setup);
        let lead = lead(Cursor::new(&passage), false);
        assert_eq!(
            (lead.end.index, lead.marked, lead.label, clause(lead.end).len()),
            (end, marked, label, length),
            "{text}"
        );
    }
}
