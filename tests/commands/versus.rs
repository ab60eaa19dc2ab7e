//! `host` and `join` with no window, on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, ChildStderr, Stdio};

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{run, stderr, stdout, support};

/// Rounds end sooner with more garbage.
const QUICK: [&str; 6] =
    ["--bind", "127.0.0.1:0", "--handicap", "200", "--opponent-handicap", "200"];

struct Host {
    process: Child,
    messages: BufReader<ChildStderr>,
    address: String,
}

impl Host {
    fn start(data: &Path, options: &[&str]) -> Self {
        let mut command = support::minofall(data);
        command.args(["host", "--code", "Open-Up", "--headless", "--bot", "1"]).args(options);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut messages, mut line) =
            (BufReader::new(process.stderr.take().unwrap()), String::new());
        messages.read_line(&mut line).unwrap();
        assert!(line.starts_with("Waiting at ") && line.ends_with(" OPENUP\n"), "{line}");
        Self { process, messages, address: line.split(' ').nth(2).unwrap().to_owned() }
    }

    fn finish(&mut self) -> (String, String) {
        let [mut result, mut messages] = [String::new(), String::new()];
        self.process.stdout.take().unwrap().read_to_string(&mut result).unwrap();
        self.messages.read_to_string(&mut messages).unwrap();
        assert!(self.process.wait().unwrap().success(), "{messages}");
        (result, messages)
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn join(data: &Path, address: &str, code: &str) -> assert_cmd::assert::Assert {
    run(data, &["join", address, "--code", code, "--bot", "1", "--headless"], "")
}

#[test]
fn past_strays_and_a_wrong_code_both_print_the_same_result_and_keep_a_replay() {
    let folders = [tempdir().unwrap(), tempdir().unwrap()];
    let mut host = Host::start(folders[0].path(), &[&QUICK[..], &["--first-to", "2"]].concat());
    let _silent: Vec<_> = (0..20).map(|_| TcpStream::connect(&host.address).unwrap()).collect();
    TcpStream::connect(&host.address).unwrap().write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap();
    assert!(
        stderr(&join(folders[1].path(), &host.address, "shut").code(1))
            .contains("The code is wrong")
    );

    let guests = stdout(
        &join(folders[1].path(), &host.address.replace("127.0.0.1", "LocalHost"), "open up")
            .success(),
    );
    let (hosts, messages) = host.finish();
    assert!(hosts == guests && messages.contains("could not join"), "{hosts}{guests}{messages}");
    let result: Value = serde_json::from_str(&hosts).unwrap();
    assert_eq!(result["wins"][result["winner"].as_str().unwrap()], 2);
    for (folder, role) in folders.iter().zip(["host", "guest"]) {
        let path = stdout(&run(folder.path(), &["replay", "list"], "").success());
        let state: Value = serde_json::from_str(&stdout(
            &run(folder.path(), &["replay", "verify", path.trim()], "").success(),
        ))
        .unwrap();
        assert_eq!(
            (&state["match"]["rounds"], &state["match"]["wins"][0]),
            (&result["rounds"], &result["wins"][role])
        );
    }
}

#[test]
fn each_failure_to_meet_says_what_to_try() {
    let (data, taken) = (tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = taken.local_addr().unwrap().to_string();
    let in_use = run(data.path(), &["host", "--bind", &address, "--bot", "--headless"], "").code(1);
    assert!(stderr(&in_use).contains("is in use. Close the other game"), "{}", stderr(&in_use));
    let stranger = std::thread::spawn(move || {
        let mut stream = taken.accept().unwrap().0;
        stream.write_all(b"SSH-2.0\r\n").unwrap();
        stream.read_to_end(&mut Vec::new()).unwrap();
    });
    assert!(stderr(&join(data.path(), &address, "A").code(1)).contains("not a Minofall host"));
    stranger.join().unwrap();
    assert!(
        stderr(&join(data.path(), &address, "A").code(1)).contains("refused the connection. Check")
    );
    // No resolver is asked about a name with an empty part.
    assert!(
        stderr(&join(data.path(), "no..such", "A").code(1))
            .contains("No computer called no..such was found. Check")
    );
    assert!(stderr(&join(data.path(), "a:b:c", "A").code(2)).contains("the port after the colon"));
    run(data.path(), &["host", "--headless"], "").code(2);
}

#[test]
fn a_version_1_match_opens_whole() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/match-v1.replay");
    let verified = stdout(&run(Path::new("unused"), &["replay", "verify", file], "").success());
    let [released, now] = [include_str!("../fixtures/match-v1.json"), &verified]
        .map(|text| serde_json::from_str(text).unwrap());
    crate::assert_keeps(&released, &now);
}

#[test]
fn a_rooms_replay_opens_whole_and_any_of_its_seats_can_be_reviewed() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/room-v2.replay");
    let replay = |arguments: &[&str]| {
        run(Path::new("unused"), &[&["replay"], arguments, &[file]].concat(), "")
    };
    let printed =
        |arguments| serde_json::from_str::<Value>(&stdout(&replay(arguments).success())).unwrap();
    let state = printed(&["verify"]);
    let Value::Object(of_match) = &state["match"] else { panic!("{state}") };
    let scores = Vec::from_iter(
        [&state]
            .into_iter()
            .chain(of_match["others"].as_array().unwrap())
            .map(|board| &board["score"]),
    );
    assert_eq!(
        json!([of_match["names"], of_match["wins"], of_match["winner"], scores]),
        json!([["Ann", "Bo", "小林", "Dee"], [0, 1, 0, 1], "Bo", [3658, 4498, 3835, 6144]])
    );
    assert_eq!(
        printed(&["review", "--json", "--seat", "3"])["moves"].as_array().unwrap().len(),
        56
    );
    assert!(stderr(&replay(&["review", "--seat", "5"]).code(1)).contains("no seat 5"));
}

#[test]
fn a_guest_plays_by_the_hosts_rule_file_and_handicaps() {
    let folders = [tempdir().unwrap(), tempdir().unwrap()];
    let file = folders[0].path().join("ours.toml");
    std::fs::write(&file, "base = 'league'\n[attack]\nclears = [0, 4, 8, 12, 16]").unwrap();
    let terms =
        ["--rules", file.to_str().unwrap(), "--handicap", "25%", "--opponent-handicap", "200"];
    let options =
        [&terms[..], &["--bind", "127.0.0.1:0", "--first-to", "1", "--pps", "15"]].concat();
    let mut host = Host::start(folders[0].path(), &options);
    let guests = stdout(&join(folders[1].path(), &host.address, "open up").success());
    assert_eq!(host.finish(), (guests, String::new()));
    let path = stdout(&run(folders[1].path(), &["replay", "list"], "").success());
    run(folders[1].path(), &["replay", "verify", path.trim()], "").success();
}

#[test]
fn terms_that_cannot_be_played_are_refused_with_the_cause() {
    let (data, program) = (tempdir().unwrap(), env!("CARGO_BIN_EXE_minofall"));
    let program = format!("'{program}' tbp");
    for (arguments, cause) in [
        (&["versus", "--rules", "classic"][..], "clears send no garbage"),
        (&["host", "--bind", "127.0.0.1:0", "--rules", "master"], "clears send no garbage"),
        (&["versus", &program, "--rules", "league"], "only --rules modern"),
        (&["versus", "--handicap", "24"], "from 25 to 200"),
        (&["versus", "--opponent-handicap", "999"], "from 25 to 200"),
        (&["versus", "1", "--pps", "0"], "from 0.1 to 20"),
        (&["versus", "--pps", "2"], "BOT"),
    ] {
        let message = stderr(&run(data.path(), arguments, "").code(2));
        assert!(message.contains(cause), "{arguments:?}: {message}");
    }
}

#[test]
fn three_players_and_a_spectator_print_the_same_result_and_keep_every_seat() {
    let folders = [(); 4].map(|()| tempdir().unwrap());
    let terms = [&QUICK[..], &["--players", "3", "--first-to", "1", "--name", "Ann"]].concat();
    let mut host = Host::start(folders[0].path(), &terms);
    let mut spectator = support::minofall(folders[3].path());
    spectator
        .args(["join", &host.address, "--code", "openup", "--watch", "--headless"])
        .env("RUST_LOG", "minofall::trace=trace");
    let mut spectator = spectator.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut traces = BufReader::new(spectator.stderr.take().unwrap()).lines();
    assert!(traces.any(|line| line.unwrap().contains("Members")));
    let guests = std::thread::scope(|scope| {
        let guest = |folder: &tempfile::TempDir| {
            let (folder, address) = (folder.path().to_owned(), &host.address);
            scope.spawn(move || stdout(&join(&folder, address, "openup").success()))
        };
        [guest(&folders[1]), guest(&folders[2])].map(|guest| guest.join().unwrap())
    });
    traces.for_each(drop);
    let (hosts, watched) =
        (host.finish().0, String::from_utf8(spectator.wait_with_output().unwrap().stdout).unwrap());
    assert_eq!([&guests[0], &guests[1], &watched], [&hosts; 3]);
    let result: Value = serde_json::from_str(&hosts).unwrap();
    assert_eq!(
        Vec::from_iter(result["wins"].as_object().unwrap().keys()),
        ["Ann", "Beginner bot", "Beginner bot 2"]
    );
    for folder in &folders {
        let path = stdout(&run(folder.path(), &["replay", "list"], "").success());
        let state: Value = serde_json::from_str(&stdout(
            &run(folder.path(), &["replay", "verify", path.trim()], "").success(),
        ))
        .unwrap();
        assert_eq!(
            (&state["match"]["winner"], state["match"]["others"].as_array().unwrap().len()),
            (&result["winner"], 2)
        );
    }
}
