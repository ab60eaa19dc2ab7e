//! Typing, stepping and dragging numbers, and binding every key in turn.

use super::driver::Driver;
use crate::controls::{Action, Binding, Device, PadButton};
use crate::engine::{Button, Handling, HandlingSwitches, Micros};
use crate::formats::Settings;
use crate::trace::ScreenId::*;
use crate::ui::{Ambience, Gesture, Input};

const TO_SETTINGS: &str = "Up Up Up Enter";

fn on_das() -> Driver {
    let mut driver = Driver::new();
    driver.keys(TO_SETTINGS);
    assert_eq!(driver.keys("Tab Down"), HandlingSettings);
    driver
}

fn das(driver: &Driver) -> Micros {
    driver.app.settings().handling.das
}

fn bound(driver: &Driver, action: Action, device: Device) -> String {
    Vec::from_iter(driver.app.settings().bindings.of(action, device).map(Binding::name)).join(" ")
}

#[test]
fn das_83_arr_0_and_instant_soft_drop_take_14_presses_from_the_home_screen() {
    let mut driver = on_das();
    driver.keys("8 3 Down 0 Down Down 0 Enter");
    driver.restart();
    let wanted = Handling {
        das: Micros::from_millis(83),
        arr: Micros::ZERO,
        dcd: Micros::ZERO,
        soft_drop: 0,
        ..Handling::default()
    };
    assert_eq!((driver.app.settings().handling, driver.presses), (wanted, 14));
}

#[test]
fn delays_step_and_are_typed_in_frames_and_the_unit_is_remembered() {
    let mut driver = on_das();
    driver.keys("Space Left");
    assert_eq!(das(&driver), Micros::from_millis(150));
    driver.restart();
    driver.keys(&format!("{TO_SETTINGS} Tab Down Keypad4 . 5 Enter"));
    assert_eq!(das(&driver), Micros::from_millis(75));
}

#[test]
fn a_number_can_be_corrected_or_given_up_and_a_bad_one_changes_nothing() {
    let mut driver = on_das();
    assert_eq!(driver.keys("9 Esc"), HandlingSettings);
    driver.keys("2 0 0 0 Down");
    assert!(driver.find("2000: type a number from 0 to 1,000").is_some());
    assert_eq!(driver.app.settings().handling, Handling::default());
    driver.keys("9 9 Backspace 5 Enter");
    assert_eq!(das(&driver), Micros::from_millis(95));
}

#[test]
fn a_slider_follows_a_drag_past_its_ends_and_over_other_rows() {
    let mut driver = on_das();
    let value = driver.find("167 ms · 10.0 f").unwrap();
    let (x, y) = (value.x - 100, value.y + value.height / 2);
    let mut after = |gesture, x, y| {
        driver.send(Input::Mouse(gesture, x, y));
        das(&driver).as_millis()
    };
    let pressed = after(Gesture::Click, x, y);
    assert!(pressed != 167 && after(Gesture::Drag, x - 20, y + 40) < pressed);
    assert_eq!([after(Gesture::Drag, 5000, 0), after(Gesture::Drag, -50, 0)], [300, 0]);
    assert_eq!(driver.app.settings().handling.arr, Handling::default().arr);
}

#[test]
fn a_click_on_another_slider_enters_the_number_that_is_being_typed() {
    let mut driver = on_das();
    let value = driver.find("33 ms · 2.0 f").unwrap();
    driver.keys("9 0");
    driver.send(Input::Mouse(Gesture::Click, value.x - 100, value.y + value.height / 2));
    assert_eq!(das(&driver).as_millis(), 90);
    assert_ne!(driver.app.settings().handling.arr, Handling::default().arr);
}

#[test]
fn a_walk_through_that_leaves_an_action_with_no_key_says_so() {
    let mut driver = Driver::new();
    assert_eq!(driver.keys(&format!("{TO_SETTINGS} Tab Tab Enter Space Esc")), KeySettings);
    assert!(driver.find("No longer bound: Hard drop").is_some());
}

#[test]
fn the_first_page_has_the_skin_and_plays_the_track_only_on_its_rows() {
    let mut driver = Driver::new();
    assert_eq!(driver.keys(&format!("{TO_SETTINGS} Down Down Left")), GeneralSettings);
    assert_eq!(driver.app.settings().skin.base.as_deref(), Some("pixel"));
    let heard = [(); 4].map(|()| {
        driver.keys("Down");
        driver.app.ambience() == Ambience::Preview
    });
    assert_eq!(heard, [false, true, true, false]);
    driver.keys("Right Down Down Down Down Down Enter");
    assert_eq!(*driver.app.settings(), Settings::default());
}

#[test]
fn one_walk_through_binds_every_key() {
    let mut driver = Driver::new();
    assert_eq!(driver.keys(&format!("{TO_SETTINGS} Tab Tab Down Enter")), BindingAll);
    // The second J is refused, and Enter skips.
    assert_eq!(driver.keys("J J L K I X Shift A Enter Esc F2 U O F1 G N F"), KeySettings);
    driver.restart();
    let keys = Action::ALL.map(|action| bound(&driver, action, Device::Keyboard));
    assert_eq!(
        keys.join(", "),
        "J, L, K, I, X Up W, Left Shift, A, C, Esc P, F2, U, O, F1, G, N, F"
    );
}

#[test]
fn a_pad_skips_with_a_button_that_it_has_chosen_and_stops_by_waiting() {
    use PadButton::{A, Down, RightShoulder, Up, X, Y};
    let mut driver = Driver::new();
    driver.pad(&[Up, Up, Up, A, RightShoulder, RightShoulder, RightShoulder, Down, A]);
    assert_eq!(driver.pad(&[X, X, Y]), BindingAll);
    assert_eq!(driver.wait(6), PadSettings);
    let buttons = [Button::Left, Button::Right, Button::Soft];
    let buttons = buttons.map(|button| bound(&driver, Action::Play(button), Device::Pad));
    assert_eq!(buttons, ["X", "Right Stick Right", "Y"]);
}

#[test]
fn the_handling_switches_are_stored_under_the_names_that_players_know() {
    let mut driver = on_das();
    driver.keys(&format!("{} {}", "Down ".repeat(5), "Down Right ".repeat(4)));
    driver.restart();
    assert_eq!(driver.app.settings().handling.switches, HandlingSwitches::from_bits(0b1111));
    let file = std::fs::read_to_string(driver.path("settings.toml")).unwrap();
    let lines =
        "prefer_soft_drop = true\ncancel_das = false\ninitial_rotation = true\ninitial_hold = true";
    assert!(file.contains(lines), "{file}");
}

#[test]
fn each_countdown_and_the_question_before_a_restart_has_a_switch_of_its_own() {
    let dodging = "Left Left Left Space Right Right Right Space ".repeat(5);
    for (row, screens) in [
        (6, [Play, Countdown, RestartQuestion]),
        (7, [Countdown, Play, RestartQuestion]),
        (8, [Countdown, Countdown, Play]),
    ] {
        let mut driver = Driver::new();
        driver.keys(&format!("{TO_SETTINGS} {} Right", "Down ".repeat(row)));
        driver.restart();
        let at_start = driver.keys("Down Enter Right Enter");
        driver.wait(2);
        let after_pause = driver.keys("Esc Esc");
        driver.restart();
        let asked = driver.keys(&format!("Down Enter Left Enter {dodging} R"));
        assert_eq!([at_start, after_pause, asked], screens, "row {row}");
    }
}
