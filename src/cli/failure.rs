//! How a command fails.

use std::io;

use crate::storage::StorageError;
use crate::words::Message;

/// Why a command ends with status 1.
pub enum Failure {
    /// The causes have been printed already.
    Reported,
    Output(io::Error),
    Other(Message),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<StorageError> for Failure {
    fn from(error: StorageError) -> Self {
        Self::Other(error.message())
    }
}
