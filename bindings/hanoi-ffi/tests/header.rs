//! Makes include/hanoi.h from the source, and holds the committed one to it. `make header` sets
//! `HANOI_WRITE_HEADER`, to write it instead.
//!
//! cbindgen puts all types before all functions, which makes a poor manual. So it is run on one
//! module at a time, and each becomes a section under the module's own comment.

use std::path::Path;
use std::{env, fs};

use cbindgen::{Builder, Config, DocumentationStyle, Language, Style};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn source(module: &str) -> String {
    fs::read_to_string(format!("{ROOT}/src/{module}.rs")).unwrap()
}

/// A module's `//!` lines, as the inside of a C comment.
fn comment(module: &str) -> String {
    let source = source(module);
    source.lines().filter_map(|line| Some(format!(" *{}\n", line.strip_prefix("//!")?))).collect()
}

fn declarations(module: &str) -> String {
    let mut config = Config {
        language: Language::C,
        style: Style::Both,
        documentation_style: DocumentationStyle::Doxy,
        no_includes: true,
        usize_is_size_t: true,
        ..Config::default()
    };
    // cbindgen leaves out a type that none of the module's own functions takes or gives.
    let source = source(module);
    let enums =
        source.lines().filter_map(|line| line.strip_prefix("pub enum ")?.strip_suffix(" {"));
    config.export.include = enums.map(str::to_owned).collect();
    let bindings = Builder::new().with_config(config).with_src(format!("{ROOT}/src/{module}.rs"));
    let mut text = Vec::new();
    bindings.generate().unwrap().write(&mut text);
    tidy(String::from_utf8(text).unwrap().trim())
}

fn tidy(text: &str) -> String {
    let (mut lines, mut in_enum) = (Vec::new(), false);
    for line in text.lines() {
        lines.push(if let Some(name) = line.strip_prefix("typedef enum ") {
            // The type is a plain int, so that a value from a later release is a valid one too.
            in_enum = true;
            format!("typedef int {};\nenum {{", name.trim_end_matches(" {"))
        } else if line.starts_with('}') && std::mem::take(&mut in_enum) {
            "};".to_owned()
        } else if line.starts_with("typedef struct") {
            line.to_owned()
        } else {
            // cbindgen spells out the tag of each type that the module itself defines.
            line.replace("struct hanoi_", "hanoi_").replace("enum hanoi_", "hanoi_")
        });
        if let [.., open, only, close] = &lines[..]
            && (open.trim(), close.trim()) == ("/**", "*/")
            && only.len() <= 96
        {
            let short = format!("{open}{} */", &only.trim()[1..]);
            lines.splice(lines.len() - 3.., [short]);
        }
    }
    lines.join("\n") + "\n"
}

fn header() -> String {
    let rule = "=".repeat(94);
    let section = |module| {
        format!("\n/* {rule}\n{} * {rule} */\n\n{}", comment(module), declarations(module))
    };
    let lib = source("lib");
    let modules = lib.lines().filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';'));
    let sections: String = modules.map(section).collect();
    let (preface, version) = (comment("lib"), env!("CARGO_PKG_VERSION"));
    let major = env!("CARGO_PKG_VERSION_MAJOR");
    let minor = env!("CARGO_PKG_VERSION_MINOR");
    let patch = env!("CARGO_PKG_VERSION_PATCH");
    format!(
        r#"/*
{preface} *
 * SPDX-License-Identifier: MIT
 * Generated with cbindgen by `make header`: edit bindings/hanoi-ffi/src instead.
 */

#ifndef HANOI_H
#define HANOI_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define HANOI_VERSION "{version}"
#define HANOI_VERSION_MAJOR {major}
#define HANOI_VERSION_MINOR {minor}
#define HANOI_VERSION_PATCH {patch}
#define HANOI_VERSION_NUMBER \
  (HANOI_VERSION_MAJOR * 1000000 + HANOI_VERSION_MINOR * 1000 + HANOI_VERSION_PATCH)

#ifdef __cplusplus
extern "C" {{
#endif
{sections}
#ifdef __cplusplus
}}
#endif

#endif /* HANOI_H */
"#
    )
}

#[test]
fn the_header_is_fresh() {
    let (path, fresh) = (Path::new(ROOT).join("../../include/hanoi.h"), header());
    if env::var_os("HANOI_WRITE_HEADER").is_some() {
        fs::write(&path, &fresh).unwrap();
    }
    let committed = fs::read_to_string(path).unwrap();
    assert!(committed.lines().eq(fresh.lines()), "include/hanoi.h is stale: run `make header`");
}
