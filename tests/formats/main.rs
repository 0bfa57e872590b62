//! Reading and writing files, through the library's public API.

mod archives;
mod collections;
mod layouts;
mod limits;
mod mutations;
mod programs;
mod refusals;
mod round_trips;
mod support;
