//! How much of a long line is parsed at once.

use super::line::{Line, Parser, Passage};
use super::segment::{Ending, Segment, first_segment};
use super::setup::Setup;

/// The most bytes that are parsed at once.
pub(super) const WINDOW: usize = 1 << 14;

/// The first that holds enough moves is used, so that a stencil can soon take over.
const WINDOWS: [usize; 3] = [80, 512, WINDOW];
const ENOUGH_MOVES: usize = 6;

/// Parses the first segment of `text`. One that is cut is made to end between two moves.
pub(super) fn parse_first<'a>(
    parser: &mut Parser,
    text: &'a str,
    follows_moves: bool,
    setup: &Setup,
) -> (Segment<'a>, Line) {
    let was_in_string = parser.in_string;
    // The smallest window could not hold enough moves in words.
    let start = &text.as_bytes()[..text.len().min(WINDOWS[0])];
    let is_words = 2 * start.iter().filter(|byte| byte.is_ascii_lowercase()).count() > start.len();
    let mut index = usize::from(is_words);
    loop {
        let segment = first_segment(text, WINDOWS[index]);
        parser.in_string = was_in_string;
        let passage = Passage { text: segment.text, follows_moves, is_cut: segment.is_cut() };
        let line = parser.parse(passage, setup);
        if !segment.is_cut() {
            return (segment, line);
        } else if line.starts.len() >= ENOUGH_MOVES || WINDOWS[index] == WINDOW {
            return first_half(segment, line, parser);
        }
        index += 1;
    }
}

/// The last few moves may be misread for want of their ends, so they are left for the next time.
fn first_half<'a>(
    segment: Segment<'a>,
    mut line: Line,
    parser: &mut Parser,
) -> (Segment<'a>, Line) {
    let middle = line.starts.get(line.starts.len() / 2);
    let Some(last) = middle.and_then(|&middle| line.token_before(middle)) else {
        return (segment, line);
    };
    parser.in_string = last.string != 0;
    line.pieces.retain(|&(start, _)| start < last.end);
    line.moves.retain(|item| item.start < last.end);
    (Segment { text: &segment.text[..last.end], ending: Ending::Cut, length: last.end }, line)
}
