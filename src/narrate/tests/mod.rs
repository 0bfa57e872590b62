mod claims;
mod examples;
pub mod reading;
mod rules;
