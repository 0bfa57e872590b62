//! Wrong usage, help, and starting with no display.

use crate::support::{PUZZLE, run, text};

#[test]
fn wrong_usage_gives_status_2_and_the_cause() {
    let cases: [(&[&str], &str); 11] = [
        (&["explain"], "<INPUT>"),
        (
            &["explian", PUZZLE],
            "\"explian\" is neither a command nor a file",
        ),
        (&[PUZZLE, "techniques"], "must come before INPUT"),
        (&["--json", PUZZLE], "--json needs a command"),
        (&["solve", PUZZLE, "--jobs", "0"], "--jobs"),
        (
            &["steps", PUZZLE, "--technique", "xwing"],
            "Did you mean x-wing?",
        ),
        (&["why", PUZZLE, "--cell", "r0c1"], "r1c1 to r9c9"),
        (&["why", PUZZLE, "--cell", "r1c1", "--not", "0"], "--not"),
        (&["generate", "--grade", "nasty"], "fiendish"),
        (&["convert", PUZZLE, "--to", "doc"], "library"),
        (
            &["sheet", PUZZLE, "--output", "a.doc"],
            ".pdf, .svg or .png",
        ),
    ];
    for (arguments, cause) in cases {
        let outcome = run(arguments);
        outcome.assert_fails(2, cause);
        assert_eq!(outcome.out, "");
    }
}

#[test]
fn help_the_manual_and_completions_name_every_command() {
    let commands = [
        "explain",
        "steps",
        "solve",
        "rate",
        "techniques",
        "why",
        "generate",
        "convert",
        "sheet",
    ];
    for arguments in [
        &["--help"][..],
        &["help"],
        &["manual"],
        &["completions", "bash"],
    ] {
        let output = text(arguments);
        assert!(
            commands.iter().all(|command| output.contains(command)),
            "{output}"
        );
    }
    assert_eq!(
        text(&["--version"]).trim_end(),
        concat!("sudoku-teacher ", env!("CARGO_PKG_VERSION"))
    );
}

/// Elsewhere there is always a display, and the window would open.
#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_program_names_explain() {
    run(&[]).assert_fails(1, "sudoku-teacher explain");
    run(&[PUZZLE]).assert_fails(1, "sudoku-teacher explain");
}

#[test]
fn no_word_escapes_the_catalogue() {
    let broken = crate::support::starting_with("9");
    for arguments in [
        &["--help"][..],
        &["sheet", "--help"],
        &["manual"],
        &["explain"],
        &["why", PUZZLE, "--cell", "r0c1"],
        &["explain", &broken],
        &["explain", &broken, "--json"],
        &["rate", PUZZLE],
        &["solve", "missing.txt"],
    ] {
        let outcome = run(&[&["--language", "pseudo"], arguments].concat());
        let printed = outcome.out + &outcome.errors;
        assert!(printed.contains('‹'), "{printed}");
        for word in [
            " the ", " is ", " of ", " a ", "Usage", "Options", "default",
        ] {
            assert!(!printed.contains(word), "{word:?} in {printed}");
        }
    }
}
