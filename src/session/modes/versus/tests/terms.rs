//! Matches under other rules, with handicaps and with handling's switches.

use proptest::prelude::*;
use strum::VariantArray;

use super::pair::Pair;
use super::*;
use crate::engine::arbitrary::{seeded, valid_rules};
use crate::engine::{Event, RuleField, RuleSection, RuleValue};
use crate::formats::custom_rules;

/// League, in which all that a long match brings comes within seconds.
const HASTY_LEAGUE: &str = "
    base = 'league'
    [attack]
    surge_from = 1
    clears = [0, 1, 2, 3, 4]
    [garbage]
    attack_grows_after_s = 2
    attack_growth = 0.1
    gravity_grows_after_s = 2
";

#[test]
fn a_handicap_changes_only_what_its_own_seat_receives() {
    let config = config_under(RuleSetName::MODERN.latest(), [50, 200], 1);
    let mut pair = Pair::new([person(), person()], config.clone(), ms(30));
    let percents = |session: &Session<Versus>| {
        Vec::from_iter(session.seats().iter().map(|seat| seat.game().position().handicap.percent()))
    };
    (0..20).for_each(|_| pair.tick(ms(20), &mut |message| vec![message]));
    assert_eq!(pair.sides.each_ref().map(|side| percents(&side.session)), [[50, 200], [200, 50]]);

    let mut game = Session::local_match(vec![bot(4, None, 1), person()], config);
    while game.mode.game.totals[0].sent == 0 {
        game.advance_to(game.mode.deadline(game.seats()).unwrap());
    }
    let received = game.seats()[SeatId::SECOND].game().position().incoming.rows();
    assert_eq!(received, 2 * game.mode.game.totals[0].sent);
}

#[test]
fn surges_and_pressure_are_agreed_on_through_cuts_and_replay() {
    let (mut several, mut multiplied) = (0, 0);
    for seed in 0..6 {
        let bots = [seed, !seed].map(|seed| bot(6, Some(ms(150)), seed));
        let config = config_under(own_rules(HASTY_LEAGUE), [75, 125], seed);
        let mut pair = Pair::new(bots, config, ms(150));
        for tick in 1.. {
            if tick % 400 == 0 {
                pair.network.cut(pair.now, ms(2000));
            }
            pair.tick(ms(20), &mut |message| vec![message]);
            if pair.is_over() {
                break;
            }
        }
        pair.assert_agreement();
        let host = &pair.sides[0].session;
        let count = |_, event: &Event| {
            several += usize::from(event.lock().is_some_and(|lock| lock.sent.iter().count() > 1));
        };
        VerifiedReplay::watching(host.recording().unwrap(), PlayedBy::Us, count).unwrap();
        multiplied += usize::from(host.game().multiplier().0 > 1_500_000);
    }
    assert!(several > 0 && multiplied > 0, "{several} {multiplied}");
}

fn with_attack(rules: &RuleSet) -> Option<Arc<RuleSet>> {
    let mut rules = rules.clone();
    RuleField::find(RuleSection::Attack, "enabled")?.set(&mut rules, &RuleValue::Switch(true));
    custom_rules(CustomName::new("Any"), rules).ok()
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(40, 20) })]

    #[test]
    fn any_keys_under_any_rules_and_switches_are_mirrored_and_replay(
        rules in valid_rules().prop_filter_map("at odds", |rules| with_attack(&rules)),
        switches in [0..16u8, 0..16u8],
        seed: u64,
    ) {
        let mut random = Pcg32::seed_from_u64(seed);
        let mut pair = Pair::new([person(), person()], config_under(rules, [25, 200], seed), ms(80));
        for (side, bits) in pair.sides.iter_mut().zip(switches) {
            let settings = settings_with(HandlingSwitches::from_bits(bits));
            side.session.resume(Instant::now(), &settings, |_, _| false);
        }
        for _ in 0..600 {
            pair.tick(ms(30), &mut |message| vec![message]);
            for session in pair.sides.iter_mut().map(|side| &mut side.session) {
                let button = Button::VARIANTS[random.random_range(..Button::VARIANTS.len())];
                match random.random() {
                    true => session.press(SeatId::FIRST, button),
                    false => session.release(SeatId::FIRST, button),
                }
            }
        }
        // Under some rules a game need never end.
        let guest = &mut pair.sides[1].session;
        if guest.mode.takes_input(SeatId::FIRST) {
            guest.seats.first_mut().apply(Input::Forfeit);
        }
        pair.play_out(|message| vec![message]);
        pair.assert_agreement();
    }
}
