//! What the idle card adds for a variant: its rules, and the sums of what is selected.

use super::{cage_lists, clue_notes, selection_sum, total_notes};
use crate::board::Size;
use crate::game::Game;
use crate::session::card::Block;
use crate::session::tools::Tools;
use crate::words::{Message, msg};

/// They end the card, as they may be long.
pub fn setter_words(game: &Game) -> Vec<Block> {
    let Some(text) = &game.journal().rule_text else {
        return Vec::new();
    };
    let caption = Block::Caption(msg!(label_rule_text));
    Vec::from_iter(
        [caption]
            .into_iter()
            .chain(text.paragraphs().map(Block::Note)),
    )
}

/// With what a screen reader says of the selection.
pub fn blocks(game: &Game, tools: &Tools) -> (Vec<Block>, Message) {
    let rules = game.rules();
    let size = (rules.size() != Size::FULL)
        .then(|| msg!(play_use_digits, digit = rules.size().highest_digit()));
    let clues = Vec::from_iter(
        tools
            .cursor
            .into_iter()
            .flat_map(|it| clue_notes::panels(rules, it)),
    );
    let mut others = rules.declaration().statements();
    others.retain(|it| clues.iter().all(|(_, said)| said != it));
    let mut words = Vec::from_iter(size.into_iter().chain(others));
    // A few rules read well as one paragraph, but in many the eye cannot find one.
    if (1..=3).contains(&words.len()) {
        words = vec![Message::from_iter(words)];
    }
    let mut panels = Vec::from_iter(selection_sum::panel(game, tools.selected));
    panels.extend(
        tools
            .cursor
            .into_iter()
            .flat_map(|it| cage_lists::panels(game, it, tools.selected)),
    );
    panels.extend(clues);
    let (mut blocks, mut spoken): (Vec<_>, Vec<_>) = panels.into_iter().unzip();
    for total in tools
        .cursor
        .into_iter()
        .flat_map(|it| total_notes::at(it, game))
    {
        spoken.push(total.1.clone());
        blocks.extend(total_notes::blocks(total, game));
    }
    blocks.extend(words.into_iter().map(Block::Note));
    (blocks, Message::from_iter(spoken))
}
