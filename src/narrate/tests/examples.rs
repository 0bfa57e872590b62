//! Particular steps, written out, and the very words for them.

use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House, HouseSet, Rules,
};
use crate::narrate::samples::samples;
use crate::narrate::{Mark, Narration, notation};
use crate::step::{
    Basis, Branch, Chain, Fish, Inference, Link, Net, Node, Pattern, Premise, Step, Technique,
};
use crate::words::Term;

fn cells(names: &str) -> CellSet {
    names
        .split(' ')
        .map(|name| name.parse::<Cell>().unwrap())
        .collect()
}

fn houses(ids: &str) -> HouseSet {
    ids.split(' ').map(house).collect()
}

fn house(id: &str) -> House {
    id.parse().unwrap()
}

fn node(digit: u8, names: &str) -> Node {
    Node::new(Digit::new(digit).unwrap(), cells(names))
}

fn candidate(digit: u8, name: &str) -> Candidate {
    node(digit, name).single().unwrap()
}

fn candidates(digit: u8, names: &str) -> CandidateSet {
    CandidateSet::of(Digit::new(digit).unwrap(), cells(names))
}

/// An empty grid on which each digit has only the named places in its house.
fn confining(limits: &[(&str, Node)]) -> Grid {
    let mut grid = Grid::default();
    for &(id, Node { digit, cells }) in limits {
        for cell in house(id).cells(Rules::classic()) - cells {
            grid.eliminate(Candidate { cell, digit });
        }
    }
    grid
}

fn leave_only(grid: &mut Grid, name: &str, values: &[u8]) {
    let kept: DigitSet = values
        .iter()
        .filter_map(|&value| Digit::new(value))
        .collect();
    let others = CandidateSet::product(!kept, cells(name));
    others.iter().for_each(|gone| grid.eliminate(gone));
}

fn texts(narration: &Narration) -> Vec<&str> {
    narration.frames().map(|frame| frame.text()).collect()
}

pub fn x_wing() -> (Step, Grid) {
    let grid = confining(&[("c1", node(9, "r2c1 r6c1")), ("c5", node(9, "r2c5 r6c5"))]);
    let fish = Fish {
        digit: Digit::new(9).unwrap(),
        base: houses("c1 c5"),
        cover: houses("r2 r6"),
        fins: CellSet::EMPTY,
    };
    (
        Step::removing(
            Technique::XWing,
            &candidates(9, "r6c6"),
            [],
            Pattern::Fish(fish),
        ),
        grid,
    )
}

#[test]
fn an_x_wing_shows_both_diagonals_as_ghosts() {
    let (step, grid) = x_wing();
    let narration = Narration::of(&step, &grid);
    assert_eq!(
        texts(&narration),
        [
            "In column 1, a 9 fits only in r2c1 or r6c1.",
            "In column 5, a 9 fits only in r2c5 or r6c5. Those are the same two rows.",
            "If r2c1 is 9, then row 2 has its 9, so column 5 takes its 9 in r6c5.",
            "Otherwise r6c1 is 9, and column 5 takes its 9 in r2c5.",
            "Either way, that uses up the 9s of rows 2 and 6. So r6c6 cannot be 9.",
        ]
    );
    let ghosts = narration.frames().map(|frame| {
        let ghosts = frame
            .marks
            .iter()
            .filter(|mark| matches!(mark, Mark::Ghost(..)));
        ghosts
            .map(|it| it.cells(Rules::classic()))
            .collect::<CellSet>()
    });
    let none = CellSet::EMPTY;
    assert!(ghosts.eq([none, none, cells("r2c1 r6c5"), cells("r6c1 r2c5"), none]));
}

#[test]
fn a_hidden_single_is_cross_hatched_from_just_the_digits_that_it_needs() {
    let mut grid = Grid::default();
    let eights = candidates(8, "r2c5 r3c9 r5c2 r9c3 r6c6");
    eights.iter().for_each(|eight| grid.place(eight));
    let pattern = Pattern::HiddenSingle(house("b1"));
    let step = Step::placing(Technique::HiddenSingle, candidate(8, "r1c1"), [], pattern);
    let narration = Narration::of(&step, &grid);
    assert_eq!(
        texts(&narration),
        [
            "Box 1 still needs an 8.",
            "The 8s in r2c5, r3c9, r5c2 and r9c3 block r1c2, r1c3, r2c1, r2c2, r2c3, r3c1, r3c2 and r3c3.",
            "Only one place in box 1 is left, so r1c1 is 8.",
        ]
    );
    let lines = narration
        .overview()
        .iter()
        .filter(|mark| matches!(mark, Mark::Sight { .. }));
    let expected = ["r2c5 r2c1", "r3c9 r3c1", "r5c2 r1c2", "r9c3 r1c3"];
    assert!(
        lines
            .map(|it| it.cells(Rules::classic()))
            .eq(expected.map(cells))
    );
}

#[test]
fn a_fish_is_written_by_its_base_and_cover() {
    let (step, grid) = x_wing();
    assert_eq!(notation(&step, &grid), "X-Wing: 9 c15 r26 => r6c6<>9");
}

#[test]
fn chains_are_written_in_eureka() {
    let link = |from, to, basis| Link { from, to, basis };
    let links = vec![
        link(node(9, "r1c1"), node(9, "r1c5"), Basis::House(house("r1"))),
        link(
            node(6, "r1c5"),
            node(6, "r4c5 r5c5"),
            Basis::House(house("c5")),
        ),
        link(
            node(6, "r6c4"),
            node(2, "r6c4"),
            Basis::of_set(cells("r6c4")),
        ),
        link(
            node(2, "r6c2"),
            node(9, "r6c1"),
            Basis::Set(cells("r6c1 r6c2")),
        ),
    ];
    let eureka = "(9)r1c1 = (9-6)r1c5 = (6)r45c5 - (6=2)r6c4 - (2=9)r6c12";
    for (is_loop, ending) in [(false, ""), (true, " - loop")] {
        let chain = Chain {
            links: links.clone(),
            is_loop,
        };
        let step = Step::chain(Technique::GroupedAic, &candidates(9, "r2c1 r3c1"), chain);
        let expected = format!("Grouped Chain: {eureka}{ending} => r23c1<>9");
        assert_eq!(notation(&step, &Grid::default()), expected);
    }
}

#[test]
fn an_xy_wing_is_written_as_its_chain() {
    let mut grid = Grid::default();
    for (name, pair) in [("r1c1", [1, 2]), ("r1c5", [1, 3]), ("r5c1", [2, 3])] {
        leave_only(&mut grid, name, &pair);
    }
    let [pivot, one, other] = ["r1c1", "r1c5", "r5c1"].map(|name| name.parse().unwrap());
    let digit = Digit::new(3).unwrap();
    let wing = Pattern::Wing {
        pivot,
        pincers: [one, other],
        digit,
    };
    let step = Step::removing(Technique::XyWing, &candidates(3, "r5c5"), [], wing);
    assert_eq!(
        notation(&step, &grid),
        "XY-Wing: (3=1)r1c5 - (1=2)r1c1 - (2=3)r5c1 => r5c5<>3"
    );
}

#[test]
fn a_forcing_chain_is_written_case_by_case() {
    let mut grid = confining(&[("c5", node(2, "r1c5 r5c5"))]);
    leave_only(&mut grid, "r1c1", &[1, 2]);
    leave_only(&mut grid, "r5c1", &[1, 2]);
    let case = |assumed, forced, premise| Branch {
        assumed: candidate(assumed, "r1c1"),
        inferences: vec![Inference::Forced(forced, premise)],
        dead_end: None,
    };
    let (near, far) = (candidate(2, "r5c1"), candidate(2, "r5c5"));
    let net = Net {
        split: Some(Premise::Cell(candidate(1, "r1c1").cell)),
        branches: vec![
            case(1, near, Premise::Cell(near.cell)),
            case(2, far, Premise::House(house("c5"), far.digit)),
        ],
    };
    let step = Step::removing(
        Technique::CellForcingChain,
        &candidates(2, "r5c9"),
        [],
        Pattern::Net(net),
    );
    assert_eq!(
        notation(&step, &grid),
        "Cell Forcing Chain: (1)r1c1 - (1=2)r5c1 || (2)r1c1 - (2)r1c5 = (2)r5c5 => r5c9<>2"
    );
}

#[test]
fn every_step_has_one_line_of_notation() {
    for (step, grid) in samples() {
        let line = notation(step, grid);
        let (evidence, result) = line.split_once(" => ").unwrap();
        let evidence = evidence.strip_prefix(step.technique.name()).unwrap();
        assert!(
            evidence.len() > ": ".len() && result.starts_with('r'),
            "{line}"
        );
        assert!(
            line.is_ascii() && !line.contains('\n') && !line.contains("()"),
            "{line}"
        );
    }
}

#[test]
fn the_glossary_defines_words_that_are_used() {
    let narrations = samples()
        .iter()
        .map(|(step, grid)| Narration::of(step, grid));
    let said: String = narrations
        .map(|narration| texts(&narration).join(" ").to_lowercase())
        .collect();
    for term in Term::all() {
        let name = term.name().text().to_lowercase();
        let is_in_another = Term::all().any(|it| it != term && it.meaning().text().contains(&name));
        assert!(
            said.contains(&name) || is_in_another,
            "{name} is never used"
        );
        assert!(term.meaning().text().split(' ').count() <= 40, "{name}");
    }
}
