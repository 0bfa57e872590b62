//! The manual page, made from the same definitions as `--help`.

use clap::Arg;
use roff::{Inline, Roff, bold, line_break, roman};

use super::help;
use crate::words::{Language, msg};

/// One page for all commands, each in a section with its options.
pub fn page(language: Language) -> String {
    let text = |message| language.text(&message);
    let section = |page: &mut Roff, heading| {
        page.control("SH", [&*text(heading).to_uppercase()]);
    };
    let mut program = help::described(language);
    let (name, page) = (program.get_name().to_owned(), &mut Roff::new());
    let about = program.get_about().cloned().unwrap_or_default();
    page.control("TH", [&name, "1", " ", program.render_version().trim_end()]);

    section(page, msg!(manual_name));
    page.text([roman(format!("{name} - {about}"))]);
    section(page, msg!(manual_synopsis));
    page.text([bold(&name), roman(" [INPUT]"), line_break()])
        .text([bold(&name), roman(" COMMAND [OPTIONS]")]);
    section(page, msg!(manual_description));
    page.text([roman(text(
        msg!(usage_opens_window).then(msg!(usage_input)),
    ))]);
    section(page, msg!(usage_options));
    add_options(page, program.get_arguments());

    section(page, msg!(usage_commands));
    let commands = program.get_subcommands_mut();
    for command in commands.filter(|it| !it.is_hide_set() && it.get_name() != "help") {
        let usage = command.render_usage().to_string();
        let about = command.get_about().cloned().unwrap_or_default();
        page.control("SS", [usage.trim_start_matches("Usage: ")])
            .text([roman(about.to_string())]);
        let is_own = |it: &&Arg| !it.is_global_set() && it.get_id() != "help";
        add_options(page, command.get_arguments().filter(is_own));
    }

    section(page, msg!(usage_examples));
    for (line, effect) in help::examples() {
        add_entry(page, line, &text(effect));
    }
    section(page, msg!(manual_environment));
    add_entry(page, "SUDOKU_TEACHER_DATA", &text(msg!(manual_data_folder)));
    add_entry(page, "SUDOKU_TEACHER_WAYLAND", &text(msg!(manual_wayland)));
    section(page, msg!(manual_status));
    page.text([roman(text(msg!(usage_status)))]).render()
}

fn add_options<'a>(page: &mut Roff, arguments: impl Iterator<Item = &'a Arg>) {
    for option in arguments.filter(|it| !it.is_positional() && !it.is_hide_set()) {
        let short = option.get_short().map(|letter| format!("-{letter}, "));
        let help = option.get_help().cloned().unwrap_or_default();
        add_entry(
            page,
            format!("{}{option}", short.unwrap_or_default()),
            &help.to_string(),
        );
    }
}

fn add_entry(page: &mut Roff, term: impl Into<String>, meaning: &str) {
    let lines = meaning
        .lines()
        .flat_map(|it| [line_break(), roman(it.trim())]);
    page.control("TP", [])
        .text([bold(term)])
        .text(Vec::<Inline>::from_iter(lines.skip(1)));
}
