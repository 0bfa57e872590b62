//! Each technique in a few words.

use crate::step::Technique;

/// What to look for, in words that fit every instance.
pub fn idea(technique: Technique) -> &'static str {
    use Technique::*;
    match technique {
        FullHouse => "a row, column or box with one empty cell",
        HiddenSingle => "a digit with only one place left in a row, column or box",
        NakedSingle => "a cell with only one digit left",
        Pointing => "a digit whose places in a box all lie in one row or column",
        Claiming => "a digit whose places in a row or column all lie in one box",
        DirectPointing => {
            "a digit confined to one line of a box, which leaves it one place in another box"
        }
        DirectClaiming => {
            "a digit confined to one box of a line, which leaves it one place in another line"
        }
        DirectHiddenPair => {
            "two digits that use up two cells, which leaves a third digit one place"
        }
        DirectHiddenTriple => {
            "three digits that use up three cells, which leaves a fourth digit one place"
        }
        NakedPair => "two cells of one house with only two digits between them",
        NakedTriple => "three cells of one house with only three digits between them",
        NakedQuad => "four cells of one house with only four digits between them",
        HiddenPair => "two digits that fit in only two cells of one house",
        HiddenTriple => "three digits that fit in only three cells of one house",
        HiddenQuad => "four digits that fit in only four cells of one house",
        XWing => "two parallel lines whose places for a digit lie in two crossing lines",
        Swordfish => "three parallel lines whose places for a digit lie in three crossing lines",
        Jellyfish => "four parallel lines whose places for a digit lie in four crossing lines",
        FinnedXWing | FinnedSwordfish | FinnedJellyfish => {
            "a fish that is spoilt only by extra places, its fins, in one box"
        }
        SashimiXWing | SashimiSwordfish | SashimiJellyfish => {
            "a fish with fins, in which one line has only one other place for the digit"
        }
        FrankenFish => "a fish that uses boxes as well as lines",
        MutantFish => "a fish that mixes rows with columns",
        Skyscraper => "two parallel lines with two places each for a digit, level at one end only",
        TwoStringKite => "a row and a column with few places for a digit, tied together in one box",
        TurbotFish => "two strong links on one digit that see each other at one end",
        EmptyRectangle => {
            "a box whose places for a digit lie along one row and one column, and a strong link outside it"
        }
        XyWing => "a pivot with two candidates, which sees two pincers that share a third digit",
        XyzWing => {
            "a pivot with three candidates, which sees two pincers that each have two of them"
        }
        WWing => "two cells with the same pair, joined by a strong link on one of its digits",
        WxyzWing => "four cells with four digits between them, three of the cells in one house",
        UniqueRectangle1 => "a deadly pattern that only one corner can prevent",
        UniqueRectangle2 | UniqueRectangle5 => {
            "a deadly pattern that only one extra digit can prevent"
        }
        UniqueRectangle3 => {
            "a deadly pattern whose extra candidates use up digits together with other cells"
        }
        UniqueRectangle4 | UniqueRectangle6 | HiddenRectangle => {
            "a deadly pattern with a digit that some house must take inside it"
        }
        AvoidableRectangle => {
            "a deadly pattern that digits already filled in have nearly completed"
        }
        UniqueLoop => "a deadly pattern of six or more cells",
        BugPlusOne => {
            "every empty cell but one has two candidates, and that one must prevent a second solution"
        }
        SimpleColoring => {
            "places for one digit, joined by strong links, that fall into two opposite colours"
        }
        MultiColoring => "two separate colourings of one digit that act on each other",
        Medusa => {
            "candidates of several digits, joined by strong links, that fall into two opposite colours"
        }
        RemotePair => "a chain of cells that all have the same two candidates",
        XChain => "strong and weak links in turn, all on one digit",
        XyChain => "a chain of cells with two candidates each",
        Aic => "strong and weak links in turn, so that one end or the other is true",
        AicLoop => "strong and weak links in turn that come back to their start",
        GroupedAic => "a chain that treats a group of places as one",
        AlsAic | AlsChain => "a chain that passes through almost locked sets",
        SueDeCoq => {
            "cells where a line crosses a box, with partners in each that leave no digit to spare"
        }
        AlsXz => "two almost locked sets with a digit that only one of them can take",
        AlsXyWing => "an almost locked set that acts as the pivot between two others",
        DeathBlossom => "a stem cell whose every candidate acts on an almost locked set",
        PatternOverlay => "every possible layout of one digit",
        Nishio => "suppose a place for a digit, and follow that digit alone to a dead end",
        CellForcingChain => {
            "follow a chain from each candidate of a cell, and see what they agree on"
        }
        HouseForcingChain => {
            "follow a chain from each place for a digit in a house, and see what they agree on"
        }
        Contradiction => "one digit of a cell with two candidates leads to a dead end",
        Tautology => "both digits of a cell with two candidates lead to the same result",
        ForcingNet => "suppose a candidate, and follow all that it forces",
        NestedForcingNet => "suppose a candidate, and test further suppositions inside that one",
    }
}
