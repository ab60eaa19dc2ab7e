//! Matches between two machines, over a pretend network.

use super::pair::{Machine, Pair};
use super::*;
use crate::engine::Micros;
use crate::session::seats::SeatId;

#[test]
fn a_hundred_matches_over_a_bad_link_are_agreed_on_and_replay() {
    let (mut cuts, mut attacks, mut winners) = (0, 0, [0; 2]);
    for seed in 0..100 {
        let mut random = Pcg32::seed_from_u64(seed);
        let bots = [seed, !seed].map(|seed| bot(1, Some(ms(random.random_range(60..200))), seed));
        let rules = [RuleSetName::MODERN, RuleSetName::LEAGUE][seed as usize % 2].latest();
        let percents = [[100, 100], [50, 175], [200, 25]][seed as usize % 3];
        let config = MatchConfig { first_to: 2, ..config_under(rules, percents, seed) };
        let (mut pair, mut next_cut) =
            (Pair::new(bots, config, ms(seed * 2 + 2)), ms(random.random_range(2000..12_000)));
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
        let host = &pair.sides[0].session;
        attacks += host.mode.game.totals.iter().map(|totals| totals.sent).min().unwrap();
        winners[usize::from(host.winner() == Some(SeatId::FIRST))] += 1;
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
        (pair.sides[0].session.mode.game.wins(), pair.sides[0].session.winner()),
        (vec![1, 1], None)
    );
    for (asker, is_over) in [(0, true), (1, false)] {
        pair.sides[asker].session.ask_for_rematch();
        (0..50).for_each(|_| pair.tick(ms(20), &mut |message| vec![message]));
        assert_eq!(
            pair.sides.each_ref().map(|side| side.session.mode.game.outcome().is_some()),
            [is_over; 2]
        );
    }
}

#[test]
fn a_game_that_strays_is_reported_on_both_sides_and_not_played_through() {
    let is_garbage = |message: &Message| {
        matches!(message, Message::Input { input: WireInput::Garbage { .. }, .. })
    };
    let is_left = |message: &Message| matches!(message, Message::Input { input, .. } if input.open() == Some(Input::Press(Button::Left)));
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
        assert_eq!(pair.sides[0].session.winner(), None);
    }
}

#[test]
fn leaving_is_a_forfeit_on_both_sides() {
    let mut pair = Pair::new([bot(4, None, 1), bot(4, None, 2)], config(2, 1), ms(30));
    (0..500).for_each(|_| pair.tick(ms(20), &mut |message| vec![message]));
    pair.sides[1].session.hang_up(Duration::ZERO);
    pair.play_out(|message| vec![message]);
    assert_eq!(
        pair.sides.each_ref().map(|side| side.session.winner()),
        [Some(SeatId::FIRST), Some(SeatId::SECOND)]
    );
    assert_eq!(
        pair.sides[0].session.mode.game.checksum(),
        pair.sides[1].session.mode.game.checksum()
    );
    pair.sides.iter().for_each(|side| assert_replays(&side.session));
}

#[test]
fn a_lost_connection_is_no_win_for_a_side_that_was_already_beaten() {
    for (first_to, winner) in [(1, SeatId::SECOND), (2, SeatId::FIRST)] {
        let Machine { mut session, pipe } =
            Machine::new(person(), config(first_to, 1), SeatId::FIRST);
        pipe.say(Message::Ready);
        session.advance_to(ms(0));
        session.advance_to(ms(2000));
        (0..30).for_each(|_| session.seats.first_mut().press(Button::Hard, Micros::ZERO));
        pipe.incoming.send(NetEvent::Ended(NetError::Lost)).unwrap();
        session.advance_to(ms(2001));
        assert_eq!(session.winner(), Some(winner));
    }
}
