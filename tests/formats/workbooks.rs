//! Where grids lie in a sheet, what a cell holds, and how sheets make up a workbook.

use crate::archives::zipped;
use crate::support::{
    PUZZLE, SOLUTION, TURNED, assert_refused, assert_variant, beside, erased, read, table, titles,
};

/// An Excel sheet from rows with commas. A field in angle brackets is a cell's own XML.
fn excel_sheet(rows: &str) -> String {
    let cell = |(column, field): (char, &str), number| match field {
        "" => String::new(),
        _ if field.starts_with('<') => format!("<c r='{column}{number}'>{field}</c>"),
        _ => format!("<c r='{column}{number}' t='inlineStr'><is><t>{field}</t></is></c>"),
    };
    let row = |(number, row): (u32, &str)| {
        let cells = ('A'..='Z').zip(row.split(',')).map(|it| cell(it, number));
        format!("<row r='{number}'>{}</row>", cells.collect::<String>())
    };
    let rows = (1..)
        .zip(rows.lines())
        .filter(|(_, row)| row.contains(|c| c != ','));
    format!(
        "<worksheet><sheetData>{}</sheetData></worksheet>",
        rows.map(row).collect::<String>()
    )
}

/// The files are stored and numbered in the opposite order to the tabs.
fn excel(tabs: &[(&str, &str)]) -> Vec<u8> {
    let (mut index, mut links, mut files) = (String::new(), String::new(), Vec::new());
    for (number, (name, rows)) in (1..=tabs.len()).rev().zip(tabs) {
        let state = if *name == "Hidden" {
            "hidden"
        } else {
            "visible"
        };
        index += &format!("<sheet name='{name}' state='{state}' r:id='id{number}'/>");
        links += &format!("<Relationship Id='id{number}' Target='worksheets/sheet{number}.xml'/>");
        files.push((
            format!("xl/worksheets/sheet{number}.xml"),
            excel_sheet(rows),
        ));
    }
    files.push((
        "xl/workbook.xml".into(),
        format!("<workbook>{index}<calcPr fullCalcOnLoad='1'/></workbook>"),
    ));
    files.push((
        "xl/_rels/workbook.xml.rels".into(),
        format!("<links>{links}</links>"),
    ));
    zipped(&Vec::from_iter(
        files
            .iter()
            .rev()
            .map(|(name, xml)| (&**name, xml.as_bytes())),
    ))
}

/// Every cell has a comment with a digit in it.
fn open_document(rows: &str) -> Vec<u8> {
    let comment = "<office:annotation><text:p>4</text:p></office:annotation>";
    let cell = |field: &str| match field.strip_prefix('=') {
        Some(formula) => format!("<table-cell table:formula='of:={formula}'/>"),
        None => format!("<table-cell>{comment}<text:p>{field}</text:p></table-cell>"),
    };
    let row = |row: &str| {
        format!(
            "<table-row>{}</table-row>",
            row.split(',').map(cell).collect::<String>()
        )
    };
    let rows: String = rows.lines().map(row).collect();
    let rest = "<table-row number-rows-repeated='1048000'><table-cell number-columns-repeated='16384'/></table-row>";
    let content = format!("<content><table>{rows}{rest}</table></content>");
    zipped(&[
        (
            "mimetype",
            b"application/vnd.oasis.opendocument.spreadsheet",
        ),
        ("content.xml", content.as_bytes()),
    ])
}

#[track_caller]
fn assert_sheet(rows: &str, expected: &[&str]) {
    assert_eq!(read(excel(&[("Sheet1", rows)])), expected, "\n{rows}");
    assert_eq!(read(open_document(rows)), expected, "\n{rows}");
}

fn grid(puzzle: &str) -> String {
    table(puzzle, "", ",")
}

fn moved(rows: &str, down: usize, right: usize) -> String {
    let width = rows.lines().next().unwrap().matches(',').count();
    let margin = (",".repeat(width) + "\n").repeat(down);
    beside(&"\n".repeat(99), &",".repeat(right), &(margin + rows))
}

fn with_empty_edges() -> [String; 5] {
    [
        erased(|row, _| row == 0),
        erased(|row, _| row == 8),
        erased(|_, column| column == 0),
        erased(|_, column| column == 8),
        erased(|row, column| row == 8 && column > 0 || column == 8),
    ]
}

#[test]
fn a_grid_with_an_empty_edge_is_not_shifted() {
    for puzzle in with_empty_edges() {
        for (down, right) in [(0, 0), (1, 1), (0, 1), (1, 0), (4, 3)] {
            let rows = moved(&grid(&puzzle), down, right);
            assert_sheet(&rows, &[&puzzle]);
            assert_sheet(&format!("Monday\n{rows}"), &[&puzzle]);
        }
    }
}

#[test]
fn a_saved_csv_lacks_the_empty_last_row() {
    let puzzle = erased(|row, _| row == 8);
    let rows = moved(&grid(&puzzle), 1, 1);
    let saved = Vec::from_iter(rows.lines().take(9)).join("\n");
    assert_eq!(read(saved), [&*puzzle]);
    assert_eq!(read(&rows), [puzzle]);
}

#[test]
fn an_edge_that_the_rules_do_not_settle_is_refused() {
    let broken = erased(|row, _| row == 8).replacen('1', "2", 1);
    let rows = moved(&grid(&broken), 1, 1);
    assert_refused(excel(&[("Sheet1", &rows)]), "unclear which empty rows");
}

#[test]
fn a_small_grid_is_not_filled_out_with_empty_cells() {
    for blank in ["", "0"] {
        let four = "1,_,_,4\n_,4,1,_\n2,_,_,3\n_,3,2,_\n".replace('_', blank);
        let six = "1,_,3,_,5,6\n_,5,_,1,_,3\n2,_,_,_,6,_\n_,6,_,2,_,1\n3,_,2,_,_,5\n6,_,5,_,1,_\n"
            .replace('_', blank);
        for (down, right) in [(0, 0), (3, 3), (5, 5)] {
            assert_variant(excel(&[("A", &moved(&four, down, right))]), "4x4");
            assert_variant(open_document(&moved(&six, down, right)), "6x6");
        }
    }
    let eight_rows = table(&PUZZLE[..72], "0", ",");
    assert_refused(excel(&[("A", &eight_rows)]), "The grid has 8 rows");
}

#[test]
fn grids_one_below_another() {
    let puzzles = with_empty_edges();
    let puzzles = Vec::from_iter(
        puzzles
            .iter()
            .flat_map(|puzzle| [puzzle, TURNED])
            .cycle()
            .take(90),
    );
    for gap in ["", "\n", "\n\n", "\nNext\n"] {
        let rows = Vec::from_iter(puzzles.iter().map(|puzzle| grid(puzzle))).join(gap);
        assert_sheet(&rows, &puzzles);
    }
}

#[test]
fn a_long_sheet_is_parted_only_between_grids() {
    let rows = format!("{}\n\n{}\n\n", grid(PUZZLE), grid(TURNED)).repeat(450);
    assert_eq!(read(excel(&[("A", &rows)])), [PUZZLE, TURNED].repeat(450));
}

#[test]
fn grids_side_by_side() {
    for gap in [",", ",,", ",,,,"] {
        let pair = |left: &str, right: &str| beside(&grid(left), gap, &grid(right));
        assert_sheet(&pair(PUZZLE, TURNED), &[PUZZLE, TURNED]);
        for [left, right] in [[PUZZLE, SOLUTION], [SOLUTION, PUZZLE], [PUZZLE, PUZZLE]] {
            assert_sheet(
                &format!("Puzzle,,,,,,,,,,Copy\n{}", pair(left, right)),
                &[PUZZLE],
            );
        }
        let three = format!("{}\n{}", pair(PUZZLE, TURNED), grid(PUZZLE));
        assert_sheet(&three, &[PUZZLE, TURNED, PUZZLE]);
        for puzzle in with_empty_edges() {
            assert_sheet(&pair(&puzzle, TURNED), &[&puzzle, TURNED]);
            assert_sheet(&pair(TURNED, &puzzle), &[TURNED, &puzzle]);
        }
    }
}

#[test]
fn sheets_come_in_the_order_of_their_tabs_and_with_their_names() {
    let book = excel(&[
        ("Monday", &grid(PUZZLE)),
        ("Notes", "Bring a pen"),
        ("Tuesday", &grid(TURNED)),
    ]);
    assert_eq!(read(&book), [PUZZLE, TURNED]);
    assert_eq!(titles(&book), ["Monday", "Tuesday"]);
}

#[test]
fn a_solution_on_another_sheet_or_in_another_file_is_no_puzzle() {
    let [puzzle, solution, other] = [PUZZLE, SOLUTION, TURNED].map(grid);
    assert_eq!(read(excel(&[("A", &puzzle), ("B", &solution)])), [PUZZLE]);
    assert_eq!(read(excel(&[("A", &solution), ("B", &puzzle)])), [PUZZLE]);
    assert_eq!(
        read(excel(&[("A", &other), ("B", &solution)])),
        [TURNED, SOLUTION]
    );
    assert_eq!(
        read(zipped(&[
            ("a.msk", PUZZLE.as_bytes()),
            ("a.sol", SOLUTION.as_bytes())
        ])),
        [PUZZLE]
    );
}

#[test]
fn a_failed_formula_is_named_with_its_cell() {
    for (cell, shown) in [
        ("#DIV/0!", "#DIV/0!"),
        ("#N/A", "#N/A"),
        ("<f>B2+1</f><v/>", "#UNCALCULATED!"),
        ("<f>B2+1</f><v>0</v>", "#UNCALCULATED!"),
    ] {
        let first = grid(PUZZLE).replacen("\n,,1,3", &format!("\n{cell},,1,3"), 1);
        assert_refused(
            excel(&[("A", &first)]),
            &format!("Row 4, column 1 holds {shown:?}"),
        );
        let two = grid(PUZZLE).replacen("\n,,1,3", &format!("\n,,{cell},{cell}"), 1);
        assert_refused(
            excel(&[("A", &two)]),
            &format!("Row 4, column 3 holds {shown:?}"),
        );
    }
}

#[test]
fn notes_and_numbers_apart_from_the_grid() {
    assert_sheet(&format!("12\n\n{}", grid(PUZZLE)), &[PUZZLE]);
    assert_sheet(&beside(&grid(PUZZLE), ",,", &"45\n".repeat(9)), &[PUZZLE]);
    assert_sheet(
        &grid(PUZZLE).replacen('\n', ",,Time: 12 min\n", 1),
        &[PUZZLE],
    );
}

#[test]
fn a_puzzle_in_each_row() {
    let rows = [PUZZLE, TURNED].map(|puzzle| grid(puzzle).trim().replace('\n', ",") + "\n");
    assert_eq!(
        read(open_document(&rows.concat().repeat(5))),
        [PUZZLE, TURNED].repeat(5)
    );
}

#[test]
fn a_column_of_puzzles() {
    assert_sheet(
        &format!("id,puzzle\n1,{PUZZLE}\n2,{TURNED}"),
        &[PUZZLE, TURNED],
    );
}

#[test]
fn a_hidden_sheet_comes_last() {
    let book = excel(&[("Hidden", &grid(TURNED)), ("Monday", &grid(PUZZLE))]);
    assert_eq!(read(book), [PUZZLE, TURNED]);
}

#[test]
fn styles_and_escapes_change_no_digit() {
    let styled = PUZZLE.replacen('7', "<text:span>7</text:span>", 1);
    assert_eq!(read(open_document(&styled)), [PUZZLE]);
    assert_eq!(
        read(excel(&[("A", &grid(PUZZLE).replace('4', "4_x000D_"))])),
        [PUZZLE]
    );
    assert_refused(
        open_document(&grid(PUZZLE).replacen('9', "=4+5", 1)),
        "#UNCALCULATED!",
    );
}
