//! Reading and writing files, through the library's public API.

mod arbiter;
mod archives;
mod clue_links;
mod collections;
mod drawings;
mod killers;
mod layouts;
mod limits;
mod mutations;
mod notations;
mod other_rules;
mod programs;
mod refusals;
mod round_trips;
mod support;
mod variants;
mod workbooks;
