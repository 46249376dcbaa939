//! Reading the text of an answer.

mod lists;
mod many_pegs;
mod notations;
mod pieces;
mod streams;
mod texts;
