//! Makes files as TETR.IO writes them, for tests.

use serde_json::{Value, json};

use super::random::bags;
use crate::bot::{Budget, Evaluation, Meter, Observation, Placement, Search, play_at_once};
use crate::engine::{
    Button, Event, FinesseInput, Game, Goal, Handling, Lock, Position, RuleSetName, Seed, Setup,
    WIDTH, finesse_inputs,
};

/// One player's part of a round.
#[derive(Clone)]
pub struct SampleGame {
    pub options: Value,
    pub events: Vec<Value>,
    pub frame: u32,
    /// Pieces, lines, attack and garbage cleared.
    pub totals: [u32; 4],
}

impl SampleGame {
    /// With the options of ranked play, and instant repeats and soft drop.
    pub fn ranked(seed: u64) -> Self {
        let options = json!({
            "version": 19, "seed": seed, "gmargin": 7200, "gincrease": 0.0035, "garbagemargin": 10800,
            "garbageincrease": 0.008, "openerphase": 14, "spinbonuses": "all-mini+", "allow180": true,
            "b2bcharging": true, "b2bcharge_base": 3, "allclear_garbage": 5, "allclear_b2b": 1,
            "nolockout": true, "garbagespecialbonus": true,
            "handling": {"arr": 0, "das": 6, "dcd": 0, "sdf": 41, "safelock": true, "cancel": false, "may20g": true},
        });
        Self { options, events: Vec::new(), frame: 0, totals: [0; 4] }
    }

    /// A bot plays so many pieces with no garbage, and our engine counts the totals.
    pub fn by_bot(seed: u64, pieces: usize) -> Self {
        let queue = bags(seed).take(pieces / 7 + 3).flatten().collect();
        let setup = Setup { queue, ..Setup::default() };
        let mut position =
            Position::set_up(RuleSetName::LEAGUE.original(), Seed(0), setup).unwrap();
        (position.goal, position.gravity) = (Goal::Versus, false);
        let (mut game, mut sample) = (Game::new(position, Handling::default()), Self::ranked(seed));
        for _ in 0..pieces {
            let keys_for = |placement| keys_to(&game, placement);
            let (observation, mut meter) =
                (Observation::of(&game).unwrap(), Meter::start(Budget::Nodes(1000), &|| false));
            let chosen = Search::new(&observation)
                .run(&mut meter, |&placement| keys_for(placement).map(|_| Evaluation(0)));
            let (after, keys, lock) = keys_for(chosen.unwrap().first).unwrap();
            for input in keys {
                match input {
                    FinesseInput::Tap(button) => sample.hold(button, 1),
                    FinesseInput::Das(button) => sample.hold(button, 8),
                    FinesseInput::SoftDrop => sample.hold(Button::Soft, 1),
                };
            }
            let gains = [1, lock.clear.rows, lock.attack, 0];
            sample.totals.iter_mut().zip(gains).for_each(|(total, gain)| *total += gain);
            game = after;
        }
        sample
    }

    pub fn key(&mut self, kind: &str, button: Button, subframe: f64) -> &mut Self {
        let keys = [
            "moveLeft",
            "moveRight",
            "softDrop",
            "hardDrop",
            "rotateCW",
            "rotateCCW",
            "rotate180",
            "hold",
        ];
        let data = json!({"key": keys[button as usize], "subframe": subframe});
        self.events.push(json!({"frame": self.frame, "type": kind, "data": data}));
        self
    }

    pub fn wait(&mut self, frames: u32) -> &mut Self {
        self.frame += frames;
        self
    }

    pub fn hold(&mut self, button: Button, frames: u32) -> &mut Self {
        self.key("keydown", button, 0.0).wait(frames).key("keyup", button, 0.0)
    }

    /// `kind` is `interaction` or `interaction_confirm`.
    pub fn garbage(&mut self, kind: &str, rows: u8, number: u32, acknowledged: u32) -> &mut Self {
        let attack =
            json!({"type": "garbage", "amt": rows, "iid": number, "ackiid": acknowledged, "x": 9});
        self.events.push(
            json!({"frame": self.frame, "type": "ige", "data": {"type": kind, "data": attack}}),
        );
        self
    }

    pub fn player(&self, name: &str, reason: &str) -> Value {
        let [pieces, lines, attack, cleared] = self.totals;
        let stats = json!({"piecesplaced": pieces, "lines": lines, "garbage": {"attack": attack, "cleared": cleared}});
        let results = json!({"stats": stats, "gameoverreason": reason});
        let replay = json!({"frames": self.frame, "events": self.events, "options": self.options, "results": results});
        json!({"username": name, "replay": replay})
    }
}

/// With the game that they leave. None if it takes a soft drop that stops short of the floor.
fn keys_to(game: &Game, placement: Placement) -> Option<(Game, Vec<FinesseInput>, Lock)> {
    let lock_of = |game: &mut Game| game.take_events().iter().find_map(Event::lock).cloned();
    let (mut direct, mut by_keys) = (game.clone(), game.clone());
    play_at_once(&mut direct, placement);
    let steering = finesse_inputs(&game.position().rules, &lock_of(&mut direct)?)?;
    let hold =
        (game.piece()?.kind() != placement.piece.kind()).then_some(FinesseInput::Tap(Button::Hold));
    let keys =
        Vec::from_iter(hold.into_iter().chain(steering).chain([FinesseInput::Tap(Button::Hard)]));
    for &input in &keys {
        match input {
            FinesseInput::Tap(button) => by_keys.tap(button),
            FinesseInput::Das(button) => (0..WIDTH).for_each(|_| by_keys.tap(button)),
            FinesseInput::SoftDrop => while by_keys.fall_at_once() {},
        }
    }
    let lock = lock_of(&mut by_keys).filter(|lock| Placement::of(lock).gives(&placement))?;
    Some((by_keys, keys, lock))
}

pub fn file_of(rounds: &[Vec<Value>]) -> Vec<u8> {
    json!({"ts": "2026-05-04T03:02:01.000Z", "replay": {"rounds": rounds}}).to_string().into_bytes()
}

/// A round that ann wins, while bo does nothing.
pub fn round_of(game: &SampleGame) -> Vec<Value> {
    vec![
        game.player("ann", "winner"),
        SampleGame::ranked(1).wait(game.frame.min(60)).player("bo", "disconnect"),
    ]
}
