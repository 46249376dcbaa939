//! Pictures of the Tower of Hanoi.
//!
//! [`Picture`] draws a state or a puzzle as SVG or as text art, [`Page`] writes a web page that
//! steps through a solution or an answer and can be played by hand, [`plot_svg`] plots the course
//! of an answer, [`solution_html`] sums a solution up for a notebook, and [`graph_svg`] draws every
//! state and move.
//!
//! ```
//! use hanoi_core::Puzzle;
//! use hanoi_draw::Picture;
//!
//! let halfway = Puzzle::builder().disks(4).build()?.solve()?.state_after(7)?;
//! assert!(Picture::of_state(&halfway).svg().starts_with("<svg"));
//! # Ok::<(), hanoi_core::Error>(())
//! ```
//!
//! How a picture looks may change between releases.

#![forbid(unsafe_code)]

mod art;
mod figure;
mod mistakes;
mod page;
mod picture;
mod plot;
mod sketch;
mod summary;
mod svg;
mod triangle;
mod words;

pub use page::{Language, Page};
pub use picture::Picture;
pub use plot::plot_svg;
pub use summary::solution_html;
pub use triangle::graph_svg;
