//! Cuts text into lines, and at the tags and fences that bound its parts.

/// A part of an answer that tags enclose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Element {
    /// If it is never closed there is no answer.
    Thinking,
    /// Thinking under a name that an answer may also use. If it is never closed it is read.
    Draft,
    Answer,
    /// What another speaker says, in a conversation that is saved as text.
    Prompt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Line,
    /// What ends a line in HTML, in TeX or in a string.
    Break,
    Fence,
    Opens(Element),
    Closes(Element),
    /// The line goes on.
    Cut,
}

const ELEMENTS: [(Element, &str, &str); 18] = [
    (Element::Thinking, "<think>", "</think>"),
    (Element::Thinking, "<thinking>", "</thinking>"),
    (Element::Thinking, "<seed:think>", "</seed:think>"),
    (Element::Thinking, "[THINK]", "[/THINK]"),
    (Element::Thinking, "◁think▷", "◁/think▷"),
    (Element::Thinking, "<|begin_of_thought|>", "<|end_of_thought|>"),
    (Element::Thinking, "<|START_THINKING|>", "<|END_THINKING|>"),
    (Element::Thinking, "<|channel|>analysis", "<|channel|>final"),
    (Element::Thinking, "<|channel>thought", "<channel|>"),
    (Element::Draft, "<thought>", "</thought>"),
    (Element::Draft, "<reasoning>", "</reasoning>"),
    (Element::Draft, "<analysis>", "</analysis>"),
    (Element::Draft, "<scratchpad>", "</scratchpad>"),
    (Element::Answer, "<answer>", "</answer>"),
    (Element::Prompt, r#""role":"user""#, r#""role":"assistant""#),
    (Element::Prompt, r#""role": "user""#, r#""role": "assistant""#),
    (Element::Prompt, "'role': 'user'", "'role': 'assistant'"),
    (Element::Prompt, "<|im_start|>user", "<|im_start|>assistant"),
];

const BREAKS: [&str; 7] = ["<br>", "<br/>", "<br />", "</li>", "</tr>", "</p>", "[/INST]"];

/// A bracket that ends a line and closes within this many bytes is read with that line.
const SHORT_BRACKET: usize = 512;

pub(super) struct Segment<'a> {
    pub text: &'a str,
    pub ending: Ending,
    /// The bytes of the text and of its ending.
    pub length: usize,
}

impl Segment<'_> {
    pub(super) fn is_cut(&self) -> bool {
        self.ending == Ending::Cut
    }
}

/// The first segment of `text`, which is cut if it does not end within `limit` bytes.
pub(super) fn first_segment(text: &str, limit: usize) -> Segment<'_> {
    let bytes = text.as_bytes();
    let mut at = 0;
    while at < bytes.len() && (at < limit || !text.is_char_boundary(at)) {
        match ending(&bytes[at..], at == 0) {
            None => at += 1,
            Some((ending, length)) => match rest_of_bracket(text, at) {
                Some(rest) if ending == Ending::Line => at += rest,
                _ => return Segment { text: &text[..at], ending, length: at + length },
            },
        }
    }
    let ending = if at < bytes.len() { Ending::Cut } else { Ending::Line };
    Segment { text: &text[..at], ending, length: at }
}

/// The ending that `rest` begins with, and its length.
#[inline]
fn ending(rest: &[u8], is_first: bool) -> Option<(Ending, usize)> {
    match rest {
        [b'\r', b'\n', ..] => Some((Ending::Line, 2)),
        [b'\r' | b'\n', ..] => Some((Ending::Line, 1)),
        [b'\\', b'n' | b'\\', ..] => Some((Ending::Break, 2)),
        [b'`', b'`', b'`', ..] => Some((Ending::Fence, fence_length(rest))),
        [b'~', b'~', b'~', ..] if is_first => Some((Ending::Fence, fence_length(rest))),
        // The last is the first two bytes of ◁.
        [b'<', ..] | [b'[', b'T' | b'/', ..] | [b'"' | b'\'', b'r', ..] | [0xe2, 0x97, ..] => {
            tag(rest)
        }
        _ => None,
    }
}

/// The name of a language belongs to the fence.
fn fence_length(rest: &[u8]) -> usize {
    const LONGEST: usize = 32;
    let rest = &rest[..rest.len().min(LONGEST)];
    let marks = rest.iter().take_while(|&&byte| byte == rest[0]).count();
    let name = rest[marks..].iter().take_while(|byte| byte.is_ascii_lowercase()).count();
    if matches!(rest.get(marks + name), Some(b'\r' | b'\n')) { marks + name } else { marks }
}

fn tag(rest: &[u8]) -> Option<(Ending, usize)> {
    let tags = ELEMENTS.into_iter().flat_map(|(element, opens, closes)| {
        [(Ending::Opens(element), opens), (Ending::Closes(element), closes)]
    });
    let begins = |tag: &str| {
        rest.get(..tag.len()).is_some_and(|own| own.eq_ignore_ascii_case(tag.as_bytes()))
    };
    let mut all = tags.chain(BREAKS.map(|tag| (Ending::Break, tag)));
    all.find(|(_, tag)| begins(tag)).map(|(ending, tag)| (ending, tag.len()))
}

/// If the line that ends at `end` ends by opening a short bracket, as in indented JSON: how far it
/// is to the end of that. One with markup or a comment in it is left to be read a line at a time.
fn rest_of_bracket(text: &str, end: usize) -> Option<usize> {
    if !text[..end].trim_end().ends_with(['[', '{']) {
        return None;
    }
    let mut depth = 1;
    for (index, byte) in text[end..].bytes().take(SHORT_BRACKET).enumerate() {
        match byte {
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth == 1 => return Some(index + 1),
            b']' | b'}' => depth -= 1,
            b'<' | b'`' | b'\\' | b'#' | b'/' => return None,
            _ => {}
        }
    }
    None
}

/// How many lines end in `text`.
pub(super) fn line_ends(text: &str) -> u64 {
    let bytes = text.as_bytes();
    let ends_line =
        |at: usize| bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
    (0..bytes.len()).filter(|&at| ends_line(at)).count() as u64
}
