//! The one place that builds screens.

use super::route::{EditorSource, ReplaySource, Route};
use super::screen::{Command, Context};
use super::screens::*;

pub fn open(route: Route, context: &mut Context) -> Command {
    match route {
        Route::Title => Command::push(TitleScreen::new()),
        Route::Play(plan) => Command::push(PlayScreen::new(plan, context)),
        Route::Resume(save) => {
            PlayScreen::resume(&save, context).map_or(Command::Stay, Command::push)
        }
        Route::ResumeLatest => (context.profile.latest_unfinished())
            .map_or(Command::Stay, |save| open(Route::Resume(save), context)),
        Route::Watch(plan, bot) => Command::push(WatchScreen::new(plan, bot, context)),
        Route::Games => Command::push(games_screen(context)),
        Route::Replay(ReplaySource::File(path)) => open_file(&path, Look::Watch, context),
        Route::Review(ReplaySource::File(path)) => open_file(&path, Look::Review, context),
        Route::Retry { game, title } => Command::push(TrialScreen::retry(*game, title, context)),
        Route::Practice => TrialScreen::practice(context),
        Route::Versus => Command::push(VersusMenu::new()),
        Route::LocalMatch(bot, config) => Command::push(MatchScreen::local(bot, config, context)),
        Route::Host(config) => Command::push(LobbyScreen::host(config, context)),
        Route::Join => Command::push(LobbyScreen::join(context)),
        Route::Connect(connect, player) => {
            Command::push(LobbyScreen::meet(connect, player, context))
        }
        Route::NetworkMatch(remote) => Command::push(MatchScreen::remote(*remote, context)),
        Route::Puzzles => Command::push(PuzzleBrowser::new()),
        Route::PuzzleSeries(entries) => PuzzleScreen::of_series(entries, context),
        Route::PuzzleFile(path) => PuzzleScreen::of_file(&path, context),
        Route::TestPuzzle(puzzle, solution) => PuzzleScreen::trial(*puzzle, solution, context),
        Route::Editor(EditorSource::Draft) => Command::push(EditorScreen::resume(context)),
        Route::Editor(EditorSource::File(path)) => EditorScreen::of_file(&path, context),
        Route::Editor(EditorSource::Puzzle(puzzle, path)) => {
            Command::push(EditorScreen::open(*puzzle, path, context))
        }
        Route::Settings => Command::push(settings_screen(context)),
        Route::SharedKeys => Command::push(shared_keys_screen(context)),
        Route::PadSetUp(pad) => Command::push(PadSetUpScreen::new(pad, context.now)),
        Route::Unsaved => Command::push(UnsavedScreen::new()),
    }
}
