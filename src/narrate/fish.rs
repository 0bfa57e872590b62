//! Fish of every size and shape, with or without fins.

use super::Role;
use super::narrator::{Narrator, ask, conclude, say, summarize};
use super::outcome::is_true;
use super::phrase::{Phrase, from_fn};
use super::template::phrase;
use super::words::{a, agree, fits_only, kind_of, number, see, shared_house};
use crate::board::{Cell, CellSet, House, HouseSet, Rules};
use crate::step::{Fish, Node};

pub fn tell(narrator: &mut Narrator, fish: Fish) {
    let rules = narrator.rules();
    let Fish {
        digit,
        base,
        cover,
        fins,
    } = fish;
    let grid = narrator.grid;
    let body = (grid.places(digit) & base.cells(rules)) - fins;
    let is_x_wing = corners(fish, body, rules).is_some();
    for (index, house) in base.iter().enumerate() {
        let marker = narrator.out.keep();
        marker.house(house, Role::Pattern).places(
            digit,
            grid.places_in(house, digit),
            Role::Pattern,
        );
        let fits = fits_only(grid, house, digit);
        if is_x_wing && fins.is_empty() && index == 1 {
            say!(narrator: "{fits}: the same two {kind}.", fits, kind = kind_of(cover, 2))
                .houses(cover, Role::Context);
        } else {
            say!(narrator: "{fits}.", fits);
        }
    }
    let marker = narrator.out.keep();
    marker
        .houses(cover, Role::Context)
        .cells(fins, Role::Fin)
        .places(digit, fins, Role::Fin);

    if fins.is_empty() {
        ask!(narrator:
            "All the {digit}s of {base} go in {cover}. Which other {digit}s does that leave no room for?",
            digit, base, cover);
        if !is_x_wing {
            say!(narrator: "All of these places lie in {cover}.", cover);
        }
        name_houses(narrator, fish);
        tell_body(narrator, fish, body);
        let lead = if is_x_wing {
            "Either way, that"
        } else {
            "That"
        };
        conclude!(narrator: "{lead} uses up the {digit}s of {covers}, so",
            lead, digit, covers = names(fish)[1]);
        summarize!(narrator: "{base} must take their {digit}s in {cover}, so", base, digit, cover);
    } else {
        ask!(narrator:
            "Unless a [fin] is {digit}, the {digit}s of {base} go in {cover}. What fails either way?",
            digit, base, cover);
        tell_finned(narrator, fish, body);
        summarize!(narrator:
            "Unless {truth}, {base} take their {digit}s in {cover}, and either way",
            truth = is_true(Node::new(digit, fins)), digit, base, cover);
    }
}

/// Whether the fish has rows on one side and columns on the other.
fn is_plain(Fish { base, cover, .. }: Fish) -> bool {
    let sides = [HouseSet::ROWS, HouseSet::COLUMNS];
    sides
        .into_iter()
        .any(|lines| base.is_subset(lines) && cover.is_subset(HouseSet::LINES - lines))
}

/// The base and the cover houses. A mixed list is too long to repeat, so it goes by its part.
fn names(fish: Fish) -> [impl Phrase; 2] {
    [
        (fish.base, phrase!("the [base houses]")),
        (fish.cover, phrase!("the [cover houses]")),
    ]
    .map(|(side, name)| {
        from_fn(move |out| {
            if is_plain(fish) {
                side.write(out)
            } else {
                name.write(out)
            }
        })
    })
}

fn name_houses(narrator: &mut Narrator, fish: Fish) {
    if !is_plain(fish) {
        say!(narrator: "Call {base} the [base houses], and call {cover} the [cover houses].",
            base = fish.base, cover = fish.cover);
    }
}

fn tell_finned(narrator: &mut Narrator, fish: Fish, body: CellSet) {
    let rules = narrator.rules();
    let Fish {
        digit,
        base,
        cover,
        fins,
    } = fish;
    let losers = narrator.step.changed_cells();
    let outside = fins - cover.cells(rules);
    let extra = agree(
        outside.len(),
        phrase!("That extra place is called a [fin]"),
        phrase!("Those extra places are called [fins]"),
    );
    if outside.is_empty() {
        say!(narrator: "All of these places lie in {cover}.", cover);
    } else {
        say!(narrator: "Apart from {outside}, all of these places lie in {cover}. {extra}.",
            outside, cover, extra);
    }
    for fin in fins - outside {
        let both = fin.houses(rules) & base;
        say!(narrator:
            "A single {digit} in {fin} would serve {both} at once, so that place is set apart and called a [fin].",
            digit, fin, both);
    }
    name_houses(narrator, fish);
    let [bases, covers] = names(fish);
    let is_thin = |house: &House| is_plain(fish) && (body & house.cells(rules)).len() == 1;
    if let Some(house) = base.iter().find(is_thin) {
        say!(narrator:
            "Without {the_fins}, {house} would have just one place for its {digit}. Such a thin shape is called a [sashimi] [fish], and the reasoning is the same.",
            the_fins = agree(fins.len(), phrase!("the [fin]"), phrase!("the [fins]")), house,
            digit);
    }
    for (index, fin) in fins.iter().enumerate() {
        let see = see(losers.len());
        let marker = if index == 0 {
            say!(narrator:
                "If the [fin] {fin} is {digit}, then {losers}, which {see} it, cannot be {digit}.",
                fin, digit, losers, see)
        } else {
            say!(narrator: "The same goes if the [fin] {fin} is {digit}.", fin, digit)
        };
        marker
            .ghost(fin, digit)
            .places(digit, losers, Role::Excluded);
    }
    let kept = narrator.out.kept();
    narrator.out.keep().places(digit, fins, Role::Excluded);
    let no_fin = agree(
        fins.len(),
        phrase!("the [fin] is not"),
        phrase!("no [fin] is"),
    );
    say!(narrator:
        "Now suppose that {no_fin} {digit}. Then {bases} can take their {digit}s only in {covers}.",
        no_fin, digit, bases, covers);
    tell_body(narrator, fish, body);
    say!(narrator: "That uses up the {digit}s of {covers}, and again {losers} cannot be {digit}.",
        digit, covers, losers)
    .places(digit, losers, Role::Excluded);
    narrator.out.restore(kept);
    let fin = agree(fins.len(), phrase!("the [fin]"), phrase!("a [fin]"));
    conclude!(narrator: "So whether or not {fin} is {digit},", fin, digit);
}

/// Why the base houses use up the cover houses, once fins are out of the way.
fn tell_body(narrator: &mut Narrator, fish: Fish, body: CellSet) {
    let rules = narrator.rules();
    let Fish {
        digit, base, cover, ..
    } = fish;
    if let Some([[near, far], [other_near, other_far]]) = corners(fish, body, rules) {
        let used = shared_house(CellSet::of(near).with(other_near), rules);
        let second = shared_house(CellSet::of(other_near).with(other_far), rules);
        say!(narrator:
            "If {near} is {digit}, {used} is used, so {second} takes its {digit} in {other_far}.",
            near, digit, used, second, other_far)
        .ghost(near, digit)
        .ghost(other_far, digit);
        say!(narrator:
            "Otherwise {far} is {digit}, and {second} takes its {digit} in {other_near}.",
            far, digit, second, other_near)
        .ghost(far, digit)
        .ghost(other_near, digit);
        return;
    }
    if let Some([first, second]) = forced_pair(fish, body, rules) {
        let [one, other] = [first, second].map(|cell| cell.houses(rules) & base);
        say!(narrator:
            "So {one} takes its {digit} in {first}, which leaves only {second} for {other}.",
            one, digit, first, second, other)
        .ghost(first, digit)
        .ghost(second, digit);
        return;
    }
    let (size, [bases, covers]) = (number(base.len()), names(fish));
    if base.iter().all(|house| {
        !house
            .cells(rules)
            .intersects(base.without(house).cells(rules))
    }) {
        say!(narrator: "{bases} need {size} {digit}s between them, one each.", bases, size, digit);
    } else {
        let lead = if fish.fins.is_empty() {
            phrase!("The")
        } else {
            phrase!("[Fins] aside, the")
        };
        say!(narrator:
            "{lead} [base houses] share no place for {a_digit}, so they need {size} separate {digit}s.",
            lead, a_digit = a(digit), size, digit);
    }
    say!(narrator:
        "No {kind} can hold two {digit}s, so each of {covers} gets exactly one of those {size} {digit}s.",
        kind = kind_of(cover, 1), digit, covers, size);
}

/// The four corners of a complete X-wing, base line by base line.
fn corners(fish: Fish, body: CellSet, rules: Rules) -> Option<[[Cell; 2]; 2]> {
    let [first, second] = fish.base.pair()?;
    let corners = [
        (body & first.cells(rules)).pair()?,
        (body & second.cells(rules)).pair()?,
    ];
    is_plain(fish).then_some(corners)
}

/// The two cells that a sashimi X-wing is left with when its fins are false.
fn forced_pair(fish: Fish, body: CellSet, rules: Rules) -> Option<[Cell; 2]> {
    let lines = fish.base.pair().filter(|_| is_plain(fish))?;
    let first = lines
        .iter()
        .find_map(|line| (body & line.cells(rules)).single())?;
    let second = (body - first.peers(rules)).without(first).single()?;
    Some([first, second])
}
