//! The options that several commands share.

use std::num::IntErrorKind;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use encoding_rs::Encoding;
use hanoi_core::{CheckOptions, DiskOrder, Format, Limits, Names, PegBase, Puzzle, PuzzleBuilder};

use crate::failure::Failure;
use crate::input::encoding;
use crate::output::Output;

/// The pegs, and the moves allowed between them.
#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Puzzle")]
pub(crate) struct RuleOptions {
    /// classic, adjacent, cyclic, or the allowed moves, such as AB,BC,CA [default: classic]
    #[arg(long)]
    pub(crate) rules: Option<String>,

    /// How many pegs, 3 to 26 [default: as many as the states or the rules show]
    #[arg(long, value_name = "N", value_parser = amount, allow_negative_numbers = true)]
    pub(crate) pegs: Option<usize>,
}

impl RuleOptions {
    pub(crate) fn builder(&self) -> PuzzleBuilder {
        let builder = set(Puzzle::builder(), &self.rules, PuzzleBuilder::rules_text);
        set(builder, &self.pegs, PuzzleBuilder::pegs)
    }
}

/// All of a puzzle but its number of disks, which commands take in different ways.
#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Puzzle")]
pub(crate) struct PuzzleOptions {
    #[command(flatten)]
    pub(crate) rules: RuleOptions,

    /// A peg (A, left), or a state with each stack bottom first (3/2,1/) [default: the first peg]
    #[arg(long, visible_alias = "from", value_name = "PEG|STATE")]
    pub(crate) start: Option<String>,

    /// A peg or a state [default: the last peg]
    #[arg(long, visible_alias = "to", value_name = "PEG|STATE")]
    pub(crate) goal: Option<String>,

    /// The number of the first peg, where pegs are given as numbers
    #[arg(long, value_name = "0|1")]
    pub(crate) peg_base: Option<PegBase>,

    /// largest-first or smallest-first, for a state given as a peg for each disk (CBB)
    #[arg(long, value_name = "ORDER")]
    pub(crate) disk_order: Option<DiskOrder>,
}

impl PuzzleOptions {
    pub(crate) fn builder(&self, disks: Option<usize>) -> PuzzleBuilder {
        let builder = set(self.rules.builder(), &disks, PuzzleBuilder::disks);
        let builder = set(builder, &self.start, PuzzleBuilder::start);
        let builder = set(builder, &self.goal, PuzzleBuilder::goal);
        let builder = set(builder, &self.peg_base, PuzzleBuilder::peg_base);
        set(builder, &self.disk_order, PuzzleBuilder::disk_order)
    }

    /// For a `command` whose argument is a file. The others take the number of disks there, so
    /// people try that too.
    pub(crate) fn with_disks_from_n(
        &self,
        disks: Option<usize>,
        command: &str,
    ) -> Result<Puzzle, Failure> {
        match self.builder(disks).build() {
            Err(_) if disks.is_none() && self.builder(Some(1)).build().is_ok() => {
                Err(Failure::bad_input(format!(
                    "give the number of disks with -n, as in: hanoi {command} -n 3 answer.txt"
                )))
            }
            built => Ok(built?),
        }
    }
}

/// How to read the text of an answer.
#[derive(Args)]
#[command(next_help_heading = "Input")]
pub(crate) struct ReadingOptions {
    /// Read this format strictly, and no other [default: any notation]
    #[arg(long, value_name = "FORMAT", value_parser = format_name(), ignore_case = true)]
    input_format: Option<Format>,

    /// Read strictly what `hanoi solve --template` writes, in any language
    #[arg(long, conflicts_with = "input_format", allow_hyphen_values = true)]
    template: Option<String>,
}

impl ReadingOptions {
    pub(crate) fn options(
        &self,
        puzzle: &PuzzleOptions,
        names: &Option<Names>,
    ) -> Result<CheckOptions, hanoi_core::Error> {
        let options = set(CheckOptions::new(), &puzzle.peg_base, CheckOptions::peg_base);
        let options = set(options, &puzzle.disk_order, CheckOptions::disk_order);
        let options = set(options, &self.input_format, CheckOptions::format);
        let options = set(options, names, CheckOptions::names);
        self.template.as_deref().into_iter().try_fold(options, CheckOptions::template)
    }
}

/// A puzzle whose number of disks is the command's argument.
#[derive(Args)]
pub(crate) struct PuzzleArguments {
    /// How many disks, 0 to 4096; may be left out when a state shows them
    #[arg(value_parser = amount, allow_negative_numbers = true, help_heading = None::<&str>)]
    pub(crate) disks: Option<usize>,

    #[command(flatten)]
    pub(crate) options: PuzzleOptions,
}

impl PuzzleArguments {
    pub(crate) fn builder(&self) -> PuzzleBuilder {
        self.options.builder(self.disks)
    }
}

#[derive(Args, Clone)]
pub(crate) struct SearchOptions {
    /// The most memory for a search on four or more pegs, such as 512MiB [default: 4GiB]
    #[arg(long, value_name = "BYTES", value_parser = bytes, help_heading = "Search")]
    pub(crate) max_memory: Option<u64>,
}

impl SearchOptions {
    /// The limits, with no display. See `progress::searching` for one.
    pub(crate) fn limits(&self) -> Limits {
        set(Limits::new(), &self.max_memory, Limits::max_memory)
    }
}

#[derive(Args)]
pub(crate) struct EncodingOption {
    /// The encoding of files that have no byte-order mark, such as gbk, shift_jis or windows-1252
    /// [default: utf-8]
    #[arg(long, value_parser = encoding, help_heading = "Input")]
    pub(crate) encoding: Option<&'static Encoding>,
}

#[derive(Args)]
pub(crate) struct OutputOption {
    /// Write to FILE, in the format of its extension. It is replaced only once the output is complete
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    pub(crate) output: Option<PathBuf>,
}

impl OutputOption {
    pub(crate) fn open(&self) -> Result<Output, Failure> {
        Ok(Output::open(self.output.as_deref())?)
    }
}

/// Calls a builder's setter if the option was given.
pub(crate) fn set<B, T: Clone>(builder: B, option: &Option<T>, setter: impl Fn(B, T) -> B) -> B {
    match option {
        Some(value) => setter(builder, value.clone()),
        None => builder,
    }
}

/// Reads a number of things. One too large to hold is past every limit, so it becomes the largest
/// that can be held, and is refused where the limit is known.
pub(crate) fn amount(text: &str) -> Result<usize, String> {
    match text.trim().parse::<usize>() {
        Ok(amount) => Ok(amount),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(usize::MAX),
        Err(_) => Err("give a whole number from 0 up".to_owned()),
    }
}

/// Reads the name of a format, and lists the names in help.
pub(crate) fn format_name() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.as_str()))
        .try_map(|name| name.parse::<Format>())
}

fn bytes(text: &str) -> Result<u64, String> {
    parse_size::parse_size(text)
        .map_err(|_| "give a number of bytes, or a size such as 512MiB or 8GiB".to_owned())
}
