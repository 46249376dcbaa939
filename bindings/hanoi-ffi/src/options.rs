//! Options

use std::ffi::{c_char, c_int, c_void};
use std::mem::MaybeUninit;
use std::ops::ControlFlow;

use hanoi_core::{CheckOptions, DiskOrder, Limits, Names, PegBase, Progress};

use crate::boundary::{Failure, Outcome, boxed, give, given, guard, natural, parsed, text};
use crate::state::read_order;
use crate::status::hanoi_status::{self, *};

/// In place of a number of disks, a number of pegs or a peg base: work it out from the rest. It is
/// not -1, so that a user's -1 stays an error.
pub const HANOI_AUTO: c_int = i32::MIN;

pub(crate) fn unless_auto(number: c_int, name: &str) -> Outcome<Option<usize>> {
    (number != HANOI_AUTO).then(|| natural(number, name)).transpose()
}

/// Settings that most calls can do without: wherever a function takes options, NULL means the
/// defaults. Each setting says which calls read it; the others ignore it.
///
/// Free it with hanoi_options_free. Threads may share it while none of them sets anything.
#[derive(Default)]
pub struct hanoi_options {
    limits: Limits,
    pub(crate) names: Option<Names>,
    pub(crate) total: bool,
    pub(crate) peg_base: Option<PegBase>,
    pub(crate) disk_order: Option<DiskOrder>,
    /// Options for checking that hold the template, if there is one, and nothing else.
    pub(crate) template: CheckOptions,
}

pub(crate) fn limits(options: Option<&hanoi_options>) -> Limits {
    options.map(|options| options.limits.clone()).unwrap_or_default()
}

/// How far a search has come. Only the library makes one, and it may gain fields at its end.
#[repr(C)]
pub struct hanoi_progress {
    /// Every way shorter than this has been ruled out.
    pub depth: u64,
    /// The states visited so far.
    pub states: u64,
    /// The bytes that count against the memory limit now.
    pub memory: u64,
}

/// Hears progress, which is valid until it returns. Nonzero ends the call with HANOI_CANCELLED.
pub type hanoi_progress_fn = Option<
    unsafe extern "C-unwind" fn(user: *mut c_void, progress: *const hanoi_progress) -> c_int,
>;

/// The caller's pointer, which is only ever handed back.
struct User(*mut c_void);

// SAFETY: the core calls the hook only on the thread that asked for the work.
unsafe impl Send for User {}
// SAFETY: the header tells callers who share options that the callback runs on each of their
// threads.
unsafe impl Sync for User {}

/// Makes options that hold the defaults.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_options_new(
    options_out: Option<&mut MaybeUninit<*mut hanoi_options>>,
) -> hanoi_status {
    give(options_out, "options_out", || Ok(boxed(hanoi_options::default())))
}

/// Frees options.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_options_free(options: Option<Box<hanoi_options>>) {
    drop(options);
}

/// For searches, which only puzzles on four or more pegs need: the most memory to use, in bytes.
/// The default is 4 GiB, or 64 MiB when checking an answer. A search counts its own memory, so the
/// limit decides whether an answer comes in the same way on every machine.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_options_set_max_memory(
    options: Option<&mut hanoi_options>,
    bytes: u64,
) -> hanoi_status {
    change_limits(options, |limits| limits.max_memory(bytes))
}

/// For searches: the most threads to use. The default, 0, is one for each core. The answer does not
/// depend on it.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_options_set_threads(
    options: Option<&mut hanoi_options>,
    threads: c_int,
) -> hanoi_status {
    let Ok(threads) = usize::try_from(threads) else {
        let message = format!("{threads} threads are too few: give 1 or more, or 0 for every core");
        return guard(|| Err(Failure::new(HANOI_INVALID_ARGUMENT, message)));
    };
    change_limits(options, |limits| limits.threads(threads))
}

/// For searches and generating: a callback that long work calls with `user` many times a second,
/// and that may cancel it; NULL for none. Quick work may never call it, and generating may report
/// zeros. `user` is kept, so it must stay valid while the options are in use; threads that share
/// the options each call the callback.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_options_set_progress(
    options: Option<&mut hanoi_options>,
    on_progress: hanoi_progress_fn,
    user: *mut c_void,
) -> hanoi_status {
    let user = User(user);
    let hook = move |&Progress { depth, states, memory, .. }: &Progress| {
        let (User(user), progress) = (&user, hanoi_progress { depth, states, memory });
        // SAFETY: the header's conventions.
        match on_progress.map_or(0, |on_progress| unsafe { on_progress(*user, &progress) }) {
            0 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        }
    };
    change_limits(options, |limits| limits.on_progress(hook))
}

/// For writing and checking text: your own names for the pegs, left to right, as in
/// "source,aux,dest"; NULL for the usual ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_options_set_names(
    options: Option<&mut hanoi_options>,
    names: *const c_char,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        given(options, "options")?.names = unsafe { parsed(names, "names") }?;
        Ok(())
    })
}

/// For writing: whether to end with the number of moves, in the formats that have such a line. The
/// default is false.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_options_set_total(
    options: Option<&mut hanoi_options>,
    total: bool,
) -> hanoi_status {
    guard(|| {
        given(options, "options")?.total = total;
        Ok(())
    })
}

/// For checking text: whether numbered pegs count from 0 or from 1. The default, HANOI_AUTO, lets
/// the answer settle it.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_options_set_peg_base(
    options: Option<&mut hanoi_options>,
    peg_base: c_int,
) -> hanoi_status {
    guard(|| {
        let base = (peg_base != HANOI_AUTO).then(|| i64::from(peg_base).try_into()).transpose()?;
        given(options, "options")?.peg_base = base;
        Ok(())
    })
}

/// For checking text: lets a state be written as a peg for each disk, as in "000,200,210", in this
/// order. The default, HANOI_AUTO, reads no such states.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_options_set_disk_order(
    options: Option<&mut hanoi_options>,
    disk_order: c_int,
) -> hanoi_status {
    guard(|| {
        let order = (disk_order != HANOI_AUTO).then(|| read_order(disk_order)).transpose()?;
        given(options, "options")?.disk_order = order;
        Ok(())
    })
}

/// For checking text: read strictly what `hanoi solve --template` writes with this template, in any
/// language, as in "schijf {disk} van {source} naar {target}"; NULL for none. It needs {source} and
/// {target}, and a check with it takes no format.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_options_set_template(
    options: Option<&mut hanoi_options>,
    line: *const c_char,
) -> hanoi_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let line = (!line.is_null()).then(|| unsafe { text(line, "line") }).transpose()?;
        let template = line.into_iter().try_fold(CheckOptions::new(), CheckOptions::template)?;
        given(options, "options")?.template = template;
        Ok(())
    })
}

fn change_limits(
    options: Option<&mut hanoi_options>,
    change: impl FnOnce(Limits) -> Limits,
) -> hanoi_status {
    guard(|| {
        let options = given(options, "options")?;
        options.limits = change(options.limits.clone());
        Ok(())
    })
}
