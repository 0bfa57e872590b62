//! The one editor of every board: what a key or a click means with the tools as they are.

use super::activity::Activity;
use super::history::Travel;
use super::input::{Edit, Input};
use super::intent::{EditIntent, Light};
use super::shared::Shared;
use crate::game::Command;

/// Whether a digit's key only chooses it, and a click on a cell writes it.
pub fn is_digit_first(activity: &dyn Activity, shared: &Shared) -> bool {
    shared.settings.digit_first && activity.takes_digit_first()
}

pub fn meaning(intent: EditIntent, activity: &dyn Activity, shared: &Shared) -> Option<Input> {
    use EditIntent::*;
    let (tools, is_digit_first) = (activity.tools(), is_digit_first(activity, shared));
    let cells = tools.selected;
    let annotate = |command| Input::Edit(Edit::Annotate(command));
    let write = |digit, shifted| match (tools.writes_note(shifted), tools.corner_mode) {
        (false, _) => Input::Edit(Edit::Digit(digit)),
        (true, false) => Input::Edit(Edit::Note(digit)),
        (true, true) => annotate(Command::ToggleCornerNote(cells, digit)),
    };
    Some(match intent {
        Type { digit, .. }
        | PadKey { digit, .. }
        | CornerNote(digit)
        | ColourAgain(digit)
        | Colour(Some(digit), _)
            if !activity.digit_keys(shared).contains(digit) =>
        {
            return None;
        }
        Type { digit, .. } | PadKey { digit, .. } if is_digit_first => Input::Tool(Light(digit)),
        PadKey { digit, .. } if tools.lit == Some(digit) => Input::Tool(Light(digit)),
        Type { digit, shifted } | PadKey { digit, shifted } => write(digit, shifted),
        Stamp => {
            let cell = tools.cursor.filter(|_| is_digit_first)?;
            let scene = activity.plain_scene(shared);
            match (scene.grid.digit(cell), scene.givens.contains(cell)) {
                (Some(digit), true) if tools.lit == Some(digit) => return None,
                (Some(digit), false) if tools.lit == Some(digit) => Input::Edit(Edit::Erase),
                (Some(digit), is_given) if is_given || tools.lit.is_none() => {
                    Input::Tool(Light(digit))
                }
                _ => write(tools.lit?, false),
            }
        }
        ClickMark(mark) => Input::Edit(Edit::Click(mark)),
        DoubleClickMark(mark) => Input::Edit(Edit::DoubleClick(mark)),
        Erase => Input::Edit(Edit::Erase),
        CornerNote(digit) => annotate(Command::ToggleCornerNote(cells, digit)),
        Colour(None, swatch) => annotate(Command::ColourCells(cells, swatch)),
        Colour(Some(digit), swatch) => annotate(Command::ColourCandidates(cells, digit, swatch)),
        ColourAgain(digit) => annotate(Command::ColourCandidates(cells, digit, Some(tools.swatch))),
        FillCandidates => annotate(Command::FillNotes),
        ClearNotes => annotate(Command::ClearNotes),
        ClearColours => annotate(Command::ClearColours),
        Undo => Input::Travel(Travel::Back),
        Redo => Input::Travel(Travel::Forward),
    })
}
