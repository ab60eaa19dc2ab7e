//! When an input method is on, and what becomes of the text that it composes.

use super::*;
use crate::gfx::Paint;
use crate::platform::events;

fn texts(event_loop: &mut EventLoop) -> Vec<String> {
    let (skin, labels) = (crate::skin::Look::default(), KeyLabels::default());
    let mut fonts = Fonts::default();
    let mut canvas = Canvas::new(Size::new(960, 720), skin, &labels, &mut fonts);
    event_loop.app.draw(&mut canvas);
    let text = |paint| if let Paint::Text { text, .. } = paint { Some(text) } else { None };
    canvas.finish().0.into_iter().filter_map(|item| text(item.paint)).collect()
}

fn compose(event_loop: &mut EventLoop, text: &str) {
    let mut edit = sys::SDL_TextEditingEvent {
        type_: sys::SDL_EventType::SDL_TEXTEDITING as u32,
        timestamp: 0,
        windowID: 0,
        text: [0; 32],
        start: 0,
        length: 0,
    };
    edit.text[..31].iter_mut().zip(text.bytes()).for_each(|(place, byte)| *place = byte as _);
    // Not through the queue: sdl2-compat would take the text of a pushed event for a pointer.
    // SAFETY: the text ends in a zero.
    event_loop.dispatch_from(Some(unsafe { events::convert(sys::SDL_Event { edit }) }));
}

#[test]
fn the_input_method_is_on_only_in_a_text_field_which_shows_what_it_composes() {
    let (_turn, scratch) = (sdl_turn(), tempfile::tempdir().unwrap());
    let mut event_loop = open_event_loop(&DataFolder::locate(Some(scratch.path())));
    for (keys, screen, is_on) in [
        ("Esc", ScreenId::Title, false),
        ("Enter", ScreenId::Play, false),
        ("Space Esc", ScreenId::Pause, false),
        ("Down Down Enter", ScreenId::Naming, true),
        ("Esc", ScreenId::Pause, false),
        ("Down Down Enter", ScreenId::Naming, true),
    ] {
        assert_eq!(press(&mut event_loop, keys), screen);
        // SAFETY: it only reads a flag.
        let is_active = unsafe { sys::SDL_IsTextInputActive() } == sys::SDL_bool::SDL_TRUE;
        assert_eq!(is_active, is_on, "{screen:?}");
    }
    event_loop.app.handle(Input::Typed('我'), (event_loop.clock)());
    compose(&mut event_loop, "de");
    assert!(texts(&mut event_loop).contains(&"我de".to_owned()));
    // The Esc that drops a composition leaves the field open.
    assert_eq!(press(&mut event_loop, "Esc"), ScreenId::Naming);
    assert!(texts(&mut event_loop).contains(&"我".to_owned()));
}
