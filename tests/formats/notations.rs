//! Puzzles as forums, typesetting, programs and home-made XML write them.

use sudoku_teacher::{Cell, Format, Game, Record};

use crate::support::{
    PUZZLE, SOLUTION, TURNED, assert_refused, beside, cells, fixture, lines, read, table, titles,
};

#[track_caller]
fn assert_puzzle(text: &str) {
    assert_eq!(read(text), [PUZZLE], "\n{text}");
}

/// The puzzle's rows, with each given and each list of candidates spelled by `cell`.
fn marked(cell: impl Fn(&[String], bool) -> String) -> Vec<Vec<String>> {
    let record: Record = PUZZLE.parse().unwrap();
    let spell = |at: Cell| {
        let digits = record.digit(at).into_iter().chain(record.candidates(at));
        cell(
            &Vec::from_iter(digits.map(|digit| digit.get().to_string())),
            record.is_given(at),
        )
    };
    let all = Vec::from_iter(Cell::all().map(spell));
    all.chunks(9).map(<[_]>::to_vec).collect()
}

fn joined(rows: &[Vec<String>], row: impl Fn(&[String]) -> String) -> String {
    rows.iter().map(|cells| row(cells) + "\n").collect()
}

fn boxed(row: &[String], within: &str, between: &str) -> String {
    Vec::from_iter(row.chunks(3).map(|three| three.join(within))).join(between)
}

fn framed() -> String {
    Format::Grid.write(&PUZZLE.parse().unwrap()).text
}

#[test]
fn candidates_in_brackets() {
    let plain = read(joined(&marked(|digits, _| digits.concat()), |row| {
        row.join(" ")
    }));
    for [open, close] in [["{", "}"], ["[", "]"], ["(", ")"]] {
        for comma in ["", ",", " "] {
            let wrapped = |digits: &[String]| format!("{open}{}{close}", digits.join(comma));
            let all = marked(|digits, _| wrapped(digits));
            let open_cells = marked(|digits, is_given| {
                if is_given {
                    digits.concat()
                } else {
                    wrapped(digits)
                }
            });
            for (within, between) in [(" ", " "), ("", ","), ("  ", " | "), (", ", ", ")] {
                let text = joined(&all, |row| boxed(row, within, between));
                assert_eq!(read(&text), plain, "\n{text}");
                assert_puzzle(&joined(&open_cells, |row| boxed(row, within, between)));
            }
        }
    }
    let starred = marked(|digits, _| format!("*({})*", digits.concat()));
    assert_eq!(read(joined(&starred, |row| row.join("  "))), plain);
    let sets = marked(|digits, _| format!("{{{}}}", digits.join(",")));
    let nested = joined(&sets, |row| format!("{{{}}},", row.join(",")));
    assert_eq!(read(format!("{{{nested}}}")), plain);
    assert_eq!(read(format!("marks = {{\n{nested}}};")), plain);
}

#[test]
fn marks_without_the_digits_are_refused() {
    let lists = marked(|digits, is_given| {
        format!(
            "[{}]",
            if is_given {
                String::new()
            } else {
                digits.join(",")
            }
        )
    });
    let rows = joined(&lists, |row| format!("[{}],", row.join(",")));
    assert_refused(
        format!("[{rows}]"),
        "pencil marks, but not the puzzle's digits",
    );
}

#[test]
fn steps_below_or_beside_a_grid() {
    for step in [
        "(4)r2c3 = r2c7 - (4=169)r358c7 - (9=25)r8c14 => -6r2c3, stte",
        "(5)r1c3 = r3c1 - r3c5 = r4c5\n(7)r1c1 = r1c7 - r2c8 = r2c1",
        "[R1C1]-5-[R2C2]=5=[R2C9]",
        "(456)b2=(4)g2-(4=179)g7 => -9 b7",
        "r1c1=8, r1c3=2",
        "SE (7.2/1.2/1.2)",
    ] {
        for gap in ["", "\n"] {
            assert_puzzle(&format!("{}{gap}{step}", framed()));
            assert_puzzle(&format!("{step}\n{gap}{}", table(PUZZLE, ".", "")));
        }
    }
    assert_puzzle(&framed().replacen("|\n", "|  r1c1=8\n", 1));
    assert_puzzle(&table(PUZZLE, ".", " ").replacen('\n', "   r1c1=8\n", 1));
}

#[test]
fn a_grid_and_its_line_are_one_puzzle() {
    let other = table(TURNED, ".", "");
    for gap in ["", "\n", "As a line:\n"] {
        assert_puzzle(&format!("{}{gap}{PUZZLE}", framed()));
        assert_puzzle(&format!("{}{gap}{SOLUTION}", framed()));
        let both = format!("{}{gap}{PUZZLE}\n\n{other}{gap}{TURNED}", framed());
        assert_eq!(read(both), [PUZZLE, TURNED]);
    }
    assert_eq!(
        read(format!("{PUZZLE}\n{}\n{TURNED}\n{other}", framed())),
        [PUZZLE, TURNED]
    );
    assert_eq!(read(format!("{}{TURNED}", framed())), [PUZZLE, TURNED]);
    let begun = table(&PUZZLE.replacen('.', "8", 1), ".", "");
    assert_eq!(
        read(format!("{begun}{PUZZLE}")),
        [PUZZLE.replacen('.', "+8", 1)]
    );
}

#[test]
fn a_grid_that_has_lost_its_line_breaks() {
    assert_puzzle(&framed().replace('\n', " "));
    assert_puzzle(&framed().replace('\n', ""));
    assert_puzzle(&format!(
        "Code: Select all {}",
        framed().replace('.', "-").replace('\n', " ")
    ));
    let forum = String::from_utf8(fixture("text/forum.txt")).unwrap();
    let grid = Vec::from_iter(forum.lines().skip(2).take(13)).join(" ");
    assert_eq!(read(grid), read(forum));
}

#[test]
fn grids_side_by_side() {
    let layouts: [fn(&str) -> String; 4] = [
        |puzzle| table(puzzle, ".", ""),
        |puzzle| table(puzzle, "0", " "),
        |puzzle| lines(puzzle, "-", |_, row| boxed(row, "", " ")),
        |puzzle| Format::Grid.write(&puzzle.parse().unwrap()).text,
    ];
    for layout in layouts {
        for gap in ["   ", "\t", "  =>  "] {
            let pair = |left, right| beside(&layout(left), gap, &layout(right));
            assert_puzzle(&format!("Puzzle      Solution\n{}", pair(PUZZLE, SOLUTION)));
            assert_puzzle(&pair(SOLUTION, PUZZLE));
            let three = beside(&pair(PUZZLE, TURNED), gap, &layout(PUZZLE));
            assert_eq!(read(&three), [PUZZLE, TURNED, PUZZLE], "\n{three}");
        }
    }
}

#[test]
fn grids_side_by_side_with_coordinates() {
    let labelled = |puzzle| {
        "  1 2 3 4 5 6 7 8 9\n".to_owned()
            + &lines(puzzle, ".", |number, row| {
                format!("{number} {}", row.join(" "))
            })
    };
    assert_puzzle(&beside(&labelled(PUZZLE), "    ", &labelled(SOLUTION)));
}

#[test]
fn another_size_in_a_collection_is_one_record() {
    let sixteen = "1--A-G7---C--3-B\n-CD------F--2--9\n".repeat(8);
    for (other, size) in [
        (&*sixteen, "16x16"),
        ("1.3.5.\n.5.1.3\n2...6.\n.6.2.1\n3.2..5\n6.5.1.\n", "6x6"),
    ] {
        let grid = table(PUZZLE, "-", "");
        let readings = read(format!("# 1\n{grid}# 2\n{other}# 3\n{grid}"));
        assert!(
            matches!(&readings[..], [a, other, b] if a == PUZZLE && other.contains(size) && b == PUZZLE),
            "{readings:?}"
        );
    }
}

#[test]
fn latex() {
    for blank in ["", " "] {
        let rows = lines(PUZZLE, blank, |_, row| format!("|{}|.", row.join("|")));
        let text = format!("\\begin{{sudoku}}\n{rows}\\end{{sudoku}}");
        assert_puzzle(&text);
        assert_eq!(titles(text), [""]);
    }
    for end in [" \\\\ \\hline", "\\\\\n\\hline", " \\\\"] {
        let rows = lines(PUZZLE, "", |_, row| {
            row.join(" & ").replace('9', "\\textbf{9}") + end
        });
        assert_puzzle(&format!(
            "\\begin{{tabular}}{{|ccc|ccc|ccc|}}\n\\hline\n{rows}\\end{{tabular}}"
        ));
    }
    assert_puzzle(&lines(PUZZLE, " ", |_, row| {
        format!("\\setrow {{{}}}", row.join("}{"))
    }));
}

#[test]
fn rows_in_programs() {
    for [before, after] in [
        ["  ", " ++"],
        ["+ ", ""],
        ["", " & _"],
        ["s .= ", ";"],
        ["rows.add(", ");"],
    ] {
        let rows = lines(PUZZLE, "_", |_, row| {
            format!("{before}\"{}\"{after}", boxed(row, "", " "))
        });
        assert_puzzle(&format!("monday =\n{rows}"));
    }
    for (blank, [open, close]) in [("Nothing", ["Just ", ""]), ("None", ["Some(", ")"])] {
        let cell = |cell: &String| {
            if cell == blank {
                cell.clone()
            } else {
                format!("{open}{cell}{close}")
            }
        };
        let rows = lines(PUZZLE, blank, |_, row| {
            format!("  [{}],", Vec::from_iter(row.iter().map(cell)).join(", "))
        });
        assert_puzzle(&format!("board = [\n{rows}]"));
    }
    let minizinc = table(PUZZLE, "_", ", ").trim().replace('\n', " |\n");
    assert_puzzle(&format!("start = [|\n{minizinc} |];"));
    assert_puzzle(&format!("start = [| {minizinc}\n|];"));
    let ampl = lines(PUZZLE, ".", |number, row| {
        format!("{number}  {}", row.join(" "))
    });
    assert_puzzle(&format!("param given:\n   1 2 3 4 5 6 7 8 9 :=\n{ampl};"));
}

#[test]
fn a_list_of_givens() {
    let list = |line: fn(usize, usize, char) -> String| -> String {
        let givens = PUZZLE.char_indices().filter(|&(_, cell)| cell != '.');
        givens
            .map(|(at, digit)| line(at / 9, at % 9, digit) + "\n")
            .collect()
    };
    assert_puzzle(
        &(list(|row, column, digit| format!("{} {} {digit}", row + 1, column + 1)) + "-1"),
    );
    assert_puzzle(&list(|row, column, digit| {
        format!("({row}, {column}, {digit}),")
    }));
    assert_puzzle(&format!(
        "col,row,value\n{}",
        list(|row, column, digit| format!("{column},{row},{digit}"))
    ));
}

#[test]
fn xml_with_only_a_solution_gives_that() {
    assert_eq!(
        read(format!("<sudoku><solution>{SOLUTION}</solution></sudoku>")),
        [SOLUTION]
    );
}

#[test]
fn plain_xml() {
    let rows = |puzzle| lines(puzzle, "0", |_, row| format!("<row>{}</row>", row.concat()));
    let each = |cell: fn(usize, usize, &str) -> String, [open, close]: [&str; 2]| {
        lines(PUZZLE, "", |number, row| {
            let cells = (1..)
                .zip(row)
                .map(|(column, digit)| cell(number, column, digit));
            format!("{open}{}{close}", cells.collect::<String>())
        })
    };
    let [in_rows, flat] = [["<row>", "</row>"], ["", ""]];
    for content in [
        rows(PUZZLE),
        format!("<name>Monday</name>{}", rows(PUZZLE)),
        format!(
            "<solution>{}</solution><start>{}</start>",
            rows(SOLUTION),
            rows(PUZZLE)
        ),
        lines(PUZZLE, "", |number, row| {
            format!("<Row n='{number}'>{}</Row>", row.join(","))
        }),
        each(|_, _, digit| format!("<cell>{digit}</cell>"), in_rows),
        each(|_, _, digit| format!("<cell value='{digit}'/>"), flat),
        each(
            |row, column, digit| format!("<cell row='{row}' col='{column}'>{digit}</cell>"),
            flat,
        ),
        each(
            |_, column, digit| {
                if digit.is_empty() {
                    String::new()
                } else {
                    format!("<cell col='{column}'>{digit}</cell>")
                }
            },
            in_rows,
        ),
        (1..10)
            .zip(cells(PUZZLE, "0"))
            .collect::<Vec<_>>()
            .iter()
            .rev()
            .map(|(n, row)| format!("<row{n} n='{n}'>{}</row{n}>", row.concat()))
            .collect(),
        (0..81)
            .rev()
            .map(|at| {
                format!(
                    "<cell x='{}' y='{}'>{}</cell>",
                    at % 9,
                    at / 9,
                    &PUZZLE[at..=at]
                )
            })
            .collect(),
        PUZZLE
            .match_indices(char::is_numeric)
            .map(|(at, digit)| format!("<cell index='{at}'>{digit}</cell>"))
            .collect(),
        format!("<board>\n{}</board>", table(PUZZLE, ".", " ")),
        format!("<level start='{PUZZLE}' solution='{SOLUTION}'/>"),
    ] {
        assert_puzzle(&format!("<sudoku>{content}</sudoku>"));
    }
    let two = format!(
        "<all><sudoku>{}</sudoku><sudoku>{}</sudoku></all>",
        rows(PUZZLE),
        rows(TURNED)
    );
    assert_eq!(read(two), [PUZZLE, TURNED]);
    assert_refused(
        format!("<sudoku>{}</sudoku>", rows(&PUZZLE[..72])),
        "8 rows",
    );
    assert_refused(
        format!("<sudoku>{}</sudoku>", rows(PUZZLE).replace("row>", "box>")),
        "No sudoku",
    );
}

#[test]
fn open_sudoku_2() {
    let cell = |digit: &String| format!("{digit}|0|0|{}|", u8::from(digit == "0"));
    let data: String = cells(PUZZLE, "0").concat().iter().map(cell).collect();
    let game = format!("<game cells_data='version: 4&#10;{data}'/>");
    let export = format!("<opensudoku2><folder folder_name='Easy'>{game}</folder></opensudoku2>");
    assert_puzzle(&export);
    assert_eq!(titles(export), ["Easy"]);
}

#[test]
fn a_saved_game_gives_up_its_notes_or_says_that_they_are_left_out() {
    let mut records = sudoku_teacher::read(std::io::Cursor::new(fixture("json/gnome.save")));
    let saved = Game::from(records.next().unwrap().unwrap())
        .to_saved()
        .unwrap();
    let record = Record::from(&Game::from_saved(saved.as_bytes()).unwrap());
    let json: Record = Format::Json.write(&record).text.parse().unwrap();
    assert_eq!(json.notes(Cell::new(2, 1).unwrap()).len(), 3);
    let left_out = Format::Library.write(&record).left_out;
    assert!(left_out.to_string().contains("pencil marks"), "{left_out}");
}
