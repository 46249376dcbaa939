//! The page, used in real browsers.

mod chromium;
mod firefox;
mod process;
mod samples;
mod tab;

mod answers;
mod games;
mod keeping;
mod layout;
mod playing;
mod student;
mod watching;
