use crate::desktop::{Desktop, Game};

/// Drops pieces in the middle until the well is full.
fn top_out(game: &Game, drop: &str) {
    game.keys(&format!("{drop} ").repeat(16));
}

fn verified_match(desktop: &Desktop) -> serde_json::Value {
    let replays = desktop.printed(&["replay", "list"]);
    desktop.state(&["replay", "verify", replays.lines().next().unwrap()])["match"].take()
}

#[test]
#[ignore = "needs Xvfb"]
fn the_bot_is_played_from_the_title_then_watched_again_and_played_again() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["--mute"]);
    game.keys("Down Down Down Down Return Up Up Left Down Down Return");
    game.await_log("screen: match");
    top_out(&game, "space");
    game.await_log("match: Played, [0, 1]");
    game.press_until("Tab", "screen: match replay");
    game.keys("Escape Return");
    game.await_log("screen: countdown");
    game.close();
    assert_eq!(verified_match(&desktop)["names"], serde_json::json!(["You", "Beginner bot"]));
}

#[test]
#[ignore = "needs Xvfb"]
fn two_players_share_a_keyboard_and_a_pause_stops_both() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["versus", "--first-to", "1", "--seed", "42"]);
    game.await_log("screen: match");
    game.keys("a a a w Right Right Right Up Escape");
    game.await_log("lock: I North at 0,0");
    game.await_log("lock: I North at 6,0");
    game.await_log("screen: match menu");
    game.keys("Escape");
    top_out(&game, "Up");
    game.await_log("match: Played, [1, 0]");
}

#[test]
#[ignore = "needs Xvfb"]
fn two_windows_meet_by_a_typed_code_and_agree_on_who_won() {
    let desktops = [Desktop::start(), Desktop::start()];
    let mut host =
        desktops[0].launch(&["host", "--bind", "127.0.0.1:0", "--code", "KX7", "--first-to", "1"]);
    let address = host.await_log("hosting: ").rsplit(' ').next().unwrap().to_owned();
    let mut guest = desktops[1].launch(&["--mute"]);
    guest.keys("Down Down Down Down Return Up Up Up Return");
    guest.await_log("screen: joining");
    desktops[1].xdotool(&format!("type {address}"));
    guest.keys("Tab k x 8 Return");
    guest.await_log("The code is wrong");
    guest.keys("BackSpace 7 Return");
    for game in [&mut host, &mut guest] {
        game.await_log("screen: match");
    }
    host.keys("Left Left Left space");
    guest.await_log("right well: sent 0");
    top_out(&guest, "space");
    let [hosts, guests] = [(&mut host, "[1, 0]"), (&mut guest, "[0, 1]")]
        .map(|(game, wins)| game.await_log(&format!("match: Played, {wins}")));
    assert_eq!(hosts.rsplit(' ').next(), guests.rsplit(' ').next());

    host.press_until("Return", "ready for the next");
    guest.press_until("Return", "screen: countdown");
    guest.close();
    host.await_log("Forfeit(Right, Left)");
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
    let game = desktop.launch(&["versus", "1"]);
    game.keys("Escape q");
    game.await_exit();
}
