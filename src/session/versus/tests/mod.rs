//! Whole matches between bots, on a pretend clock and a pretend network.

mod first_release;

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::online::Online;
use super::*;
use crate::bot::{Bot, BotController, BotWorker, Strength};
use crate::controls::{Side, Sides};
use crate::engine::{Button, Input, Seed};
use crate::net::simulated::Network;
use crate::net::{MatchConfig, Message, NetError, NetEvent, ProtocolError, WireInput};
use crate::store::AnyRecording;

const fn ms(millis: u64) -> Micros {
    Micros::from_millis(millis)
}

fn bot(strength: u8, pace: Option<Micros>, seed: u64) -> Participant {
    let bot = Bot::BuiltIn(Strength::numbered(strength).unwrap());
    let worker = BotWorker::at_once(bot.start(Duration::ZERO, None, Seed(seed)).unwrap());
    Participant {
        name: bot.to_string(),
        bot_controller: Some(BotController::new(worker, pace.unwrap_or(bot.pace()))),
    }
}

fn person() -> Participant {
    Participant { name: "Someone".into(), bot_controller: None }
}

fn config(first_to: u8, seed: u64) -> MatchConfig {
    MatchConfig { first_to, seed: Seed(seed) }
}

fn play_out(game: &mut Local) {
    game.advance(Micros::ZERO);
    while let Some(due) = game.deadline() {
        game.advance(due);
        game.contest_mut().take_events();
    }
}

/// Through a file, and back to the very games that were played.
fn assert_replays(contest: &Match) {
    let (recording, file) = (contest.recording().unwrap(), tempfile::NamedTempFile::new().unwrap());
    std::fs::write(&file, recording.to_bytes().unwrap()).unwrap();
    let Ok(AnyRecording::Match(loaded)) = AnyRecording::load(file.path()) else {
        panic!("it does not load")
    };
    assert!(loaded == recording);
    let playback = MatchPlayback::verify(loaded.rounds, |_, _, _| {}).unwrap();
    assert_eq!(playback.wins(), contest.wins());
    assert!(
        Side::BOTH
            .into_iter()
            .all(|side| &playback.wells()[side].run().game == contest.players[side].game())
    );
}

/// Of so many games, how many each strength wins against the one below it.
fn ladder(strengths: std::ops::RangeInclusive<u8>, games: u64) -> Vec<usize> {
    let wins = |strength: u8, seed: u64| {
        let mut game = Local::new(
            Sides([bot(strength, None, seed), bot(strength - 1, None, !seed)]),
            config(1, seed),
        );
        play_out(&mut game);
        game.contest().winner() == Some(Side::Left)
    };
    strengths.map(|strength| (0..games).filter(|&seed| wins(strength, seed)).count()).collect()
}

#[test]
fn each_of_the_strengths_that_think_quickly_beats_the_one_below() {
    let wins = ladder(2..=5, 12);
    assert!(wins.iter().all(|&wins| wins > 6), "{wins:?}");
}

#[test]
fn a_local_match_goes_to_its_length_replays_and_can_be_played_again() {
    let mut game = Local::new(Sides([bot(3, None, 1), bot(6, None, 2)]), config(2, 9));
    play_out(&mut game);
    assert_eq!(
        (game.contest().wins(), game.contest().winner()),
        (Sides([0, 2]), Some(Side::Right))
    );
    assert_replays(game.contest());
    let first_pieces = |round: &crate::store::Round, side: Side| {
        round.replays[side].start.position().previews().collect::<Vec<_>>()
    };
    let [first, second] = game.contest().rounds() else { panic!("not two rounds") };
    assert!(
        first_pieces(first, Side::Left) == first_pieces(first, Side::Right)
            && first_pieces(first, Side::Left) != first_pieces(second, Side::Left)
    );

    let mut forged = game.contest().rounds().to_vec();
    forged[0].replays[Side::Right] = forged[1].replays[Side::Right].clone();
    assert!(MatchPlayback::verify(forged, |_, _, _| {}).is_err());

    game.ask_for_rematch(ms(1_000_000));
    assert_eq!((game.contest().wins(), game.contest().outcome()), (Sides([0, 0]), None));
}

/// A host and a guest on a pretend network.
struct Pair {
    sides: [Online; 2],
    network: Network,
    now: Micros,
}

impl Pair {
    fn new([host, guest]: [Participant; 2], config: MatchConfig, longest_delay: Micros) -> Self {
        let sides = [
            Online::new(host, "Guest".into(), config, true),
            Online::new(guest, "Host".into(), config, false),
        ];
        Self {
            sides,
            network: Network::new(["A", "A"], longest_delay, config.seed.0),
            now: Micros::ZERO,
        }
    }

    /// `meddle` may change what the guest says.
    fn tick(&mut self, span: Micros, meddle: &mut impl FnMut(Message) -> Vec<Message>) {
        self.now = self.now + span;
        self.network.advance(self.now);
        for (index, (side, end)) in self.sides.iter_mut().zip(&mut self.network.ends).enumerate() {
            for news in end.take_events() {
                let NetEvent::Message(message) = news else { panic!("{news:?}") };
                side.hear(message);
            }
            side.advance(self.now);
            side.contest_mut().take_events();
            let said = side
                .take_messages()
                .into_iter()
                .flat_map(|message| if index == 1 { meddle(message) } else { vec![message] });
            said.for_each(|message| end.send(message));
        }
    }

    fn is_over(&self) -> bool {
        assert!(self.now < ms(3_600_000), "it never ends");
        self.sides.iter().all(|side| side.contest().outcome().is_some())
    }

    fn play_out(&mut self, mut meddle: impl FnMut(Message) -> Vec<Message>) -> [Outcome; 2] {
        while !self.is_over() {
            self.tick(ms(20), &mut meddle);
        }
        self.sides.each_ref().map(|side| side.contest().outcome().unwrap().clone())
    }

    fn assert_agreement(&self) {
        let [host, guest] = self.sides.each_ref().map(MatchDriver::contest);
        assert_eq!([host.outcome(), guest.outcome()], [Some(&Outcome::Played); 2]);
        assert_eq!(
            (host.winner(), host.checksum()),
            (guest.winner().map(Side::other), guest.checksum())
        );
        assert!(host.rounds().iter().zip(guest.rounds()).all(|(ours, theirs)| {
            Side::BOTH.into_iter().all(|side| ours.replays[side] == theirs.replays[side.other()])
        }));
        [host, guest].into_iter().for_each(assert_replays);
    }
}

#[test]
fn a_hundred_matches_over_a_bad_link_are_agreed_on_and_replay() {
    let (mut cuts, mut attacks, mut winners) = (0, 0, [0; 2]);
    for seed in 0..100 {
        let mut random = Pcg32::seed_from_u64(seed);
        let bots = [seed, !seed].map(|seed| bot(2, Some(ms(random.random_range(60..200))), seed));
        let (mut pair, mut next_cut) = (
            Pair::new(bots, config(2, seed), ms(seed * 2 + 2)),
            ms(random.random_range(2000..12_000)),
        );
        while !pair.is_over() {
            if pair.now >= next_cut {
                let span = ms(random.random_range(0..[500, 3000, 14_000][cuts % 3]));
                pair.network.cut(pair.now, span);
                (cuts, next_cut) =
                    (cuts + 1, pair.now + span + ms(random.random_range(5000..15_000)));
            }
            pair.tick(ms(random.random_range(1..40)), &mut |message| vec![message]);
        }
        pair.assert_agreement();
        let host = pair.sides[0].contest();
        attacks += host.totals.iter().map(|totals| totals.sent).min().unwrap();
        winners[usize::from(host.winner() == Some(Side::Left))] += 1;
    }
    assert!(
        cuts > 200 && attacks > 500 && winners.iter().all(|&wins| wins > 20),
        "{cuts} {attacks} {winners:?}"
    );
}

#[test]
fn a_double_knock_out_is_a_round_for_both_and_a_rematch_takes_both() {
    let mut pair = Pair::new([person(), person()], config(1, 4), ms(200));
    pair.play_out(|message| vec![message]);
    pair.assert_agreement();
    assert_eq!(
        (pair.sides[0].contest().wins(), pair.sides[0].contest().winner()),
        (Sides([1, 1]), None)
    );
    for (asker, is_over) in [(0, true), (1, false)] {
        pair.sides[asker].ask_for_rematch(pair.now);
        (0..50).for_each(|_| pair.tick(ms(20), &mut |message| vec![message]));
        assert_eq!(
            pair.sides.each_ref().map(|side| side.contest().outcome().is_some()),
            [is_over; 2]
        );
    }
}

#[test]
fn a_game_that_strays_is_reported_on_both_sides_and_not_played_through() {
    let is_garbage = |message: &Message| {
        matches!(message, Message::Input { input: WireInput::Garbage { .. }, .. })
    };
    let is_left = |message: &Message| matches!(message, Message::Input { input, .. } if *input == Input::Press(Button::Left).into());
    type Meddling<'a> = &'a dyn Fn(Message) -> Vec<Message>;
    let cases: [(Meddling, ProtocolError); 7] = [
        (
            &|message| if is_left(&message) { vec![] } else { vec![message] },
            ProtocolError::Diverged,
        ),
        (
            &|message| if let Message::Lock { .. } = message { vec![] } else { vec![message] },
            ProtocolError::Diverged,
        ),
        (
            &|message| {
                vec![if let Message::Clock { at } = message {
                    Message::Done { at, topped_out: false }
                } else {
                    message
                }]
            },
            ProtocolError::Diverged,
        ),
        (
            &|message| vec![message.clone(); 1 + usize::from(is_garbage(&message))],
            ProtocolError::Garbage,
        ),
        (
            &|message| {
                vec![if let Message::Clock { .. } = message {
                    Message::Clock { at: u64::MAX }
                } else {
                    message
                }]
            },
            ProtocolError::Clock,
        ),
        (
            &|message| if message == Message::Ready { vec![message] } else { vec![] },
            ProtocolError::Clock,
        ),
        (
            &|message| vec![message.clone(); 1 + usize::from(message == Message::Ready)],
            ProtocolError::Unexpected,
        ),
    ];
    for (meddle, error) in cases {
        let mut pair = Pair::new([bot(5, None, 1), bot(4, None, 2)], config(2, 1), ms(30));
        assert_eq!(pair.play_out(meddle), [Outcome::Abandoned(error), Outcome::Abandoned(error)]);
        assert_eq!(pair.sides[0].contest().winner(), None);
    }
}

#[test]
fn leaving_is_a_forfeit_on_both_sides() {
    let mut pair = Pair::new([bot(4, None, 1), bot(4, None, 2)], config(2, 1), ms(30));
    (0..500).for_each(|_| pair.tick(ms(20), &mut |message| vec![message]));
    pair.sides[1].leave();
    pair.play_out(|message| vec![message]);
    assert_eq!(
        pair.sides.each_ref().map(|side| side.contest().winner()),
        [Some(Side::Left), Some(Side::Right)]
    );
    assert_eq!(pair.sides[0].contest().checksum(), pair.sides[1].contest().checksum());
    pair.sides.iter().for_each(|side| assert_replays(side.contest()));
}

#[test]
fn a_lost_connection_is_no_win_for_a_side_that_was_already_beaten() {
    for (first_to, winner) in [(1, Side::Right), (2, Side::Left)] {
        let mut game = Online::new(person(), "Guest".into(), config(first_to, 1), true);
        game.hear(Message::Ready);
        game.advance(ms(0));
        game.advance(ms(2000));
        (0..30).for_each(|_| game.contest_mut().players[Side::Left].press(Button::Hard));
        game.lose_touch(&NetError::Lost);
        assert_eq!(game.contest().winner(), Some(winner));
    }
}

mod benchmarks {
    use super::*;

    #[test]
    #[ignore = "a benchmark"]
    fn each_strength_against_the_one_below() {
        let wins = ladder(2..=8, 50);
        println!("strengths 2 to 8 each won, of 50 games: {wins:?}");
        assert!(wins.iter().all(|&wins| wins > 25));
    }
}
