mod cancelling;
mod clues;
mod crossing_off;
mod help;
mod mistakes;
mod notes;
mod playing;
mod reviews;
mod tidying;
mod wording;

use super::samples::*;
use super::*;
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Grid, Position};
use crate::solve::Mistake;
