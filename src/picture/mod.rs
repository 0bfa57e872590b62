//! Puzzles in photos, screenshots and PDFs.
//!
//! `locate` grows lattices from `seeds`, `cells` has the `model` look at each cell, `split` tells
//! givens from the player's digits, and `settle` applies the rules. `scan` runs them in that order.

mod cells;
mod decode;
mod error;
mod lattice;
mod locate;
mod model;
mod original;
mod patch;
mod raster;
mod ruling;
mod scan;
mod seeds;
mod settle;
mod split;
mod spot;
#[cfg(test)]
pub mod tests;
#[cfg(feature = "window")]
mod views;

pub use decode::PictureKind;
pub use error::PictureFault;
pub use original::{Original, PictureReading, readings};
#[cfg(feature = "window")]
pub use {
    raster::Raster,
    scan::Scan,
    spot::{Quad, Spot},
    views::ShownPicture,
};
