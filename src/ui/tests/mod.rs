//! Tests that use the window as a person does, through its accessible names.

pub(super) mod driver;
mod teaching;
