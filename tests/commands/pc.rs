//! `minofall pc`.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{run, stderr, stdout};

const OPENER: &str = "XXXXX...../XXXXXX..../XXXXXXX.../XXXXXX....";

#[test]
fn a_board_is_counted_alike_as_rows_a_file_and_a_fumen() {
    let data = tempdir().unwrap();
    let file = data.path().join("set-up.toml");
    std::fs::write(
        &file,
        format!("goal = {{ lines = 4 }}\nboard = \'\'\'\n{}\'\'\'", OPENER.replace('/', "\n")),
    )
    .unwrap();
    for board in [OPENER, file.to_str().unwrap(), "v115@9gE8EeF8DeG8CeF8NeAgH"] {
        let printed = stdout(&run(data.path(), &["pc", board, "--queue", "I,*p4"], "").success());
        assert_eq!(
            serde_json::from_str::<Value>(&printed).unwrap(),
            json!({"solved": 711, "queues": 840})
        );
    }
}

#[test]
fn what_cannot_be_counted_is_refused_with_its_cause() {
    let data = tempdir().unwrap();
    for (board, queue, cause) in [
        (OPENER, "*p7,*p7", "more than the limit of 5,000,000 queues"),
        (OPENER, "I,*p8", "from 1 to 7"),
        (OPENER, "I,[SZ", "has no ]"),
        ("XXX", "I", "The board cannot be read"),
    ] {
        let said = stderr(&run(data.path(), &["pc", board, "--queue", queue], "").failure());
        assert!(said.contains(cause), "{said}");
    }
}
