//! The options that several commands share.

use std::num::IntErrorKind;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command};
use encoding_rs::{Encoding, ISO_2022_JP};
use hanoi_core::{DiskOrder, Format, Limits, PegBase, Puzzle, PuzzleBuilder};

use crate::failure::Failure;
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
    /// The most memory for a search on four or more pegs, such as 512MiB [default: 4GiB; 64MiB
    /// when checking an answer]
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
    /// The encoding of files that have no byte-order mark, such as utf-8, gb18030 or shift_jis
    /// [default: UTF-8 if it is valid, or else a guess]
    #[arg(long, value_parser = encoding, help_heading = "Input")]
    pub(crate) encoding: Option<&'static Encoding>,
}

#[derive(Args)]
pub(crate) struct OutputOption {
    /// Write to FILE, which is replaced only once the output is complete
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    pub(crate) output: Option<PathBuf>,
}

impl OutputOption {
    pub(crate) fn open(&self) -> Result<Output, Failure> {
        Ok(Output::open(self.output.as_deref())?)
    }
}

/// What to say if no format was chosen, and the output's extension names one but the default.
pub(crate) fn format_advice(definition: &Command, matches: &ArgMatches) -> Option<String> {
    let (name, matches) = matches.subcommand()?;
    let command = definition.find_subcommand(name)?;
    let format = command.get_arguments().find(|arg| arg.get_id() == "format")?;
    let file = matches.try_get_one::<PathBuf>("output").ok()??;
    let (extension, default) = (file.extension()?.to_str()?, format.get_default_values().first()?);
    let named = format.get_possible_values().into_iter().find(|it| it.matches(extension, true))?;
    let chooses = |arg: &Arg| {
        matches.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine)
            && (arg == format || command.get_arg_conflicts_with(arg).contains(&format))
    };
    let (named, default) = (named.get_name(), default.to_str()?);
    (named != default && !command.get_arguments().any(chooses)).then(|| {
        format!("the format is {default}, whatever the file is called: for {named}, give --format {named}")
    })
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

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    // A byte of ISO-2022-JP means nothing by itself, so results could not be spliced into it.
    Encoding::for_label_no_replacement(label.as_bytes()).filter(|&it| it != ISO_2022_JP).ok_or(
        "give a name such as utf-8, utf-16le, gbk, big5, shift_jis, euc-kr, latin1 or windows-1252",
    )
}

fn bytes(text: &str) -> Result<u64, String> {
    parse_size::parse_size(text)
        .map_err(|_| "give a number of bytes, or a size such as 512MiB or 8GiB".to_owned())
}
