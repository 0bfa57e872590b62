//! The bundled typeface, Inter, for the window and for paper alike.

/// The height of a digit or a capital, as a share of the em size.
pub const CAP_HEIGHT: f32 = 2048.0 / 2816.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    SemiBold,
}

impl Weight {
    /// The OpenType file of this weight.
    pub const fn font(self) -> &'static [u8] {
        match self {
            Weight::Regular => include_bytes!("../../assets/fonts/Inter-Regular.otf"),
            Weight::SemiBold => include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
        }
    }
}
