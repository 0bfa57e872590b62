//! macOS: files from the Finder and the Dock, and the Quit of the menu bar.
//!
//! Files come as Apple events, never as arguments. winit panics if its application delegate is
//! replaced, so an object of our own listens for them.

#![expect(unsafe_code, reason = "the toolkit wraps none of these calls")]

use std::cell::OnceCell;
use std::sync::mpsc::Sender;

use eframe::egui::Context;
use eframe::{EventLoopBuilder, UserEvent};
use objc2::rc::Retained;
use objc2::runtime::{AnyObject, NSObject};
use objc2::{AnyThread, DefinedClass, MainThreadMarker, define_class, msg_send, sel};
use objc2_app_kit::{NSApplication, NSApplicationWillFinishLaunchingNotification};
use objc2_foundation::{
    NSAppleEventDescriptor, NSAppleEventManager, NSNotification, NSNotificationCenter, NSString,
};

use super::macos_menu;
use crate::open::Source;
use crate::session::{Event, intent};
use crate::ui::language::text;

const CORE_EVENTS: u32 = u32::from_be_bytes(*b"aevt");
const OPEN_DOCUMENTS: u32 = u32::from_be_bytes(*b"odoc");
const DIRECT_OBJECT: u32 = u32::from_be_bytes(*b"----");
const LIST: u32 = u32::from_be_bytes(*b"list");

thread_local! {
    /// Nothing that calls the listener keeps it alive.
    static LISTENER: OnceCell<Retained<DesktopListener>> = const { OnceCell::new() };
}

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[ivars = (Context, Sender<Event>)]
    struct DesktopListener;

    impl DesktopListener {
        /// By now AppKit has installed its own handler, and the first files have not yet come.
        #[unsafe(method(willFinishLaunching:))]
        fn will_finish_launching(&self, _: &NSNotification) {
            let manager = NSAppleEventManager::sharedAppleEventManager();
            // SAFETY: the method below has a handler's signature, and both codes are 32 bits.
            let (): () = unsafe {
                msg_send![
                    &manager,
                    setEventHandler: self,
                    andSelector: sel!(openDocuments:reply:),
                    forEventClass: CORE_EVENTS,
                    andEventID: OPEN_DOCUMENTS
                ]
            };
        }

        #[unsafe(method(openDocuments:reply:))]
        fn open_documents(&self, event: &NSAppleEventDescriptor, _: Option<&AnyObject>) {
            if let Some(files) = files_in(event).filter(|files| !files.is_empty()) {
                self.send(Event::Open(files));
            }
        }

        #[unsafe(method(quitWhenSaved:))]
        fn quit_when_saved(&self, _: Option<&AnyObject>) {
            self.send(Event::Asked(intent::Quit.into()));
        }
    }
);

impl DesktopListener {
    fn send(&self, event: Event) {
        let (ctx, events) = self.ivars();
        // Once the window has closed there is nobody to tell.
        let _ = events.send(event);
        ctx.request_repaint();
    }
}

fn files_in(event: &NSAppleEventDescriptor) -> Option<Vec<Source>> {
    type Descriptor = Option<Retained<NSAppleEventDescriptor>>;
    // SAFETY: each takes a 32-bit code, and gives a descriptor or nil.
    let list: Descriptor = unsafe {
        let files: Descriptor = msg_send![event, paramDescriptorForKeyword: DIRECT_OBJECT];
        msg_send![&*files?, coerceToDescriptorType: LIST]
    };
    let list = list?;
    let path = |number| {
        list.descriptorAtIndex(number)?
            .fileURLValue()?
            .to_file_path()
    };
    let paths = (1..=list.numberOfItems()).filter_map(path);
    Some(paths.map(Source::Path).collect())
}

/// Here arboard reads every picture that the clipboard can hold.
pub fn other_picture() -> Option<Vec<u8>> {
    None
}

pub fn has_display() -> bool {
    true
}

pub fn prepare(_: &mut EventLoopBuilder<UserEvent>, ctx: Context, events: Sender<Event>) {
    let listener = DesktopListener::alloc().set_ivars((ctx, events));
    // SAFETY: this is NSObject's `init`.
    let listener: Retained<DesktopListener> = unsafe { msg_send![super(listener), init] };
    LISTENER.with(|kept| {
        // SAFETY: the listener has this method, and lives as long as the main thread.
        unsafe {
            NSNotificationCenter::defaultCenter().addObserver_selector_name_object(
                kept.get_or_init(|| listener),
                sel!(willFinishLaunching:),
                Some(NSApplicationWillFinishLaunchingNotification),
                None,
            );
        }
    });
}

/// winit's menu is in English, and its Quit ends the program at once. Ours asks first if something
/// could not be saved.
pub fn window_has_opened(_: &Context) {
    let items = || {
        let menus = NSApplication::sharedApplication(MainThreadMarker::new()?).mainMenu()?;
        Some(menus.itemArray().firstObject()?.submenu()?.itemArray())
    };
    let Some((items, listener)) = items().zip(LISTENER.with(|it| it.get().cloned())) else {
        return;
    };
    for item in items {
        if let Some(title) = item.action().and_then(|it| macos_menu::title(it.name())) {
            item.setTitle(&NSString::from_str(&text(title)));
        }
        if item.action() == Some(sel!(terminate:)) {
            // SAFETY: the listener has this method, and lives as long as the main thread.
            unsafe {
                item.setTarget(Some(&listener));
                item.setAction(Some(sel!(quitWhenSaved:)));
            }
        }
    }
}

pub fn hides_shift() -> bool {
    false
}
