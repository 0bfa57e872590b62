//! The types of arguments. In the catalogue, the last word of an argument's name says which it is.

use std::sync::Arc;

use super::message::{self, Value};
use crate::board::{self, CandidateSet, CellSet, DigitSet, HouseSet, Unit};

macro_rules! arguments {
    ($($name:ident { $($from:ty => $make:expr),* })*) => {$(
        pub struct $name(pub(super) Value);

        $(impl From<$from> for $name {
            #[inline]
            fn from(value: $from) -> Self {
                let make: fn($from) -> Value = $make;
                Self(make(value))
            }
        })*
    )*};
}

arguments! {
    Cell { board::Cell => Value::Cell }
    Cells { CellSet => Value::Cells, board::Cell => |it| Value::Cells(CellSet::of(it)) }
    Digit { board::Digit => Value::Digit }
    Digits { DigitSet => Value::Digits, board::Digit => |it| Value::Digits(DigitSet::of(it)) }
    House { board::House => Value::House, Unit => unit }
    Houses { HouseSet => Value::Houses, board::House => Value::House, Unit => unit }
    Cage { board::Cage => |it| unit(Unit::Cage(it)) }
    Candidates {
        CandidateSet => |it| Value::Candidates(it.into()),
        board::Candidate => |it| Value::Candidates(CandidateSet::from_iter([it]).into())
    }
    Count { usize => Value::Count, u32 => |it| Value::Count(it as usize) }
    Number {
        i64 => Value::Number,
        i32 => |it| Value::Number(it.into()),
        board::Size => |it| Value::Number(it.get() as i64),
        u8 => |it| Value::Number(it.into()),
        u32 => |it| Value::Number(it.into()),
        u64 => |it| Value::Text(it.to_string().into()),
        usize => |it| Value::Number(it as i64)
    }
    Flag { bool => Value::Flag }
    Text {
        &str => |it| Value::Text(it.into()),
        &String => |it| Value::Text(it.as_str().into()),
        String => |it| Value::Text(it.into()),
        char => |it| Value::Text(it.to_string().into())
    }
    Message {}
    Names {}
}

fn unit(unit: Unit) -> Value {
    match unit {
        Unit::House(house) => Value::House(house),
        Unit::Cage(cage) => Value::Cage(cage.into()),
    }
}

impl<M: Into<message::Message>> From<M> for Message {
    fn from(message: M) -> Self {
        Self(Value::Messages(Arc::new([message.into()])))
    }
}

impl<I: IntoIterator<Item: Into<message::Message>>> From<I> for Names {
    fn from(names: I) -> Self {
        Self(Value::Messages(names.into_iter().map(Into::into).collect()))
    }
}
