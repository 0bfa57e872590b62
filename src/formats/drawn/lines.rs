//! Thermometers, arrows, and the lines that a setter's words explain.

use super::hue::Hue;
use super::shapes::{Drawing, Stroke};
use crate::board::{Cell, CellSet, Clue, ClueKind};
use crate::formats::{RuleText, rule_phrases};

type Path<'a> = (&'a Stroke, Vec<Cell>);

fn paths<'a>(drawing: &Drawing, strokes: &'a [Stroke]) -> Vec<Path<'a>> {
    let seen = strokes.iter().filter(|it| it.hue != Some(Hue::White));
    Vec::from_iter(seen.filter_map(|it| Some((it, it.path(drawing.size)?))))
}

fn reversed(path: &[Cell]) -> Vec<Cell> {
    path.iter().rev().copied().collect()
}

/// A line with a bulb of its own colour, and the branches that leave it.
pub fn thermometers(drawing: &Drawing) -> Vec<Clue> {
    let round = drawing.shapes.iter().filter(|it| it.is_round);
    let bulbs = round.filter(|it| it.is_filled() && it.measures(0.5, 1.0));
    let bulbs = bulbs.filter_map(|it| Some((it.centre.centred(drawing.size)?, it.fill)));
    let bulbs = Vec::from_iter(bulbs);
    let (mut found, mut branches) = (Vec::new(), Vec::new());
    for (stroke, path) in paths(drawing, &drawing.lines) {
        let has_bulb = |&at: &usize| bulbs.contains(&(path[at], stroke.hue));
        let mut places = [0, path.len() - 1].into_iter().chain(0..path.len());
        match places.find(has_bulb) {
            Some(at) => {
                let arms = [reversed(&path[..=at]), path[at..].to_vec()].into_iter();
                found.extend(arms.filter(|it| it.len() > 1).map(|it| (stroke, it)));
            }
            None => branches.extend([(stroke, reversed(&path)), (stroke, path)]),
        }
    }
    join_branches(&mut found, branches);
    let clue = |(_, path): Path| Clue::new(ClueKind::Thermometer, path);
    found.into_iter().map(clue).collect()
}

/// Adds each branch that starts on a line that is drawn like it, with the stem that leads there.
fn join_branches<'a>(found: &mut Vec<Path<'a>>, mut branches: Vec<Path<'a>>) {
    let joined = |(stroke, branch): &Path<'a>, (of_stem, stem): &Path| {
        let is_alike = (stroke.hue, stroke.thickness) == (of_stem.hue, of_stem.thickness);
        let fork = stem.iter().position(|&it| is_alike && it == branch[0])?;
        Some((*stroke, [&stem[..fork], branch].concat()))
    };
    let mut next = 0;
    while let Some(stem) = found.get(next).cloned() {
        while let Some(whole) = branches.iter().find_map(|it| joined(it, &stem)) {
            branches.retain(|it| !std::ptr::eq(it.0, whole.0));
            found.push(whole);
        }
        next += 1;
    }
}

/// An arrow that starts in a circle or a pill, or that branches from such an arrow.
pub fn arrows(drawing: &Drawing) -> Vec<Clue> {
    let rings = rings(drawing);
    let ring_at = |cell: Cell| rings.iter().find(|it| it.contains(&cell));
    let all = paths(drawing, &drawing.arrows).into_iter();
    let (mut found, branches) = all.partition(|it| ring_at(it.1[0]).is_some());
    join_branches(&mut found, branches);
    let clue = |(_, path): Path| {
        let circle = ring_at(path[0])?.clone();
        let shaft = path.into_iter().skip_while(|it| circle.contains(it));
        let arrow = Clue::new(ClueKind::Arrow, shaft);
        (!arrow.cells.is_empty()).then_some(Clue { circle, ..arrow })
    };
    found.into_iter().filter_map(clue).collect()
}

fn rings(drawing: &Drawing) -> Vec<Vec<Cell>> {
    let shapes = drawing.shapes.iter();
    Vec::from_iter(shapes.filter_map(|it| it.ringed_cells(drawing.size)))
}

/// The lines, other than those that are taken, whose colour the text gives a meaning.
pub fn named(drawing: &Drawing, text: Option<&RuleText>, taken: &[Clue]) -> Vec<Clue> {
    let meanings = text.map(meanings).unwrap_or_default();
    let taken = Vec::from_iter(taken.iter().map(Clue::cell_set));
    let mut paths = paths(drawing, &drawing.lines);
    paths.retain(|(_, path)| {
        let cells = CellSet::from_iter(path.iter().copied());
        taken.iter().all(|&it| !(cells - it).is_empty())
    });
    let rings = rings(drawing);
    let has_between = meanings.iter().any(|it| it.0 == ClueKind::Between);
    let is_one_hue = paths.windows(2).all(|it| it[0].0.hue == it[1].0.hue);
    let kind = |(stroke, path): &Path| {
        let is_ringed = |end: Cell| rings.contains(&vec![end]);
        if has_between && is_ringed(path[0]) && is_ringed(path[path.len() - 1]) {
            return Some(ClueKind::Between);
        }
        let plain = Vec::from_iter(meanings.iter().filter(|it| it.0 != ClueKind::Between));
        let is_meant = |&&&(kind, hue): &&&Meaning| hue.or(usual_hue(kind)) == stroke.hue;
        match plain[..] {
            [&(kind, None)] if is_one_hue => Some(kind),
            _ => plain.iter().find(is_meant).map(|it| it.0),
        }
    };
    let clue = |it: &Path| Some(Clue::new(kind(it)?, it.1.iter().copied()));
    paths.iter().filter_map(clue).collect()
}

/// A kind of line, and its colour if the text names one.
type Meaning = (ClueKind, Option<Hue>);

fn meanings(text: &RuleText) -> Vec<Meaning> {
    let mut all: Vec<Meaning> = Vec::new();
    for sentence in rule_phrases::sentences(text) {
        let kinds = rule_phrases::lines_in(&sentence);
        let mut words = sentence.split(|c: char| !c.is_alphabetic());
        // With several kinds in a sentence, the colours are left to custom.
        let hue = words.find_map(Hue::of_word).filter(|_| kinds.len() == 1);
        for kind in kinds {
            match all.iter_mut().find(|it| it.0 == kind) {
                Some(known) => known.1 = known.1.or(hue),
                None => all.push((kind, hue)),
            }
        }
    }
    all
}

fn usual_hue(kind: ClueKind) -> Option<Hue> {
    match kind {
        ClueKind::Whisper => Some(Hue::Green),
        ClueKind::Renban => Some(Hue::Purple),
        ClueKind::Palindrome => Some(Hue::Grey),
        ClueKind::RegionSum => Some(Hue::Blue),
        _ => None,
    }
}
