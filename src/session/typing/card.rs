//! What the card says while a puzzle is typed in.

use super::Typing;
use crate::board::{Rule, Size};
use crate::formats::counted;
use crate::generate::PuzzleKind;
use crate::narrate::{Sentence, sentence};
use crate::session::card::{Bar, Block, ButtonStyle, Card, Piece, Tone};
use crate::session::intent::{self, Layer, TypingIntent};
use crate::session::shown_diagnosis::ShownDiagnosis;

pub fn card(typing: &Typing) -> Card {
    let title = if typing.is_correcting {
        "Correct the givens"
    } else {
        "Type in a puzzle"
    };
    let (how, keys) = instructions(typing);
    let ((verdict, tone), slip) = (verdict(typing), typing.slip_on_show());
    let (cause, miscopied) = (typing.cause(), typing.miscopied.first());
    let tab = |layer: Layer| {
        ButtonStyle::Choice(layer == typing.layer).offer(layer.name(), intent::ShowLayer(layer))
    };
    let mut card = Card {
        head: vec![Bar::of([Piece::Heading(title.to_owned())])],
        tabs: if typing.layers().len() > 1 {
            typing.layers().into_iter().map(tab).collect()
        } else {
            Vec::new()
        },
        body: kind_blocks(typing),
        foot: Bar::of([
            ButtonStyle::primary_if(
                slip.is_none()
                    && miscopied.is_none()
                    && (typing.layer == Layer::Digits || cause.is_none()),
            )
            .button("Done", intent::FinishTyping),
            ButtonStyle::Plain.button("Cancel", intent::BackToGame),
        ]),
        spoken: format!("{title}. {verdict}"),
        is_tall: true,
        ..Card::default()
    };
    card.body.extend(match slip {
        Some(_) if typing.is_correcting => vec![Block::Prose(how)],
        Some(_) => Vec::new(),
        None if cause.is_some() && typing.layer != Layer::Digits => vec![Block::note(keys)],
        None => vec![Block::Prose(how), Block::note(keys)],
    });
    if let Some(words) = slip
        .and_then(ShownDiagnosis::guess_sentence)
        .or(cause.clone())
    {
        card.announce(words.text());
    }
    let standing = Bar::of([Piece::Chip(verdict, tone), Piece::Note(count(typing))]);
    let mend = miscopied.map(|it| {
        [
            Block::Callout(
                "The likeliest slip".to_owned(),
                Tone::Notable,
                it.sentence(),
            ),
            Block::choices([("Mend it", intent::Mend.into())]),
        ]
    });
    let bring_back = Block::link("Bring back what you typed before", intent::BringBackTyping);
    let kinds = Block::link(
        "It is a killer, a jigsaw or another kind",
        intent::ShowKinds,
    );
    card.with([Block::Line(standing)])
        .with(cause.map(Block::Prose))
        .with(mend.into_iter().flatten())
        .with(slip.into_iter().flat_map(ShownDiagnosis::guess_blocks))
        .with(shifting_blocks(typing))
        .with((typing.earlier.is_some() && typing.is_blank()).then_some(bring_back))
        .with(
            (!typing.shows_kinds
                && slip.is_none()
                && (typing.is_blank() || typing.solutions == Some(2) && typing.has_reached_end))
                .then_some(kinds),
        )
}

fn instructions(typing: &Typing) -> (Sentence, &'static str) {
    let keys = "Backspace goes back, and the arrow keys move. Digits that you found yourself come afterwards.";
    match typing.layer {
        Layer::Cages => (
            sentence!(
                "Drag over a [cage], or walk over it with the arrow keys. Then type its sum."
            ),
            "The next cage starts by itself. Click a cage to type its sum again, or to delete it. Edit > Undo takes back anything.",
        ),
        Layer::Pieces => (
            sentence!("Drag over a piece, or walk over it with the arrow keys. Then press Enter."),
            "Shift-click adds a cell or takes it out. Delete removes a piece.",
        ),
        Layer::Digits if typing.is_correcting => (
            sentence!(
                "Click a cell and type its printed digit, or 0 for a blank. Your own digits are kept."
            ),
            keys,
        ),
        Layer::Digits => (
            sentence!(
                "Type the printed digits straight through, row by row. For a blank, type 0, a dot or a space."
            ),
            keys,
        ),
    }
}

fn kind_blocks(typing: &Typing) -> Vec<Block> {
    let kind = typing.typed.rules.kind;
    let size = |size: Size| {
        ButtonStyle::Choice(size == kind.size)
            .offer(size.to_string(), intent::SetKind(kind.resized(size)))
    };
    let rule = |rule: Rule| {
        // A tick tells these, of which any may be on, from the sizes.
        let tick = if kind.has(rule) { "✓ " } else { "" };
        ButtonStyle::Choice(kind.has(rule)).offer(
            format!("{tick}{}", crate::words::Message::from(rule)),
            intent::SetKind(kind.with(rule, !kind.has(rule))),
        )
    };
    let blocks = [
        Block::Buttons(PuzzleKind::RULES.map(rule).into()),
        Block::Buttons(Size::ALL.map(size).into()),
    ];
    blocks.into_iter().filter(|_| typing.shows_kinds).collect()
}

fn verdict(typing: &Typing) -> (String, Tone) {
    let rules = &typing.typed.rules;
    let (words, tone) = match typing.solutions {
        _ if !rules.faulty_pieces().is_empty() => ("Check the pieces", Tone::Bad),
        _ if !rules.in_no_piece().is_empty() => ("More pieces needed", Tone::Notable),
        _ if rules.awaits_figure() => ("Finish the sum", Tone::Plain),
        _ if typing.fault.is_some() => ("Check the cages", Tone::Bad),
        _ if !typing.grid.clashes().is_empty() => ("Digits clash", Tone::Bad),
        Some(0) => ("No solution", Tone::Bad),
        Some(1) => ("✓ One solution", Tone::Good),
        _ if typing.lacks_cages() => ("More cages needed", Tone::Notable),
        None => ("Checking…", Tone::Plain),
        _ if typing.slip_on_show().is_some() || rules.kind.has(Rule::Killer) => {
            ("More than one solution", Tone::Notable)
        }
        _ => ("More givens needed", Tone::Notable),
    };
    (words.to_owned(), tone)
}

fn count(typing: &Typing) -> String {
    let Typing { typed, layer, .. } = typing;
    let (declaration, size) = (&typed.rules.declaration, typed.rules.size());
    match layer {
        Layer::Digits => counted(typed.count(), "given"),
        Layer::Pieces => format!(
            "{} of {} pieces, {} chosen",
            declaration.regions.len(),
            size.get(),
            counted(typed.rules.chosen.len(), "cell")
        ),
        Layer::Cages => {
            format!(
                "Sums make {} of {}",
                typed.rules.sum_of_cages(),
                typed.rules.sum_of_grid()
            )
        }
    }
}

/// Offered once there is something after the cursor to move.
fn shifting_blocks(typing: &Typing) -> Vec<Block> {
    let offer = |(label, intent): (&str, TypingIntent)| ButtonStyle::Quiet.offer(label, intent);
    let buttons = [
        ("Insert a cell", intent::InsertCell),
        ("Delete this cell", intent::DeleteCell),
    ];
    let (typed, mut blocks) = (&typing.typed, Vec::new());
    if typing.layer == Layer::Digits && typed.has_digits_from(typed.place() + 1) {
        blocks.push(Block::Buttons(buttons.map(offer).into()));
    }
    if typed.has_digits_from(typed.last() + 1) {
        blocks.push(Block::note(
            "A digit lies beyond the last cell. Deleting a cell brings it back.",
        ));
    }
    blocks
}
