//! The few words whose sense depends on the words beside them.

use super::token::{Bracket, Kind, Token, Tokens, Value};

/// Gives each such word its sense, and then marks the values that are disks.
pub(crate) fn settle_senses(tokens: &mut [Token], disks: i64) {
    // Backwards, since the first "to" of `to to` depends on the second.
    for at in (0..tokens.len()).rev() {
        tokens[at].kind = sense(tokens, at, disks);
    }
    for at in 0..tokens.len() {
        match tokens[at].kind {
            Kind::Disk => mark_disk(tokens, at),
            Kind::To | Kind::On => mark_place(tokens, at),
            Kind::From if is_english_from(tokens, at) => mark_place(tokens, at),
            _ => {}
        }
    }
}

fn sense(tokens: &mut [Token], at: usize, disks: i64) -> Kind {
    let (before, next) = (tokens.before(at), tokens.kind(at + 1));
    let is_disk = |kind| matches!(kind, Kind::Disk | Kind::Value(Value::Size(_)));
    match tokens[at].kind {
        Kind::Source | Kind::Start => role(tokens, at, 0),
        Kind::Spare => role(tokens, at, 1),
        Kind::Target | Kind::Goal => role(tokens, at, 2),
        Kind::Nth(nth) => ordinal(tokens, at, nth, disks),
        Kind::Measure => measure(tokens, at),
        // An action called `move-to-peg`.
        Kind::To if before == Kind::Dash && tokens.before(at - 1) == Kind::Move => Kind::Filler,
        // A peg that the caller has named "from" or "to".
        Kind::From | Kind::To if next_peg(tokens, at).is_none() => {
            tokens[at].name.map_or(tokens[at].kind, |peg| Kind::Value(Value::Name(peg)))
        }
        Kind::Value(Value::Letter('a')) if is_spanish_to(tokens, at) => Kind::To,
        // "Move a disk", and "I move".
        Kind::Value(Value::Letter('a')) if before == Kind::Move && is_disk(next) => Kind::Filler,
        Kind::Value(Value::Letter('I')) if next == Kind::Move => Kind::Word,
        // "The middle disk".
        Kind::Value(Value::Side(1)) if tokens.kind(past_fillers(tokens, at)) == Kind::Disk => {
            Kind::Value(Value::Size(2))
        }
        // "Every disk", 所有盘子, and "Move the tower from A to C".
        Kind::Disk if before == Kind::Many && next.number().is_none() => Kind::Many,
        Kind::Peg if before == Kind::Filler && is_english_from(tokens, at + 1) => Kind::Many,
        // "No. 1", and Portuguese "no pino C".
        Kind::Stop if before == Kind::No && next.number().is_some() => Kind::Filler,
        Kind::No => match tokens.kind(past_fillers(tokens, at)) {
            Kind::Value(Value::Number(_)) | Kind::Peg => Kind::Filler,
            _ => Kind::Not,
        },
        kind => kind,
    }
}

fn past_fillers(tokens: &[Token], at: usize) -> usize {
    tokens.past(at + 1, |kind| kind == Kind::Filler || kind == Kind::Dash)
}

/// The words for "from" of other languages also mean "of".
fn is_english_from(tokens: &[Token], at: usize) -> bool {
    tokens.get(at).is_some_and(|token| token.is_spelled("from"))
}

/// Whether this `a` follows "from" and a peg, as the second does in `de a a c`.
fn is_spanish_to(tokens: &[Token], at: usize) -> bool {
    const REACH: usize = 6;
    let before = &tokens[at.saturating_sub(REACH)..at];
    let last = before.iter().rfind(|token| token.kind != Kind::Comma).map(|token| token.kind);
    let follows_peg =
        matches!(last, Some(Kind::Value(_) | Kind::Source | Kind::Spare | Kind::Target));
    follows_peg && before.has(|kind| kind == Kind::From) && tokens.kind(at + 1) != Kind::End
}

/// The peg that this word would mark, as in `source peg (A)` and `"source": "A"`.
fn next_peg(tokens: &[Token], at: usize) -> Option<Value> {
    let is_between =
        |kind| matches!(kind, Kind::Peg | Kind::Colon | Kind::Equals | Kind::Open(Bracket::Round));
    tokens.kind(tokens.past(at + 1, is_between)).value().filter(|value| value.may_be_peg())
}

/// A word for a peg's role marks the peg that follows it, and is otherwise that peg itself.
fn role(tokens: &[Token], at: usize, role: u8) -> Kind {
    let is_key = matches!(tokens.kind(at + 1), Kind::Colon | Kind::Equals);
    let is_role = |value| matches!(value, Value::Role(_) | Value::Name(_));
    match next_peg(tokens, at) {
        Some(_) if is_key => tokens[at].kind,
        Some(peg) if !is_role(peg) && tokens[at].kind == Kind::Spare => Kind::Filler,
        Some(peg) if !is_role(peg) => tokens[at].kind,
        _ => Kind::Value(tokens[at].name.map_or(Value::Role(role), Value::Name)),
    }
}

/// "The second peg", "the second disk", "the second largest", or "Second, ...".
fn ordinal(tokens: &mut [Token], at: usize, nth: u8, disks: i64) -> Kind {
    let next = tokens.past(at + 1, |kind| kind == Kind::Dash);
    match tokens.kind(next) {
        Kind::Peg => Kind::Value(Value::Index(nth - 1)),
        Kind::Disk => Kind::Value(Value::Ordinal(nth)),
        Kind::Value(Value::Size(size)) => {
            tokens[next].kind = Kind::Filler;
            let nth = i64::from(nth);
            Kind::Value(Value::Size(if size == 1 { nth } else { disks + 1 - nth }))
        }
        _ => Kind::Then,
    }
}

/// 第2个盘子 is disk 2, and 2个盘子 are two disks.
fn measure(tokens: &mut [Token], at: usize) -> Kind {
    match tokens.before(at).number() {
        Some(_) if tokens.before(at - 1) == Kind::Ordinal => Kind::Filler,
        Some(2..) => {
            let noun = past_fillers(tokens, at);
            if tokens.kind(noun) == Kind::Disk {
                tokens[noun].kind = Kind::Many;
            }
            Kind::Many
        }
        _ => Kind::Measure,
    }
}

/// Marks the value that a word for "disk" goes with.
fn mark_disk(tokens: &mut [Token], noun: usize) {
    // "1st disk", 1号盘
    let earlier =
        tokens[..noun].iter().rposition(|own| !matches!(own.kind, Kind::Filler | Kind::Dash));
    let ordinal = earlier
        .filter(|&at| tokens[at].kind.number().is_some() && tokens.before(noun) == Kind::Filler);
    // "Disk no. 1", "disk (1)" and "disk A", but not "the disk of A"
    let later = tokens.past(noun + 1, |kind| {
        matches!(
            kind,
            Kind::Filler | Kind::Hash | Kind::Dash | Kind::Colon | Kind::Equals | Kind::Open(_)
        )
    });
    let is_named = match tokens.kind(later) {
        Kind::Value(Value::Number(_)) => true,
        Kind::Value(Value::Letter(_) | Value::Name(_)) => later == noun + 1,
        _ => false,
    };
    if let Some(at) = ordinal.or(is_named.then_some(later)) {
        tokens[at].is_disk = true;
    }
}

/// In "onto disk 2" and "from the top of the largest" the disk stands for the peg that it is on.
fn mark_place(tokens: &mut [Token], mark: usize) {
    let noun = tokens.past(mark + 1, |kind| kind == Kind::Filler);
    let (at, disk) = match (tokens.kind(noun), tokens.kind(noun + 1)) {
        (Kind::Disk, Kind::Value(Value::Number(disk))) => (noun + 1, disk),
        (Kind::Value(Value::Size(disk)), next) if next != Kind::Peg => (noun, disk),
        _ => return,
    };
    tokens[noun].kind = Kind::Filler;
    tokens[at].kind = Kind::Value(Value::PlaceOf(disk));
}

/// The tokens without the brackets that hold one value, as in `disk (1)` and `[A] -> [C]`.
pub(crate) fn unwrap_values(tokens: &[Token]) -> Vec<Token> {
    let is_wrapped = |at: usize| match (tokens.before(at), tokens.kind(at), tokens.kind(at + 1)) {
        (Kind::Open(open), Kind::Value(_), Kind::Close(close)) => open == close,
        _ => false,
    };
    let is_wrapper = |at: usize| is_wrapped(at + 1) || at > 0 && is_wrapped(at - 1);
    (0..tokens.len()).filter(|&at| !is_wrapper(at)).map(|at| tokens[at]).collect()
}
