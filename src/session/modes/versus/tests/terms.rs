//! Matches under other rules, with handicaps and with handling's switches.

use proptest::prelude::*;
use strum::VariantArray;

use super::party::{Party, program, someone};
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
    let mut party = Party::new(config.clone(), ["A", "B"].map(someone), ms(30));
    let percents = |session: &Session<Versus>| {
        Vec::from_iter(session.seats().iter().map(|seat| seat.game().position().handicap.percent()))
    };
    party.start();
    assert_eq!([0, 1].map(|machine| percents(party.at(machine))), [[50, 200], [200, 50]]);

    let mut game = Session::local_match(vec![bot(4, None, 1), person()], config);
    while game.mode.match_.totals[0].sent == 0 {
        game.advance_to(game.mode.deadline(game.seats()).unwrap());
    }
    let received = game.seats()[SeatId::SECOND].game().position().incoming.rows();
    assert_eq!(received, 2 * game.mode.match_.totals[0].sent);
}

#[test]
fn surges_and_pressure_are_agreed_on_through_cuts_and_replay() {
    let (mut several, mut multiplied) = (0, 0);
    for seed in 0..6 {
        let mut party = Party::new(
            config_under(own_rules(HASTY_LEAGUE), [75, 125], seed),
            [program(6, 7), program(6, 7)],
            ms(150),
        );
        party.start();
        while !party.is_over() {
            party.network.cut(1, party.now, ms(2000));
            party.wait(8000);
        }
        party.assert_agreement();
        let host = party.at(0);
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
        let mut party = Party::new(config_under(rules, [25, 200], seed), ["A", "B", "C"].map(someone), ms(80));
        party.start();
        for (machine, bits) in switches.into_iter().enumerate() {
            let settings = settings_with(HandlingSwitches::from_bits(bits));
            party.at_mut(machine).resume(Instant::now(), &settings, |_, _| false);
        }
        for _ in 0..600 {
            party.tick(ms(30));
            for machine in 0..2 {
                let button = Button::VARIANTS[random.random_range(..Button::VARIANTS.len())];
                match random.random() {
                    true => party.at_mut(machine).press(SeatId::FIRST, button),
                    false => party.at_mut(machine).release(SeatId::FIRST, button),
                }
            }
        }
        // Under some rules a game need never end.
        for guest in [1, 2].into_iter().filter(|&guest| party.at(guest).mode.takes_input(SeatId::FIRST)).collect::<Vec<_>>() {
            party.at_mut(guest).seats.first_mut().apply(Input::Forfeit);
        }
        party.assert_agreement();
    }
}
