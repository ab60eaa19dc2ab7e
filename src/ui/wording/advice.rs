//! What to try in the next game, by how the last one was played.

use crate::engine::{Button, Goal, Input, Kind};
use crate::formats::Medal;
use crate::i18n::{Message, msg};
use crate::session::{ClearKind, Scoreboard};

/// A game with fewer is too short to show a habit.
const FEW_LINES: u32 = 8;

/// The first thing that is missing, in the order in which players learn them.
pub fn advice(
    Scoreboard { game, counters, moves }: Scoreboard,
    best_medal: Option<Medal>,
) -> Message {
    let (position, rules) = (game.position(), &game.position().rules);
    let mut steps = moves.iter().flat_map(|played| &played.steps);
    let has_dropped = steps.any(|step| step.input == Input::Press(Button::Hard));
    let count = |kind: ClearKind| counters.clears[kind as usize];
    let (lines, is_race) = (position.tally.lines, position.goal.finish_line().is_some());
    let has_spun =
        [ClearKind::SpinSingle, ClearKind::SpinDouble, ClearKind::SpinTriple].map(count) != [0; 3];
    match position.goal {
        // They know all of the rest, whatever this game came to.
        _ if best_medal >= Some(Medal::Gold) => msg!("advice-coach"),
        _ if lines == 0 => msg!("advice-fill-a-row"),
        _ if rules.has(Button::Hard) && !has_dropped => msg!("advice-hard-drop"),
        Goal::Garbage(goal) if position.progress() < goal.into() => msg!("advice-dig"),
        _ if lines < FEW_LINES => msg!("advice-stay-flat"),
        _ if rules.has(Button::Hold) && position.hold.is_none() => msg!("advice-hold"),
        Goal::RisingGarbage => msg!("advice-dig"),
        _ if is_race && counters.faults * 2 > position.tally.pieces => msg!("advice-fewer-keys"),
        _ if is_race => msg!("advice-look-ahead"),
        _ if rules.pieces.form(Kind::I).is_some()
            && !has_spun
            && count(ClearKind::Quad) * 12 < lines =>
        {
            msg!("advice-quads")
        }
        _ if rules.has_spins() && !has_spun => msg!("advice-spins"),
        _ => msg!("advice-coach"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Checksum, Move, Step};
    use crate::formats::Counters;
    use crate::session::Script;

    fn advised(script: serde_json::Value, button: Button, clears: &[(ClearKind, u32)]) -> Message {
        let game = Script::parse(&script.to_string()).unwrap().play().unwrap();
        let mut counters = Counters::default();
        clears.iter().for_each(|&(kind, count)| counters.clears[kind as usize] = count);
        let steps = vec![Step { at: game.now(), input: Input::Press(button) }];
        let moves =
            [Move { steps, locked_at: game.now(), progress: 0, checksum: Checksum([0; 2]) }];
        advice(Scoreboard { game: &game, counters: &counters, moves: &moves }, None)
    }

    #[test]
    fn a_player_with_gold_is_not_told_the_basics() {
        let game = Script::parse("{}").unwrap().play().unwrap();
        let empty = Scoreboard { game: &game, counters: &Counters::default(), moves: &[] };
        for (medal, expected) in
            [(Medal::Silver, msg!("advice-fill-a-row")), (Medal::Gold, msg!("advice-coach"))]
        {
            assert_eq!(advice(empty, Some(medal)).to_string(), expected.to_string());
        }
    }

    #[test]
    fn advice_moves_on_as_the_player_learns() {
        use serde_json::json;
        let (quads, spins) = ((ClearKind::Quad, 4), (ClearKind::SpinDouble, 1));
        let held = || json!({"lines": 30, "hold": "T"});
        for (script, button, clears, expected) in [
            (json!({}), Button::Hard, &[][..], msg!("advice-fill-a-row")),
            (json!({"lines": 3}), Button::Soft, &[], msg!("advice-hard-drop")),
            (json!({"lines": 3, "rules": "classic"}), Button::Soft, &[], msg!("advice-stay-flat")),
            (json!({"lines": 30}), Button::Hard, &[], msg!("advice-hold")),
            (held(), Button::Hard, &[], msg!("advice-quads")),
            (held(), Button::Hard, &[quads], msg!("advice-spins")),
            (held(), Button::Hard, &[quads, spins], msg!("advice-coach")),
            (
                json!({"lines": 30, "rules": "classic"}),
                Button::Soft,
                &[quads],
                msg!("advice-coach"),
            ),
        ] {
            assert_eq!(advised(script, button, clears).to_string(), expected.to_string());
        }
    }
}
