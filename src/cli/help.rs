//! The words of `--help`, which are put on the commands only when somebody is to read them.

use clap::builder::StyledStr;
use clap::{Arg, Command, CommandFactory};

use super::arguments::ProgramArguments;
use crate::formats::Format;
use crate::words::{Language, Message, msg};

/// Each example's command line, and what it does.
pub fn examples() -> [(String, Message); 4] {
    [
        ("explain puzzle.txt", msg!(usage_example_explain)),
        ("why puzzle.txt --cell r4c7", msg!(usage_example_why)),
        (
            "generate --grade hard --count 6",
            msg!(usage_example_generate),
        ),
        (
            "sheet six.txt -o six.pdf --answers",
            msg!(usage_example_sheet),
        ),
    ]
    .map(|(arguments, effect)| (format!("sudoku-teacher {arguments}"), effect))
}

/// The program's commands and arguments, each with its help.
pub fn described(language: Language) -> Command {
    let text = |message| language.text(&message);
    let mut program = ProgramArguments::command();
    // This adds clap's own arguments and commands, which need words too.
    program.build();
    let example = |(line, effect)| format!("  {line:51}{}\n", text(effect));
    let closing = format!(
        "{}\n{}\n{}\n\n{}",
        heading(&program, msg!(usage_examples), language).ansi(),
        examples().map(example).concat(),
        text(msg!(usage_input)),
        text(msg!(usage_status))
    );
    let program = describe(program, language);
    let about = program.get_about().cloned().unwrap_or_default();
    let window = text(msg!(usage_opens_window));
    program
        .before_help(format!("{about}\n{window}"))
        .after_help(closing)
}

fn describe(command: Command, language: Language) -> Command {
    let id = format!("command-{}", command.get_name());
    let Some(about) = Message::listed(&id).map(|it| language.text(&it)) else {
        return command;
    };
    let usage = heading(&command, msg!(usage_heading), language);
    let layout = format!(
        "{{before-help}}{} {{usage}}\n\n{{all-args}}{{after-help}}",
        usage.ansi()
    );
    command
        .about(&about)
        .before_help(about)
        .help_template(layout)
        .subcommand_help_heading(language.text(&msg!(usage_commands)))
        .mut_args(|argument| describe_argument(argument, &id, language))
        .mut_subcommands(|command| describe(command, language))
}

fn describe_argument(argument: Arg, command_id: &str, language: Language) -> Arg {
    let listed = |command_id| Message::listed(&format!("{command_id}.{}", argument.get_id()));
    let meaning = listed(command_id).or_else(|| listed("command-any"));
    let mut lines = Vec::from_iter(meaning.map(|it| language.text(&it)));
    if argument.get_id() == "to" {
        let format = |&it: &Format| format!("  {}: {}", it.id(), language.text(&it.into()));
        lines.extend(Format::ALL.iter().map(format));
    } else if argument.get_action().takes_values() && !argument.is_hide_possible_values_set() {
        let values = argument.get_possible_values();
        let value_names = values.iter().map(|it| Message::verbatim(it.get_name()));
        let choices = (!values.is_empty()).then(|| msg!(usage_choices, value_names));
        let default = argument.get_default_values().first();
        let default = default.map(|it| msg!(usage_default, value_text = &*it.to_string_lossy()));
        let details = Some(Message::of((choices, default))).filter(|it| !it.is_empty());
        lines.extend(details.map(|it| language.text(&it)));
    }
    let heading = match argument.is_positional() {
        true => msg!(usage_arguments),
        false => msg!(usage_options),
    };
    let takes_values = argument.get_action().takes_values();
    argument
        .help(lines.join("\n"))
        .long_help(None)
        .help_heading(language.text(&heading))
        .hide_possible_values(takes_values)
        .hide_default_value(takes_values)
}

fn heading(command: &Command, words: Message, language: Language) -> StyledStr {
    let style = command.get_styles().get_header();
    format!("{style}{}:{style:#}", language.text(&words)).into()
}
