use crate::desktop::Desktop;
use crate::game::Game;
use crate::trace::ScreenId::*;
use crate::trace::Trace;

/// Drops pieces in the middle until the board is full.
fn top_out(game: &Game, drop: &str) {
    game.keys(&format!("{drop} ").repeat(16));
}

/// Gives each seat's wins, who forfeited, and the checksum.
fn await_match_over(game: &mut Game) -> (Vec<u8>, Option<usize>, u32) {
    game.await_next("the end of the match", |trace| match trace.clone() {
        Trace::MatchOver { wins, forfeited_by, checksum } => Some((wins, forfeited_by, checksum)),
        _ => None,
    })
}

fn verified_match(desktop: &Desktop) -> serde_json::Value {
    let replays = desktop.printed(&["replay", "list"]);
    desktop.state(&["replay", "verify", replays.lines().next().unwrap()])["match"].take()
}

#[test]
#[ignore = "needs Xvfb"]
fn the_bot_is_played_from_the_title_then_watched_again_and_played_again() {
    let desktop = Desktop::start();
    let mut game = desktop.open_title();
    game.go("Down Down Return", Versus);
    game.go("Up Up Up Up Left Down Down Down Down Return", Match);
    top_out(&game, "space");
    assert_eq!(await_match_over(&mut game).0, [0, 1]);
    game.press_until("Tab", &Trace::Screen(MatchReplay));
    game.go("Escape", MatchOver);
    game.go("Return", Countdown);
    game.close();
    assert_eq!(verified_match(&desktop)["names"], serde_json::json!(["You", "Beginner bot"]));
}

#[test]
#[ignore = "needs Xvfb"]
fn two_players_share_a_keyboard_and_a_pause_stops_both() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["versus", "--first-to", "1", "--seed", "42"]);
    game.await_screen(Match);
    game.keys("a a a w Right Right Right Up Escape");
    assert_eq!(game.await_lock(), "I 0,0");
    assert_eq!(game.await_lock_at_seat(1), "I 6,0");
    game.await_screen(MatchMenu);
    game.go("Escape", Match);
    top_out(&game, "Up");
    assert_eq!(await_match_over(&mut game).0, [1, 0]);
}

#[test]
#[ignore = "needs Xvfb"]
fn two_windows_meet_by_a_typed_code_and_agree_on_who_won() {
    let desktops = [Desktop::start(), Desktop::start()];
    let mut host =
        desktops[0].launch(&["host", "--bind", "127.0.0.1:0", "--code", "KX7", "--first-to", "1"]);
    let address = host.await_next("the address", |trace| match trace {
        Trace::Hosting { address } => Some(address.clone()),
        _ => None,
    });
    // Not typed, since a letter lost from it would lead away from this machine.
    desktops[1].write_settings(&format!("[versus]\nlast_host = '{address}'"));
    let mut guest = desktops[1].open_title();
    guest.go("Down Down Return Up Up Up Up Up Up Return", Joining);
    guest.keys("Tab k x 8 Return");
    guest.await_warning("");
    guest.keys("BackSpace 7 Return");
    host.await_trace(&Trace::Members(2));
    guest.await_trace(&Trace::Members(2));
    [&host, &guest].into_iter().for_each(|game| game.keys("Return"));
    for game in [&mut host, &mut guest] {
        game.await_screen(Match);
    }
    host.keys("Left Left Left Left space");
    assert!(guest.await_lock_at_seat(1).ends_with(" 0,0"));
    top_out(&guest, "space");
    let (wins, forfeited_by, checksum) = await_match_over(&mut host);
    assert_eq!((wins, forfeited_by), (vec![1, 0], None));
    assert_eq!(await_match_over(&mut guest), (vec![0, 1], None, checksum));

    guest.go("Escape", Lobby);
    guest.keys("Return");
    host.go("Escape", Lobby);
    host.keys("Return");
    guest.await_screen(Countdown);
    guest.close();
    assert_eq!(await_match_over(&mut host).1, Some(1));
    host.close();
    assert_eq!(
        desktops.each_ref().map(|desktop| verified_match(desktop)["winner"].take()),
        ["left", "right"]
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn q_quits_from_the_pause_menu_of_a_match() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&["versus", "1"], Countdown);
    game.go("Escape", MatchMenu);
    game.keys("q");
    game.await_exit();
}
