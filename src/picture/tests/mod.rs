//! Pictures that the tests draw themselves, and what is read from them.

mod files;
mod photos;
mod refusals;
mod roles;
pub mod studio;
