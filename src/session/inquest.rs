//! A diagnosis on show, in play or while typing: one suspect at a time, or the defect itself.

use super::card::{Block, ButtonStyle, Tone};
use super::intent::{Exhibit, Intent};
use crate::board::Grid;
use crate::game::{Defect, Diagnosis};
use crate::narrate::Mark;
use crate::slips::Suspect;

pub struct Inquest {
    pub diagnosis: Diagnosis,
    pub exhibit: Exhibit,
}

impl Inquest {
    pub fn new(diagnosis: Diagnosis) -> Inquest {
        let exhibit = match diagnosis.suspects[..] {
            [] => Exhibit::Defect,
            _ => Exhibit::Suspect(0),
        };
        Inquest { diagnosis, exhibit }
    }

    /// The suspect on show, and its place.
    pub fn suspect(&self) -> Option<(usize, &Suspect)> {
        match self.exhibit {
            Exhibit::Suspect(place) => Some((place, self.diagnosis.suspects.get(place)?)),
            _ => None,
        }
    }

    /// The givens that the suspect on show stands for.
    pub fn mended(&self) -> Option<Grid> {
        self.suspect().map(|(_, suspect)| suspect.meant())
    }

    /// The solution that is on the board in place of the givens.
    pub fn solution(&self) -> Option<Grid> {
        match (&self.diagnosis.defect, self.exhibit) {
            (Defect::Several(both), Exhibit::Solution(which)) => Some(both.get(which)?.grid()),
            _ => None,
        }
    }

    pub fn marks(&self) -> Vec<Mark> {
        match self.suspect() {
            Some((_, suspect)) => suspect.marks(),
            None => self.diagnosis.defect.marks(),
        }
    }

    /// Names the suspect on show, with the button that mends it and the way to the others.
    pub fn suspect_blocks(&self) -> Vec<Block> {
        let Some((place, suspect)) = self.suspect() else {
            return Vec::new();
        };
        let count = self.diagnosis.suspects.len();
        let title = match place {
            0 => "The likeliest slip".to_owned(),
            _ => format!("Possible slip {} of {count}", place + 1),
        };
        let step = |label, place| {
            ButtonStyle::Quiet.offer(label, Intent::Examine(Exhibit::Suspect(place)))
        };
        let mut buttons = vec![ButtonStyle::Primary.offer("Mend it", Intent::Mend)];
        buttons.extend((count > 1).then(|| step("Not that", (place + 1) % count)));
        buttons.extend(
            place
                .checked_sub(1)
                .map(|earlier| step("Previous", earlier)),
        );
        vec![
            Block::Callout(title, Tone::Notable, suspect.sentence()),
            Block::Buttons(buttons),
            Block::note("This is a guess, so compare it with your source first."),
        ]
    }
}
