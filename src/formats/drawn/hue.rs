//! A colour, as coarsely as a setter's words name it.

use lazy_regex::regex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    White,
    Black,
    Grey,
    Red,
    Yellow,
    Green,
    Blue,
    Purple,
}

impl Hue {
    /// From CSS, or from SudokuPad's short spellings of it. None for what cannot be seen.
    pub fn of_colour(colour: &str) -> Option<Self> {
        let Some([red, green, blue, alpha]) = channels(colour.trim()) else {
            return Self::of_word(&colour.to_lowercase());
        };
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let across = (3.0_f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue);
        Some(match across.to_degrees().rem_euclid(360.0) {
            _ if alpha == 0.0 => return None,
            _ if least > 240.0 => Self::White,
            _ if most < 64.0 => Self::Black,
            _ if most - least < 24.0 => Self::Grey,
            15.0..70.0 => Self::Yellow,
            70.0..165.0 => Self::Green,
            165.0..255.0 => Self::Blue,
            255.0..340.0 => Self::Purple,
            _ => Self::Red,
        })
    }

    pub fn of_word(word: &str) -> Option<Self> {
        Some(match word {
            "white" => Self::White,
            "black" => Self::Black,
            "grey" | "gray" => Self::Grey,
            "red" => Self::Red,
            "yellow" | "orange" | "gold" => Self::Yellow,
            "green" => Self::Green,
            "blue" | "cyan" => Self::Blue,
            "purple" | "pink" | "magenta" | "violet" | "lavender" => Self::Purple,
            _ => return None,
        })
    }
}

/// Red, green and blue up to 255, and an opacity.
fn channels(colour: &str) -> Option<[f32; 4]> {
    let mut channels = if colour.starts_with("rgb") {
        let numbers = regex!(r"[\d.]+").find_iter(colour);
        Vec::from_iter(numbers.filter_map(|it| it.as_str().parse().ok()))
    } else {
        let figures = colour.trim_start_matches('#').chars();
        let figures: Vec<_> = figures.map(|it| it.to_digit(16)).collect::<Option<_>>()?;
        match figures[..] {
            [grey] => vec![(17 * grey) as f32; 3],
            [_, _, _] | [_, _, _, _] => Vec::from_iter(figures.iter().map(|it| (17 * it) as f32)),
            _ => {
                let pairs = figures.as_chunks().0.iter();
                Vec::from_iter(pairs.map(|[high, low]| (16 * high + low) as f32))
            }
        }
    };
    channels.extend((channels.len() == 3).then_some(1.0));
    channels.try_into().ok()
}
