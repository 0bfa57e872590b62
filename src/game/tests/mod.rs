mod cancelling;
mod help;
mod mistakes;
mod notes;
mod playing;
mod wording;
mod tidying;

use super::samples::*;
use super::*;
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Grid, Position};
use crate::solve::Mistake;
