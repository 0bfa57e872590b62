//! The look that a free desktop prefers. The toolkit learns it only on other systems.

use eframe::egui::Context;
use futures_lite::{StreamExt, future};
use zbus::zvariant::OwnedValue;
use zbus::{Connection, Proxy};

use crate::session::ThemeChoice;
use crate::ui::theme;

const APPEARANCE: &str = "org.freedesktop.appearance";

/// Follows the desktop's preference for as long as the program runs.
pub fn follow_preference(ctx: &Context) {
    let ctx = ctx.clone();
    // With no thread, no bus or no portal there is no preference, and the window stays light.
    let _ = std::thread::Builder::new().spawn(move || future::block_on(follow(&ctx)));
}

async fn follow(ctx: &Context) -> zbus::Result<()> {
    let settings = Proxy::new(
        &Connection::session().await?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )
    .await?;
    let mut changes = settings
        .receive_signal_with_args("SettingChanged", &[(0, APPEARANCE)])
        .await?;
    loop {
        let preferred = if is_on(&settings, "contrast").await {
            ThemeChoice::HighContrast
        } else if is_on(&settings, "color-scheme").await {
            ThemeChoice::Dark
        } else {
            ThemeChoice::System
        };
        theme::prefer(ctx, preferred);
        if changes.next().await.is_none() {
            return Ok(());
        }
    }
}

/// The portal says 1 for a dark scheme and for more contrast.
async fn is_on(settings: &Proxy<'_>, key: &str) -> bool {
    let value: zbus::Result<OwnedValue> = settings.call("Read", &(APPEARANCE, key)).await;
    value.is_ok_and(|value| value.downcast_ref::<u32>() == Ok(1))
}
