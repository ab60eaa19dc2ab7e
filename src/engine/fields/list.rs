//! The fields, in the order that they are applied. Their names and the names of their choices are
//! in players' files, so they never change. The limits keep any rules from hanging a game or the bot.

use std::sync::LazyLock;

use super::field::{RuleField, RuleSection};
use super::value::{Bounds, ValueKind};
use crate::engine::attack::ComboAttack;
use crate::engine::blocks::{self, Orientation, PieceSet};
use crate::engine::board::{HEIGHT, VISIBLE_HEIGHT};
use crate::engine::kicks::{Kicks, Rotation};
use crate::engine::level::{Level, LevelRise};
use crate::engine::lock_delay::{LockKind, Locking};
use crate::engine::pressure::MILLION;
use crate::engine::rule_set::{RuleSet, StackRule};
use crate::engine::scoring::ScoreFormula;
use crate::engine::timing::{ShiftKind, SoftDropKind};

const fn number(least: u64, most: u64) -> ValueKind {
    ValueKind::Number(Bounds::whole(least, most))
}

/// Written in milliseconds, up to a minute.
const fn micros(least: u64) -> Bounds {
    Bounds { least, most: 60 * MILLION, decimals: 3 }
}

const fn millionths(most: u64) -> ValueKind {
    ValueKind::Number(Bounds { least: 0, most: most * MILLION, decimals: 6 })
}

/// For none to four rows.
const fn by_rows(most: u64) -> ValueKind {
    ValueKind::List { bounds: Bounds::whole(0, most), shortest: 5, longest: 5 }
}

const SWITCH: ValueKind = ValueKind::Switch;
const DELAY: ValueKind = ValueKind::Number(micros(0));
/// Timers that could be shorter would fire without end.
const REPEAT: ValueKind = ValueKind::Number(micros(1000));
const SECONDS: ValueKind = millionths(3600);
const LEVEL: ValueKind = number(0, Level::MAX.0 as u64);
const POINTS: ValueKind = number(0, MILLION);
const MOST_ROWS: u64 = VISIBLE_HEIGHT as u64;
const ROWS: ValueKind = number(0, MOST_ROWS);

macro_rules! field {
    ($section:ident $key:literal, $($path:ident).+) => {
        RuleField::choice((RuleSection::$section, $key), |rules| rules.$($path).+, |rules, value| rules.$($path).+ = value)
    };
    ($section:ident $key:literal, $($path:ident).+, $kind:expr) => {
        RuleField::new((RuleSection::$section, $key), $kind, |rules| rules.$($path).+.to_owned(), |rules, value| rules.$($path).+ = value)
    };
}

static FIELDS: LazyLock<Vec<RuleField>> = LazyLock::new(|| {
    let sections = [pieces, rotation, kicks, timing, levels, scoring, attack, garbage, display];
    sections.into_iter().flat_map(|fields| fields()).collect()
});

impl RuleField {
    pub fn all() -> &'static [Self] {
        &FIELDS
    }

    pub fn find(section: RuleSection, key: &str) -> Option<&'static Self> {
        Self::all().iter().find(|field| (field.section, field.key) == (section, key))
    }
}

/// The block tables, each by the first rule set that has it.
#[derive(Clone, Copy, PartialEq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Shapes {
    Modern,
    Classic,
    Master,
    Steady,
    Pocket,
}

impl Shapes {
    fn of(rules: &RuleSet) -> Self {
        let mut all = <Self as strum::VariantArray>::VARIANTS.iter().copied();
        all.find(|shapes| shapes.pieces().forms == rules.pieces.forms).unwrap_or(Self::Modern)
    }

    fn pieces(self) -> PieceSet {
        match self {
            Self::Modern => blocks::MODERN,
            Self::Classic => blocks::CLASSIC,
            Self::Master => blocks::MASTER,
            Self::Steady => blocks::BOXED,
            Self::Pocket => blocks::POCKET,
        }
    }
}

fn spawn_lift(rules: &RuleSet) -> u8 {
    rules.pieces.spawn.y.abs_diff(Shapes::of(rules).pieces().spawn.y)
}

fn pieces() -> Vec<RuleField> {
    vec![
        RuleField::choice((RuleSection::Pieces, "shapes"), Shapes::of, |rules, shapes| {
            rules.pieces = shapes.pieces().raised(spawn_lift(rules) as i8);
        }),
        field!(Pieces "randomizer", randomizer),
        field!(Pieces "previews", previews, number(0, RuleSet::MOST_PREVIEWS.into())),
        field!(Pieces "hold", hold),
        RuleField::new(
            (RuleSection::Pieces, "spawn_higher"),
            number(0, 2),
            spawn_lift,
            |rules, lift| {
                rules.pieces = Shapes::of(rules).pieces().raised(lift as i8);
            },
        ),
        field!(Pieces "blocked_spawn", blocked_spawn),
        field!(Pieces "lock_out", lock_out, SWITCH),
    ]
}

fn rotation() -> Vec<RuleField> {
    vec![
        RuleField::choice(
            (RuleSection::Rotation, "kicks"),
            |rules| rules.kicks.system,
            |rules, system| rules.kicks = Kicks::of(system),
        ),
        field!(Rotation "spins", spins),
        field!(Rotation "rotate_180", rotate_180, SWITCH),
        field!(Rotation "initial_rotation", initial_rotation, SWITCH),
        field!(Rotation "upward_kicks", most_climbs, number(0, 255)),
    ]
}

fn kicks() -> Vec<RuleField> {
    const KEYS: [[&str; 3]; 4] = [
        ["north_to_east", "north_to_south", "north_to_west"],
        ["east_to_south", "east_to_west", "east_to_north"],
        ["south_to_west", "south_to_north", "south_to_east"],
        ["west_to_north", "west_to_east", "west_to_south"],
    ];
    let rotations = [Rotation::Clockwise, Rotation::Half, Rotation::CounterClockwise];
    let mut fields = Vec::new();
    for section in [RuleSection::Kicks, RuleSection::IKicks] {
        let is_i = section == RuleSection::IKicks;
        for (from, keys) in Orientation::CLOCKWISE.into_iter().zip(KEYS) {
            for (rotation, key) in rotations.into_iter().zip(keys) {
                let get = move |RuleSet { kicks, .. }: &RuleSet| {
                    *if is_i { &kicks.i } else { &kicks.others }.tests(from, rotation)
                };
                let set = move |RuleSet { kicks, .. }: &mut RuleSet, tests| {
                    *if is_i { &mut kicks.i } else { &mut kicks.others }
                        .tests_mut(from, rotation) = tests;
                };
                let field = RuleField::new((section, key), ValueKind::Kicks, get, set);
                let is_half = rotation == Rotation::Half;
                fields.push(if is_half { field.when(|rules| rules.rotate_180) } else { field });
            }
        }
    }
    fields
}

fn timing() -> Vec<RuleField> {
    let is_fixed = |rules: &RuleSet| rules.shifting.kind != ShiftKind::Handling;
    let steps = |last| ValueKind::Steps { bounds: micros(0), last };
    vec![
        field!(Movement "hard_drop", hard_drop, SWITCH),
        field!(Movement "soft_drop", soft_drop.kind),
        field!(Movement "soft_drop_ms", soft_drop.interval, REPEAT)
            .when(|rules| rules.soft_drop.kind != SoftDropKind::Handling),
        field!(Movement "auto_shift", shifting.kind),
        field!(Movement "das_ms", shifting.das, DELAY).when(is_fixed),
        field!(Movement "arr_ms", shifting.arr, REPEAT).when(is_fixed),
        field!(Movement "retry_ms", shifting.retry, REPEAT).when(is_fixed),
        field!(Gravity "enabled", has_gravity, SWITCH),
        field!(Gravity "ms_per_row", gravity, steps(Level::MAX.0)),
        field!(Delays "lock", locking.kind),
        field!(Delays "lock_ms", locking.delay, ValueKind::Number(micros(Locking::SHORTEST.0)))
            .when(|rules| rules.locking.has_delay()),
        field!(Delays "lock_resets", locking.resets, number(0, 255))
            .when(|rules| rules.locking.kind == LockKind::MoveReset),
        field!(Delays "entry_ms", entry_delay.by_row, steps(HEIGHT as u32 - 1)),
        field!(Delays "clear_ms", entry_delay.after_clear, DELAY),
        field!(Delays "first_fall_ms", entry_delay.first_fall, DELAY),
    ]
}

fn levels() -> Vec<RuleField> {
    vec![
        field!(Levels "rise", levelling.rise),
        field!(Levels "every", levelling.every, number(1, MILLION)).when(RuleSet::has_levels),
        field!(Levels "first", first_level, LEVEL),
        field!(Levels "last_start", last_starting_level, LEVEL).when(RuleSet::has_levels),
        field!(Levels "highest", levelling.highest, number(1, Level::MAX.0.into()))
            .when(|rules| matches!(rules.levelling.rise, LevelRise::Score | LevelRise::Sections)),
        field!(Levels "latest_first_rise", levelling.latest_first_rise, number(1, MILLION))
            .when(|rules| rules.levelling.rise == LevelRise::LinesLateFirstRise),
    ]
}

fn scoring() -> Vec<RuleField> {
    let by_table = [
        field!(Scoring "clears", scoring.clears.plain, by_rows(MILLION)),
        field!(Scoring "mini_spins", scoring.clears.mini_spin, by_rows(MILLION)),
        field!(Scoring "spins", scoring.clears.full_spin, by_rows(MILLION)),
        field!(Scoring "back_to_back_percent", scoring.back_to_back_percent, number(0, 1000)),
        field!(Scoring "combo", scoring.combo, POINTS),
        field!(Scoring "perfect_clears", scoring.perfect_clear, by_rows(MILLION)),
        field!(Scoring "back_to_back_perfect_clears", scoring.back_to_back_perfect_clear, by_rows(MILLION)),
        field!(Scoring "level_offset", scoring.level_offset, LEVEL),
    ];
    let mut fields = vec![field!(Scoring "formula", scoring.formula)];
    fields.extend(
        by_table.map(|field| field.when(|rules| rules.scoring.formula == ScoreFormula::Table)),
    );
    fields.extend([
        field!(Scoring "at_new_level", scoring.at_new_level, SWITCH),
        field!(Scoring "soft_drop", scoring.soft_drop, POINTS),
        field!(Scoring "hard_drop", scoring.hard_drop, POINTS).when(|rules| rules.hard_drop),
        field!(Scoring "grades", has_grades, SWITCH),
    ]);
    fields
}

/// Each counts only with attack.
fn of_matches<const COUNT: usize>(fields: [RuleField; COUNT]) -> Vec<RuleField> {
    fields.map(|field| field.when(RuleSet::has_attack)).into()
}

fn attack() -> Vec<RuleField> {
    let table = ValueKind::List { bounds: Bounds::whole(0, MOST_ROWS), shortest: 1, longest: 100 };
    let mut fields = vec![field!(Attack "enabled", attack.is_on, SWITCH)];
    fields.extend(of_matches([
        field!(Attack "clears", attack.clears.plain, by_rows(MOST_ROWS)),
        field!(Attack "mini_spins", attack.clears.mini_spin, by_rows(MOST_ROWS)),
        field!(Attack "spins", attack.clears.full_spin, by_rows(MOST_ROWS)),
        field!(Attack "back_to_back", attack.back_to_back, ROWS),
        field!(Attack "back_to_back_grows", attack.back_to_back_grows, SWITCH),
        field!(Attack "surge_from", attack.surge_from, number(0, 100)),
        field!(Attack "garbage_bonus", attack.garbage_bonus, ROWS),
        field!(Attack "perfect_clear", attack.perfect_clear, ROWS),
        field!(Attack "perfect_clear_is_extra", attack.perfect_clear_is_extra, SWITCH),
        field!(Attack "perfect_clear_is_back_to_back", attack.perfect_clear_is_difficult, SWITCH),
        field!(Attack "combo", attack.combo),
    ]));
    fields.push(
        field!(Attack "combo_table", attack.combo_table, table)
            .when(|rules| rules.has_attack() && rules.attack.combo == ComboAttack::Table),
    );
    fields
}

fn garbage() -> Vec<RuleField> {
    let mut fields = of_matches([
        field!(Garbage "delay_ms", garbage.delay, DELAY),
        field!(Garbage "most_rising", garbage.most_rising, number(1, MOST_ROWS)),
        field!(Garbage "opener_pieces", garbage.opener_pieces, number(0, 1000)),
        field!(Garbage "attack_growth", pressure.attack_growth.each_second, millionths(1)),
    ]);
    fields.extend([
        field!(Garbage "attack_grows_after_s", pressure.attack_growth.after, SECONDS)
            .when(|rules| rules.has_attack() && rules.pressure.attack_growth.each_second > 0),
        field!(Garbage "match_gravity", pressure.gravity, millionths(20)).when(RuleSet::has_attack),
        field!(Garbage "gravity_growth", pressure.gravity_growth.each_second, millionths(1))
            .when(has_match_gravity),
        field!(Garbage "gravity_grows_after_s", pressure.gravity_growth.after, SECONDS).when(
            |rules| has_match_gravity(rules) && rules.pressure.gravity_growth.each_second > 0,
        ),
    ]);
    fields
}

fn has_match_gravity(rules: &RuleSet) -> bool {
    rules.has_attack() && rules.pressure.gravity > 0
}

fn display() -> Vec<RuleField> {
    vec![
        field!(Display "stack", display.stack),
        field!(Display "fade_ms", display.fade_after, DELAY)
            .when(|rules| rules.display.stack == StackRule::Fading),
        field!(Display "ghost", display.ghost)
            .when(|rules| rules.display.stack == StackRule::Visible),
        field!(Display "random_colours", random_colours, SWITCH),
        field!(Display "classic_figures", display.classic_figures, SWITCH),
    ]
}
