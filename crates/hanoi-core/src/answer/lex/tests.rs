use super::*;

fn tokens(text: &str, names: &[String]) -> Vec<Token> {
    let (setup, mut lexer, mut at, mut tokens) =
        (Setup::new(3, 3, names), Lexer::default(), 0, Vec::new());
    while lexer.next(text, &mut at, text.len(), &setup, &mut tokens) {}
    tokens
}

#[test]
fn text_in_any_script_is_cut_into_kinds() {
    for (text, kinds) in [
        (
            "**Move** d1: peg_2 ──► `C`.",
            &[Move, Disk, Number, Colon, Peg, Number, Arrow, Letter, Stop][..],
        ),
        ("l'anneau n°2 don't", &[Filler, Disk, Label, Number, Not]),
        ("円盤１をAからCへ", &[Disk, Number, Filler, Letter, FromAfter, Letter, ToAfter]),
        ("원반을 1번 기둥으로", &[Disk, Filler, Number, Label, Peg, ToAfter]),
        ("со стержня Б", &[From, Peg, Cyrillic]),
        ("and so on, so what", &[Then, Repeat, Comma, Prose, Unknown]),
        ("fromPeg pegc CMove AC", &[From, Peg, Peg, Letter, Letter, Move, Pair]),
        (
            "1.5 2.0 1-2 [-3]*2",
            &[Decimal, Number, Number, Dash, Number, Open, Number, Close, Operator, Number],
        ),
        (r"\boxed{\text{A} \to B}\n", &[Open, Letter, Arrow, Letter, Close, Semicolon]),
        (
            "<think><b>x</b><A,C><|end|>~~```py\r\n",
            &[Tag, Letter, Open, Letter, Comma, Letter, Close, Tag, Strike, Fence, Newline],
        ),
        ("\x1b[1;31mA\x1b[0m <- B <-> …", &[Letter, BackArrow, Letter, Symbol, Ellipsis]),
    ] {
        assert_eq!(
            tokens(text, &[]).iter().map(|token| token.kind).collect::<Vec<_>>(),
            kinds,
            "{text}"
        );
    }
}

#[test]
fn numbers_have_their_values_and_saturate() {
    let numbers = tokens("007 -12 二十三 一百零五 seven 99999999999999999999", &[]);
    let numbers: Vec<_> = numbers.iter().filter_map(Token::number).collect();
    assert_eq!(numbers, [7, -12, 23, 105, 7, i64::MAX]);
}

#[test]
fn a_name_may_be_a_keyword_too() {
    let names = ["from".into(), "big tower".into(), "7".into()];
    let found = tokens("From BIG TOWER 7 77 big towers", &names);
    let found: Vec<_> = found.iter().map(|token| (token.kind, token.name)).collect();
    assert_eq!(
        found,
        [
            (From, Some(0)),
            (Name, Some(1)),
            (Number, Some(2)),
            (Number, None),
            (Size, None),
            (Pegs, None)
        ]
    );
}

#[test]
fn the_short_cut_finds_what_the_long_way_does() {
    // With names, even some that never occur, there is no short cut.
    let names = ["§1".into(), "§2".into(), "§3".into()];
    let parts = [
        "move",
        "Disk",
        "so",
        "on",
        "A",
        "c",
        "d",
        "I",
        "no",
        "seven",
        "etc",
        "de",
        "x",
        "1",
        "20",
        "123456789",
    ];
    let between = [" ", " ", "", "", ".", "'", "\n", "é", ",", "]", "-", "１"];
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let text: String = (0..5)
            .flat_map(|_| [parts[rng.usize(..parts.len())], between[rng.usize(..between.len())]])
            .collect();
        assert_eq!(
            format!("{:?}", tokens(&text, &[])),
            format!("{:?}", tokens(&text, &names)),
            "{text:?}"
        );
    }
}
