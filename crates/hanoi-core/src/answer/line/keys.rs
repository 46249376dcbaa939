//! Keys, and the names of columns, which say what the value under them is.

use super::item::Core;
use crate::answer::Slot;
use crate::answer::lex::{Bracket, Kind, Token, Tokens};
use crate::answer::piece::{Form, Parts};

/// What a key stands for. Of two for one slot, the greater rank wins: `from` over `start`.
#[derive(Clone, Copy)]
pub(crate) struct Key {
    pub slot: Slot,
    pub rank: u8,
}

fn key_word(kind: Kind) -> Option<Key> {
    let (slot, rank) = match kind {
        Kind::Move | Kind::Moves => (Slot::Move, 0),
        Kind::Disk => (Slot::Disk, 1),
        Kind::Start => (Slot::Source, 2),
        Kind::Goal => (Slot::Target, 2),
        Kind::Source => (Slot::Source, 3),
        Kind::Target => (Slot::Target, 3),
        Kind::From => (Slot::Source, 4),
        Kind::To => (Slot::Target, 4),
        _ => return None,
    };
    Some(Key { slot, rank })
}

/// Whether it may stand beside a key's word, as in `from_peg` and `disk no.`
pub(super) fn is_beside_key(kind: Kind) -> bool {
    use Kind::*;
    matches!(kind, Peg | Filler | No | Hash | Comment | Stop | Dash)
}

/// The key that these tokens are, if they are one and nothing more.
pub(crate) fn key(tokens: &[Token]) -> Option<Key> {
    let words = tokens.iter().filter(|token| !is_beside_key(token.kind));
    let keys = words.map(|token| key_word(token.kind)).collect::<Option<Vec<_>>>()?;
    keys.into_iter().max_by_key(|key| key.rank)
}

/// `from: A`, whose key begins at `at`: the key, and the index of the value.
pub(super) fn field(tokens: &[Token], at: usize) -> Option<(Key, usize)> {
    key_word(tokens.kind(at))?;
    let colon = tokens.past(at, |kind| is_beside_key(kind) || key_word(kind).is_some());
    let value = tokens.past(colon + 1, |kind| matches!(kind, Kind::Peg | Kind::Disk));
    let is_field = matches!(tokens.kind(colon), Kind::Colon | Kind::Equals)
        && tokens.kind(value).value().is_some()
        && !tokens.kind(value + 1).marks_target();
    Some((key(&tokens[at..colon]).filter(|_| is_field)?, value))
}

/// `{"from": "A", "to": "C"}`, whose bracket is at `at`. Its other fields are passed over.
pub(super) fn object(tokens: &[Token], at: usize) -> Option<Core> {
    if tokens.kind(at) != Kind::Open(Bracket::Curly) {
        return None;
    }
    let is_bracket = |token: &Token| {
        let is_own_text = token.string != tokens[at].string && token.string != 0;
        !is_own_text && matches!(token.kind, Kind::Open(_) | Kind::Close(_))
    };
    let close = (at + 1..tokens.len()).find(|&next| is_bracket(&tokens[next]))?;
    if tokens[close].kind != Kind::Close(Bracket::Curly) {
        return None;
    }
    let begins_field = |&next: &usize| next == at + 1 || tokens.before(next).separates();
    let fields: Vec<_> =
        (at + 1..close).filter(begins_field).filter_map(|next| field(tokens, next)).collect();
    let value_of = |slot| {
        let fields = fields.iter().filter(|(key, _)| key.slot == slot);
        fields.max_by_key(|(key, _)| key.rank).map(|&(_, value)| tokens[value])
    };
    let parts = Parts::new(value_of(Slot::Disk), value_of(Slot::Source), value_of(Slot::Target)?);
    parts.disk.or(parts.source)?;
    Some(Core { is_enclosed: true, ..Core::new(Form::Keyed, at..close + 1, parts) })
}
