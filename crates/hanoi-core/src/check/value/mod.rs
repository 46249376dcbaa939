//! Answers that are JSON-like values, made into moves or text.
//!
//! A list is read an item at a time. Strings alone are the lines of a text. Otherwise the first
//! item that is no string shows whether the list is of [`moves`] or is a [`conversation`].

mod checker;
mod conversation;
mod json;
mod moves;

pub use checker::ValueChecker;

use serde_json::Value;

use super::options::CheckOptions;
use crate::{Attempt, Error, Puzzle, Reason, State};
use conversation::{Conversation, Reply};
use moves::MoveReader;

/// Takes the moves of a value as they are read.
pub(crate) trait MoveSink {
    /// The board as it stands, from which a state or a move in words is read.
    fn state(&self) -> State;

    /// Takes a move, and says whether to go on.
    fn attempt(&mut self, attempt: Attempt) -> bool;

    /// Takes an item that is no move, or none that can be made, and says whether to go on.
    fn refuse(&mut self, reason: Reason, message: String) -> bool;
}

/// What a value has turned out to be.
pub(crate) enum Answer<S> {
    Text(String),
    /// The sink has had them all.
    Moves(S),
}

pub(crate) struct ValueReader<'a, S> {
    moves: MoveReader<'a, S>,
    list: List,
}

enum List {
    Lines(Lines),
    Moves,
    Conversation(Conversation),
}

/// Strings as one text, and where each ends in it.
#[derive(Default)]
struct Lines {
    text: String,
    ends: Vec<usize>,
}

impl Lines {
    fn push(&mut self, line: &str) {
        if !self.ends.is_empty() {
            self.text.push('\n');
        }
        self.text.push_str(line);
        self.ends.push(self.text.len());
    }

    fn iter(&self) -> impl Iterator<Item = &str> {
        let starts = std::iter::once(0).chain(self.ends.iter().map(|end| end + 1));
        starts.zip(&self.ends).map(|(start, &end)| &self.text[start..end])
    }
}

impl<'a, S: MoveSink> ValueReader<'a, S> {
    pub(crate) fn new(
        puzzle: &'a Puzzle,
        options: &'a CheckOptions,
        sink: S,
    ) -> Result<Self, Error> {
        Ok(Self {
            moves: MoveReader::new(puzzle, options, sink)?,
            list: List::Lines(Lines::default()),
        })
    }

    /// Reads a whole answer.
    pub(crate) fn read(mut self, answer: &Value) -> Result<Answer<S>, Error> {
        match answer {
            Value::String(text) => return Ok(Answer::Text(text.clone())),
            Value::Array(items) => _ = items.iter().all(|item| self.push(item)),
            _ if self.is_conversation(answer) => _ = self.push(answer),
            _ => {
                let wanted = "an answer must be text, a list of moves or a conversation";
                return Ok(
                    self.refuse(Reason::BadMove, format!("{wanted}, not {}", describe(answer)))
                );
            }
        }
        self.finish()
    }

    /// Reads the next item of a list, and says whether more are wanted.
    pub(crate) fn push(&mut self, item: &Value) -> bool {
        match (&mut self.list, item) {
            (List::Moves, _) => return self.moves.item(item),
            (List::Conversation(conversation), _) => conversation.push(item),
            (List::Lines(lines), Value::String(line)) => lines.push(line),
            (List::Lines(_), _) => {
                let is_conversation = self.is_conversation(item);
                let list = if is_conversation {
                    List::Conversation(Conversation::default())
                } else {
                    List::Moves
                };
                return self.settle(list) && self.push(item);
            }
        }
        true
    }

    /// Reads an item that is a row of numbers.
    #[inline(always)]
    fn push_row(&mut self, row: Attempt) -> bool {
        match self.list {
            List::Moves => self.moves.row(row),
            _ => self.push_first_row(row),
        }
    }

    #[cold]
    fn push_first_row(&mut self, row: Attempt) -> bool {
        self.push(&row.disk.into_iter().chain([row.source, row.target]).collect())
    }

    fn is_conversation(&mut self, item: &Value) -> bool {
        conversation::has(item) && !self.moves.is_keyed_move(item)
    }

    /// Settles what kind of list it is, and reads the strings so far as items of that.
    fn settle(&mut self, list: List) -> bool {
        match std::mem::replace(&mut self.list, list) {
            List::Lines(lines) => lines.iter().all(|line| self.push(&line.into())),
            _ => true,
        }
    }

    /// Ends the list.
    pub(crate) fn finish(mut self) -> Result<Answer<S>, Error> {
        match std::mem::replace(&mut self.list, List::Moves) {
            List::Lines(lines) if !lines.ends.is_empty() => Ok(Answer::Text(lines.text)),
            List::Conversation(conversation) => self.reply(conversation),
            _ if self.moves.options.is_strict() => {
                Err(Error::argument("format and template are for text: leave them out for moves"))
            }
            _ => Ok(Answer::Moves(self.moves.sink)),
        }
    }

    fn reply(mut self, conversation: Conversation) -> Result<Answer<S>, Error> {
        let (reply, calls) = conversation.finish();
        Ok(match reply {
            Reply::Text(text) if calls.is_empty() || self.moves.has_moves(&text)? => {
                Answer::Text(text)
            }
            Reply::Text(_) => {
                calls.iter().all(|arguments| self.moves.item(arguments));
                Answer::Moves(self.moves.sink)
            }
            Reply::Missing => {
                self.refuse(Reason::NoMoves, "none of the messages is from the assistant".into())
            }
            Reply::Unreadable(message) => self.refuse(Reason::BadMove, message),
        })
    }

    fn refuse(mut self, reason: Reason, message: String) -> Answer<S> {
        self.moves.sink.refuse(reason, message);
        Answer::Moves(self.moves.sink)
    }
}

/// A value in a few words, for a message.
fn describe(value: &Value) -> String {
    const MOST_KEYS: usize = 8;
    match value {
        Value::String(text) => crate::error::quote(text),
        Value::Array(items) => format!("a list of {}", items.len()),
        Value::Object(fields) => {
            let keys: Vec<_> =
                fields.keys().take(MOST_KEYS).map(|key| crate::error::quote(key)).collect();
            format!("an object with the keys [{}]", keys.join(", "))
        }
        _ => value.to_string(),
    }
}
