//! The core, from outside. These are one program, since each would take long to optimise and link.
//! Those beside it measure their whole process, or run on other platforms too.

mod check;
mod frame_stewart;
mod game;
mod generate;
mod generate_to_goal;
mod iteration;
mod move_by_move;
mod notation;
mod oracle;
mod plain_search;
mod read;
mod reward;
mod search;
mod search_limits;
mod serde;
mod three_pegs;
mod writing;
