//! The `mine` command, which is for maintainers: it makes the files in `puzzles/`.

use clap::Subcommand;

use crate::generate;

#[derive(Subcommand)]
pub enum Mine {
    /// puzzles/bank.txt: puzzles for every technique and symmetry
    Bank {
        /// The most puzzles to try for one technique
        #[arg(long, default_value_t = 20_000)]
        effort: usize,
    },
    /// puzzles/course.txt: the lessons' boards, from the bank that this program was built with
    #[cfg(feature = "window")]
    Lessons,
    /// puzzles/clues.txt: the boards of the lessons on lines, dots and other clues
    #[cfg(feature = "window")]
    ClueLessons,
}

impl Mine {
    pub fn run(&self) -> String {
        match *self {
            #[cfg(feature = "window")]
            Self::Lessons => crate::course::mine_positions(),
            #[cfg(feature = "window")]
            Self::ClueLessons => crate::course::mine_clue_positions(),
            Self::Bank { effort } => generate::mine_bank(effort, |wish, count| {
                let technique = wish.technique.map_or("", |technique| technique.id());
                let grade = wish.grade.map_or("any", |grade| grade.id());
                let symmetry = wish.symmetry.id();
                eprintln!("{count:2} of {technique}, grade {grade}, symmetry {symmetry}");
            }),
        }
    }
}
