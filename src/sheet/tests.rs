use super::booklet::{BODY, Booklet};
use super::page::PageItem;
use super::type_setting::{Line, shortened, width_of, wrapped};
use super::*;
use crate::game::samples::{EASY, HARD, game};

fn entries(puzzles: &[&str]) -> Vec<SheetPuzzle> {
    let entry = |puzzle: &&str| SheetPuzzle {
        position: game(puzzle).position().clone(),
        title: None,
    };
    puzzles.iter().map(entry).collect()
}

fn files(entries: &[SheetPuzzle], options: &SheetOptions, kind: FileKind) -> Vec<Vec<u8>> {
    render(entries, options, kind, &Cancel::default(), |_| ()).unwrap()
}

/// The lines of text on each page, read back from SVG.
fn pages(entries: &[SheetPuzzle], options: &SheetOptions) -> Vec<Vec<String>> {
    let lines = |svg: Vec<u8>| {
        let svg = String::from_utf8(svg).unwrap();
        let lines = svg.lines().filter_map(|it| it.strip_suffix("</text>"));
        Vec::from_iter(lines.map(|it| it.rsplit('>').next().unwrap().to_owned()))
    };
    let files = files(entries, options, FileKind::Svg);
    files.into_iter().map(lines).collect()
}

fn says(page: &[String], text: &str) -> bool {
    page.iter().any(|line| line.contains(text))
}

#[test]
fn each_layout_fills_its_pages_and_answers_come_last() {
    let entries = entries(&[EASY; 7]);
    for (per_page, puzzle_pages) in PerPage::ALL.into_iter().zip([7, 4, 2, 2]) {
        let options = SheetOptions {
            per_page,
            answers: true,
            ..SheetOptions::default()
        };
        let pages = pages(&entries, &options);
        assert_eq!(pages.len(), puzzle_pages + 2);
        assert!(says(&pages[0], "Easy, rated 1.") && !says(&pages[puzzle_pages - 1], "Answers"));
        assert!(says(&pages[puzzle_pages], "Answers"));
        assert!(says(&pages[puzzle_pages - 1], "Name __") && !says(&pages[puzzle_pages], "Name"));
    }
}

#[test]
fn a_puzzle_page_shows_the_givens_and_its_answer_page_the_solution() {
    let options = SheetOptions {
        answers: true,
        ..SheetOptions::default()
    };
    let digits =
        |page: &Vec<String>| String::from_iter(page.iter().filter(|line| line.len() == 1).cloned());
    let mut solved = game(HARD);
    solved.solve_all().unwrap();
    assert_eq!(
        Vec::from_iter(pages(&entries(&[HARD]), &options).iter().map(digits)),
        [HARD.replace('.', ""), solved.to_string()]
    );
}

#[test]
fn the_name_line_the_footer_and_the_ratings_can_be_left_off() {
    let texts = |leaves_off| {
        let options = SheetOptions {
            worked: true,
            answers: true,
            omits_name_line: leaves_off,
            omits_footer: leaves_off,
            omits_ratings: leaves_off,
            ..SheetOptions::default()
        };
        pages(&entries(&[HARD]), &options).concat()
    };
    let (with, without) = (texts(false), texts(true));
    for words in ["Name __", "Page 1", "rated", "Difficulty"] {
        assert!(says(&with, words) && !says(&without, words), "{words}");
    }
}

#[test]
fn long_titles_are_printed_whole() {
    let title = "Year 4, Oak Class: puzzles for the second week of the spring term, to be handed in on Friday";
    let entry = SheetPuzzle {
        title: Some(Message::verbatim(title.to_lowercase())),
        ..entries(&[HARD]).remove(0)
    };
    for per_page in [PerPage::One, PerPage::Four] {
        let options = SheetOptions {
            per_page,
            title: title.to_owned(),
            ..SheetOptions::default()
        };
        let page = pages(std::slice::from_ref(&entry), &options)
            .concat()
            .join(" ");
        assert!(
            page.contains(title) && page.contains(&title.to_lowercase()[1..]),
            "{page}"
        );
    }
}

#[test]
fn everything_stays_on_the_paper() {
    let entry = SheetPuzzle {
        title: Some(Message::verbatim("A very long title ".repeat(30))),
        ..entries(&[HARD]).remove(0)
    };
    let item = Labelled::new(&entry, 1, &SheetOptions::default(), &Cancel::default()).unwrap();
    for paper in [Paper::A4, Paper::Letter] {
        for layout in PerPage::ALL {
            let options = SheetOptions {
                paper,
                title: entry.title.as_ref().unwrap().to_string(),
                ..SheetOptions::default()
            };
            let mut book = Booklet::new(&options, FileKind::Svg, &Cancel::default());
            for index in 0..layout.count() {
                boards::puzzle(&mut book, layout, index, &item, true);
            }
            let limit = paper.size() - point(28.0, 28.0);
            for item in &book.page().items[1..] {
                let (right, bottom) = match item {
                    PageItem::Outline { path, .. } => {
                        let bounds = path.control_box();
                        (bounds.x1 as f32, bounds.y1 as f32)
                    }
                    PageItem::Text { start, line } => (start.x + line.width, start.y),
                };
                assert!(right < limit.x && bottom < limit.y, "{paper:?} {layout:?}");
            }
        }
    }
}

#[test]
fn a_worked_sheet_explains_the_hardest_step_and_accounts_for_the_rest() {
    let options = SheetOptions {
        worked: true,
        ..SheetOptions::default()
    };
    let text = pages(&entries(&[HARD]), &options)[1..].concat();
    let game = game(HARD);
    let steps = crate::teach::essential_path(&game.solver(), game.grid()).steps;
    let hardest = steps.iter().max_by_key(|step| step.difficulty).unwrap();
    assert!(says(&text, &format!(". {}", hardest.technique.name())));
    assert!(text.join(" ").contains("That solves the puzzle."));
    for placed in steps.iter().filter_map(|step| step.placement()) {
        assert!(says(&text, placed.cell.name()), "{placed:?}");
    }
}

#[test]
fn every_worked_page_names_its_puzzle() {
    let options = SheetOptions {
        worked: true,
        per_page: PerPage::Four,
        paper: Paper::Letter,
        ..SheetOptions::default()
    };
    let pages = pages(&entries(&[HARD, EASY, HARD]), &options);
    assert!(pages[1..].iter().all(|page| says(page, "Puzzle ")));
    assert!(pages.iter().any(|page| says(page, "Continued")));
}

#[test]
fn an_improper_puzzle_is_printed_as_what_it_is() {
    let options = SheetOptions {
        answers: true,
        worked: true,
        ..SheetOptions::default()
    };
    let (clashing, empty) = (EASY.replacen('.', "8", 1), ".".repeat(81));
    let text = pages(&entries(&[&clashing, &empty]), &options).concat();
    for words in [
        "No solution",
        "Several solutions",
        "One of several",
        "has no solution",
    ] {
        assert!(says(&text, words), "{words}");
    }
}

#[test]
fn a_title_that_only_repeats_the_grade_is_left_out() {
    for (title, printed) in [
        ("(easy)", "Puzzle 1"),
        ("Easy Monday", "1. Easy Monday"),
        ("12", "1. 12"),
    ] {
        let mut entries = entries(&[EASY]);
        entries[0].title = Some(Message::verbatim(title));
        assert!(says(&pages(&entries, &SheetOptions::default())[0], printed));
    }
}

#[test]
fn a_title_stays_text() {
    for title in ["</title><script>\"&\u{0}\u{ffff}", "数独 <script>"] {
        let options = SheetOptions {
            title: title.to_owned(),
            ..SheetOptions::default()
        };
        let svg = files(&entries(&[EASY]), &options, FileKind::Svg).concat();
        let svg = String::from_utf8(svg).unwrap();
        assert!(!svg.contains("<script") && !svg.contains(['\0', '\u{ffff}']));
        assert_eq!(svg.matches("&lt;script&gt;").count(), 2);
    }
}

#[test]
fn a_pdf_is_one_file_with_its_typeface_and_the_right_paper() {
    let options = SheetOptions {
        paper: Paper::Letter,
        ..SheetOptions::default()
    };
    let files = files(&entries(&[EASY, HARD]), &options, FileKind::Pdf);
    let [pdf] = &files[..] else {
        panic!("{} files", files.len());
    };
    let text = String::from_utf8_lossy(pdf);
    assert!(text.starts_with("%PDF-") && text.contains("/FontFile3"));
    assert!(text.contains("/ToUnicode") && !text.contains("/XObject"));
    let pdf = hayro::hayro_syntax::Pdf::new(pdf.clone()).unwrap();
    let sizes = pdf.pages().iter().map(|page| page.render_dimensions());
    assert_eq!(Vec::from_iter(sizes), [(612.0, 792.0); 2]);
}

#[test]
fn a_picture_of_the_board_shows_its_marks() {
    let game = game(HARD);
    let mut scene = Scene::new(game.grid().clone(), game.position().givens);
    let ink = |scene: &Scene| {
        let file = std::io::Cursor::new(picture(scene, &Palette::PRINT, FileKind::Png));
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        assert!(frame.width > 1000 && frame.width == frame.height);
        pixels.iter().filter(|&&level| level < 128).count()
    };
    let bare = ink(&scene);
    scene.candidates = *game.grid().all_candidates();
    assert!(bare > 0 && ink(&scene) > bare);
}

#[test]
fn nothing_too_much_and_a_stop_are_errors() {
    let cancel = Cancel::default();
    let attempt = |count| {
        let entries = vec![entries(&[EASY]).remove(0); count];
        render(
            &entries,
            &SheetOptions::default(),
            FileKind::Png,
            &cancel,
            |_| cancel.cancel(),
        )
    };
    assert_eq!(attempt(0), Err(SheetError::Empty));
    assert_eq!(attempt(201), Err(SheetError::TooMany(FileKind::Png)));
    assert_eq!(attempt(3), Err(SheetError::Cancelled));
}

#[test]
fn no_page_is_painted_after_a_stop() {
    let cancel = Cancel::default();
    let mut book = Booklet::new(&SheetOptions::default(), FileKind::Svg, &cancel);
    book.turn(&Message::default());
    book.turn(&Message::default());
    cancel.cancel();
    book.turn(&Message::default());
    assert_eq!(book.into_files().unwrap().len(), 1);
}

#[test]
fn every_word_on_a_sheet_is_in_its_language() {
    let options = SheetOptions {
        answers: true,
        worked: true,
        language: Language::Pseudo,
        ..SheetOptions::default()
    };
    let text = pages(&entries(&[EASY]), &options).concat().join(" ");
    let is_english = |word: &&str| word.contains(['a', 'e', 'o']) && word.is_ascii();
    assert_eq!(text.split(' ').find(is_english), None);
}

#[test]
fn one_single_is_not_called_singles() {
    let game = game(EASY);
    let steps = game.solver().path(game.grid()).steps;
    assert!(
        key_steps::in_brief(&steps[..1])
            .text()
            .starts_with("Single: ")
    );
    assert!(
        key_steps::in_brief(&steps[..2])
            .text()
            .starts_with("Singles: ")
    );
}

#[test]
fn text_is_wrapped_and_shortened_to_its_width() {
    let text = "In column 1, a 9 fits only in r2c1 or r6c1.";
    let lines = wrapped(text, BODY, 80.0);
    assert_eq!(lines.join(" "), text);
    let short = shortened(text, BODY, 80.0);
    assert!(short.ends_with('…'));
    assert!(
        lines
            .iter()
            .chain([&short])
            .all(|line| width_of(line, BODY) <= 80.0)
    );
}

#[test]
fn a_language_without_spaces_is_wrapped_but_never_before_its_punctuation() {
    let text = "この行では、九の入る場所は二つだけです。".repeat(3);
    for width in [40.0, 50.0, 60.0, 70.0, 80.0] {
        let lines = wrapped(&text, BODY, width);
        assert!(lines.len() > 3 && lines.concat() == text);
        assert!(lines.iter().all(|line| width_of(line, BODY) <= width));
        assert!(!lines.iter().any(|line| line.starts_with(['、', '。'])));
    }
}

#[test]
fn right_to_left_text_is_set_from_the_right() {
    let line = Line::set("אבג", BODY);
    let glyphs = line.runs.iter().flat_map(|run| &run.glyphs);
    let letters = glyphs.map(|(_, shown)| &line.text[shown.clone()]);
    assert_eq!(String::from_iter(letters), "גבא");
}

#[test]
fn any_title_prints_whatever_fonts_there_are() {
    assert!(can_print_title("Судоку Σουντόκου") && !can_print_title("\u{10fffd}"));
    let marks = format!("a{}", "\u{301}".repeat(2000));
    for title in ["数独 سودوكو 🧩 👩‍🏫 \u{10fffd}".repeat(50), marks] {
        let options = SheetOptions {
            title,
            ..SheetOptions::default()
        };
        let pdf = files(&entries(&[EASY]), &options, FileKind::Pdf).concat();
        assert_eq!(hayro::hayro_syntax::Pdf::new(pdf).unwrap().pages().len(), 1);
        let heading = &pages(&entries(&[EASY]), &options)[0][0];
        assert!(options.title.starts_with(heading.trim_end_matches('…')) && heading.len() > 9);
    }
}

#[test]
fn later_pages_get_numbered_files() {
    assert_eq!(
        page_paths("out/week.1.png".as_ref(), 2).unwrap(),
        ["out/week.1.png", "out/week.1-2.png"].map(std::path::PathBuf::from)
    );
}

#[test]
fn a_broken_record_takes_no_room_on_a_sheet_and_is_named() {
    let selection = |count, is_broken: fn(usize) -> bool| {
        let record = |number| (!is_broken(number)).then(|| entries(&[EASY]).remove(0));
        SheetSelection::of((1..=count).map(record), FileKind::Png)
    };
    // Were the broken ones counted, these would be cut to what fits, and the rest lost.
    let too_many = selection(300, |it| it == 3 || it == 7);
    assert_eq!(too_many.puzzles.len(), 201);
    assert!(
        too_many
            .omissions()
            .unwrap()
            .text()
            .starts_with("Puzzles 3 and 7 ")
    );
    let many = selection(100, |it| it > 1).omissions().unwrap().to_string();
    assert!(many.starts_with("99 puzzles") && many.ends_with("30 and 31."));
    assert_eq!(selection(2, |_| false).omissions(), None);
}

#[test]
fn many_rules_are_printed_in_full_with_their_key_and_clear_of_the_boards() {
    use crate::board::{Grid, Position, Rules};
    let rules = crate::game::samples::clued();
    let entry = SheetPuzzle {
        position: Position::new(Grid::empty(&Rules::new(rules.clone()).unwrap())),
        title: None,
    };
    for per_page in PerPage::ALL {
        let options = SheetOptions {
            per_page,
            ..SheetOptions::default()
        };
        let pages = pages(std::slice::from_ref(&entry), &options);
        let words = pages
            .concat()
            .join(" ")
            .replace("&apos;", "'")
            .replace("&#39;", "'");
        for statement in rules.statements() {
            assert!(
                words.contains(&statement.to_string()),
                "{statement} in {words}"
            );
        }
        assert!(says(pages.last().unwrap(), "Whisper line"));
        assert_eq!(says(&pages[0], "printed after"), pages.len() == 2);
        assert!(per_page != PerPage::One || pages.len() == 1);
        assert!(per_page != PerPage::Six || pages.len() == 2);
    }
}
