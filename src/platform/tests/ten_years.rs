//! The start, and every list, in the folder of someone who has played every day for ten years.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use super::walk::open_app;
use super::*;
use crate::formats::{
    Category, GameId, LoggedReview, PlayOrder, Progress, Record, Records, ReviewLog, Week,
    monday_of,
};
use crate::ui::{DrillKind, RulesFor, Tab};

const DAYS: usize = 3652;
const GAMES_A_DAY: u64 = 10;
/// Of named saves, of unfinished games and of puzzles: two a week.
const OF_EACH: u64 = 1000;
const RULE_FILES: u64 = 200;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn days() -> impl Iterator<Item = Date> {
    date(2017, 1, 1).series(1.day()).take(DAYS)
}

fn start_of(day: Date) -> Timestamp {
    day.to_zoned_datetime(TimeZone::UTC).unwrap().timestamp()
}

fn copy_to(folder: &Path, original: &str, names: impl Iterator<Item = String>) {
    let bytes = fs::read(fixture(original)).unwrap();
    for path in names.map(|name| folder.join(name)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, &bytes).unwrap();
    }
}

fn write_games(folder: &Path) {
    let games = days().flat_map(|day| (0..GAMES_A_DAY).map(move |hour| (day, hour))).zip(1..);
    let names = games.map(|((day, hour), id)| {
        let day = day.strftime("%Y%m%d");
        format!("replays/{day}-{hour:02}0000-000-modern-dig-{}.replay", GameId(id))
    });
    copy_to(
        folder,
        "games-v1/replays/20261225-053032-080-modern-dig-e90fdf77e73750c8.replay",
        names,
    );
    for (name, count) in [("replay", DAYS as u64 * GAMES_A_DAY), ("unfinished", OF_EACH)] {
        let order = PlayOrder((1..=count).map(GameId).collect());
        fs::write(folder.join(format!("{name}-order.json")), order.to_bytes()).unwrap();
    }
    let each = |name: fn(GameId) -> String| (1..=OF_EACH).map(GameId).map(name);
    copy_to(folder, "games-v1/saves/3a01bb33f0f0c4cf.save", each(|id| format!("saves/{id}.save")));
    let unfinished = each(|id| format!("unfinished/{id}/game.save"));
    copy_to(folder, "games-v2/data/unfinished/50fa67ef427ae0b9/game.save", unfinished);
    copy_to(folder, "puzzle-v1.toml", each(|id| format!("puzzles/{id}.toml")));
    copy_to(folder, "rules-v1.toml", (0..RULE_FILES).map(|number| format!("rules/{number}.toml")));
    copy_to(folder, "mistakes-v1.practice", ["mistakes.practice".to_owned()].into_iter());
}

fn write_results(folder: &Path) {
    let mut records = Records::from_bytes(&fs::read(fixture("scores-v1.json")).unwrap()).unwrap();
    let sample = records.all().next().unwrap().clone();
    for (category, score) in Category::all().flat_map(|it| [it; 20]).zip(1..) {
        records.enter(Record { id: GameId(score), category, score, ..sample.clone() });
    }
    let (mut progress, mut log) = (Progress::default(), ReviewLog::default());
    for (day, number) in days().zip(1..) {
        progress.dailies.insert(day, 60_000);
        progress.weeks.insert(monday_of(day), Week { games: 70, lines: 2800, ..Week::default() });
        let (game, date) = (GameId(number), start_of(day));
        log.add(LoggedReview { game, date, accuracy: (number % 100) as f64, habit: None });
    }
    for (name, bytes) in [
        ("scores.json", records.to_bytes()),
        ("progress.json", progress.to_bytes()),
        ("reviews.json", log.to_bytes()),
        ("settings.toml", b"[game]\nprune_replays = false".to_vec()),
    ] {
        fs::write(folder.join(name), bytes).unwrap();
    }
}

mod benchmarks {
    use super::*;

    /// Leaves the folder in target/ten-years/.
    #[test]
    #[ignore = "a benchmark"]
    fn ten_years_of_files() {
        let (_turn, folder) =
            (sdl_turn(), Path::new(env!("CARGO_MANIFEST_DIR")).join("target/ten-years"));
        write_games(&folder);
        write_results(&folder);
        let skin = Skin::load(Source::default_skin(), &mut Report::default());
        let (labels, mut fonts) = (KeyLabels::default(), Fonts::default());
        let mut draw = |app: &mut App| {
            let look = skin.look(app.backdrop().palette_level());
            app.draw(&mut Canvas::new(Size::new(960, 720), look, &labels, &mut fonts));
        };
        let tabs =
            [Tab::Overview, Tab::Records, Tab::Replays, Tab::Progress, Tab::Coach, Tab::Saves];
        let routes = [
            Route::Title,
            Route::Modes,
            Route::Rules(RulesFor::Solo),
            Route::Learn,
            Route::Puzzles,
            Route::Daily,
            Route::Drills(DrillKind::Opener),
        ];
        for route in routes.into_iter().chain(tabs.map(Route::Tab)) {
            let began = Instant::now();
            let mut app = open_app(&folder, route, began, false);
            let opened = began.elapsed();
            app.advance(began);
            app.wait_for_loading(Duration::from_secs(60));
            draw(&mut app);
            let (shown, screen) = (began.elapsed(), app.screen_id());
            draw(&mut app);
            println!(
                "{screen:?}: the folder opens in {opened:.0?}, the screen takes keys {:.0?} later, and a frame takes {:.1?}",
                shown - opened,
                began.elapsed() - shown
            );
            assert_ne!(screen, ScreenId::Loading);
            app.quit();
        }
    }
}
