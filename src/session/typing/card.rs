//! What the card says while a puzzle is typed in.

use super::{Typing, clue_card};
use crate::board::{Rule, RuleFault, Size};
use crate::picture::PictureFault;
use crate::session::card::{Bar, Block, ButtonStyle, Card, Piece, Tone, figure};
use crate::session::intent::{self, Layer};
use crate::session::shown_diagnosis::ShownDiagnosis;
use crate::words::{Message, msg};

/// The rules that have a layer or houses of their own.
const KINDS: [Rule; 4] = [Rule::Killer, Rule::Jigsaw, Rule::Diagonal, Rule::Windoku];

pub fn card(typing: &Typing) -> Card {
    let title = if typing.is_correcting {
        msg!(typing_correcting)
    } else if typing.picture.is_some() {
        msg!(tracing_title)
    } else {
        msg!(typing_title)
    };
    let (how, keys) = instructions(typing);
    let ((verdict, tone), slip) = (verdict(typing), typing.slip_on_show());
    let (cause, miscopied) = (typing.cause(), typing.miscopied);
    let tab = |layer: Layer| {
        ButtonStyle::Choice(layer == typing.layer).offer(layer.name(), intent::ShowLayer(layer))
    };
    let is_ready =
        slip.is_none() && miscopied.is_none() && (typing.layer == Layer::Digits || cause.is_none());
    let tabs = typing.layers().into_iter().map(tab);
    let mut card = Card {
        head: vec![Bar::of([Piece::Heading(title.clone())])],
        tabs: tabs.filter(|_| typing.layers().len() > 1).collect(),
        body: kind_blocks(typing),
        foot: Bar::of([
            ButtonStyle::primary_if(is_ready).button(msg!(label_done), intent::FinishTyping),
            ButtonStyle::Plain.button(msg!(label_cancel), intent::BackToGame),
        ]),
        spoken: msg!(label_spoken, name = title).then(&verdict),
        is_tall: true,
        ..Card::default()
    };
    // It is said until the tracing begins, and then makes room.
    let fault = typing
        .picture
        .as_ref()
        .and_then(|it| it.fault())
        .filter(|_| typing.history.last().is_none());
    if let Some(fault) = fault {
        let advice = match fault {
            PictureFault::OtherRules => msg!(tracing_other_rules),
            _ => msg!(tracing_how),
        };
        card.announce(fault.message());
        card.body.push(Block::Prose(fault.message().then(advice)));
    }
    card.body.extend(match slip {
        _ if fault == Some(&PictureFault::OtherRules) && typing.layer != Layer::Clues => Vec::new(),
        Some(_) if typing.is_correcting => vec![Block::Prose(how)],
        Some(_) => Vec::new(),
        None if typing.layer == Layer::Clues => vec![Block::Prose(how)],
        None if cause.is_some() && typing.layer != Layer::Digits => vec![Block::note(&keys)],
        None => vec![Block::Prose(how), Block::note(&keys)],
    });
    let guess = slip.and_then(ShownDiagnosis::guess).map(|it| it.message);
    if let Some(words) = guess.or(cause.clone()) {
        card.announce(words);
    }
    let standing = Bar::of([Piece::Chip(verdict, tone), Piece::Note(count(typing))]);
    let mend = miscopied.map(|it| {
        [
            Block::Callout(msg!(label_likeliest_slip), Tone::Notable, it.message()),
            Block::choices([(msg!(label_mend), intent::Mend.into())]),
        ]
    });
    let bring_back = Block::link(msg!(typing_bring_back), intent::BringBackTyping);
    let kinds = Block::link(msg!(typing_other_kind), intent::ShowKinds);
    let may_be_other_kind =
        typing.is_blank() || typing.solutions == Some(2) && typing.has_reached_end;
    let corners = ButtonStyle::Quiet.button(msg!(proofread_set_corners), intent::TraceElsewhere);
    card.and(typing.picture.is_some().then_some(corners))
        .with([Block::Line(standing)])
        .with(cause.map(Block::Prose))
        .with(mend.into_iter().flatten())
        .with(slip.into_iter().flat_map(ShownDiagnosis::guess_blocks))
        .with(shifting_blocks(typing))
        .with(
            clue_card::blocks(typing)
                .into_iter()
                .chain([Block::Note(keys)])
                .filter(|_| typing.layer == Layer::Clues),
        )
        .with((typing.earlier.is_some() && typing.is_blank()).then_some(bring_back))
        .with((may_be_other_kind && !typing.shows_kinds && slip.is_none()).then_some(kinds))
}

fn instructions(typing: &Typing) -> (Message, Message) {
    let keys = msg!(typing_keys_digits);
    match typing.layer {
        Layer::Cages => (msg!(typing_how_cages), msg!(typing_keys_cages)),
        Layer::Pieces => (msg!(typing_how_pieces), msg!(typing_keys_pieces)),
        Layer::Clues => clue_card::instructions(typing.pen.tool),
        Layer::Digits if typing.is_correcting => (msg!(typing_how_correct), keys),
        Layer::Digits => (msg!(typing_how_digits), keys),
    }
}

fn kind_blocks(typing: &Typing) -> Vec<Block> {
    if typing.layer == Layer::Clues {
        return vec![clue_card::chooser(typing)];
    }
    let kind = typing.typed.rules.kind;
    let size = |size: Size| {
        ButtonStyle::Choice(size == kind.size)
            .offer(figure(size), intent::SetKind(kind.resized(size)))
    };
    let rule = |rule: Rule| {
        let is_on = kind.has(rule);
        clue_card::ticked(rule.into(), is_on, intent::SetKind(kind.with(rule, !is_on)))
    };
    let blocks = [
        Block::Buttons(KINDS.map(rule).into()),
        Block::Buttons(Size::ALL.map(size).into()),
    ];
    blocks.into_iter().filter(|_| typing.shows_kinds).collect()
}

fn verdict(typing: &Typing) -> (Message, Tone) {
    let rules = &typing.typed.rules;
    match typing.solutions {
        _ if !rules.faulty_pieces().is_empty() => (msg!(typing_check_pieces), Tone::Bad),
        _ if !rules.in_no_piece().is_empty() => (msg!(typing_more_pieces), Tone::Notable),
        _ if rules.awaits_figure() => (msg!(typing_finish_sum), Tone::Plain),
        _ if matches!(
            typing.fault,
            Some(RuleFault::Clue(..) | RuleFault::TooManyClues(_))
        ) =>
        {
            (msg!(typing_check_clues), Tone::Bad)
        }
        _ if typing.fault.is_some() => (msg!(typing_check_cages), Tone::Bad),
        _ if !typing.grid.clashes().is_empty() => (msg!(typing_clash), Tone::Bad),
        Some(0) => (msg!(label_no_solution), Tone::Bad),
        Some(1) => (msg!(label_one_solution), Tone::Good),
        _ if typing.lacks_cages() && typing.layer != Layer::Clues => {
            (msg!(typing_more_cages), Tone::Notable)
        }
        None if typing.defect().is_some() => (msg!(label_solutions_unknown), Tone::Notable),
        None => (msg!(typing_checking), Tone::Plain),
        _ if typing.layer == Layer::Clues => (msg!(typing_more_clues), Tone::Notable),
        _ if typing.slip_on_show().is_some()
            || typing.has_other_rules()
            || rules.kind.has(Rule::Killer) =>
        {
            (msg!(label_more_than_one), Tone::Notable)
        }
        _ => (msg!(typing_more_givens), Tone::Notable),
    }
}

fn count(typing: &Typing) -> Message {
    let (typed, rules) = (&typing.typed, &typing.typed.rules);
    match typing.layer {
        Layer::Digits => msg!(typing_given_count, count = typed.count()),
        Layer::Clues => msg!(typing_clue_count, count = rules.declaration.clues().count()),
        Layer::Pieces => msg!(
            typing_piece_count,
            count = rules.declaration.regions.len(),
            all_count = rules.size().get(),
            cell_count = rules.chosen.len()
        ),
        Layer::Cages => msg!(
            typing_sum_so_far,
            sum = rules.sum_of_cages(),
            whole_sum = rules.sum_of_grid()
        ),
    }
}

/// Offered once there is something after the cursor to move.
fn shifting_blocks(typing: &Typing) -> Vec<Block> {
    let (typed, mut blocks) = (&typing.typed, Vec::new());
    if typing.layer == Layer::Digits && typed.has_digits_from(typed.place() + 1) {
        blocks.push(Block::Buttons(vec![
            ButtonStyle::Quiet.offer(msg!(typing_insert), intent::InsertCell),
            ButtonStyle::Quiet.offer(msg!(typing_delete), intent::DeleteCell),
        ]));
    }
    if typed.has_digits_from(typed.last() + 1) {
        blocks.push(Block::note(msg!(typing_overflow)));
    }
    blocks
}
