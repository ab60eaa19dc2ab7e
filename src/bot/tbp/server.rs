//! Our bot in another program's game. It thinks from the moment that it knows a position, and
//! answers as soon as it is asked.

use std::cell::RefCell;
use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::game::TbpGame;
use super::messages::{FromBot, LONGEST_LINE, ReadLine, TbpMove, ToBot, read_line, to_line};
use crate::bot::budget::{Budget, Meter};
use crate::bot::objective::Evaluation;
use crate::bot::observation::Placement;
use crate::bot::search::Search;

/// Even a game that asks at once is kept waiting this long.
const SHORTEST_THOUGHT: Duration = Duration::from_millis(2);
const FIRST_THOUGHT: Duration = Duration::from_millis(8);
/// By then the beam is at its widest.
const LONGEST_THOUGHT: Duration = Duration::from_millis(600);

/// A message, or what is wrong with it.
type Parsed = Result<ToBot, Unreadable>;

#[derive(Debug, thiserror::Error)]
enum Unreadable {
    #[error("A message is ignored: it is longer than the limit of {LONGEST_LINE} bytes")]
    TooLong,
    #[error("A message is ignored: {cause:.200}", cause = .0.to_string())]
    Stray(serde_json::Error),
    /// It would have changed the position.
    #[error("The game cannot be followed: {cause:.200}", cause = .0.to_string())]
    Change(serde_json::Error),
}

fn parse(line: &[u8]) -> Parsed {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    serde_json::from_slice(line).map_err(|error| {
        let message: Value = serde_json::from_slice(line).unwrap_or_default();
        let is_change = ["start", "play", "new_piece"].iter().any(|&kind| message["type"] == kind);
        if is_change { Unreadable::Change(error) } else { Unreadable::Stray(error) }
    })
}

struct Inbox {
    messages: Receiver<Parsed>,
    /// Taken out to be looked at.
    next: RefCell<Option<Parsed>>,
}

impl Inbox {
    fn has_message(&self, is_urgent: impl Fn(&Parsed) -> bool) -> bool {
        let mut next = self.next.borrow_mut();
        if next.is_none() {
            *next = match self.messages.try_recv() {
                Err(TryRecvError::Disconnected) => Some(Ok(ToBot::Quit)),
                message => message.ok(),
            };
        }
        next.as_ref().is_some_and(is_urgent)
    }

    fn wait(&self) -> Parsed {
        self.next.take().or_else(|| self.messages.recv().ok()).unwrap_or(Ok(ToBot::Quit))
    }
}

/// What has been found since the position last changed.
struct Thought {
    began: Instant,
    /// Once any search has been made. It holds no move if there is none.
    best: Option<Option<Placement>>,
    /// For the next search, if there is any point in another.
    time: Option<Duration>,
}

struct Server {
    inbox: Inbox,
    /// With one, it searches only when it is asked.
    fixed: Option<Budget>,
    game: Option<TbpGame>,
    thought: Thought,
    /// How long the game left it for each of the last moves.
    waits: [Duration; 3],
}

/// Returns at `quit`, or at the end of the input.
pub fn serve(
    input: impl BufRead + Send + 'static,
    mut output: impl Write,
    fixed: Option<Budget>,
) -> io::Result<()> {
    let (sender, messages) = mpsc::sync_channel(64);
    thread::spawn(move || read_messages(input, &sender));
    let mut say =
        |message: FromBot| output.write_all(&to_line(&message)).and_then(|()| output.flush());
    let about = json!({"name": "Minofall", "version": env!("CARGO_PKG_VERSION"), "author": "The Minofall project", "features": []});
    say(FromBot::Info { about })?;
    let thought = Thought { began: Instant::now(), best: None, time: None };
    let mut server = Server {
        inbox: Inbox { messages, next: RefCell::default() },
        fixed,
        game: None,
        thought,
        waits: [FIRST_THOUGHT; 3],
    };
    loop {
        while server.thought.time.is_some() && !server.inbox.has_message(|_| true) {
            server.think();
        }
        match server.inbox.wait() {
            Ok(ToBot::Quit) => return Ok(()),
            Ok(ToBot::Rules { .. }) => say(FromBot::Ready)?,
            Ok(ToBot::Suggest) => say(FromBot::Suggestion {
                moves: Vec::from_iter(server.suggest().map(|best| json!(TbpMove::of(best)))),
            })?,
            Ok(ToBot::Unknown) => {}
            Ok(change) => server.follow(change),
            Err(error) => {
                log::warn!("{error}");
                if let Unreadable::Change(_) = error {
                    server.follow(ToBot::Stop);
                }
            }
        }
    }
}

fn read_messages(mut input: impl BufRead, sender: &SyncSender<Parsed>) -> Option<()> {
    loop {
        let message = match read_line(&mut input).ok()?? {
            ReadLine::Whole(line) if line.trim_ascii().is_empty() => continue,
            ReadLine::Whole(line) => parse(&line),
            ReadLine::TooLong => {
                input.skip_until(b'\n').ok()?;
                Err(Unreadable::TooLong)
            }
        };
        sender.send(message).ok()?;
    }
}

impl Server {
    /// A change that cannot be followed leaves it with no position until the next `start`.
    fn follow(&mut self, change: ToBot) {
        let changed = match (change, self.game.take()) {
            (ToBot::Start(start), _) => TbpGame::start(start).map(Some),
            (ToBot::Play { played }, Some(mut game)) => game.play(&played).map(|()| Some(game)),
            (ToBot::NewPiece { piece }, Some(mut game)) => game.add(piece.0).map(|()| Some(game)),
            _ => Ok(None),
        };
        self.game = changed
            .inspect_err(|cause| log::warn!("The game cannot be followed: {cause}"))
            .ok()
            .flatten();
        let time = self.waits.into_iter().min().filter(|_| self.fixed.is_none());
        self.thought = Thought {
            began: Instant::now(),
            best: None,
            time: time.map(|time| (time * 19 / 20).clamp(SHORTEST_THOUGHT, LONGEST_THOUGHT)),
        };
    }

    fn search(&self, budget: Budget, hurry: &dyn Fn() -> bool) -> Option<Placement> {
        let observation = self.game.as_ref()?.observation()?;
        Search::new(&observation)
            .run(&mut Meter::start(budget, hurry), |_| Some(Evaluation(0)))
            .map(|line| line.first)
    }

    /// A search that is cut short counts only if there has been no other.
    fn think(&mut self) {
        let Some(time) = self.thought.time else { return };
        let is_urgent = |message: &Parsed| {
            !matches!(message, Ok(ToBot::Suggest))
                || self.thought.began.elapsed() >= SHORTEST_THOUGHT
        };
        let best = self.search(Budget::Time(time), &|| self.inbox.has_message(is_urgent));
        if self.thought.best.is_none() || !self.inbox.has_message(|_| true) {
            self.thought.best = Some(best);
        }
        self.thought.time =
            (time < LONGEST_THOUGHT && best.is_some()).then(|| (time * 2).min(LONGEST_THOUGHT));
    }

    fn suggest(&mut self) -> Option<Placement> {
        self.waits = [self.thought.began.elapsed(), self.waits[0], self.waits[1]];
        // Nothing more is worth knowing until a move is played.
        self.thought.time = None;
        let best = self.thought.best.unwrap_or_else(|| {
            self.search(self.fixed.unwrap_or(Budget::Time(SHORTEST_THOUGHT)), &|| false)
        });
        *self.thought.best.insert(best)
    }
}
