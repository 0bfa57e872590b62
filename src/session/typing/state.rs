//! What has been typed, and what is known of it.

use super::clue_pen::CluePen;
use super::typed::Typed;
use crate::board::{Cell, Digit, Grid, Rule, RuleFault, Rules};
use crate::formats;
use crate::game::Defect;
use crate::generate::PuzzleKind;
use crate::open::Source;
use crate::picture::PictureFault;
use crate::search;
use crate::session::history::History;
use crate::session::intent::Layer;
use crate::session::job::Pending;
use crate::session::proofreading::Proofreading;
use crate::session::rule_draft::RuleDraft;
use crate::session::shown_diagnosis::ShownDiagnosis;
use crate::session::tools::Tools;
use crate::slips::MiscopiedSum;
use crate::solve::Breach;
use crate::words::{Message, msg};

#[derive(Default)]
pub struct Typing {
    pub(super) typed: Typed,
    /// What the keys and the mouse work on.
    pub(super) layer: Layer,
    /// Whether the choice of size and rules is on show.
    pub(super) shows_kinds: bool,
    pub(super) tools: Tools,
    pub(super) pen: CluePen,
    /// Whether these are the givens of the game in progress.
    pub is_correcting: bool,
    pub(super) history: History<Typed>,
    /// The digits under the rules, or under the classic ones while those have a fault.
    pub(super) grid: Grid,
    pub(super) fault: Option<RuleFault>,
    /// None while a worker counts them.
    pub(super) solutions: Option<usize>,
    /// Whether the typing has come to the last cell. Until then, missing givens are no slip.
    pub(super) has_reached_end: bool,
    pub(super) shown_diagnosis: Pending<ShownDiagnosis>,
    pub(super) breach: Option<Breach>,
    pub(super) miscopied: Option<MiscopiedSum>,
    /// What was typed the last time, and left unfinished.
    pub(super) earlier: Option<Box<Typing>>,
    /// The picture that is being traced.
    pub picture: Option<Box<Proofreading>>,
}

impl Typing {
    pub fn new(earlier: Option<Box<Typing>>) -> Typing {
        Typing {
            earlier,
            ..Typing::of(Typed::default())
        }
    }

    pub fn correcting(givens: &Grid) -> Typing {
        let rules = givens.rules();
        Typing {
            is_correcting: true,
            shows_kinds: !rules.is_classic(),
            layer: match rules.declaration().has(Rule::Killer) {
                true => Layer::Cages,
                false => Layer::Digits,
            },
            ..Typing::of(Typed::of(givens))
        }
    }

    pub fn tracing(picture: Box<Proofreading>) -> Typing {
        let (digits, rules) = picture.to_trace();
        let cells = rules
            .size()
            .cells()
            .iter()
            .map(|it| digits[it.index()])
            .collect();
        let mut typing = Typing {
            shows_kinds: true,
            picture: Some(picture),
            ..Typing::of(Typed {
                cells,
                rules,
                cursor: Cell::from_index(0),
            })
        };
        let is_unfinished = |it: &Layer| !typing.typed.rules.free_cells(*it).is_empty();
        typing.show_layer(
            typing
                .layers()
                .into_iter()
                .find(is_unfinished)
                .unwrap_or(Layer::Digits),
        );
        typing
    }

    /// A pasted line with a cell too few or too many, to be mended by hand, and the words that say so.
    pub fn miscounted(sources: &[Source]) -> Option<(Typing, Message)> {
        let [Source::Text(text)] = sources else {
            return None;
        };
        let line = text.trim();
        let is_miscounted = matches!(line.len(), 80 | 82)
            && line.chars().all(|it| it == '.' || it.is_ascii_digit())
            && formats::read_text(line).all(|reading| reading.is_err());
        is_miscounted.then(|| {
            let cells = line.chars().map(Digit::from_char).collect();
            let words = msg!(typing_miscounted, count = line.len());
            (Typing::of(Typed::new(cells, Rules::classic())), words)
        })
    }

    pub(super) fn of(typed: Typed) -> Typing {
        let mut typing = Typing {
            has_reached_end: true,
            ..Typing::default()
        };
        typing.restore(typed);
        typing
    }

    /// What is typed here or, if nothing is, what was typed earlier.
    pub fn worth_keeping(mut self: Box<Self>) -> Option<Box<Typing>> {
        self.shown_diagnosis.abandon();
        self.picture = self.picture.filter(|it| it.shown().is_some());
        let earlier = self.earlier.take();
        if self.is_blank() { earlier } else { Some(self) }
    }

    /// The puzzle, if it can be played as it stands.
    pub fn finished(&self) -> Option<Grid> {
        let rules = self.grid.rules();
        // A game in progress is searched at once, so its search must be known to end.
        let may_take_long = self.is_correcting && self.solutions.is_none() && !rules.is_classic();
        let has_something = self.typed.count() > 0 || !rules.declaration().constraints.is_empty();
        (self.fault.is_none() && has_something && !may_take_long).then_some(self.grid.clone())
    }

    pub fn is_blank(&self) -> bool {
        let rules = &self.typed.rules;
        let has_pieces = rules.kind.has(Rule::Jigsaw) && !rules.declaration.regions.is_empty();
        self.typed.count() == 0 && rules.declaration.constraints.is_empty() && !has_pieces
    }

    /// In the order in which they are typed.
    pub(super) fn layers(&self) -> Vec<Layer> {
        let kind = self.typed.rules.kind;
        let layers = [
            (
                Layer::Pieces,
                kind.has(Rule::Jigsaw) && !self.typed.rules.declaration.is_boxless(),
            ),
            (Layer::Cages, kind.has(Rule::Killer)),
            (Layer::Digits, true),
            (Layer::Clues, self.shows_kinds),
        ];
        layers
            .into_iter()
            .filter_map(|(layer, is_there)| is_there.then_some(layer))
            .collect()
    }

    pub(super) fn has_clues(&self) -> bool {
        self.typed.rules.declaration.clues().next().is_some()
    }

    /// Among other clues, cages seldom cover the grid.
    pub(super) fn lacks_cages(&self) -> bool {
        let rules = &self.typed.rules;
        rules.kind.has(Rule::Killer) && !rules.uncaged().is_empty() && !self.has_clues()
    }

    pub(super) fn restore(&mut self, mut typed: Typed) {
        typed
            .cells
            .resize(typed.cells.len().max(typed.last() + 1), None);
        let rules = Rules::new(typed.rules.declaration.clone());
        self.grid = Grid::from_digits(typed.digits(), rules.as_ref().unwrap_or(Rules::classic()));
        let is_at_end = typed.place() == typed.last();
        self.has_reached_end = typed.count() > 0 && (self.has_reached_end || is_at_end);
        (self.typed, self.fault) = (typed, rules.err());
        if !self.layers().contains(&self.layer) {
            self.layer = Layer::Digits;
        }
        self.show_cursor();
        let is_whole = self.fault.is_none() && !self.typed.rules.awaits_figure();
        self.solutions = is_whole
            .then(|| search::solve_briefly(&self.grid).count())
            .flatten();
        let is_broken = self.solutions == Some(0);
        self.breach = is_broken
            .then(|| Breach::in_sums(self.grid.rules()).or_else(|| Breach::in_grid(&self.grid)))
            .flatten();
        self.miscopied = is_broken
            .then(|| MiscopiedSum::all(&self.grid).first().copied())
            .flatten();
        self.shown_diagnosis = Pending::Unasked;
    }

    pub(super) fn show_cursor(&mut self) {
        self.tools.select(self.typed.cursor);
        let Typed { rules, cursor, .. } = &self.typed;
        match self.layer {
            Layer::Digits => {}
            Layer::Cages | Layer::Pieces => self.tools.selected = rules.chosen,
            Layer::Clues => self.tools.selected = self.pen.in_hand(*cursor, rules.size()),
        }
    }

    /// Makes one change that can be undone.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Typed)) {
        let mut typed = self.typed.clone();
        change(&mut typed);
        self.pen.lift();
        self.history.record(self.typed.clone());
        self.restore(typed);
    }

    /// Where the cursor was before the last keystroke.
    pub(super) fn last_typed_at(&self) -> Option<usize> {
        self.history.last().map(Typed::place)
    }

    /// Whether enough is typed for a guess at the whole puzzle. People leave out the last blanks.
    pub(super) fn seems_whole(&self) -> bool {
        let last_row = self.typed.last() + 1 - self.typed.side();
        let is_caged = self.grid.rules().declaration().has(Rule::Killer)
            && self.typed.rules.uncaged().is_empty();
        self.has_reached_end
            || is_caged
            || self.solutions == Some(0) && self.typed.has_digits_from(last_row)
    }

    /// Whether the picture shows a rule that has not been drawn. No slip is then to blame.
    pub(super) fn has_other_rules(&self) -> bool {
        self.picture.as_ref().and_then(|it| it.fault()) == Some(&PictureFault::OtherRules)
            && !self.has_clues()
    }

    /// The diagnosis, if it has a slip or a missing rule to name.
    pub(super) fn slip_on_show(&self) -> Option<&ShownDiagnosis> {
        // While clues are drawn, what is missing or wrong is far likelier to be one of them.
        let shown_diagnosis = self
            .shown_diagnosis
            .ready()
            .filter(|_| self.layer != Layer::Clues);
        shown_diagnosis
            .filter(|it| self.seems_whole() && it.guess().is_some() && !self.has_other_rules())
    }

    /// Why there is no solution. A plain cause needs no worker, and so does not blink at each key.
    /// What the full search found amiss, once it has answered.
    pub(super) fn defect(&self) -> Option<&Defect> {
        self.shown_diagnosis.ready().map(|it| &it.diagnosis.defect)
    }

    pub(super) fn cause(&self) -> Option<Message> {
        let rules = self.grid.rules();
        match (self.fault, self.defect()) {
            // The rules are only unfinished.
            (Some(RuleFault::NoRegions(_) | RuleFault::Uncovered(_)), _) => None,
            (Some(fault), _) => Some(fault.message()),
            _ if let Some(words) = left_out_of_cages(&self.typed.rules) => Some(words),
            (_, Some(Defect::NoSolution(_)))
                if self.breach.is_none() && self.layer == Layer::Cages =>
            {
                Some(msg!(typing_cages_disagree))
            }
            (_, Some(Defect::NoSolution(_)))
                if self.breach.is_none() && self.layer == Layer::Clues =>
            {
                Some(msg!(typing_clues_disagree))
            }
            (_, Some(Defect::NoSolution(impasse))) => Some(impasse.message(rules)),
            (_, Some(defect @ Defect::Unknown)) => Some(defect.message(rules)),
            _ => self.breach.map(|breach| breach.message(rules)),
        }
    }

    pub(super) fn show_layer(&mut self, layer: Layer) {
        self.layer = layer;
        self.pen.lift();
        self.typed.move_to(0);
        self.typed.go_on(self.typed.rules.free_cells(layer));
        self.show_cursor();
    }

    pub(super) fn set_kind(&mut self, kind: PuzzleKind) {
        self.shows_kinds = true;
        self.change(|typed| {
            if kind.size != typed.rules.size() {
                typed.cells.clear();
            }
            typed.rules.set_kind(kind);
            typed.move_to(0);
        });
        self.show_layer(self.layers()[0]);
    }
}

/// Names the cells in no cage, once the sums leave too little for them.
fn left_out_of_cages(rules: &RuleDraft) -> Option<Message> {
    let (cells, made, whole) = (rules.uncaged(), rules.sum_of_cages(), rules.sum_of_grid());
    ((1..=4).contains(&cells.len()) && whole - made < cells.len() as i32)
        .then(|| msg!(typing_too_little_left, sum = made, whole_sum = whole, cells))
}
