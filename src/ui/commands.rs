//! The names and the keys of the intents that menus list.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};

use crate::session::intent::*;
use crate::session::{Dialog, Intent, StepList, Switch};
use crate::sheet::FileKind;

const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

/// Ctrl, or Cmd on macOS.
const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn command_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

/// What is held with a digit to colour that candidate. On a Mac, Cmd+Shift+3 to 6 take screenshots.
pub fn candidate_colour_modifiers(ctx: &Context) -> Modifiers {
    match ctx.os().is_mac() {
        true => Modifiers::MAC_CMD | Modifiers::CTRL,
        false => Modifiers::COMMAND | Modifiers::SHIFT,
    }
}

pub const ALL_STEPS: Intent = Intent::Play(ShowList(StepList::Available));

/// A key means the first of its intents that is allowed. Menus show an intent's first keys.
#[rustfmt::skip]
const COMMANDS: &[(Intent, &str, &[KeyboardShortcut])] = {
    use Intent::*;
    &[
        (Screen(TypeIn), "Type In Puzzle", &[command(Key::T)]),
        (Screen(TypeInKiller), "Type In a Killer or Other Variant", &[command_shift(Key::T)]),
        (File(Open), "Open…", &[command(Key::O)]),
        (Screen(AllGames), "All Games", &[command(Key::G)]),
        (File(Paste), "Paste Puzzle", &[command(Key::V)]),
        (File(CopyShown), "Copy What Is Shown", &[command(Key::C)]),
        (File(CopyAs(crate::session::Export::Link)), "Copy as a Link", &[]),
        (File(CopyAs(crate::session::Export::Picture(FileKind::Png))), "Copy as a Picture", &[]),
        (File(Save), "Save", &[command(Key::S)]),
        (File(SaveAs), "Save As…", &[command_shift(Key::S)]),
        (Window(Show(Dialog::PrintSheet)), "Print Sheet…", &[command(Key::P)]),
        (File(Quit), "Quit", &[command(Key::Q)]),
        (Window(Show(Dialog::NewPuzzle)), "New Puzzle…", &[command(Key::N)]),
        (Games(PuzzleAtMyLevel), "A Puzzle at My Level", &[]),
        (Window(Show(Dialog::Collection)), "Choose from the Collection…", &[]),
        (Games(NextPuzzle), "Next Puzzle", &[command(Key::PageDown)]),
        (Games(PreviousPuzzle), "Previous Puzzle", &[command(Key::PageUp)]),
        (Games(CloseCollection), "Close the Collection", &[]),
        (Screen(CorrectGivens), "Correct the Givens", &[]),
        (Screen(ReviewGame), "Review This Game", &[command(Key::R)]),
        (Play(Restart), "Restart", &[]),
        (Screen(Course), "Course and Progress", &[command(Key::L)]),
        (Screen(StartPlacement), "Skip What I Know…", &[]),
        (Screen(BackToGame), "Back to the Game", &[]),
        (Window(Show(Dialog::Techniques)), "Techniques…", &[command(Key::Comma)]),
        (Window(Show(Dialog::Statistics)), "Statistics", &[]),
        (Window(Show(Dialog::Glossary)), "Glossary", &[]),
        (Window(Show(Dialog::Guide)), "User's Guide", &[]),
        (Window(Show(Dialog::Keys)), "Keys", &[plain(Key::F1)]),
        (Window(Show(Dialog::Tour)), "Tour", &[]),
        (Window(Show(Dialog::About)), "About Sudoku Teacher", &[]),
        (Window(ZoomIn), "Zoom In", &[command(Key::Plus), command_shift(Key::Plus), command(Key::Equals)]),
        (Window(ZoomOut), "Zoom Out", &[command(Key::Minus)]),
        (Window(ZoomReset), "Actual Size", &[command(Key::Num0)]),
        (Window(Toggle(Switch::Candidates)), "Show Candidates", &[plain(Key::V)]),
        (Window(Toggle(Switch::TintSolvable)), "Tint Solvable Cells Green", &[plain(Key::G)]),
        (Window(Toggle(Switch::ShadeHouses)), "Shade the Selected Cell's Houses", &[]),
        (Window(Toggle(Switch::HighlightDigit)), "Highlight the Selected Digit", &[]),
        (Window(Toggle(Switch::Timer)), "Timer", &[]),
        (Window(Toggle(Switch::TidyNotes)), "Remove Notes Automatically", &[]),
        (Window(Toggle(Switch::FindTheDigit)), "Let me find the digit", &[]),
        (Window(Toggle(Switch::FullPass)), "One full pass", &[]),
        (Window(Toggle(Switch::EssentialOnly)), "Essential steps only", &[]),
        (Window(Toggle(Switch::EasiestFirst)), "Easiest step first", &[]),
        // The number pad's dot is a comma on many layouts, and AZERTY needs Shift for a dot.
        (Typing(Blank), "Blank", &[
            plain(Key::Num0), plain(Key::Period), plain(Key::Comma), plain(Key::Space),
            shift(Key::Num0), shift(Key::Period), shift(Key::Comma), shift(Key::Space),
        ]),
        (Typing(RubOut), "Back", &[plain(Key::Backspace)]),
        (Chain(TakeOff), "Take Off", &[plain(Key::Backspace)]),
        // Many keyboards have no Insert key.
        (Typing(InsertCell), "Insert a Cell", &[plain(Key::I), plain(Key::Insert)]),
        (Typing(DeleteCell), "Delete This Cell", &[plain(Key::D), command(Key::Delete)]),
        (Typing(EndLine), "Done", &[plain(Key::Enter)]),
        (Proofreading(NextDoubt), "Next Doubtful Cell", &[plain(Key::Tab)]),
        (Proofreading(NextCorner), "Next Corner", &[plain(Key::Tab)]),
        (Proofreading(Confirm), "It Was Read Right", &[plain(Key::Enter), plain(Key::Space), plain(Key::Y)]),
        (Proofreading(SwitchGiven), "A Given, or Your Own", &[plain(Key::G)]),
        (Proofreading(FinishProofreading), "Start", &[plain(Key::Enter)]),
        (Help(Hint), "Hint", &[plain(Key::H)]),
        (Help(SingleStep), "Single Step", &[plain(Key::S)]),
        (Help(SolveCell), "Solve Cell", &[plain(Key::C)]),
        (Help(SolveAll), "Solve All", &[shift(Key::S)]),
        (ALL_STEPS, "All Steps Here", &[plain(Key::A)]),
        (Play(CheckForMistakes), "Check for Mistakes", &[plain(Key::M)]),
        (Screen(DrawChain), "Draw a Chain", &[plain(Key::X)]),
        (Screen(ApplyChain), "Apply the Chain", &[plain(Key::Enter)]),
        (Trial(BeginTrial), "Suppose and Play On", &[plain(Key::T)]),
        (Trial(KeepTrial), "Keep the Trial", &[shift(Key::T)]),
        (Trial(DropTrial), "Drop the Trial", &[plain(Key::T)]),
        (Edit(Stamp), "Write the Chosen Digit", &[plain(Key::Space)]),
        (Frame(NextFrame), "Walk Through a Step", &[plain(Key::W), plain(Key::PageDown), plain(Key::Space)]),
        (Frame(PreviousFrame), "Back One Frame", &[shift(Key::W), shift(Key::Space), plain(Key::PageUp)]),
        (Card(EarlierStep), "Earlier Step", &[plain(Key::E)]),
        (Card(LaterStep), "Later Step", &[plain(Key::L)]),
        (Card(GoOn), "Go On", &[plain(Key::Enter), plain(Key::W), plain(Key::Space)]),
        (Card(GoBack), "Back", &[shift(Key::W)]),
        (Practice(CheckAnswer), "Check", &[plain(Key::Enter)]),
        (Edit(Undo), "Undo", &[command(Key::Z)]),
        (Edit(Redo), "Redo", &[command_shift(Key::Z), command(Key::Y)]),
        (Edit(Erase), "Erase", &[plain(Key::Delete), plain(Key::Backspace), plain(Key::Num0)]),
        (Tool(NotesMode), "Notes Mode", &[plain(Key::N)]),
        (Tool(CornerMode), "Corner Notes", &[shift(Key::N)]),
        (Window(Toggle(Switch::DigitFirst)), "Digit First", &[shift(Key::D)]),
        (Window(Toggle(Switch::CentreNotes)), "Notes at the Centre", &[]),
        (Window(Show(Dialog::Colours)), "Colour the Selection", &[plain(Key::K)]),
        (Edit(FillCandidates), "Fill All Candidates", &[plain(Key::F)]),
        (Edit(ClearNotes), "Clear All Notes", &[]),
        (Edit(ClearColours), "Clear All Colours", &[]),
        (Tool(TwoCandidateCells), "Two-Candidate Cells", &[plain(Key::B)]),
        (Tool(SelectAll), "Select All", &[command(Key::A)]),
        (Play(OpenCellMenu), "The Cell's Menu", &[plain(Key::Enter), shift(Key::F10)]),
        (Window(Escape), "Stop, Close or Deselect", &[plain(Key::Escape)]),
        (Card(CloseCard), "Close", &[plain(Key::Escape)]),
    ]
};

pub fn for_keys(key: Key, held: Modifiers) -> impl Iterator<Item = Intent> {
    let fits = move |keys: &KeyboardShortcut| {
        keys.logical_key == key && held.matches_exact(keys.modifiers)
    };
    let commands = COMMANDS
        .iter()
        .filter(move |(.., keys)| keys.iter().any(fits));
    commands.map(|&(intent, ..)| intent)
}

pub fn label(intent: impl Into<Intent>) -> &'static str {
    let intent = intent.into();
    COMMANDS
        .iter()
        .find(|row| row.0 == intent)
        .map_or("", |row| row.1)
}

/// An intent's keys as this platform writes them, or nothing.
pub fn keys(ctx: &Context, intent: impl Into<Intent>) -> String {
    let intent = intent.into();
    let first = COMMANDS
        .iter()
        .find(|row| row.0 == intent)
        .and_then(|row| row.2.first());
    first
        .map(|keys| ctx.format_shortcut(keys))
        .unwrap_or_default()
}

/// Some words and then the keys, for a tooltip.
pub fn tip(ctx: &Context, words: &str, intent: impl Into<Intent>) -> String {
    match keys(ctx, intent).as_str() {
        "" => words.to_owned(),
        keys => format!("{words} ({keys})"),
    }
}
