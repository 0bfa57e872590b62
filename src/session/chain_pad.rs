//! Drawing a chain of one's own on a board, with the teacher checking each link.

use super::action::{Action, Actor};
use super::activity::{Activity, UnderBoard, move_cursor, set_tool};
use super::card::{Block, ButtonStyle, Card, ListRow, Tone, Verdict, figure};
use super::export::Subject;
use super::history::History;
use super::input::{Edit, Input};
use super::intent::*;
use super::pad::PadTool;
use super::shared::Shared;
use super::tools::Tools;
use super::walkthrough::Walkthrough;
use crate::board::{CandidateSet, CellSet, Digit};
use crate::drawing::Scene;
use crate::narrate::{Mark, Role, Strength, node_notation, notation};
use crate::step::{Node, Step};
use crate::teach::{DrawnChain, DrawnLink};
use crate::words::{Message, msg};

pub struct ChainPad {
    backdrop: Scene,
    tools: Tools,
    chain: DrawnChain,
    history: History<DrawnChain>,
    /// What the chain proves, if anything.
    proof: Option<(Step, Walkthrough)>,
}

impl ChainPad {
    /// On a board with the learner's colours. A link is about all candidates, so they all show.
    pub fn new(board: Scene, tools: &Tools) -> ChainPad {
        ChainPad {
            backdrop: Scene {
                candidates: *board.grid.all_candidates(),
                corner_notes: CandidateSet::EMPTY,
                centres_notes: false,
                ..board
            },
            tools: Tools {
                lit: tools.lit,
                two_candidate_filter: tools.two_candidate_filter,
                ..Tools::default()
            },
            chain: DrawnChain::default(),
            history: History::default(),
            proof: None,
        }
    }

    /// Goes on with a chain that was left, if the board is still the same.
    pub fn resuming(mut self, left: Option<Box<ChainPad>>) -> ChainPad {
        if let Some(left) = left.filter(|it| it.backdrop.grid == self.backdrop.grid) {
            (self.chain, self.history) = (left.chain, left.history);
            self.prove();
        }
        self
    }

    pub fn step(&self) -> Option<&Step> {
        self.proof.as_ref().map(|(step, _)| step)
    }

    pub fn own_action(&self, intent: ChainIntent) -> Option<Action<Self>> {
        let nodes = self.chain.nodes();
        let revisit = |node: Node| Self::act(move |it, _| it.change(|chain| chain.visit(node)));
        match intent {
            StartChain(strength) => {
                Self::act(move |it, _| it.change(|chain| chain.first_link = strength))
            }
            EndChainAt(place) if place + 1 < nodes.len() => revisit(nodes[place]),
            EndChainAt(_) => None,
            TakeOff => revisit(*nodes.last()?),
            CopyChain => {
                let text = notation(self.step()?, &self.backdrop.grid);
                Self::act(|_, shared| {
                    shared.copy(vec![Message::verbatim(text)], msg!(own_chain_copied))
                })
            }
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut DrawnChain)) {
        self.history.record(self.chain.clone());
        change(&mut self.chain);
        self.prove();
    }

    fn prove(&mut self) {
        let grid = &self.backdrop.grid;
        let told = |step| {
            let walkthrough = Walkthrough::of(&step, grid);
            (step, walkthrough)
        };
        self.proof = self.chain.step(grid).map(told);
    }

    /// The digit in the selected cells: one candidate, or a group.
    fn add_selected(&mut self, digit: Digit, shared: &mut Shared) {
        let chosen = self.tools.selected | self.tools.cursor.into_iter().collect();
        let cells = chosen & self.backdrop.grid.places(digit);
        if chosen.is_empty() {
            self.tools.light(digit);
        } else if cells.is_empty() {
            shared.notices.refuse(msg!(own_chain_not_there, digit));
        } else if cells.common_houses(self.backdrop.grid.rules()).len() < 2 {
            shared.notices.refuse(msg!(own_chain_bad_group));
        } else {
            self.visit(Node::new(digit, cells), shared);
        }
    }

    /// The selection is let go, so that the next group begins afresh.
    fn visit(&mut self, node: Node, shared: &mut Shared) {
        shared.notices.clear_refusals();
        self.tools.selected = CellSet::EMPTY;
        self.change(|chain| chain.visit(node));
    }

    /// What the teacher makes of the chain so far.
    fn verdict(&self) -> Verdict {
        let (chain, grid) = (&self.chain, &self.backdrop.grid);
        let next = match chain.strength_at(chain.nodes().len().saturating_sub(1)) {
            Strength::Strong => msg!(own_chain_next_strong),
            Strength::Weak => msg!(own_chain_next_weak),
        };
        if let Some((place, link)) = chain.first_fault(grid) {
            let title = msg!(own_chain_fails, number = place + 1);
            (title, Tone::Bad, link.objection(grid))
        } else if let Some((_, walkthrough)) = &self.proof {
            let words = walkthrough.narration.summary();
            (msg!(own_chain_proves), Tone::Good, words)
        } else if let Some(sound) = chain.sound_part(grid) {
            let [start_candidates, end_candidates] =
                [sound.start(), sound.end()].map(|it| CandidateSet::of(it.digit, it.cells));
            let words =
                msg!(own_chain_removes_nothing, start_candidates, end_candidates).then(next);
            (msg!(own_chain_sound), Tone::Plain, words)
        } else if chain.nodes().is_empty() {
            (msg!(own_chain_draw), Tone::Plain, msg!(own_chain_begin))
        } else {
            (msg!(label_go_on), Tone::Plain, next)
        }
    }

    fn link_row(&self, number: usize, link: DrawnLink) -> ListRow {
        let tick_text = if link.holds(&self.backdrop.grid) {
            '✓'
        } else {
            '✗'
        };
        let (sign, strength) = match link.strength {
            Strength::Strong => ('=', msg!(own_chain_strong, tick_text)),
            Strength::Weak => ('–', msg!(own_chain_weak, tick_text)),
        };
        let [from, to] =
            [link.from, link.to].map(|it| node_notation(it.digit, it.cells).to_string());
        let words = [
            figure(number),
            figure(format!("{from} {sign} {to}")),
            strength,
        ];
        let row = ListRow::new(words, EndChainAt(number));
        row.lighting(link.from.cells | link.to.cells)
    }
}

impl Activity for ChainPad {
    fn tools(&self) -> &Tools {
        &self.tools
    }

    fn tools_mut(&mut self) -> &mut Tools {
        &mut self.tools
    }

    fn plain_scene(&self, _: &Shared) -> Scene {
        let mut scene = self.backdrop.clone();
        let mut marks = self.chain.marks(&scene.grid);
        if let Some((step, told)) = &self.proof {
            if !told.shows_summary() {
                let marks = told.marks().to_vec();
                return Scene { marks, ..scene };
            }
            let marked = |role| move |&it| Mark::Candidate(it, role);
            marks.extend(step.eliminations.iter().map(marked(Role::Removed)));
            marks.extend(step.placements.iter().map(marked(Role::Placed)));
        }
        scene.marks.extend(marks);
        scene
    }

    fn add_aids(&self, scene: &mut Scene, _: &Shared) {
        self.tools.show(scene, true)
    }

    fn card(&self, _: &Shared) -> Card {
        let apply =
            ButtonStyle::primary_if(self.proof.is_some()).button(msg!(label_apply), ApplyChain);
        let mut card = Card::titled(msg!(own_chain_lead_in), msg!(own_chain_title)).and([apply]);
        if let Some((_, told)) = &self.proof {
            card = card.footed(told.pager(false));
            if !told.shows_summary() {
                return told.tell(card);
            }
            card = card.topped([ButtonStyle::Link.button(msg!(own_chain_copy), CopyChain)]);
        }
        let start = |label, strength| {
            ButtonStyle::Choice(self.chain.first_link == strength)
                .offer(label, StartChain(strength))
        };
        let starts = vec![
            start(msg!(own_chain_start_strong), Strength::Strong),
            start(msg!(own_chain_start_weak), Strength::Weak),
        ];
        let rows = (1..)
            .zip(self.chain.links())
            .map(|(number, link)| self.link_row(number, link));
        card.call_out(self.verdict()).with([
            Block::Buttons(starts),
            Block::Rows(rows.collect()),
            Block::note(msg!(own_chain_help)),
        ])
    }

    fn under_board(&self) -> UnderBoard {
        UnderBoard::pad([PadTool::TakeOff, PadTool::Clear])
    }

    fn subject(&self, shared: &Shared) -> Subject {
        let proof = self.proof.as_ref();
        Subject {
            explanation: proof.map(|(step, told)| told.lines(step.technique)),
            ..Subject::new(msg!(own_chain_name), self.plain_scene(shared))
        }
    }

    fn action(&self, input: Input) -> Option<Action<Self>> {
        match input {
            Input::Cursor(intent) => move_cursor(intent),
            Input::Tool(intent @ (Light(_) | TwoCandidateCells)) => set_tool(intent),
            Input::Edit(Edit::Digit(digit) | Edit::Note(digit)) => {
                Self::act(move |it, shared| it.add_selected(digit, shared))
            }
            Input::Edit(Edit::Click(mark)) => {
                Self::act(move |it, shared| it.visit(mark.into(), shared))
            }
            Input::Edit(Edit::Erase) => {
                Self::act(|it, _| it.change(|chain| *chain = DrawnChain::default()))
            }
            Input::Travel(travel) => Self::act_if(self.history.can_go(travel), move |it, _| {
                it.history.go(travel, &mut it.chain);
                it.prove();
            }),
            Input::Frame(intent) => {
                let turn = self.proof.as_ref()?.1.action(intent);
                Self::within(turn, |it| Some(&mut it.proof.as_mut()?.1))
            }
            Input::Escape => Self::lead_to(Return),
            Input::Tool(SelectAll | NotesMode | CornerMode)
            | Input::Edit(Edit::DoubleClick(_) | Edit::Annotate(_))
            | Input::Trial(_)
            | Input::Help(_)
            | Input::Card(_) => None,
        }
    }
}
