//! The session: which screen is open, and where each event goes.

use std::mem::{replace, take};
use std::path::PathBuf;
use std::time::Duration;

use super::activity::Activity;
use super::chain_pad::ChainPad;
use super::event::{Effect, Event, StoreRequest, Unsaved};
use super::export::{self, Subject};
use super::files::{Files, Purpose, file_name, name_of};
use super::games::{Arrival, Games, bundled_game};
use super::intent::{Dialog, Intent, LessonPart};
use super::job::{JobId, Outcome, Ticket};
use super::learn::{LessonPage, Placement};
use super::printing::Printed;
use super::review::ReviewPage;
use super::screen::Screen;
use super::screen_stack::{ScreenStack, Turning};
use super::settings::{Settings, Switch};
use super::shared::Shared;
use super::typing::Typing;
use super::window::{WindowState, zoomed_out};
use crate::board::{Position, Rule};
use crate::course::{Lesson, Moment, Profile, ProfileChange};
use crate::formats::Record;
use crate::game::Game;
use crate::generate::PuzzleKind;
use crate::open::Source;
use crate::storage::Slot;

/// Views get it only to read.
pub struct Session {
    pub shared: Shared,
    pub games: Games,
    pub screen: Screen,
    pub stack: ScreenStack,
    pub dialog: Option<Dialog>,
    pub window: WindowState,
    files: Files,

    /// Why games cannot be kept in the data folder at present.
    pub saving_failure: Option<String>,
    /// What stood in the way of quitting.
    pub unsaved: Unsaved,
    /// Why the change in the profile dialog was not made.
    pub profile_refusal: Option<String>,
}

impl Session {
    pub fn new(settings: Settings, profile: Profile, resumed: Option<(Slot, Game)>) -> Session {
        Session {
            window: WindowState::remembered(&settings),
            shared: Shared::new(settings, profile),
            games: Games::new(resumed),
            screen: Screen::Play,
            stack: ScreenStack::default(),
            dialog: None,
            files: Files::default(),

            saving_failure: None,
            unsaved: Unsaved::default(),
            profile_refusal: None,
        }
    }

    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        let settings = self.shared.settings.clone();
        let mut next = self.receive(event);
        while let Some(intent) = next.or_else(|| self.catch_up()) {
            next = self.allows(intent).then(|| self.act(intent)).flatten();
        }
        self.games.keep(&mut self.shared);
        if let Some(listing) = &mut self.games.listing {
            listing.catch_up(self.dialog == Some(Dialog::Collection), &mut self.shared);
        }
        self.shared.notices.expire(self.shared.now);
        if self.shared.settings != settings {
            // They go first, as this event may have asked to quit.
            let request = StoreRequest::Settings(Box::new(self.shared.settings.clone()));
            self.shared.effects.insert(0, Effect::Store(request));
        }
        take(&mut self.shared.effects)
    }

    /// Takes in an event, and gives any intent that follows from it.
    fn receive(&mut self, event: Event) -> Option<Intent> {
        let shared = &mut self.shared;
        match event {
            Event::Asked(intent) => return Some(intent),
            // A held key goes only as fast as its answers come, so nothing is left when it is let go.
            Event::Held(intent) => return self.awaited().is_none().then_some(intent),
            Event::Open(sources) if let Some((typing, words)) = Typing::miscounted(&sources) => {
                shared.notices.refuse(words);
                self.games.arriving = None;
                self.turn(Turning::To, Screen::Typing(Box::new(typing)));
            }
            Event::Open(sources) => self.games.open(sources, shared),
            Event::Picked(paths) => return self.use_paths(paths),
            Event::Print(order) => {
                let (subject, collection) = (self.subject(), self.games.collection.clone());
                self.files
                    .print(order, subject, collection, &mut self.shared);
            }
            Event::SetRepertoire(repertoire) => shared.settings.set_repertoire(&repertoire),
            Event::ChangeProfile(change, name) => shared.store(StoreRequest::ChangeProfile(
                shared.profile.name.clone(),
                change,
                name,
            )),
            Event::Tick { now, focused } => {
                shared.now = now;
                self.window.remember(&mut shared.settings, now);
                let is_solving = self.stack.is_solving(&self.screen);
                self.games.play.keep_time(now, focused && is_solving);
            }
            Event::Reshaped(shape) => self.window.reshape(shape, shared.now),
            Event::Done(id, outcome) => return self.hear(id, outcome),
            Event::Recent(games) => self.games.recent = Some(games),
            Event::Stored(profile) if profile.name == shared.profile.name => {
                shared.profile = profile
            }
            Event::Stored(_) => {}
            Event::ProfileChanged(Ok(profile)) => {
                shared.profile = profile;
                self.dialog.take_if(|it| matches!(it, Dialog::Profile(_)));
                return matches!(self.screen, Screen::Lesson(_) | Screen::Placement(_))
                    .then_some(Intent::Course);
            }
            Event::ProfileChanged(Err(cause)) => self.profile_refusal = Some(cause),
            Event::SavedAs(Ok(path)) => shared
                .notices
                .tell(format!("Saved the game as {}.", name_of(&path))),
            Event::SavedAs(Err(cause)) => {
                self.games.file = None;
                shared.notices.refuse(cause);
            }
            Event::SavingFailure(failure) => self.saving_failure = failure,
            Event::Warning(problem) => shared.notices.warn(problem),
            Event::Flushed(unsaved) if unsaved == Unsaved::default() => {
                shared.effects.push(Effect::Close)
            }
            Event::Flushed(unsaved) => {
                self.unsaved = unsaved;
                return Some(Intent::Show(Dialog::Unsaved));
            }
        }
        None
    }

    fn hear(&mut self, id: JobId, outcome: Outcome) -> Option<Intent> {
        if self
            .games
            .arriving
            .as_ref()
            .is_some_and(|(ticket, _)| ticket.is(id))
        {
            return self.games.hear(outcome, &mut self.shared);
        }
        if let Some(listing) = self.games.listing.as_mut().filter(|it| it.awaits(id)) {
            listing.hear(outcome);
            return None;
        }
        if self.files.running.iter().any(|ticket| ticket.is(id)) {
            self.files.hear(id, outcome, &mut self.shared);
            return None;
        }
        let (activity, shared) = self.activity_mut()?;
        activity.hear(id, outcome, shared)
    }

    fn catch_up(&mut self) -> Option<Intent> {
        let (activity, shared) = self.activity_mut()?;
        activity.catch_up(shared)
    }

    pub fn allows(&self, intent: Intent) -> bool {
        use Intent::*;
        let is_playing = matches!(self.screen, Screen::Play);
        match intent {
            Toggle(Switch::DigitFirst | Switch::CentreNotes | Switch::TidyNotes) => true,
            Toggle(_) | CorrectGivens | Show(Dialog::Tour | Dialog::CellMenu(_)) => is_playing,
            Show(Dialog::Colours) => self.allows(Colour(None, None)),
            DrawChain => self
                .activity()
                .is_some_and(|it| it.chain_board(&self.shared).is_some()),
            ReviewGame => is_playing && !self.games.play.game().board().is_on_trial(),
            Return => !is_playing,
            Stamp => self.is_digit_first(),
            // These would throw away what has been typed.
            TypeIn | TypeInKiller | Course | StartPlacement => {
                !matches!(self.screen, Screen::Typing(_) | Screen::Proofreading(_))
            }
            Proofread | PlayProofread => true,
            Show(Dialog::Collection) | Sift(_) | ListFrom(_) => self.games.collection.is_some(),
            NextPuzzle | PreviousPuzzle => self.games.neighbour(intent == NextPuzzle).is_some(),
            CopyAs(export::Export::Explanation) | Export(export::Export::Explanation) => {
                is_playing && self.games.play.game().steps().next().is_some()
            }
            CopyAs(export::Export::Link) => self.subject().start.rules().is_classic(),
            OpenLesson(..) | LearnAbout(_) | BackToGame | SwitchProfile(_) | Make(_)
            | PuzzleAtMyLevel | TodaysPuzzle(_) | OpenBundled(_) | ListRecent | OpenRecent(_)
            | Choose(_) | Open | Paste | Save | SaveAs | Copy | CopyAs(_) | Export(_) | Show(_)
            | CloseDialog | SkipTour | SetTheme(_) | SetShowMistakes(_) | ZoomIn | ZoomOut
            | ZoomReset | Dismiss(_) | Stop | Escape | Quit | SaveAndQuit | QuitAnyway => true,
            _ => self
                .activity()
                .is_some_and(|it| it.allows(intent, &self.shared)),
        }
    }

    /// Carries out an intent, and gives any that follows from it.
    fn act(&mut self, intent: Intent) -> Option<Intent> {
        let (shared, games) = (&mut self.shared, &mut self.games);
        let settings = &mut shared.settings;
        match intent {
            Intent::TypeIn | Intent::TypeInKiller => {
                shared.notices.clear_refusals();
                let typing = Typing::new(self.stack.unfinished.take());
                self.turn(Turning::To, Screen::Typing(Box::new(typing)));
                return (intent == Intent::TypeInKiller)
                    .then(|| Intent::SetKind(PuzzleKind::default().with(Rule::Killer, true)));
            }
            Intent::CorrectGivens => {
                let typing = Typing::correcting(games.play.game().puzzle().start());
                self.turn(Turning::To, Screen::Typing(Box::new(typing)));
            }
            Intent::FinishTyping => self.finish_typing(),
            Intent::Proofread => {
                shared.notices.clear_refusals();
                let proofreading = games.to_proofread.take()?;
                self.turn(Turning::To, Screen::Proofreading(proofreading));
            }
            Intent::PlayProofread => match &self.screen {
                Screen::Proofreading(checked) => return games.play_checked(checked, shared),
                _ => return None,
            },
            Intent::Course => {
                games.count(shared);
                // Another window may have added to the progress, or to the profiles.
                shared.store(StoreRequest::LoadProfile(shared.profile.name.clone()));
                self.turn(Turning::To, Screen::Course);
            }
            Intent::OpenLesson(lesson, part) => {
                let page = Screen::Lesson(Box::new(LessonPage::open(lesson, part, shared)));
                match self.screen {
                    Screen::Lesson(_) => self.turn(Turning::Beside, page),
                    Screen::Placement(_) => {
                        self.turn(Turning::To, Screen::Course);
                        self.turn(Turning::Into, page);
                    }
                    _ => self.turn(Turning::Into, page),
                }
            }
            Intent::StartPlacement => {
                self.turn(Turning::To, Screen::Placement(Box::new(Placement::new())))
            }
            Intent::DrawChain => {
                let activity = self.activity()?;
                let pad = ChainPad::new(activity.chain_board(&self.shared)?, activity.tools());
                let pad = pad.resuming(self.stack.left_chain.take());
                self.turn(Turning::Into, Screen::Chain(Box::new(pad)));
            }
            Intent::ApplyChain if let Screen::Chain(pad) = &self.screen => {
                let step = pad.step()?.clone();
                self.go_back();
                let (activity, shared) = self.activity_mut()?;
                activity.take_chain(step, shared);
            }
            Intent::ReviewGame => {
                let page = ReviewPage::new(games.play.for_review());
                self.turn(Turning::Into, Screen::Review(Box::new(page)));
            }
            Intent::Return => self.go_back(),
            Intent::LearnAbout(technique) => {
                return Some(Intent::OpenLesson(Lesson::of(technique)?, LessonPart::Idea));
            }
            Intent::BackToGame => self.turn(Turning::To, Screen::Play),
            Intent::SwitchProfile(place) => {
                let name = shared.profile.all_names.get(place)?.clone();
                return self.receive(Event::ChangeProfile(ProfileChange::Switch, name));
            }

            Intent::Make(request) => games.make(request, shared),
            Intent::PuzzleAtMyLevel => {
                return Some(Intent::Make(
                    shared.profile.progress.request_at_my_level(Moment::now()),
                ));
            }
            Intent::TodaysPuzzle(grade) => {
                games.make_daily(grade, chrono::Local::now().date_naive(), shared)
            }
            Intent::OpenBundled(place) => {
                return Some(games.begin(Slot::default(), bundled_game(place), shared));
            }
            Intent::ListRecent => games.list_recent(shared),
            Intent::OpenRecent(place) => return games.open_recent(place, shared),
            Intent::Sift(sifting) => games.listing.as_mut()?.sift(sifting),
            Intent::ListFrom(row) => games.listing.as_mut()?.first_shown = row,
            Intent::Choose(place) => return games.choose(place, shared),
            Intent::NextPuzzle | Intent::PreviousPuzzle => {
                return games
                    .neighbour(intent == Intent::NextPuzzle)
                    .map(Intent::Choose);
            }
            Intent::Open => self.files.pick(Purpose::Open, None, shared),
            Intent::Paste => shared.effects.push(Effect::Paste),
            Intent::Save if games.file.is_some() => games.save_as(games.file.clone()?, shared),
            Intent::Save | Intent::SaveAs | Intent::SaveAndQuit => {
                let then_quit = intent == Intent::SaveAndQuit;
                let name = file_name(games.play.game().title(), "ron");
                self.files
                    .pick(Purpose::SaveGame { then_quit }, Some(name), shared);
            }
            Intent::Copy => match self.subject() {
                Subject {
                    explanation: Some(text),
                    ..
                } => self.shared.copy(text, "Copied the step."),
                subject => return Some(Intent::CopyAs(subject.shortest_export())),
            },
            Intent::CopyAs(export) | Intent::Export(export) => {
                let (subject, game) = (self.subject(), self.games.play.game().clone());
                let start = if intent == Intent::CopyAs(export) {
                    Files::copy
                } else {
                    Files::export
                };
                start(&mut self.files, export, subject, game, &mut self.shared);
            }

            Intent::Show(dialog) => {
                settings.tour_offered |= dialog == Dialog::Tour;
                (self.dialog, self.profile_refusal) = (Some(dialog), None);
            }
            Intent::CloseDialog => self.dialog = None,
            Intent::SkipTour => settings.tour_offered = true,
            Intent::Toggle(switch) => switch.toggle(settings),
            Intent::SetTheme(theme) => settings.theme = theme,
            Intent::SetShowMistakes(when) => settings.mistakes = when,
            Intent::ZoomIn => match self.window.zoomed_in(settings.zoom_percent) {
                Some(percent) => settings.zoom_percent = percent,
                None => shared
                    .notices
                    .tell("Make the window larger to zoom in further."),
            },
            Intent::ZoomOut => settings.zoom_percent = zoomed_out(settings.zoom_percent),
            Intent::ZoomReset => settings.zoom_percent = 100,
            Intent::Dismiss(place) => shared.notices.dismiss(place),
            Intent::Stop | Intent::Escape
                if games.arriving.take().is_some() || self.files.running.pop().is_some() => {}
            Intent::Stop | Intent::Escape if shared.notices.dismiss_newest() => {}
            Intent::Escape if matches!(self.screen, Screen::Course) => {
                return Some(Intent::BackToGame);
            }
            Intent::Quit | Intent::QuitAnyway => {
                self.window.remember(settings, Duration::MAX);
                games.keep_with_clock(shared);
                let present = games.play.game().revision();
                shared.store(StoreRequest::Flush(
                    (intent == Intent::Quit).then_some(present),
                ));
            }
            _ => {
                let is_digit_first = self.is_digit_first();
                let (activity, shared) = self.activity_mut()?;
                let (mut intent, scene) = (intent, activity.plain_scene(shared));
                if intent
                    .digit()
                    .is_some_and(|it| !activity.digit_keys(shared).contains(it))
                {
                    return None;
                }
                if is_digit_first {
                    intent = activity.tools_mut().digit_first(intent, &scene)?;
                }
                let intent = activity
                    .tools_mut()
                    .apply(intent, scene.declaration().size)?;
                return activity.act(intent, shared);
            }
        }
        None
    }

    /// Work for the old screen ends, and what is unfinished there is kept.
    fn turn(&mut self, turning: Turning, screen: Screen) {
        self.dialog
            .take_if(|it| matches!(it, Dialog::Tour | Dialog::Colours | Dialog::CellMenu(_)));
        self.screen
            .activity_mut(&mut self.games.play)
            .into_iter()
            .for_each(|it| it.leave());
        self.stack.keep(replace(&mut self.screen, screen), turning);
    }

    fn go_back(&mut self) {
        let earlier = self.stack.pop();
        self.turn(Turning::Back, earlier);
    }

    fn finish_typing(&mut self) {
        let Screen::Typing(typing) = replace(&mut self.screen, Screen::Play) else {
            return;
        };
        if typing.is_correcting {
            return self.games.play.correct_givens(typing.grid());
        }
        let position = Position::new(typing.grid());
        if !position.rules().is_classic() {
            return self
                .games
                .bring(Record::new(position), "", Arrival::Typed, &mut self.shared);
        }
        let game = Game::new(position);
        self.games.begin(Slot::default(), game, &mut self.shared);
        self.games.play.invite();
    }

    fn use_paths(&mut self, paths: Vec<PathBuf>) -> Option<Intent> {
        let (purpose, shared) = (self.files.picking.take()?, &mut self.shared);
        let path = paths.first()?.clone();
        match purpose {
            Purpose::Open => self
                .games
                .open(paths.into_iter().map(Source::Path).collect(), shared),
            Purpose::Write(label, make) => self.files.write(label, path, make, shared),
            Purpose::SaveGame { then_quit } => {
                self.games.save_as(path, shared);
                return then_quit.then_some(Intent::Quit);
            }
        }
        None
    }

    pub fn activity(&self) -> Option<&dyn Activity> {
        self.screen.activity(&self.games.play)
    }

    fn activity_mut(&mut self) -> Option<(&mut dyn Activity, &mut Shared)> {
        Some((
            self.screen.activity_mut(&mut self.games.play)?,
            &mut self.shared,
        ))
    }

    /// Whether a digit's key only chooses it, and a click on a cell writes it.
    pub fn is_digit_first(&self) -> bool {
        self.shared.settings.digit_first && self.activity().is_some_and(|it| it.takes_digit_first())
    }

    fn subject(&self) -> Subject {
        self.activity()
            .unwrap_or(&self.games.play)
            .subject(&self.shared)
    }

    /// What a sheet can hold, with the likeliest first.
    pub fn printable(&self) -> Vec<Printed> {
        let mut kinds = match &self.screen {
            Screen::Lesson(page) => vec![Printed::Lesson(page.lesson), Printed::Position],
            _ => vec![Printed::Puzzle, Printed::Position],
        };
        kinds.push(Printed::New);
        kinds.extend(self.games.collection.as_ref().map(|_| Printed::Collection));
        kinds
    }

    /// The newest work on files and new puzzles.
    pub fn errand(&self) -> Option<&Ticket> {
        let arriving = self.games.arriving.as_ref().map(|(ticket, _)| ticket);
        arriving.or(self.files.running.last())
    }

    /// The work that is about to change what the next key means.
    fn awaited(&self) -> Option<&Ticket> {
        let arriving = self.games.arriving.as_ref().map(|(ticket, _)| ticket);
        arriving.or_else(|| self.activity()?.awaited())
    }

    /// Whether an answer is due so soon that further input should wait for it.
    pub fn is_about_to_change(&self) -> bool {
        self.awaited()
            .is_some_and(|ticket| self.shared.now < ticket.shows_at)
    }

    /// When something will change by the passing of time alone.
    pub fn next_change(&self) -> Option<Duration> {
        let play = &self.games.play;
        let is_ticking = self.shared.settings.timer && !play.game().is_solved();
        let second = play
            .clock_read_at
            .filter(|_| is_ticking)
            .map(|at| at + Duration::from_secs(1));
        let work = [self.awaited(), self.errand(), play.work()].map(|it| Some(it?.shows_at));
        let others = [
            second,
            self.window.settles_at,
            self.shared.notices.next_expiry(),
        ];
        work.into_iter()
            .chain(others)
            .flatten()
            .filter(|&at| at > self.shared.now)
            .min()
    }
}
