//! The part of the card in which a kind of clue is chosen, and the rules of the whole grid are switched.

use super::state::Typing;
use crate::board::{ClueKind, Form};
use crate::session::card::{Bar, Block, ButtonStyle, Offer, Piece};
use crate::session::intent::{self, ClueTool, GridRule, Intent};
use crate::words::{Message, msg};

pub fn chooser(typing: &Typing) -> Block {
    let offer = |tool: ClueTool| {
        let label = match (tool.kind, tool.circle) {
            (_, count @ 2..) => msg!(typing_tool_pill, count),
            (ClueKind::Greater, _) => msg!(typing_tool_sign),
            (kind, _) => msg!(label_clue, clue_name = kind),
        };
        ButtonStyle::Choice(tool == typing.pen.tool).offer(label, intent::ChooseTool(tool))
    };
    let tools = Piece::Dropdown(msg!(typing_tools), ClueTool::ALL.map(offer).into());
    Block::Line(Bar::of([tools]))
}

/// How the chosen kind is drawn with the mouse, and with the keys.
pub fn instructions(tool: ClueTool) -> (Message, Message) {
    let how = match (tool.kind, tool.kind.form()) {
        (ClueKind::Thermometer, _) => msg!(typing_how_thermometer),
        (ClueKind::Greater, _) => msg!(typing_how_sign),
        (_, Form::Arrow) if tool.circle > 1 => msg!(typing_how_pill),
        (_, Form::Arrow) => msg!(typing_how_arrow),
        (_, Form::Line) => msg!(typing_how_line),
        (_, Form::TwoCells) => msg!(typing_how_pair),
        (_, Form::Diagonal) => msg!(typing_how_little_killer),
        (_, Form::WholeLine) => msg!(typing_how_sandwich),
        (_, Form::Corner) => msg!(typing_how_quadruple),
        (_, Form::OneCell | Form::Everywhere) => msg!(typing_how_parity),
    };
    let keys = match tool.kind.form() {
        Form::Line | Form::Arrow => Some(msg!(typing_keys_line)),
        Form::Corner => None,
        _ => Some(msg!(typing_keys_click)),
    };
    (how, Message::of(keys).then(msg!(typing_keys_clues)))
}

/// The switches, and a way to remove each clue of the cursor's cell.
pub fn blocks(typing: &Typing) -> Vec<Block> {
    let rules = &typing.typed.rules;
    let switch = |rule| ticked(name(rule), rules.is_on(rule), intent::SwitchRule(rule));
    let mut blocks = vec![
        Block::Caption(msg!(typing_grid_rules)),
        Block::Buttons(GridRule::ALL.map(switch).into()),
    ];
    blocks.extend(
        rules
            .clues_at(typing.typed.cursor)
            .map(|(place, clue_name)| {
                Block::link(
                    msg!(typing_remove_clue, clue_name),
                    intent::RemoveClue(place),
                )
            }),
    );
    blocks
}

/// A tick tells a switch, of which any may be on, from one of several choices.
pub fn ticked(name: Message, is_on: bool, intent: impl Into<Intent>) -> Offer {
    let label = if is_on {
        msg!(label_ticked, name)
    } else {
        name
    };
    ButtonStyle::Choice(is_on).offer(label, intent)
}

fn name(rule: GridRule) -> Message {
    match rule {
        GridRule::Clue(ClueKind::AllDots) => msg!(typing_all_dots),
        GridRule::Clue(ClueKind::AllWhiteDots) => msg!(typing_all_white_dots),
        GridRule::Clue(ClueKind::AllXv) => msg!(typing_all_xv),
        GridRule::Clue(kind) => kind.rule().into(),
        GridRule::Disjoint => msg!(typing_disjoint),
        GridRule::NoBoxes => msg!(typing_no_boxes),
    }
}
