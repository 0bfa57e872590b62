//! The names of what lies below the words. Each can stand as a `…_name` argument.

use std::fmt;
use std::sync::LazyLock;

use super::language::Language;
use super::message::Message;
use super::msg;
use crate::board::{Candidate, Cell, House};
use crate::step::{Family, Grade, Technique};

impl Technique {
    /// The name that people use, such as `X-Wing`.
    pub fn name(self) -> &'static str {
        static NAMES: LazyLock<Vec<String>> =
            LazyLock::new(|| Technique::by_index().map(in_english).collect());
        &NAMES[self as usize]
    }

    /// What to look for, in whole sentences that fit every instance.
    pub(crate) fn idea(self) -> Message {
        self.listed(".idea").unwrap_or_default()
    }

    /// Names from older books and programs.
    pub(crate) fn older_names(self) -> Vec<Message> {
        let names = (1..).map_while(|number| self.listed(&format!(".also-{number}")));
        names.collect()
    }

    fn listed(self, attribute: &str) -> Option<Message> {
        Message::listed(&format!("technique-{}{attribute}", self.id()))
    }
}

impl From<Technique> for Message {
    fn from(technique: Technique) -> Self {
        static NAMES: LazyLock<Vec<Message>> = LazyLock::new(|| {
            let name = |technique: Technique| technique.listed("").unwrap_or_default();
            Technique::by_index().map(name).collect()
        });
        NAMES[technique as usize].clone()
    }
}

impl From<Family> for Message {
    fn from(family: Family) -> Self {
        match family {
            Family::Singles => msg!(name_singles),
            Family::Intersections => msg!(name_intersections),
            Family::Direct => msg!(name_direct),
            Family::Cages => msg!(name_cages),
            Family::RuleOf45 => msg!(name_rule_of_45),
            Family::OtherHouses => msg!(name_other_houses),
            Family::Clues => msg!(name_clues),
            Family::Subsets => msg!(name_subsets),
            Family::Fish => msg!(name_fish),
            Family::SingleDigit => msg!(name_single_digit),
            Family::Wings => msg!(name_wings),
            Family::Uniqueness => msg!(name_uniqueness),
            Family::Colouring => msg!(name_colouring),
            Family::Chains => msg!(name_chains),
            Family::AlmostLockedSets => msg!(name_almost_locked_sets),
            Family::Exotic => msg!(name_exotic),
            Family::LastResorts => msg!(name_last_resorts),
        }
    }
}

impl Grade {
    /// The word as a title, such as `Easy`.
    pub fn name(self) -> &'static str {
        static NAMES: LazyLock<[String; 6]> = LazyLock::new(|| Grade::ALL.map(in_english));
        &NAMES[self as usize]
    }
}

impl From<Grade> for Message {
    fn from(grade: Grade) -> Self {
        match grade {
            Grade::Easy => msg!(name_easy),
            Grade::Medium => msg!(name_medium),
            Grade::Hard => msg!(name_hard),
            Grade::Expert => msg!(name_expert),
            Grade::Fiendish => msg!(name_fiendish),
            Grade::Extreme => msg!(name_extreme),
        }
    }
}

impl From<Cell> for Message {
    fn from(cell: Cell) -> Self {
        msg!(name_of_cells, cells = cell)
    }
}

impl From<Candidate> for Message {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        msg!(name_candidates, cells = cell, digits = digit)
    }
}

impl From<House> for Message {
    fn from(house: House) -> Self {
        msg!(name_of_house, house)
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&in_english(*self))
    }
}

fn in_english(name: impl Into<Message>) -> String {
    Language::English.text(&name.into())
}
