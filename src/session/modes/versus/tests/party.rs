//! A host and its guests, who meet and play over a pretend network.

use std::sync::atomic::{AtomicU64, Ordering};

use super::*;
use crate::session::mode::Status;

/// Each bot has a seed of its own, and answers at once.
pub fn spawner(seed: u64) -> SpawnBot {
    let next = AtomicU64::new(seed << 8);
    Arc::new(move |player| {
        let worker = BotWorker::at_once(
            player
                .bot
                .start(Duration::ZERO, None, Seed(next.fetch_add(1, Ordering::Relaxed)))
                .unwrap(),
        );
        Controller::Bot(BotController::new(worker, player.pace()))
    })
}

pub fn someone(name: &str) -> LocalPlayer {
    LocalPlayer { name: name.into(), ..LocalPlayer::default() }
}

/// At so many pieces a second.
pub fn program(strength: u8, speed: u32) -> LocalPlayer {
    let bot = BotPlayer {
        bot: Bot::BuiltIn(Strength::numbered(strength).unwrap()),
        speed: Some(speed.to_string().parse().unwrap()),
    };
    LocalPlayer { bot: Some(bot), ..someone("Bot") }
}

pub struct Machine {
    pub session: Option<Session<Versus>>,
    joining: Option<Joining>,
    pipe: Pipe,
}

pub struct Party {
    /// The host's is first.
    pub machines: Vec<Machine>,
    pub network: Network,
    pub now: Micros,
    spawn: SpawnBot,
    /// Changes what the last guest says.
    pub meddle: Box<dyn FnMut(Message) -> Vec<Message>>,
}

impl Party {
    /// The guests come one by one, and know only what they are told. The host waits for all the players.
    pub fn new(
        plan: impl Into<RoomPlan>,
        players: impl IntoIterator<Item = LocalPlayer>,
        longest_delay: Micros,
    ) -> Self {
        let (plan, mut players, (pipe, transport)) =
            (plan.into(), players.into_iter(), Pipe::new());
        let (seed, spawn) = (plan.config.seed.0, spawner(plan.config.seed.0));
        let mut host =
            Session::host_of_room(plan, players.next().unwrap(), spawn.clone(), Some(transport));
        host.act_in_room(RoomAction::Request(Request::Ready(false)));
        let (machines, network) = (
            vec![Machine { session: Some(host), joining: None, pipe }],
            Network::new(&["A"], longest_delay, seed),
        );
        let mut party = Self {
            machines,
            network,
            now: Micros::ZERO,
            spawn,
            meddle: Box::new(|message| vec![message]),
        };
        players.for_each(|player| party.join(player));
        party
    }

    /// Until it is in, or has been told why not.
    pub fn join(&mut self, player: LocalPlayer) {
        let (pipe, transport) = Pipe::new();
        self.machines.push(Machine {
            session: None,
            joining: Some(Joining::new(transport, player, self.spawn.clone())),
            pipe,
        });
        self.network.add_guest("A");
        self.until(|party| {
            let room = party
                .machines
                .last()
                .unwrap()
                .session
                .as_ref()
                .map(|session| session.mode.room().unwrap());
            room.is_some_and(|room| room.me().is_some() || room.closed.is_some())
        });
    }

    pub fn at(&self, machine: usize) -> &Session<Versus> {
        self.machines[machine].session.as_ref().unwrap()
    }

    pub fn at_mut(&mut self, machine: usize) -> &mut Session<Versus> {
        self.machines[machine].session.as_mut().unwrap()
    }

    pub fn room(&self, machine: usize) -> &Room {
        self.at(machine).mode.room().unwrap()
    }

    pub fn ask(&mut self, machine: usize, request: Request) {
        self.at_mut(machine).act_in_room(RoomAction::Request(request));
    }

    /// Those that are still in the room.
    pub fn present(&self) -> Vec<usize> {
        (0..self.machines.len()).filter(|&machine| self.room(machine).closed.is_none()).collect()
    }

    pub fn start(&mut self) {
        self.present().into_iter().for_each(|machine| self.ask(machine, Request::Ready(true)));
        self.until(|party| {
            party.present().iter().all(|&machine| party.at(machine).status() == Status::Playing)
        });
    }

    pub fn tick(&mut self, span: Micros) {
        self.now = self.now + span;
        self.network.advance(self.now);
        let last = self.machines.len() - 1;
        for (place, (Machine { session, joining, pipe }, end)) in
            self.machines.iter_mut().zip(&mut self.network.ends).enumerate()
        {
            end.take_events().into_iter().for_each(|event| pipe.incoming.send(event).unwrap());
            *session = session.take().or_else(|| joining.as_mut()?.poll().unwrap());
            if let Some(session) = session {
                session.advance_to(self.now);
                session.take_events();
            }
            for command in pipe.outgoing.try_iter() {
                match command {
                    NetCommand::Send(_, message) if place == last && place > 0 => {
                        (self.meddle)(message).into_iter().for_each(|said| end.send(said))
                    }
                    command => end.execute(command),
                }
            }
        }
    }

    pub fn until(&mut self, has_come: impl Fn(&Self) -> bool) {
        let give_up = self.now + ms(1_800_000);
        while !has_come(self) {
            assert!(self.now < give_up, "it never comes");
            self.tick(ms(20));
        }
    }

    pub fn wait(&mut self, millis: u64) {
        let end = self.now + ms(millis);
        self.until(|party| party.now >= end);
    }

    pub fn is_over(&self) -> bool {
        (0..self.machines.len()).all(|machine| outcome(self.at(machine)).is_some())
    }

    /// By name: each player's rounds, and whether their side won.
    pub fn score(&self, machine: usize) -> Vec<(String, u8, bool)> {
        let (game, winner) = (&self.at(machine).mode.match_, self.at(machine).winner());
        let has_won =
            |id: SeatId| winner.is_some_and(|winner| !game.teams.are_rivals(id.0, winner.0));
        game.seats_by_place()
            .map(|id| (game.names[id.0].clone(), game.wins()[id.0], has_won(id)))
            .collect()
    }

    /// Plays it out. All who remain agree, and every machine's replay verifies.
    pub fn assert_agreement(&mut self) {
        self.until(Self::is_over);
        let view = |machine| {
            let match_ = &self.at(machine).mode.match_;
            (self.score(machine), match_.config.clone(), match_.checksum(), match_.rounds().len())
        };
        self.present()
            .into_iter()
            .for_each(|machine| assert_eq!(view(machine), view(0), "machine {machine}"));
        let sessions = (0..self.machines.len()).map(|machine| self.at(machine));
        sessions.filter(|session| session.mode.match_.has_replay()).for_each(assert_replays);
    }
}
