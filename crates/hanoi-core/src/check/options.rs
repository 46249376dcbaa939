//! What a caller may say of an answer.

use crate::answer::Setup;
use crate::{DiskOrder, Error, Format, Names, PegBase, Puzzle, Style};

/// How to read the text of an answer. By default it is read tolerantly.
///
/// ```
/// use hanoi_core::{CheckOptions, Limits, Puzzle};
///
/// let options = CheckOptions::new().names("source,aux,dest".parse()?);
/// let puzzle = Puzzle::builder().disks(1).build()?;
/// assert!(puzzle.check_with("source -> dest", &options, &Limits::new())?.solved);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct CheckOptions {
    pub(super) peg_base: Option<PegBase>,
    format: Option<Format>,
    template: Option<Style>,
    pub(super) disk_order: Option<DiskOrder>,
    pub(super) names: Option<Names>,
}

impl CheckOptions {
    /// Tolerant reading, with the usual names for the pegs.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says whether numbered pegs count from 0 or from 1. Without it, the first peg of the list
    /// that is 0, or that equals the number of pegs, settles it.
    ///
    /// ```
    /// use hanoi_core::{CheckOptions, Limits, PegBase, Puzzle, Verdict};
    ///
    /// let puzzle = Puzzle::builder().disks(1).build()?;
    /// assert_eq!(puzzle.check("1 2")?.verdict, Verdict::Unreadable);
    /// let options = CheckOptions::new().peg_base(PegBase::One);
    /// assert_eq!(puzzle.check_with("1 2", &options, &Limits::new())?.valid_moves, 1);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    #[must_use]
    pub fn peg_base(mut self, base: PegBase) -> Self {
        self.peg_base = Some(base);
        self
    }

    /// Reads this format strictly, and nothing else. A format fixes its own peg base.
    ///
    /// ```
    /// use hanoi_core::{CheckOptions, Format, Limits, Puzzle};
    ///
    /// let puzzle = Puzzle::builder().disks(1).build()?;
    /// let options = CheckOptions::new().format(Format::Json);
    /// assert!(puzzle.check_with("[[1,0,2]]", &options, &Limits::new())?.solved);
    /// assert!(!puzzle.check_with("A->C", &options, &Limits::new())?.solved);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.format = Some(format);
        self
    }

    /// Reads strictly what [`Style::template`] writes with this template, in any language. The
    /// total may be there or not. It cannot be combined with a [`format`](Self::format).
    ///
    /// # Errors
    ///
    /// [`Style::template`] refuses the template, or it lacks `{source}` or `{target}`.
    ///
    /// ```
    /// use hanoi_core::{CheckOptions, Limits, Puzzle};
    ///
    /// let puzzle = Puzzle::builder().disks(1).build()?;
    /// let options = CheckOptions::new().template("schijf {disk} naar {target} van {source}")?;
    /// assert!(puzzle.check_with("schijf 1 naar C van A", &options, &Limits::new())?.solved);
    /// assert!(!puzzle.check_with("A->C", &options, &Limits::new())?.solved);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn template(mut self, template: &str) -> Result<Self, Error> {
        if !self.template.insert(Style::template(template)?).has_both_pegs() {
            return Err(Error::argument("a template to read needs {source} and {target}"));
        }
        Ok(self)
    }

    /// Says what the answer calls the pegs.
    #[must_use]
    pub fn names(mut self, names: Names) -> Self {
        self.names = Some(names);
        self
    }

    /// Lets a state be written as a peg for each disk, in this order. Two letters are still a move,
    /// unless the start has been written so.
    ///
    /// ```
    /// use hanoi_core::{CheckOptions, DiskOrder, Limits, Puzzle};
    ///
    /// let puzzle = Puzzle::builder().disks(2).build()?;
    /// let options = CheckOptions::new().disk_order(DiskOrder::SmallestFirst);
    /// assert!(puzzle.check_with("00,10,12,22", &options, &Limits::new())?.solved);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    #[must_use]
    pub fn disk_order(mut self, order: DiskOrder) -> Self {
        self.disk_order = Some(order);
        self
    }

    /// What the reader is to know of an answer to `puzzle`.
    pub(super) fn setup(&self, puzzle: &Puzzle) -> Result<Setup, Error> {
        let pegs = puzzle.rules().pegs();
        let names = self.names.as_ref().map(|names| names.for_pegs(pegs)).transpose()?;
        Ok(Setup {
            disks: puzzle.disks() as i64,
            pegs: pegs as i64,
            names: names.unwrap_or_default().to_vec(),
            base: self.peg_base,
            disk_order: self.disk_order,
            start: puzzle.start().positions().to_vec(),
        })
    }

    /// What is to be read strictly, if anything is.
    pub(super) fn style(&self) -> Result<Option<Style>, Error> {
        let style = match (self.format, &self.template) {
            (None, None) => return Ok(None),
            (Some(format), None) => Style::new(format),
            (None, Some(template)) => template.clone(),
            (Some(_), Some(_)) => {
                return Err(Error::argument("give a format or a template to read, not both"));
            }
        };
        Ok(Some(self.names.iter().cloned().fold(style.total(true), Style::names)))
    }

    pub(super) fn is_strict(&self) -> bool {
        self.format.is_some() || self.template.is_some()
    }
}
