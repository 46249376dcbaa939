use super::*;

fn spelling(word: &str) -> Spelling {
    word.chars().fold(Spelling::default(), Spelling::then)
}

fn meanings(word: &str) -> Vec<(Kind, u8)> {
    spelling(word).entry().unwrap().meanings.into_iter().flatten().collect()
}

#[test]
fn letter_case_and_accents_make_no_difference() {
    for (written, listed) in [
        ("DÉPLACÉ", "deplace"),
        ("de\u{301}place", "deplace"),
        ("Größe", "grosse"),
        ("ПЕРЕМЕЩЁН", "перемещен"),
    ] {
        assert_eq!(spelling(written), spelling(listed));
        assert!(spelling(written).entry().is_some(), "{written}");
    }
    assert_ne!(spelling("с"), spelling("c"));
    assert_eq!(spelling(&"move".repeat(5)), Spelling::TOO_LONG);
    assert!(Spelling::TOO_LONG.entry().is_none());
}

#[test]
fn a_word_may_mean_different_things_in_two_languages() {
    assert_eq!(meanings("no"), [(Kind::Label, 0), (Kind::Not, 0), (Kind::On, 0)]);
    assert_eq!(meanings("dos"), [(Kind::Number, 2), (Kind::Prose, 0)]);
}

#[test]
fn a_series_goes_on_from_row_to_row() {
    for (word, meaning) in [
        ("ten", (Kind::Number, 10)),
        ("правую", (Kind::Side, 2)),
        ("dritten", (Kind::Nth, 2)),
        ("丁", (Kind::Letter, 3)),
    ] {
        assert_eq!(meanings(word)[0], meaning, "{word}");
    }
}

#[test]
fn every_language_has_what_a_move_and_a_total_need() {
    use Kind::*;
    for rows in LANGUAGES {
        let has = |wanted| rows.iter().any(|(kind, _)| *kind == wanted);
        assert!([Move, Verb, Disk, Peg, Step, Total, Not, Answer].into_iter().all(has), "{rows:?}");
        assert!(has(From) && has(To) || has(FromAfter) && has(ToAfter), "{rows:?}");
        for series in [Side, Size] {
            let commas =
                rows.iter().filter(|row| row.0 == series).map(|row| row.1.matches(',').count());
            assert_eq!(commas.sum::<usize>(), 2, "{series:?} in {rows:?}");
        }
    }
}
