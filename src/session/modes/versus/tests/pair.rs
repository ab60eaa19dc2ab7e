//! Two machines that meet and play over a pretend network.

use super::*;

/// One machine's session, and the far end of its transport.
pub struct Machine {
    pub session: Session<Versus>,
    pub pipe: Pipe,
}

impl Machine {
    pub fn new(ours: Participant, config: MatchConfig, host: SeatId) -> Self {
        let (pipe, transport) = Pipe::new();
        Self { session: Session::network_match(ours, "Them".into(), config, host, transport), pipe }
    }
}

/// A host and a guest on a pretend network.
pub struct Pair {
    pub sides: [Machine; 2],
    pub network: Network,
    pub now: Micros,
}

impl Pair {
    /// The guest knows only what it is told.
    pub fn new(players: [Participant; 2], config: MatchConfig, longest_delay: Micros) -> Self {
        let mut network = Network::new(["A", "A"], longest_delay, config.seed.0);
        let mut sides = [Some(config), None].map(|config| {
            let (pipe, transport) = Pipe::new();
            (pipe, Lobby::new(transport, "Them", None, config), None)
        });
        let mut now = Micros::ZERO;
        while sides.iter().any(|(_, _, agreed)| agreed.is_none()) {
            now = now + ms(10);
            network.advance(now);
            for ((pipe, lobby, agreed), end) in sides.iter_mut().zip(&mut network.ends) {
                end.take_events().into_iter().for_each(|event| pipe.incoming.send(event).unwrap());
                *agreed = agreed.take().or_else(|| lobby.agreement().unwrap());
                pipe.outgoing.try_iter().for_each(|message| end.send(message));
            }
        }
        let mut players = players.into_iter();
        let sides = sides.map(|(pipe, lobby, agreed)| Machine {
            session: lobby.begin(agreed.unwrap(), players.next().unwrap()),
            pipe,
        });
        Self { sides, network, now }
    }

    /// `meddle` may change what the guest says.
    pub fn tick(&mut self, span: Micros, meddle: &mut impl FnMut(Message) -> Vec<Message>) {
        self.now = self.now + span;
        self.network.advance(self.now);
        for (index, (side, end)) in self.sides.iter_mut().zip(&mut self.network.ends).enumerate() {
            for news in end.take_events() {
                let NetEvent::Message(message) = news else { panic!("{news:?}") };
                side.pipe.say(message);
            }
            side.session.advance_to(self.now);
            side.session.take_events();
            let said = side
                .pipe
                .outgoing
                .try_iter()
                .flat_map(|message| if index == 1 { meddle(message) } else { vec![message] });
            said.for_each(|message| end.send(message));
        }
    }

    pub fn is_over(&self) -> bool {
        assert!(self.now < ms(3_600_000), "it never ends");
        self.sides.iter().all(|side| side.session.mode.game.outcome().is_some())
    }

    pub fn play_out(&mut self, mut meddle: impl FnMut(Message) -> Vec<Message>) -> [Outcome; 2] {
        while !self.is_over() {
            self.tick(ms(20), &mut meddle);
        }
        self.sides.each_ref().map(|side| side.session.mode.game.outcome().unwrap().clone())
    }

    pub fn assert_agreement(&self) {
        let [host, guest] = self.sides.each_ref().map(|side| &side.session);
        assert_eq!([outcome(host), outcome(guest)], [Some(&Outcome::Played); 2]);
        assert_eq!(host.winner(), guest.winner().map(|id| SeatId(1 - id.0)));
        let (ours, theirs) = (&host.mode.game, &guest.mode.game);
        assert_eq!((&ours.config, ours.checksum()), (&theirs.config, theirs.checksum()));
        assert!(ours.matches_won.iter().eq(theirs.matches_won.iter().rev()));
        assert!(
            ours.rounds()
                .iter()
                .zip(theirs.rounds())
                .all(|(ours, theirs)| ours.replays.iter().eq(theirs.replays.iter().rev()))
        );
        [host, guest].into_iter().filter(|_| ours.has_replay()).for_each(assert_replays);
    }
}
