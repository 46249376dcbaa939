//! Moves as text, a large piece at a time.

use std::collections::HashMap;
use std::fmt;

use super::style::Field;
use crate::iter::BlockKey;
use crate::{Count, Error, Move, Moves, Style};

/// Text is gathered until there is this much.
const CHUNK: usize = 64 << 10;

/// The text of a block is handed out where it lies, uncopied, if it has at least this many bytes.
const WORTH_A_WRITE: usize = 16 << 10;

/// Room before the text of a block, for the few single moves that came before it.
const HEADROOM: usize = 512;

/// When the blocks' text takes more than this, it is dropped and made again as needed.
const MOST_KEPT: usize = 16 << 20;

/// The text of some moves, made a piece at a time. It comes from [`Moves::render`].
///
/// ```
/// use hanoi_core::{Format, Puzzle, Style};
///
/// let solution = Puzzle::builder().disks(3).build()?.solve()?;
/// let mut rendering = solution.range(3, 4).render(&Style::new(Format::Csv))?;
/// let mut text = Vec::new();
/// while let Some(chunk) = rendering.next_chunk() {
///     text.extend_from_slice(chunk);
/// }
/// assert_eq!(text, b"step,disk,source,target\n4,3,A,C\n");
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub struct Rendering {
    source: Source,
    lines: Lines,
    /// The text of each block met so far, after its headroom.
    kept: HashMap<BlockKey, Vec<u8>>,
    kept_bytes: usize,
    chunk: Vec<u8>,
    /// What comes before the first line and after the last, until each is written.
    header: Option<String>,
    footer: Option<String>,
    separator: usize,
}

enum Source {
    Engine(Box<Moves>),
    /// Another solver's moves, and how many are still wanted of it.
    Other(Box<dyn Iterator<Item = Move> + Send + Sync>, Count),
}

/// Writes one line for each move.
struct Lines {
    fields: Vec<Field>,
    labels: Vec<String>,
    /// The decimal digits of the last step written, if lines show their step.
    step: Option<Vec<u8>>,
}

impl Moves {
    /// The moves that are left, as text. Steps keep the numbers that they have in the whole
    /// solution, and a total counts the moves written.
    ///
    /// # Errors
    ///
    /// The style has names for another number of pegs.
    pub fn render(self, style: &Style) -> Result<Rendering, Error> {
        let labels = style.labels(self.solution().puzzle().rules().pegs())?;
        let fields = style.line().to_vec();
        let step = fields.contains(&Field::Step).then(|| self.span().start.to_string().into());
        let count = self.remaining();
        Ok(Rendering {
            source: Source::Engine(Box::new(self)),
            lines: Lines { fields, labels, step },
            kept: HashMap::new(),
            kept_bytes: 0,
            chunk: Vec::new(),
            header: Some(style.header(&count)),
            footer: Some(style.footer(&count)),
            separator: style.separator(),
        })
    }
}

impl Rendering {
    /// Takes the moves from another solver, which must be at the same place in the same solution.
    pub(crate) fn with_moves(
        mut self,
        moves: impl Iterator<Item = Move> + Send + Sync + 'static,
    ) -> Self {
        self.source = Source::Other(Box::new(moves), self.remaining());
        self
    }

    /// How many moves are still to be written.
    pub fn remaining(&self) -> Count {
        match &self.source {
            Source::Engine(moves) => moves.remaining(),
            Source::Other(_, wanted) => wanted.clone(),
        }
    }

    /// The next piece of text, or `None` at the end. Each is valid UTF-8 by itself, and usually
    /// some tens of kilobytes.
    pub fn next_chunk(&mut self) -> Option<&[u8]> {
        self.chunk.clear();
        if let Some(header) = self.header.take() {
            self.chunk.extend(header.bytes());
            if let Some(first) = self.source.next() {
                self.lines.write(first, &mut self.chunk);
                self.chunk.drain(header.len()..header.len() + self.separator);
            }
        }
        while self.chunk.len() < CHUNK {
            let Some(key) = self.write_up_to_block() else { break };
            let text = &self.kept[&key][HEADROOM..];
            if text.len() < WORTH_A_WRITE || self.chunk.len() > HEADROOM {
                self.chunk.extend_from_slice(text);
                continue;
            }
            let text = &mut self.kept.get_mut(&key)?[HEADROOM - self.chunk.len()..];
            text[..self.chunk.len()].copy_from_slice(&self.chunk);
            return Some(text);
        }
        if self.chunk.len() < CHUNK {
            self.chunk.extend(self.footer.take().unwrap_or_default().bytes());
        }
        (!self.chunk.is_empty()).then_some(&self.chunk)
    }

    /// Writes lines into the chunk until it is full, the moves run out, or a block comes whose text
    /// is kept. Returns the key of that block.
    fn write_up_to_block(&mut self) -> Option<BlockKey> {
        while self.chunk.len() < CHUNK {
            let Source::Engine(moves) = &mut self.source else {
                self.lines.write(self.source.next()?, &mut self.chunk);
                continue;
            };
            let block = moves.next_block()?;
            let Some(key) = block.key.filter(|_| self.lines.step.is_none()) else {
                block.moves.iter().for_each(|&made| self.lines.write(made, &mut self.chunk));
                continue;
            };
            if self.kept_bytes > MOST_KEPT {
                self.kept.clear();
                self.kept_bytes = 0;
            }
            self.kept.entry(key).or_insert_with(|| {
                let mut text = vec![0; HEADROOM];
                block.moves.iter().for_each(|&made| self.lines.write(made, &mut text));
                self.kept_bytes += text.capacity();
                text
            });
            return Some(key);
        }
        None
    }
}

impl Source {
    fn next(&mut self) -> Option<Move> {
        match self {
            Self::Engine(moves) => moves.next(),
            Self::Other(moves, wanted) => wanted.take(&Count::from(1)).then(|| moves.next())?,
        }
    }
}

impl Lines {
    #[inline]
    fn write(&mut self, made: Move, text: &mut Vec<u8>) {
        if let Some(digits) = &mut self.step {
            increment(digits);
        }
        for field in &self.fields {
            let bytes = match field {
                Field::Literal(literal) => literal.as_bytes(),
                Field::Step => self.step.as_deref().unwrap_or_default(),
                Field::Source => self.labels[usize::from(made.source)].as_bytes(),
                Field::Target => self.labels[usize::from(made.target)].as_bytes(),
                Field::Disk => {
                    write_decimal(made.disk, text);
                    continue;
                }
            };
            match bytes {
                &[byte] => text.push(byte),
                _ => text.extend_from_slice(bytes),
            }
        }
    }
}

#[inline]
fn write_decimal(number: u16, text: &mut Vec<u8>) {
    if number >= 10 {
        write_decimal(number / 10, text);
    }
    text.push(b'0' + (number % 10) as u8);
}

#[inline]
fn increment(digits: &mut Vec<u8>) {
    for digit in digits.iter_mut().rev() {
        if *digit < b'9' {
            *digit += 1;
            return;
        }
        *digit = b'0';
    }
    digits.insert(0, b'1');
}

impl fmt::Debug for Rendering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rendering").field("remaining", &self.remaining()).finish_non_exhaustive()
    }
}
