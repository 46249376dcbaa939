//! Text in any script as tokens.

mod chars;
mod lexer;
mod names;
mod sense;
mod signs;
mod token;
mod words;

pub(super) use lexer::lex;
pub(super) use sense::{settle_senses, unwrap_values};
pub(super) use token::{Bracket, Kind, Token, Tokens, Value, hash};
