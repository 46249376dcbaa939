//! Python's arguments as the core's types.

use hanoi_core::{
    CheckOptions, Count, Error, MAX_DISKS, MAX_PEGS, Names, PegBase, PegResolver, Placement,
    Puzzle, PuzzleBuilder,
};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyDict, PyFrozenSet, PyInt, PyIterator, PySet, PyString};
use pyo3::{intern, sync::PyOnceLock};

use crate::classes::{Rules, State};
use crate::error::{InvalidArgumentError, InvalidPuzzleError, exception, wrong_type};

/// An argument that has not been looked at yet.
pub type Arg<'a, 'py> = &'a Bound<'py, PyAny>;

/// The int that `given` stands for, if it is one or has `__index__`, as numpy's integers do.
pub fn as_int<'py>(given: Arg<'_, 'py>) -> PyResult<Option<Bound<'py, PyInt>>> {
    static INDEX: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    if let Ok(int) = given.cast_exact::<PyInt>() {
        return Ok(Some(int.clone()));
    }
    let int = INDEX.import(given.py(), "operator", "index")?.call1((given,));
    unless_type_error(given.py(), int)?.map(|int| Ok(int.cast_into()?)).transpose()
}

/// Whether it is Python's bool or numpy's, which has `__index__` in old versions.
fn is_bool(given: Arg) -> bool {
    !given.is_exact_instance_of::<PyInt>() && given.extract::<bool>().is_ok()
}

/// An integer of any size, which a bool is not.
pub fn integer<'py>(given: Arg<'_, 'py>, what: &str) -> PyResult<Bound<'py, PyInt>> {
    let int = if is_bool(given) { None } else { as_int(given)? };
    int.ok_or_else(|| wrong_type(what, "an integer", given))
}

/// An integer, which a bool is not. One beyond 64 bits saturates, so it stays out of every range.
pub fn as_number(given: Arg) -> PyResult<Option<i64>> {
    if is_bool(given) {
        return Ok(None);
    }
    let Some(int) = as_int(given)? else { return Ok(None) };
    int.extract().or_else(|_| Ok(if int.lt(0)? { i64::MIN } else { i64::MAX })).map(Some)
}

/// As [`as_number`], or a float that is whole, as a table with a gap in it holds them.
fn as_whole(given: Arg) -> PyResult<Option<i64>> {
    if let Some(number) = as_number(given)? {
        return Ok(Some(number));
    }
    let is_whole = !is_bool(given)
        && (given.getattr_opt(intern!(given.py(), "is_integer"))?)
            .map_or(Ok(false), |is_integer| is_integer.call0()?.is_truthy())?;
    is_whole.then(|| given.extract().map(|number: f64| number as i64)).transpose()
}

pub fn number(given: Arg, what: &str) -> PyResult<i64> {
    as_number(given)?.ok_or_else(|| wrong_type(what, "an integer", given))
}

/// A number of disks or pegs. The core judges whether it is too many.
pub fn size(given: Arg, what: &str) -> PyResult<usize> {
    match number(given, what)? {
        ..0 => Err(InvalidPuzzleError::new_err(format!("{what} cannot be negative"))),
        size => Ok(usize::try_from(size).unwrap_or(usize::MAX)),
    }
}

/// An option that counts something.
pub fn amount(given: Arg, what: &str) -> PyResult<u64> {
    u64::try_from(number(given, what)?)
        .map_err(|_| InvalidArgumentError::new_err(format!("{what} cannot be negative")))
}

/// An int of any size, or `None` if it is negative.
pub fn count(int: &Bound<'_, PyInt>) -> PyResult<Option<Count>> {
    let py = int.py();
    if int.lt(0)? {
        return Ok(None);
    }
    if int.le(u64::MAX)? {
        return Ok(Some(int.extract::<u64>()?.into()));
    }
    let bits: usize = int.call_method0(intern!(py, "bit_length"))?.extract()?;
    let bytes =
        int.call_method1(intern!(py, "to_bytes"), (bits.div_ceil(8), intern!(py, "little")))?;
    Ok(Some(Count::from_le_bytes(bytes.cast::<PyBytes>()?.as_bytes())))
}

/// The items of `given`, if it is an iterable that has an order and is not text.
pub fn as_items<'py>(given: Arg<'_, 'py>) -> PyResult<Option<Bound<'py, PyIterator>>> {
    if given.is_instance_of::<PyString>()
        || given.is_instance_of::<PyBytes>()
        || given.is_instance_of::<PyByteArray>()
        || given.is_instance_of::<PyDict>()
        || given.is_instance_of::<PySet>()
        || given.is_instance_of::<PyFrozenSet>()
    {
        return Ok(None);
    }
    unless_type_error(given.py(), given.try_iter())
}

pub fn items<'py>(
    given: Arg<'_, 'py>,
    what: &str,
    wanted: &str,
) -> PyResult<Bound<'py, PyIterator>> {
    as_items(given)?.ok_or_else(|| wrong_type(what, wanted, given))
}

fn unless_type_error<T>(py: Python<'_>, result: PyResult<T>) -> PyResult<Option<T>> {
    match result {
        Err(error) if error.is_instance_of::<PyTypeError>(py) => Ok(None),
        result => result.map(Some),
    }
}

/// A state from its stacks. Reading stops just past the limits, since an iterable may be endless.
pub fn stacks(stacks: Bound<'_, PyIterator>) -> PyResult<hanoi_core::State> {
    let stack = |stack: PyResult<Bound<'_, PyAny>>| {
        let disks = items(&stack?, "a stack", "a list of disks, bottom first")?;
        disks.take(MAX_DISKS + 1).map(|disk| number(&disk?, "a disk")).collect()
    };
    let stacks: Vec<Vec<i64>> = stacks.take(MAX_PEGS + 1).map(stack).collect::<PyResult<_>>()?;
    hanoi_core::State::from_numbers(&stacks).map_err(exception)
}

/// A start, a goal or a board: a peg, state text, a list of stacks, or a `State`.
pub fn placement(given: Arg, what: &str) -> PyResult<Placement> {
    if let Ok(state) = given.cast::<State>() {
        Ok(state.get().0.clone().into())
    } else if let Ok(text) = given.cast::<PyString>() {
        Ok(text.to_string_lossy().into_owned().into())
    } else if let Some(peg) = as_number(given)? {
        Ok(Placement::Peg(peg))
    } else {
        stacks(items(given, what, "a peg, state text, a list of stacks or a State")?)
            .map(Into::into)
    }
}

/// Peg names: `"x,y,z"`, or one string for each peg.
pub fn names(given: Arg) -> PyResult<Names> {
    if let Ok(text) = given.cast::<PyString>() {
        return text.to_str()?.parse().map_err(exception);
    }
    let name = |name: PyResult<Bound<'_, PyAny>>| {
        let name = name?;
        let text = name.cast::<PyString>().map_err(|_| wrong_type("a peg name", "a str", &name))?;
        Ok(text.to_str()?.to_owned())
    };
    let names = items(given, "names", "a str such as 'x,y,z', or a list of them")?;
    Names::new(names.take(MAX_PEGS + 1).map(name).collect::<PyResult<Vec<_>>>()?).map_err(exception)
}

/// A `rules` argument. Text can be read only once the number of pegs is known.
pub enum GivenRules {
    Text(String),
    Made(hanoi_core::Rules),
}

impl GivenRules {
    pub fn new(given: Arg) -> PyResult<Self> {
        if let Ok(text) = given.cast::<PyString>() {
            return Ok(Self::Text(text.to_string_lossy().into_owned()));
        }
        let rules =
            given.cast::<Rules>().map_err(|_| wrong_type("rules", "a str or Rules", given))?;
        Ok(Self::Made(rules.get().0.clone()))
    }

    pub fn for_pegs(self, pegs: usize) -> PyResult<hanoi_core::Rules> {
        match self {
            Self::Text(text) => hanoi_core::Rules::parse(&text, Some(pegs)).map_err(exception),
            Self::Made(rules) => Ok(rules),
        }
    }
}

/// A builder with the options that every kind of puzzle has.
pub fn builder(
    disks: Option<Arg>,
    rules: Option<Arg>,
    pegs: Option<Arg>,
) -> PyResult<PuzzleBuilder> {
    let mut builder = hanoi_core::Puzzle::builder();
    if let Some(disks) = disks {
        builder = builder.disks(size(disks, "disks")?);
    }
    if let Some(pegs) = pegs {
        builder = builder.pegs(size(pegs, "pegs")?);
    }
    Ok(match rules.map(GivenRules::new).transpose()? {
        Some(GivenRules::Text(text)) => builder.rules_text(text),
        Some(GivenRules::Made(rules)) => builder.rules(rules),
        None => builder,
    })
}

pub fn max_memory(given: Option<Arg>) -> PyResult<Option<u64>> {
    given.map(|bytes| amount(bytes, "max_memory")).transpose()
}

pub fn peg_base(given: Option<Arg>) -> PyResult<Option<PegBase>> {
    given.map(|base| number(base, "peg_base")?.try_into().map_err(exception)).transpose()
}

/// A state of this puzzle, given like a start.
pub fn state_of(puzzle: &Puzzle, given: Arg) -> PyResult<hanoi_core::State> {
    puzzle.state_from(&placement(given, "state")?).map_err(exception)
}

/// The peg that a whole number or a str stands for, or why there is none.
#[inline]
pub fn peg(pegs: &PegResolver, given: Arg) -> PyResult<Result<u8, Error>> {
    if let Ok(text) = given.cast::<PyString>() {
        return Ok(pegs.text(&text.to_string_lossy()));
    }
    let number =
        as_whole(given)?.ok_or_else(|| wrong_type("a peg", "a whole number or a str", given))?;
    Ok(pegs.number(number))
}

/// The options for reading an answer.
pub fn check_options(
    base: Option<Arg>,
    format: Option<&str>,
    given_names: Option<Arg>,
    template: Option<&str>,
    disk_order: Option<&str>,
) -> PyResult<CheckOptions> {
    let mut options = CheckOptions::new();
    if let Some(order) = disk_order {
        options = options.disk_order(order.parse().map_err(exception)?);
    }
    if let Some(base) = peg_base(base)? {
        options = options.peg_base(base);
    }
    if let Some(format) = format {
        options = options.format(format.parse().map_err(exception)?);
    }
    if let Some(given) = given_names {
        options = options.names(names(given)?);
    }
    if let Some(template) = template {
        options = options.template(template).map_err(exception)?;
    }
    Ok(options)
}
