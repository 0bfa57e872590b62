//! The rules that a setter's sentences plainly state. What is found here is only ever tried: the
//! arbiter keeps it if it leads to the one solution.

use lazy_regex::{regex, regex_is_match};

use super::RuleText;
use crate::board::{CellSet, Clue, ClueKind, Declaration, Rule, Size};

/// In lower case.
pub fn sentences(text: &RuleText) -> Vec<String> {
    let text = text.as_str().to_lowercase().replace('’', "'");
    Vec::from_iter(regex!(r"[.!?]\s|\n").split(&text).map(str::to_owned))
}

/// The rules, with those that the text states for the whole grid.
pub fn with_stated(text: &RuleText, rules: &Declaration) -> Declaration {
    let (mut rules, sentences) = (rules.clone(), sentences(text));
    let has_black = regex_is_match!(r"(?i)\b(black|ratio|double|kropki)", text.as_str());
    for sentence in &sentences {
        if let Some(kind) = all_marks_given(sentence, has_black) {
            add_everywhere(&mut rules, kind);
        }
    }
    for sentence in sentences.iter().filter(|it| !is_restricted(it)) {
        for kind in between_any_cells(sentence) {
            add_everywhere(&mut rules, kind);
        }
        let houses = houses(sentence, &rules);
        rules.extra.extend(houses);
    }
    rules
}

/// Adds a rule of the whole grid. Beside white dots, "non-consecutive" means that all are given.
pub fn add_everywhere(rules: &mut Declaration, kind: ClueKind) {
    let has = |kind| rules.clues().any(|it| it.kind == kind);
    let kind = match kind {
        ClueKind::NonConsecutive if has(ClueKind::AllDots) => return,
        ClueKind::NonConsecutive if has(ClueKind::WhiteDot) => ClueKind::AllWhiteDots,
        _ => kind,
    };
    if !has(kind) {
        rules.add_clues([Clue::new(kind, [])]);
    }
}

/// The kinds of line that a sentence speaks of.
pub fn lines_in(sentence: &str) -> Vec<ClueKind> {
    let is_line = sentence.contains("line");
    let is_whisper = sentence.contains("whisper")
        && !regex_is_match!(r"dutch|\b4\b|four", sentence)
        || is_line && regex_is_match!(r"differ.*\b(5|five)\b", sentence);
    let is_renban = sentence.contains("renban")
        || is_line
            && sentence.contains("consecutive")
            && regex_is_match!(r"order|\bset\b", sentence)
            && !regex_is_match!(r"(no|non|not) ?-?consecutive|nabner|no two", sentence);
    let is_region_sum = regex_is_match!(r"region.sum", sentence)
        || is_line
            && regex_is_match!(r"box|region", sentence)
            && regex_is_match!(r"(same|equal) (sum|total)|sum to the same", sentence);
    let is_between = is_line
        && regex_is_match!(
            r"between.lines?|between.*circle|circle.*between|two circles",
            sentence
        );
    let kinds = [
        (ClueKind::Whisper, is_whisper),
        (ClueKind::Renban, is_renban),
        (ClueKind::Palindrome, sentence.contains("palindrom")),
        (ClueKind::RegionSum, is_region_sum),
        (ClueKind::Between, is_between),
    ];
    Vec::from_iter(kinds.into_iter().filter(|it| it.1).map(|it| it.0))
}

/// Whether it speaks of only some cells or digits, or says that a rule does not hold.
fn is_restricted(sentence: &str) -> bool {
    regex_is_match!(
        r"\b(cages?|lines?|circle[sd]?|arrows?|shaded|gr[ae]y|odd|even|sums?|only|except|unless|exactly|at least|not apply|no anti)",
        sentence
    )
}

fn denies(sentence: &str) -> bool {
    regex_is_match!(r"\b(no|not|cannot|never)\b|n't", sentence)
}

fn says_digits_differ(sentence: &str) -> bool {
    let are_equal = regex_is_match!(r"\b(same|repeat|identical|equal|itself)", sentence);
    !sentence.contains("consecutive")
        && (denies(sentence) && are_equal || regex_is_match!(r"different\b|differ\W*$", sentence))
}

fn between_any_cells(sentence: &str) -> Vec<ClueKind> {
    let by_move = |piece: bool| piece && says_digits_differ(sentence);
    let (knight, king) = (
        sentence.contains("knight"),
        regex_is_match!(r"\bking", sentence),
    );
    let are_neighbours = regex_is_match!("adjacent|neighbo|an edge", sentence)
        && !(knight || king || sentence.contains("diagonal"));
    let kinds = [
        (
            ClueKind::AntiKnight,
            regex_is_match!("anti.?knight", sentence) || by_move(knight),
        ),
        (
            ClueKind::AntiKing,
            regex_is_match!("anti.?king", sentence) || by_move(king),
        ),
        (
            ClueKind::NonConsecutive,
            regex_is_match!("^non.?consecutive", sentence)
                || are_neighbours && denies(sentence) && sentence.contains("consecutive"),
        ),
    ];
    Vec::from_iter(kinds.into_iter().filter(|it| it.1).map(|it| it.0))
}

fn all_marks_given(sentence: &str, has_black_dots: bool) -> Option<ClueKind> {
    let marks = regex!(r"\ball\b(.*)\b(given|shown|marked)").captures(sentence)?;
    let marks = marks.get(1).filter(|_| !denies(sentence))?.as_str();
    match (marks.contains("white"), marks.contains("black")) {
        _ if regex_is_match!(r"\bx('?s)?\b.*\bv('?s)?\b|\bxv", marks) => Some(ClueKind::AllXv),
        _ if !marks.contains("dots") => None,
        (false, true) => None,
        (true, false) => Some(ClueKind::NonConsecutive),
        _ if has_black_dots => Some(ClueKind::AllDots),
        _ => Some(ClueKind::NonConsecutive),
    }
}

fn houses(sentence: &str, rules: &Declaration) -> Vec<CellSet> {
    let is_house = says_digits_differ(sentence) || regex_is_match!(r"\b1\b.{1,9}\b9\b", sentence);
    let has_diagonals = is_house && regex_is_match!("(main|both|two|long) diagonals", sentence);
    let has_places = sentence.contains("disjoint")
        || is_house && regex_is_match!("same (relative )?position.*box", sentence);
    if has_diagonals && !rules.has(Rule::Diagonal) {
        rules.size.diagonals().into()
    } else if has_places && !rules.has(Rule::Disjoint) {
        rules.disjoint_groups()
    } else if sentence.contains("windoku") && rules.size == Size::FULL && !rules.has(Rule::Windoku)
    {
        Declaration::windows().into()
    } else {
        Vec::new()
    }
}
