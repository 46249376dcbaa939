//! Runs the Rust in the READMEs and in `docs/` as doctests.

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/pages.rs"));
