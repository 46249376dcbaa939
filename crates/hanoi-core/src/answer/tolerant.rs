//! Reads any notation: takes the text a line at a time, and hands what each offers to the lists.

use super::Context;
use super::line::{Line, Parser};
use super::piece::{Piece, Place};
use super::regions::Regions;
use super::segment::{Ending, Segment, first_segment, line_ends};
use super::stencil::{Spellings, Stencil};
use super::window::{WINDOW, parse_first};

/// An excerpt is the whole line, unless that has more bytes than this.
const LONGEST_EXCERPT: usize = 160;

#[derive(Default)]
pub(super) struct Tolerant {
    pub regions: Regions,
    parser: Parser,
    stencil: Option<Stencil>,
    spellings: Spellings,
    /// How many lines have ended, and how many characters have been read.
    lines: u64,
    offset: u64,
    /// Whether something of this line has been read, and whether that ended with a move.
    is_within_line: bool,
    follows_moves: bool,
    /// The stencil read what came last.
    follows_stencil: bool,
    /// The last line sent several disks somewhere.
    follows_plan: bool,
}

impl Tolerant {
    /// Reads what `text` begins with, and gives its length.
    #[inline]
    pub(super) fn read(&mut self, text: &str, context: &mut Context) -> usize {
        let spaces = text.bytes().take(WINDOW).take_while(|&byte| byte == b' ').count();
        self.offset += spaces as u64;
        let text = &text[spaces..];
        match self.read_by_stencil(text, context) {
            Some(length) => spaces + length,
            None => spaces + self.read_segment(text, context),
        }
    }

    #[inline]
    fn read_by_stencil(&mut self, text: &str, context: &mut Context) -> Option<usize> {
        let stencil = self.stencil.as_mut()?;
        let passed = stencil.fit(text, &self.spellings)?;
        let length = text.len() - passed.rest.len();
        let excerpt = text[..length].into();
        let place = Place { line: self.lines + 1, offset: self.offset, excerpt };
        let lists = &mut self.regions.lists;
        if !(self.follows_stencil && lists.extend(&stencil.candidate, &place, context)) {
            lists.take_item(&stencil.candidate, &place, context);
        }
        self.lines += stencil.line_ends;
        self.offset += passed.characters as u64;
        self.follows_stencil = true;
        self.is_within_line = !stencil.ends_line;
        self.follows_moves = !stencil.is_line;
        Some(length)
    }

    #[inline(never)]
    fn read_segment(&mut self, text: &str, context: &mut Context) -> usize {
        let is_dropped = self.regions.is_thinking() && context.every.is_none();
        let (segment, mut line) = match is_dropped {
            true => (first_segment(text, WINDOW), Line::default()),
            false => parse_first(&mut self.parser, text, self.follows_moves, &context.setup),
        };
        self.regions.lists.says_something |= line.says_something;
        let is_blank = line.pieces.is_empty() && !self.is_within_line;
        if !line.pieces.is_empty() {
            // A move between two steps of a plan is the third: "the top two, the largest, the two".
            let is_after_plan = self.follows_plan && line.moves.len() == 1;
            if is_after_plan && begins_with_plan(&text[segment.length..], context) {
                line = Line::prose();
            }
            self.follows_plan = line.is_plan;
            self.spellings.learn(&line, text);
            self.stencil = Stencil::of(&line, text, &segment, self.follows_moves);
            self.hand_over(line, segment.text, context);
        }
        self.lines += line_ends(segment.text);
        self.offset += text[..segment.length].chars().count() as u64;
        self.end_segment(&segment, is_blank, context);
        segment.length
    }

    fn hand_over(&mut self, line: Line, text: &str, context: &mut Context) {
        let (mut read, mut line_number, mut offset) = (0, self.lines + 1, self.offset);
        for (start, piece) in line.pieces {
            let passed = text.get(read..start).unwrap_or_default();
            read += passed.len();
            line_number += line_ends(passed);
            offset += passed.chars().count() as u64;
            let place = Place { line: line_number, offset, excerpt: excerpt(text, start).into() };
            self.regions.lists.take(piece, &place, context);
        }
    }

    fn end_segment(&mut self, segment: &Segment, is_blank: bool, context: &mut Context) {
        let place = Place { line: self.lines + 1, offset: self.offset, excerpt: "".into() };
        match segment.ending {
            Ending::Line if is_blank => self.regions.lists.take(Piece::Blank, &place, context),
            Ending::Line | Ending::Break => self.regions.lists.end_line(place.line, context),
            Ending::Fence => self.regions.lists.take(Piece::Fence, &place, context),
            Ending::Opens(element) => self.regions.opens(element, &place, context),
            Ending::Closes(element) => self.regions.closes(element, &place, context),
            Ending::Cut => {}
        }
        match segment.ending {
            Ending::Line => (self.lines, self.parser.in_string) = (self.lines + 1, false),
            Ending::Break | Ending::Cut => {}
            // No table, and no pattern, carries over a fence or a tag.
            _ => (self.stencil, self.parser) = (None, Parser::default()),
        }
        self.is_within_line = segment.ending != Ending::Line;
        self.follows_moves = segment.is_cut();
        self.follows_stencil = false;
    }
}

fn begins_with_plan(text: &str, context: &Context) -> bool {
    const MOST_BLANKS: usize = 512;
    let blank = text.bytes().take(MOST_BLANKS).take_while(u8::is_ascii_whitespace).count();
    parse_first(&mut Parser::default(), &text[blank..], false, &context.setup).1.is_plan
}

/// The line around `start`, or if that is long the part of it from there.
fn excerpt(text: &str, start: usize) -> &str {
    let is_in_line = |byte: &u8| !matches!(byte, b'\n' | b'\r');
    let before = text[..start].bytes().rev().take(LONGEST_EXCERPT).take_while(is_in_line).count();
    let after = text[start..].bytes().take(LONGEST_EXCERPT).take_while(is_in_line).count();
    if before + after < LONGEST_EXCERPT {
        return &text[start - before..start + after];
    }
    (0..=after).rev().find_map(|length| text.get(start..start + length)).unwrap_or_default()
}
