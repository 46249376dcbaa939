//! A line that no table governs: a heading, or any mixture of moves, states and prose.

use super::states::{Printed, find_state};
use super::{Line, Passage, item, moveless};
use crate::answer::lex::{Kind, Token, Tokens, Value, unwrap_values};
use crate::answer::piece::{Form, Piece};
use crate::answer::setup::Setup;

impl Line {
    pub(super) fn add_free_text(
        &mut self,
        passage: Passage,
        mut tokens: Vec<Token>,
        setup: &Setup,
    ) {
        if take_declaration(&mut tokens) && moveless::total(&tokens, passage.text).is_none() {
            self.push(0, Piece::Declaration);
        }
        // What follows a `#` is a heading if it is all of the line, and otherwise a comment.
        let hash = tokens.past(0, |kind| kind != Kind::Comment);
        let (body, after_hash) =
            (&tokens[..hash], &tokens[tokens.past(hash, |kind| kind == Kind::Comment)..]);
        let is_marked_heading = body.is_empty() && !passage.follows_moves;
        let ends_in_colon = body.before(body.len()) == Kind::Colon && !passage.is_cut;
        let is_elided = after_hash.kind(0) == Kind::Ellipsis;

        if is_marked_heading && !is_elided {
            self.add_heading(after_hash, setup);
        } else if ends_in_colon && find_state(body, setup).is_none() {
            self.add_heading(body, setup);
        } else {
            self.add_body(passage.text, body, setup);
        }
        if is_elided {
            self.push(after_hash[0].start, Piece::Ellipsis);
        }
    }

    /// A heading is prose. But numbered ones with a move each may be all that an answer has.
    fn add_heading(&mut self, tokens: &[Token], setup: &Setup) {
        // "State:" does not part a state from its move.
        if tokens.has(|kind| kind == Kind::State) && !is_start_or_goal(tokens) {
            return;
        }
        self.push(0, Piece::Heading);
        if let [item] = &item::find_moves(&unwrap_values(tokens), setup)[..]
            && item.candidate.has_step
        {
            let mut candidate = item.candidate;
            candidate.pattern.form = Form::Implied;
            candidate.is_doubted |= self.doubts(item);
            self.push(0, Piece::Move(candidate));
        }
    }

    fn add_body(&mut self, text: &str, body: &[Token], setup: &Setup) {
        let first_piece = self.pieces.len();
        let mut rest = body;
        while let Some((span, printed)) = find_state(rest, setup) {
            let (before, moves) = (&rest[..span.start], self.moves.len());
            self.add_moves(before, setup);
            let label = if self.moves.len() == moves { before } else { &[] };
            self.add_printed(label, rest[span.start].start, printed);
            rest = &rest[span.end..];
        }
        self.add_moves(rest, setup);

        let has_words = body.has(|kind| !kind.is_punctuation() && kind != Kind::Filler);
        if !self.starts.is_empty() || !has_words {
            return;
        }
        // Prose parts what follows from the list before, so an ellipsis or arithmetic goes first.
        let computes = self.pieces.iter().any(|(_, piece)| *piece == Piece::Arithmetic);
        if computes || moveless::begins_with_ellipsis(body) {
            return self.push(text.len(), Piece::Prose);
        }
        let body = unwrap_values(body);
        let piece = moveless::classify(&body, text);
        self.is_plan = moveless::is_plan(&body);
        self.says_something &= !matches!(piece, Piece::Total { .. });
        self.pieces.insert(first_piece, (0, piece));
    }

    /// Adds a state or a stack, which these words introduce.
    fn add_printed(&mut self, label: &[Token], start: usize, printed: Printed) {
        const FEW_WORDS: usize = 2;
        // It is not held to the board if it is in a sentence, or is "after move 3".
        let names_move = label.has(|kind| kind == Kind::Move);
        if is_start_or_goal(label)
            || names_move
            || label.count(|kind| kind == Kind::Word) > FEW_WORDS
        {
            self.push(start, Piece::Prose);
        }
        self.starts.push(start);
        self.push(start, Piece::Junk);
        match printed {
            _ if is_start_or_goal(label) => {}
            Printed::State(None) => {}
            Printed::State(Some(stacks)) => {
                self.push(start, Piece::State { stacks, is_labelled: label.has(Kind::is_prose) })
            }
            Printed::Stack(peg, disks) => self.push(start, Piece::Stack(peg, disks)),
        }
    }
}

fn is_start_or_goal(label: &[Token]) -> bool {
    label.has(|kind| {
        matches!(kind, Kind::Initial | Kind::Start | Kind::Goal | Kind::Value(Value::Role(_)))
    })
}

/// Whether the line begins with `Final answer:` or `The answer is:`, which gives way to fillers.
fn take_declaration(tokens: &mut [Token]) -> bool {
    const MOST_WORDS_BEFORE: usize = 3;
    let is_decoration =
        |kind: Kind| kind.is_punctuation() || matches!(kind, Kind::Comment | Kind::Symbol);
    let first = tokens.past(0, is_decoration);
    let answer = tokens.past(first, |kind| matches!(kind, Kind::Word | Kind::Filler | Kind::Then));
    let colon = if tokens.kind(answer + 1) == Kind::Word { answer + 2 } else { answer + 1 };
    let is_declaration = tokens.kind(answer) == Kind::Answer
        && answer - first <= MOST_WORDS_BEFORE
        && matches!(tokens.kind(colon), Kind::Colon | Kind::End);
    if is_declaration {
        super::step::blank_out(tokens, colon + 1);
    }
    is_declaration
}
