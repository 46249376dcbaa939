//! Pegs, rules, states and moves as text.

mod csv;
mod format;
mod names;
mod pddl;
mod peg;
mod render;
mod rules;
mod state;
mod style;
mod width;

pub use csv::write_csv_cell;
pub use format::Format;
pub use names::Names;
pub use pddl::PDDL_DOMAIN;
pub(crate) use peg::names_one_peg;
pub use peg::{PegBase, PegResolver};
pub use render::Rendering;
pub(crate) use state::{is_day_number, shows_stacks};
pub(crate) use style::Field;
pub use style::Style;
pub(crate) use width::half_width;
pub use width::plain;
