//! The JSON in sudoku.coach's share codes.

use super::cells::with_regions;
use super::metadata;
use crate::board::DigitSet;
use crate::formats::json::grid::size_of;
use crate::formats::json::value::Value;
use crate::formats::{CellContent, Draft, ReadFault, Reading, token};
use crate::words::msg;

const KEYS: &str = "gridsize givendigits userdigits usercellcandidates userboxcandidates \
    usercolours givencolours usercellcandidatescolours cells regions meta";

pub fn read(game: &Value) -> Result<Reading, ReadFault> {
    let size = size_of(game.get("gridsize").number().unwrap_or(9))?;
    let digits = |key| token::read_spellings(size, &game.get(key).spellings());
    game.find("givendigits").ok_or(ReadFault::NoPuzzle)?;
    let mut draft = digits("givendigits")?;
    if game.has("userdigits") {
        draft.advance(&digits("userdigits")?);
    }
    // Bit 1 is the digit 1.
    let masks = game.get("usercellcandidates").text().split('-');
    let masks = masks.map(|it| DigitSet::from_bits(it.parse().unwrap_or(0) >> 1));
    let marks = Draft::of(size, masks.map(CellContent::Marks));
    draft.mark(|cell| marks[cell].digits());
    let mut reading = with_regions(draft.into(), game.find("regions"))?;
    let shades = game.get("givencolours").texts().concat();
    if shades.contains(char::is_alphanumeric) {
        reading
            .leftovers
            .doubt(ReadFault::PossibleRule(msg!(read_has_shading)));
    }
    metadata::add(&mut reading, game, KEYS);
    Ok(reading.titled(game.get("meta").get("puzzlename").name()))
}
