//! Look-up tables for one digit's places in one band.
//!
//! A band is three rows: 27 bits, nine a row. A *segment* is the three cells that a row shares
//! with a box, so a band has nine, numbered `3 * row + box`.

/// Every cell of a band.
pub const BAND: u32 = (1 << 27) - 1;
/// The first row of a band.
pub const ROW: u32 = (1 << 9) - 1;
/// The first column of a band. Multiplying a row by it repeats that row three times.
pub const COLUMN: u32 = 1 | 1 << 9 | 1 << 18;

/// What a set of segments, or of columns, says about a digit.
#[derive(Clone, Copy)]
pub struct BandDeduction {
    /// The cells where the digit can still be.
    pub possible: u32,
    /// The cells of each segment, or column, that is the only one left in its box.
    pub certain: u32,
}

/// For the cells of a row, the segments that they touch.
pub static SEGMENTS_OF_ROW: [u8; 512] = {
    let mut table = [0; 512];
    let mut row = 0;
    while row < 512 {
        table[row] = (row & 0o7 != 0) as u8
            | ((row & 0o70 != 0) as u8) << 1
            | ((row & 0o700 != 0) as u8) << 2;
        row += 1;
    }
    table
};

/// For the segments that hold a digit, what follows in the same band.
pub static BY_SEGMENTS: [BandDeduction; 512] = {
    let mut table = [judge_segments(0); 512];
    let mut segments = 0;
    while segments < 512 {
        table[segments] = judge_segments(segments as u32);
        segments += 1;
    }
    table
};

/// For the columns that hold a digit in one band: what is possible in the *other* two bands, and
/// what is certain in this one.
pub static BY_COLUMNS: [BandDeduction; 512] = {
    let mut table = [judge_columns(0); 512];
    let mut columns = 0;
    while columns < 512 {
        table[columns] = judge_columns(columns as u32);
        columns += 1;
    }
    table
};

/// The digit takes one segment in each row and each box, which can be done in six ways.
const fn judge_segments(segments: u32) -> BandDeduction {
    const WAYS: [u32; 6] = [0o124, 0o142, 0o214, 0o241, 0o412, 0o421];
    let (mut in_some, mut in_all) = (0, ROW);
    let mut way = 0;
    while way < WAYS.len() {
        if segments & WAYS[way] == WAYS[way] {
            in_some |= WAYS[way];
            in_all &= WAYS[way];
        }
        way += 1;
    }
    BandDeduction {
        possible: cells_of(in_some),
        certain: cells_of(in_all & in_some),
    }
}

const fn cells_of(segments: u32) -> u32 {
    let mut cells = 0;
    let mut segment = 0;
    while segment < 9 {
        cells |= ((segments >> segment & 1) * 0o7) << (3 * segment);
        segment += 1;
    }
    cells
}

const fn judge_columns(columns: u32) -> BandDeduction {
    let mut lone = 0;
    let mut shift = 0;
    while shift < 9 {
        let in_box = columns & 0o7 << shift;
        if in_box.is_power_of_two() {
            lone |= in_box;
        }
        shift += 3;
    }
    BandDeduction {
        possible: BAND & !(lone * COLUMN),
        certain: lone * COLUMN,
    }
}
