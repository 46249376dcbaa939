//! Tolerant reading: runs the stages over text, and takes what it has met before from the memo.

use std::ops::Range;

use super::classify::{Classifier, Line};
use super::item::{Item, Out, Place, Sink, Stated};
use super::lex::{Lexer, Setup};
use super::memo::{Entry, LONGEST, Memo};
use super::segment::{Cursor, Passage, Segmenter};

/// The byte that ends a line or an element, and all that the reading of the next depends on.
type State = (u8, (Lexer, u64), (Line, u64, u64));

pub(super) struct Tolerant {
    setup: Setup,
    pub segmenter: Segmenter,
    classifier: Classifier,
    pub memo: Memo,
    /// The state that the memo's entries were read in.
    known: Option<State>,
}

/// Passes everything on, and notes how much that was, and the last move.
struct Witness<'a>(&'a mut dyn Sink, usize, Option<Entry>);

impl Sink for Witness<'_> {
    fn stated(&mut self, &stated: &Stated, place: &Place) {
        let Place { line, indent, at, .. } = *place;
        self.2 = Some(Entry { stated, at, line, indent, lines: 0 });
        self.1 += 1;
        self.0.stated(&stated, place);
    }

    fn item(&mut self, item: Item, place: &Place) {
        self.1 += 1;
        self.0.item(item, place);
    }
}

impl Tolerant {
    pub(super) fn new(setup: Setup) -> Self {
        let (segmenter, classifier, known) = Default::default();
        Self { memo: Memo::new(&setup), setup, segmenter, classifier, known }
    }

    /// The state after `text`, if that ends with a line or an element.
    #[inline]
    fn state(&self, text: &[u8]) -> Option<State> {
        let last = Some(*text.last().unwrap_or(&b'\n')).filter(|last| b"\n]})".contains(last))?;
        Some((last, self.segmenter.state()?, self.classifier.state()?))
    }

    /// Reads what begins from `at` to before `stop`, and gives the offset reached.
    pub(super) fn read(
        &mut self,
        text: &str,
        mut at: usize,
        stop: usize,
        sink: &mut impl Sink,
    ) -> usize {
        let (bytes, mut state) = (text.as_bytes(), self.state(&text.as_bytes()[..at]));
        while at < stop {
            let last = state.map_or(b'\n', |state| state.0);
            if state.is_some() && state == self.known {
                at = self.recall(text, at..stop, last, sink);
            }
            let (start, first, mut witness) = (at, self.segmenter.lines, Witness(sink, 0, None));
            while let Some(count) = self.segmenter.gather(text, &mut at, stop, &self.setup) {
                self.passage(text, count, &mut witness);
                if witness.1 > 0 || bytes[at - 1] == last || at - start > LONGEST {
                    break;
                }
            }
            let same = std::mem::replace(&mut state, self.state(&bytes[..at])) == state;
            // A name or a tag may reach past the end of an element.
            let named = || self.setup.names.iter().any(|name| name.0.contains(char::from(last)));
            let whole = last == b'\n' || !bytes[start..at].contains(&b'<') && !named();
            if let (Witness(_, 1, Some(mut entry)), true) =
                (witness, same && whole && state.is_some())
            {
                if std::mem::replace(&mut self.known, state) != state {
                    self.memo.clear();
                }
                (entry.at, entry.line) = (entry.at - start, entry.line - first);
                entry.lines = self.segmenter.lines - first;
                self.memo.insert(&bytes[start..], at - start, entry);
            }
        }
        at
    }

    /// Plays what has been met before, and gives the offset after it.
    #[inline(never)]
    fn recall(
        &mut self,
        text: &str,
        mut range: Range<usize>,
        last: u8,
        sink: &mut impl Sink,
    ) -> usize {
        while !range.is_empty()
            && let Some((entry, length)) = self.memo.get(&text.as_bytes()[range.start..], last)
        {
            let (line, at) = (self.segmenter.lines + entry.line, range.start + entry.at);
            sink.stated(&entry.stated, &Place { line, indent: entry.indent, text, at });
            // The rest of an element's line may restate it.
            if last != b'\n' {
                self.classifier.last = Some(entry.stated.raw);
            }
            self.segmenter.lines += entry.lines;
            range.start += length;
        }
        range.start
    }

    fn passage(&mut self, text: &str, count: usize, sink: &mut dyn Sink) {
        let passage = Passage(&self.segmenter.tokens, &self.setup);
        let read =
            self.classifier.read(Cursor::new(&passage), count, &mut Out { sink, text, indent: 0 });
        self.segmenter.consume(read);
    }

    pub(super) fn finish(&mut self, text: &str, sink: &mut dyn Sink) {
        let count = self.segmenter.finish(&self.setup);
        self.passage(text, count, sink);
        self.classifier.finish(&mut Out { sink, text, indent: 0 });
    }
}
