//! How a command fails.

use std::io;

use crate::formats::printable;
use crate::storage::StorageError;

/// Why a command ends with status 1.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The causes have been printed already.
    #[error("")]
    Reported,
    #[error("Cannot write the output: {0}.")]
    Output(#[from] io::Error),
    #[error("{}", printable(&.0.to_string()))]
    File(#[from] StorageError),
    #[error("{0}")]
    Other(String),
}
