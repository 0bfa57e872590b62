//! The looks of the window: its icon, colours, type and spacing.

use std::sync::Arc;

use eframe::egui::style::{ScrollStyle, WidgetVisuals};
use eframe::egui::{
    self, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Id,
    Margin, Shadow, Stroke, Style, TextStyle, Visuals, vec2,
};

use crate::drawing::{Colour, Hue, Palette, Weight};
use crate::session::{ThemeChoice, Tone};

pub const ICON: &[u8] = include_bytes!("../../assets/icon.png");

pub const SMALL: f32 = 12.5;
pub const BODY: f32 = 14.0;
/// The size of what the teacher says.
pub const PROSE: f32 = 16.0;
pub const HEADING: f32 = 18.0;
pub const RADIUS: u8 = 8;

/// Makes this what following the system means.
#[cfg(all(unix, not(target_os = "macos")))]
pub fn prefer(ctx: &Context, choice: ThemeChoice) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, choice));
    ctx.request_repaint();
}

/// Makes this the look of the window, unless it is already.
pub fn apply(ctx: &Context, choice: ThemeChoice) {
    let preferred = ctx.data(|data| data.get_temp(Id::NULL));
    let theme = match preferred
        .filter(|_| choice == ThemeChoice::System)
        .unwrap_or(choice)
    {
        ThemeChoice::System if ctx.system_theme() == Some(egui::Theme::Dark) => &DARK,
        ThemeChoice::System | ThemeChoice::Light => &LIGHT,
        ThemeChoice::Dark => &DARK,
        ThemeChoice::HighContrast => &HIGH_CONTRAST,
    };
    if ctx.data(|data| data.get_temp::<&Theme>(Id::NULL)) != Some(theme) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, theme));
        ctx.all_styles_mut(|style| theme.restyle(style));
    }
}

#[derive(Debug, PartialEq)]
pub struct Theme {
    pub board: Palette,
    dark: bool,
    /// The ground of the window.
    pub backdrop: Color32,
    /// The ground of cards, menus and buttons.
    pub surface: Color32,
    pub hover: Color32,
    pub border: Color32,
    /// The outline of a control that has nothing else to show where it is.
    pub outline: Color32,
    pub text: Color32,
    pub weak: Color32,
    pub accent: Color32,
    pub accent_wash: Color32,
    pub on_accent: Color32,
}

pub const fn colour(colour: Colour) -> Color32 {
    Color32::from_rgb(colour.red, colour.green, colour.blue)
}

const fn hex(value: u32) -> Color32 {
    colour(Colour::hex(value))
}

static LIGHT: Theme = Theme::around(
    Palette::LIGHT,
    false,
    [0xf4f5f8, 0xe9ecf2, 0xdcdfe7, 0x838c9e],
);
static DARK: Theme = Theme::around(
    Palette::DARK,
    true,
    [0x12151c, 0x2a303d, 0x2f3543, 0x737d92],
);
static HIGH_CONTRAST: Theme = Theme::around(
    Palette::HIGH_CONTRAST,
    true,
    [0x000000, 0x303030, 0xd0d0d0, 0xffffff],
);

impl Theme {
    /// The window takes its inks from the board, so that the two belong together.
    const fn around(board: Palette, dark: bool, greys: [u32; 4]) -> Theme {
        let [backdrop, hover, border, outline] = greys;
        Theme {
            board,
            dark,
            backdrop: hex(backdrop),
            surface: colour(board.paper),
            hover: hex(hover),
            border: hex(border),
            outline: hex(outline),
            text: colour(board.given),
            weak: colour(board.pencil),
            accent: colour(board.learner.ink),
            accent_wash: colour(board.learner.wash),
            on_accent: colour(board.paper),
        }
    }

    /// The theme in force.
    pub fn of(ctx: &Context) -> &'static Theme {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or(&LIGHT)
    }

    pub fn hue(&self, tone: Tone) -> Hue {
        match tone {
            Tone::Plain => self.board.learner,
            Tone::Good => self.board.good,
            Tone::Bad => self.board.bad,
            Tone::Notable => self.board.pattern,
        }
    }

    fn restyle(&self, style: &mut Style) {
        style.text_styles = [
            (TextStyle::Small, regular(SMALL)),
            (TextStyle::Body, regular(BODY)),
            (TextStyle::Button, regular(BODY)),
            (TextStyle::Heading, bold(HEADING)),
            (TextStyle::Monospace, FontId::monospace(SMALL)),
        ]
        .into();
        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(8.0, 8.0);
        spacing.button_padding = vec2(12.0, 6.0);
        spacing.interact_size = vec2(30.0, 30.0);
        spacing.menu_margin = Margin::same(6);
        spacing.icon_width = 16.0;
        spacing.icon_width_inner = 9.0;
        spacing.icon_spacing = 8.0;
        spacing.tooltip_width = 320.0;
        spacing.combo_height = 320.0;
        spacing.extra_text_line_spacing = 2.0;
        spacing.scroll = ScrollStyle {
            bar_width: 8.0,
            floating_width: 4.0,
            ..ScrollStyle::thin()
        };
        style.interaction.selectable_labels = false;
        // A quick player's input takes several passes a frame, and that is no fault.
        #[cfg(debug_assertions)]
        (style.debug.consecutive_multipass_warning_cutoff = None);
        style.visuals = self.visuals();
    }

    fn visuals(&self) -> Visuals {
        let mut visuals = if self.dark {
            Visuals::dark()
        } else {
            Visuals::light()
        };
        let widget = |fill, border| WidgetVisuals {
            bg_fill: self.hover,
            weak_bg_fill: fill,
            bg_stroke: Stroke::new(1.0, border),
            corner_radius: CornerRadius::same(RADIUS),
            fg_stroke: Stroke::new(1.5, self.text),
            expansion: 0.0,
        };
        visuals.widgets.noninteractive = widget(self.surface, self.border);
        visuals.widgets.inactive = widget(self.surface, self.border);
        visuals.widgets.hovered = widget(self.hover, self.border);
        visuals.widgets.active = widget(self.hover, self.outline);
        visuals.widgets.open = widget(self.hover, self.border);
        visuals.weak_text_color = Some(self.weak);
        visuals.selection.bg_fill = self.accent_wash;
        visuals.selection.stroke = Stroke::new(1.5, self.accent);
        visuals.hyperlink_color = self.accent;
        visuals.warn_fg_color = colour(self.board.pattern.ink);
        visuals.error_fg_color = colour(self.board.bad.ink);
        visuals.panel_fill = self.backdrop;
        visuals.faint_bg_color = self.backdrop;
        visuals.extreme_bg_color = self.backdrop;
        visuals.text_edit_bg_color = Some(self.surface);
        visuals.window_fill = self.surface;
        visuals.window_stroke = Stroke::new(1.0, self.border);
        visuals.window_corner_radius = CornerRadius::same(14);
        visuals.menu_corner_radius = CornerRadius::same(10);
        let shade = Color32::from_black_alpha(if self.dark { 110 } else { 28 });
        visuals.popup_shadow = Shadow {
            offset: [0, 6],
            blur: 20,
            spread: 0,
            color: shade,
        };
        visuals.window_shadow = visuals.popup_shadow;
        // A blinking cursor would keep an idle window drawing.
        visuals.text_cursor.blink = false;
        visuals.text_cursor.stroke.color = self.accent;
        visuals.disabled_alpha = 0.45;
        visuals
    }
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, semi_bold_family())
}

fn semi_bold_family() -> FontFamily {
    FontFamily::Name("semi-bold".into())
}

pub fn has_fonts(ctx: &Context) -> bool {
    ctx.fonts(|fonts| {
        fonts
            .definitions()
            .families
            .contains_key(&semi_bold_family())
    })
}

/// Puts Inter first. The toolkit's own fonts stay behind it for whatever it lacks.
pub fn install_fonts(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts
        .families
        .remove(&FontFamily::Proportional)
        .unwrap_or_default();
    for (family, weight) in [
        (FontFamily::Proportional, Weight::Regular),
        (semi_bold_family(), Weight::SemiBold),
    ] {
        let name = format!("Inter {weight:?}");
        fonts
            .font_data
            .insert(name.clone(), Arc::new(FontData::from_static(weight.font())));
        fonts
            .families
            .insert(family, [vec![name], fallbacks.clone()].concat());
    }
    ctx.set_fonts(fonts);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(a: Color32, b: Color32) -> f32 {
        let plain = |c: Color32| Colour {
            red: c.r(),
            green: c.g(),
            blue: c.b(),
        };
        plain(a).contrast(plain(b))
    }

    #[test]
    fn text_meets_wcag_aa_in_every_theme() {
        for theme in [&LIGHT, &DARK, &HIGH_CONTRAST] {
            let Palette {
                good, bad, pattern, ..
            } = theme.board;
            let tones = [good.ink, bad.ink, pattern.ink].map(colour);
            for ground in [
                theme.backdrop,
                theme.surface,
                theme.hover,
                theme.accent_wash,
            ] {
                for ink in [[theme.text, theme.weak, theme.accent], tones].concat() {
                    assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
                }
            }
            assert!(contrast(theme.on_accent, theme.accent) >= 4.5);
            assert!(contrast(theme.outline, theme.surface) >= 3.0);
        }
    }
}
