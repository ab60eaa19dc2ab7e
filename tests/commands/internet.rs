//! `host --internet` and `join INVITATION`, through a relay in this process, on loopback.

use std::io::{BufRead, BufReader};
use std::net::Ipv4Addr;
use std::process::Stdio;

use iroh_relay::server::{RelayConfig, Server, ServerConfig};
use tempfile::tempdir;

use crate::{run, stderr, stdout, support};

#[test]
fn a_guest_joins_by_the_line_in_a_message_and_both_print_the_same_result() {
    let (runtime, mut config) = (tokio::runtime::Runtime::new().unwrap(), ServerConfig::default());
    config.relay = Some(RelayConfig::new((Ipv4Addr::LOCALHOST, 0)));
    let server = runtime.block_on(Server::spawn(config)).unwrap();
    let relay = server.http_addr().unwrap().to_string();

    let folders = [tempdir().unwrap(), tempdir().unwrap()];
    let settings = format!("[versus]\nrelay = 'http://{relay}'\nfirst_to = 1");
    std::fs::write(folders[0].path().join("settings.toml"), settings).unwrap();
    let mut host = support::minofall(folders[0].path());
    host.args(["host", "--internet", "--bot", "--headless", "--handicap", "200"]);
    let mut host = host.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut said = BufReader::new(host.stderr.take().unwrap()).lines().map(Result::unwrap);
    let [notice, invitation] = [said.next().unwrap(), said.next().unwrap()];

    let guest = run(folders[1].path(), &["join", &invitation, "--bot", "--headless"], "").success();
    let hosts = String::from_utf8(host.wait_with_output().unwrap().stdout).unwrap();
    assert!(hosts == stdout(&guest) && hosts.contains("\"forfeit\":false"), "{hosts}");
    for notice in [notice, stderr(&guest)] {
        assert!(notice.contains(&relay) && notice.contains("see your IP address"), "{notice}");
    }
}

#[test]
fn what_cannot_be_used_is_refused_before_anything_is_contacted() {
    let (data, line) = (tempdir().unwrap(), include_str!("../fixtures/invitation-v1.txt"));
    for (arguments, cause) in [
        (&["join", &line[..90]][..], "cut short"),
        (&["join", "127.0.0.1"], "--code"),
        (&["host", "--relay", "localhost"], "--internet"),
        (&["host", "--internet", "--relay", "ftp://localhost"], "looks like https://"),
    ] {
        let message = stderr(&run(data.path(), arguments, "").code(2));
        assert!(message.contains(cause), "{arguments:?}: {message}");
    }
}
