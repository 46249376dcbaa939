//! What the name of the output says about its format.

use std::path::{Path, PathBuf};

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command};

use crate::failure::Failure;

/// What no command writes.
const FOREIGN: [&str; 30] = [
    "xlsx", "xls", "ods", "parquet", "feather", "arrow", "npy", "pkl", "sqlite", "sav", "xml",
    "yaml", "yml", "gz", "bz2", "xz", "zst", "zip", "7z", "tar", "tgz", "png", "jpg", "jpeg",
    "gif", "webp", "mp4", "pdf", "doc", "docx",
];

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// The formats that suit a file of this name, the best first. None if the name says nothing.
pub(crate) fn formats(path: &Path) -> Option<&'static [&'static str]> {
    Some(match extension(path).as_str() {
        "csv" => &["csv"],
        "tsv" => &["tsv"],
        "json" => &["json"],
        "jsonl" | "ndjson" => &["jsonl", "json"],
        "html" | "htm" => &["html"],
        "svg" => &["svg"],
        "dot" | "gv" => &["dot"],
        foreign if FOREIGN.contains(&foreign) => &[],
        _ => return None,
    })
}

pub(crate) fn refusal(path: &Path, advice: &str) -> Failure {
    let (name, extension) = (path.display(), extension(path));
    Failure::bad_input(format!("cannot write {name} as .{extension}: {advice}"))
}

/// The `--format` that the name given to `-o` stands for, unless an option has chosen one.
pub(crate) fn chosen_format(
    command: &Command,
    matches: &ArgMatches,
) -> Result<Option<&'static str>, Failure> {
    let Ok(Some(path)) = matches.try_get_one::<PathBuf>("output") else { return Ok(None) };
    let Some(suitable) = formats(path) else { return Ok(None) };
    let name = command.get_name();
    let Some(format) = command.get_arguments().find(|arg| arg.get_id() == "format") else {
        return match (name, suitable) {
            // A table is written in its own form, which only its reader knows.
            ("batch", _) | ("layers", ["csv"]) => Ok(None),
            ("layers", _) => Err(refusal(path, "layers writes CSV")),
            _ => Err(refusal(path, &format!("{name} writes plain text"))),
        };
    };
    let chooses = |arg: &Arg| {
        matches.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine)
            && (arg == format || command.get_arg_conflicts_with(arg).contains(&format))
    };
    if !suitable.is_empty() && command.get_arguments().any(chooses) {
        return Ok(None);
    }
    // A log keeps its own delimiter.
    if name == "replay" && suitable == ["tsv"] && matches.contains_id("by") {
        return Ok(None);
    }
    let values = format.get_possible_values();
    let offered: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
    match suitable.iter().find(|format| offered.contains(format)) {
        Some(format) => Ok(Some(format)),
        None => Err(refusal(path, &format!("{name} writes {}", offered.join(", ")))),
    }
}
