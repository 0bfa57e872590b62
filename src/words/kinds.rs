//! The names of rules and of kinds of puzzle.

use std::sync::LazyLock;

use super::language::Language;
use super::message::Message;
use super::msg;
use crate::board::{Clue, ClueKind, Declaration, Form, Rule, Rules, Size};

/// More rules than this would make too long a name.
const MOST_NAMED: usize = 3;

impl From<Rule> for Message {
    fn from(rule: Rule) -> Self {
        match rule {
            Rule::Diagonal => msg!(name_rule_diagonal),
            Rule::Windoku => msg!(name_rule_windoku),
            Rule::ShadedAreas => msg!(name_rule_shaded_areas),
            Rule::Jigsaw => msg!(name_rule_jigsaw),
            Rule::Killer => msg!(name_rule_killer),
            Rule::Disjoint => msg!(name_rule_disjoint),
            Rule::NoBoxes => msg!(name_rule_no_boxes),
            Rule::Thermometer => msg!(name_rule_thermometer),
            Rule::Arrow => msg!(name_rule_arrow),
            Rule::Kropki => msg!(name_rule_kropki),
            Rule::Xv => msg!(name_rule_xv),
            Rule::GreaterThan => msg!(name_rule_greater_than),
            Rule::OddEven => msg!(name_rule_odd_even),
            Rule::LittleKiller => msg!(name_rule_little_killer),
            Rule::Sandwich => msg!(name_rule_sandwich),
            Rule::Quadruple => msg!(name_rule_quadruple),
            Rule::Whisper => msg!(name_rule_whisper),
            Rule::Renban => msg!(name_rule_renban),
            Rule::Palindrome => msg!(name_rule_palindrome),
            Rule::Between => msg!(name_rule_between),
            Rule::RegionSum => msg!(name_rule_region_sum),
            Rule::AntiKnight => msg!(name_rule_anti_knight),
            Rule::AntiKing => msg!(name_rule_anti_king),
            Rule::NonConsecutive => msg!(name_rule_non_consecutive),
        }
    }
}

impl Rule {
    /// What a newspaper prints beside the puzzle. Of a rule with several kinds of clue, it tells the marks.
    pub fn statement(self) -> Message {
        match self {
            Self::Diagonal => msg!(rule_diagonal),
            Self::Windoku => msg!(rule_windoku),
            Self::ShadedAreas => msg!(rule_shaded_areas),
            Self::Jigsaw => msg!(rule_jigsaw),
            Self::Killer => msg!(rule_killer),
            Self::Disjoint => msg!(rule_disjoint),
            Self::NoBoxes => msg!(rule_no_boxes),
            _ => {
                let is_own = |it: &&ClueKind| it.rule() == self;
                let kinds = ClueKind::ALL.iter().filter(is_own).take(2);
                kinds.map(|it| it.statement()).collect()
            }
        }
    }
}

impl Declaration {
    /// The statement of each rule that it has, and of just the kinds of clue that it has.
    pub fn statements(&self) -> Vec<Message> {
        let is_of_clues = |rule: &Rule| ClueKind::ALL.iter().any(|it| it.rule() == *rule);
        let plain = self.rules().filter(|it| !is_of_clues(it));
        let is_there = |kind: &&ClueKind| self.clues().any(|it| it.kind == **kind);
        let kinds = ClueKind::ALL.iter().filter(is_there);
        Vec::from_iter(
            plain
                .map(Rule::statement)
                .chain(kinds.map(|it| it.statement())),
        )
    }
}

impl ClueKind {
    pub fn statement(self) -> Message {
        Message::listed(&format!("rule-{}", self.id())).unwrap_or_default()
    }
}

/// `thermometer`.
impl From<ClueKind> for Message {
    fn from(kind: ClueKind) -> Self {
        static NAMES: LazyLock<Vec<Message>> = LazyLock::new(|| {
            let name = |it: &ClueKind| Message::listed(&format!("name_clue-{}", it.id()));
            Vec::from_iter(ClueKind::ALL.iter().map(|it| name(it).unwrap_or_default()))
        });
        NAMES[kind as usize].clone()
    }
}

/// `the thermometer at r1c1`.
impl From<&Clue> for Message {
    fn from(clue: &Clue) -> Self {
        let (kind_name, cells) = (clue.kind, clue.cell_set());
        match (clue.kind.form(), clue.start(), clue.sum) {
            (_, None, _) => msg!(name_rule_of_grid, kind_name),
            (Form::TwoCells, ..) => msg!(name_clue_between, kind_name, cells),
            (Form::WholeLine, Some(cell), Some(sum)) => {
                let is_row = cells.iter().all(|it| it.row() == cell.row());
                let house = if is_row { cell.row() } else { cell.column() };
                msg!(name_clue_of_line, kind_name, sum = u32::from(sum), house)
            }
            (_, Some(cell), Some(sum)) => {
                msg!(name_clue_with_sum, kind_name, sum = u32::from(sum), cell)
            }
            (_, Some(cell), None) => msg!(name_clue_at, kind_name, cell),
        }
    }
}

impl From<Size> for Message {
    fn from(size: Size) -> Self {
        msg!(name_grid_size, size_number = size)
    }
}

/// `Classic`, or a row of labels: `6x6 Jigsaw Killer`.
impl From<&Declaration> for Message {
    fn from(declaration: &Declaration) -> Self {
        let size = (declaration.size != Size::FULL).then(|| Self::from(declaration.size));
        let mut names = Vec::from_iter(declaration.rules().map(Self::from));
        if names.len() > MOST_NAMED && declaration.clues().next().is_some() {
            names = vec![msg!(name_mixed_rules)];
        }
        match Self::from_iter(size.into_iter().chain(names)) {
            labels if labels.is_empty() => msg!(name_classic_puzzle),
            labels => labels,
        }
    }
}

impl From<&Rules> for Message {
    fn from(rules: &Rules) -> Self {
        rules.declaration().into()
    }
}

impl Rules {
    /// `Classic`, or `6x6 Jigsaw Killer`.
    pub fn name(&self) -> String {
        Language::English.text(&self.into())
    }
}
