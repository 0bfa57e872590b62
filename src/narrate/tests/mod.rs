mod claims;
mod clarity;
mod examples;
pub mod reading;
mod rules;
