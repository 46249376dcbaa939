//! The command, from outside. These are one program, since each would take long to link.

mod batch;
mod check;
mod common;
mod generate;
mod graph;
mod output;
mod replay;
mod show;
mod solve;
mod terminal;
mod trace;
