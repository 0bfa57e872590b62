//! Each kind of variant, from `generate` through the other commands.

use serde_json::json;

use crate::support::{PUZZLE, json, list, run, run_on, text};

#[test]
fn each_kind_is_made_by_grade_and_explained_to_its_solution() {
    for (size, rules, grade) in [
        ("4", "killer", "easy"),
        ("5", "diagonal", "easy"),
        ("6", "jigsaw,killer", "medium"),
        ("7", "jigsaw", "medium"),
        ("8", "diagonal", "hard"),
        ("9", "windoku", "hard"),
        ("9", "killer", "hard"),
    ] {
        let puzzle = text(&[
            "generate", "--seed", "1", "--size", size, "--rules", rules, "--grade", grade,
        ]);
        let answer = |command| {
            run_on(&[command, "--json", "-"], &puzzle)
                .objects()
                .remove(0)
        };
        let (explained, side) = (answer("explain"), size.parse::<usize>().unwrap());
        assert_eq!(
            [
                &explained["solutions"],
                &explained["grade"],
                &explained["rules"]["size"]
            ],
            [&json!(1), &json!(grade), &json!(side)]
        );
        let mut cells = explained["puzzle"].as_str().unwrap().as_bytes().to_vec();
        for placed in list(&explained["steps"])
            .iter()
            .flat_map(|step| list(&step["placements"]))
        {
            let [row, column] = [1, 3]
                .map(|at| usize::from(placed["cell"].as_str().unwrap().as_bytes()[at] - b'1'));
            cells[row * side + column] = placed["digit"].to_string().as_bytes()[0];
        }
        assert_eq!(
            answer("solve")["solution"],
            json!(String::from_utf8(cells).unwrap())
        );
        assert_eq!(
            list(&list(&answer("next")["steps"]).last().unwrap()["placements"]).len(),
            1
        );
    }
}

#[test]
fn a_kind_that_cannot_be_made_is_refused_with_the_reason() {
    run(&["generate", "--size", "6", "--rules", "windoku"])
        .assert_fails(1, "A windoku needs a 9x9 grid");
    run(&["generate", "--size", "4", "--grade", "expert"])
        .assert_fails(1, "Small grids are seldom hard");
    run(&["generate", "--size", "10"]).assert_fails(2, "4x4 to 9x9");
}

#[test]
fn a_sheet_prints_the_sums() {
    let (folder, killer) = (
        tempfile::tempdir().unwrap(),
        include_str!("../formats/fixtures/variants/killer.json"),
    );
    let file = folder.path().join("killer.svg");
    let sheet = |puzzle: &str| {
        run_on(&["sheet", "-", "--output", file.to_str().unwrap()], puzzle);
        std::fs::read_to_string(&file).unwrap()
    };
    assert_ne!(sheet(killer), sheet(&killer.replace("\"sum\":22,", "")));
}

#[test]
fn givens_that_need_their_diagonals_are_offered_them_in_a_form_that_can_be_read() {
    let made = json(&["generate", "--seed", "1", "--rules", "diagonal"]);
    let givens = made["puzzle"].as_str().unwrap();
    let cell = givens.find('.').unwrap();
    let titled = format!("{givens} Sunday");
    for command in ["explain", "solve", "rate", "next"] {
        let words = text(&[command, &titled]);
        assert!(words.contains("two long diagonals"), "{words}");
        let answer = json(&[command, &titled]);
        assert_eq!(
            (&answer["solutions"], list(&answer["offers"]).len()),
            (&json!(2), 1)
        );
        let variant = &answer["offers"][0]["variant"];
        let line = words.lines().find(|it| it.starts_with('{')).unwrap();
        assert_eq!(line.parse::<serde_json::Value>().unwrap(), *variant);
        let again = json(&["solve", line]);
        assert_eq!(
            [&again["solutions"], &again["rules"], &again["title"]],
            [&json!(1), &made["rules"], &json!("Sunday")]
        );
        assert!(again.get("offers").is_none());
    }
    let begun = format!(":0000:x:{}+1{}:::", &givens[..cell], &givens[cell + 1..]);
    let variant = json(&["solve", &begun])["offers"][0]["variant"].to_string();
    assert_eq!(json(&["solve", &variant])["position"], begun);

    let lines = run_on(&["rate", "-"], &format!("{givens}\n{PUZZLE}\n")).out;
    let offered = Vec::from_iter(lines.lines().map(|it| it.contains("diagonals")));
    assert_eq!(offered, [true, false]);
}
