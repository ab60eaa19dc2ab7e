//! The one place that builds screens. What it must read or play through first, it does on
//! another thread.

use std::path::PathBuf;

use super::route::{EditorSource, ReplaySource, Route, Tab};
use super::screen::{Context, Screen};
use super::screens::*;
use crate::controls::{Device, KeySet};
use crate::engine::{RulesId, Seed};
use crate::formats::tetrio::Import;
use crate::formats::{AnyRecording, Drill, Mistake, Pattern, Unplayable};
use crate::i18n::{Message, ToMessage, msg, verbatim};
use crate::net::{Code, Destination, ListenError, Listener};
use crate::session::{
    Connect, LocalPlayer, OpenerExercise, PcExercise, PlayedBy, RoomPlan, Session, Solo,
    VerifiedReplay,
};
use crate::store::{OpenedReplay, Pending, Profile, RuleLoadError};
use crate::trace::Trace;

type Poll = Box<dyn FnMut(&mut Context) -> Option<Opening>>;

pub enum Opening {
    Screen(Box<dyn Screen>),
    /// To be asked again whenever the loop wakes, until it answers.
    Later(Poll),
    /// The player is told why.
    Nothing,
}

fn screen(screen: impl Screen + 'static) -> Opening {
    Opening::Screen(Box::new(screen))
}

/// Goes on once a read has come back. One that failed has been reported by its store.
fn after<T: Send + 'static>(
    read: Pending<Option<T>>,
    then: impl Fn(T, &mut Context) -> Opening + 'static,
) -> Opening {
    Opening::Later(Box::new(move |context| {
        Some(read.take()?.map_or(Opening::Nothing, |value| then(value, context)))
    }))
}

fn refused(warning: Message, context: &mut Context) -> Opening {
    context.warnings.push(warning);
    Opening::Nothing
}

fn playing(view: impl ModeView + 'static, context: &mut Context) -> Opening {
    screen(GameScreen::playing(view, context))
}

fn paused(session: Session<Solo>, context: &mut Context) -> Opening {
    screen(GameScreen::paused(SoloView::new(session, context)))
}

pub fn open(route: Route, context: &mut Context) -> Opening {
    let Profile { saves, puzzles, practice, settings, .. } = &context.profile;
    let handling = settings.handling;
    match route {
        Route::Title => screen(HomeScreen::new()),
        Route::Modes => screen(ModesScreen::new(context)),
        Route::InstallRules(path) => install_rules(path, context, |name, context| {
            context.news = Some(msg!("rules-installed-and-selected", name));
            Opening::Nothing
        }),
        Route::OfferRules(path) => install_rules(path, context, |name, context| {
            context.news = Some(msg!("rules-installed", name));
            open(Route::Modes, context)
        }),
        Route::Rules(purpose) => screen(RulesPicker::new(purpose, context)),
        Route::EditRules(rules) => screen(RuleEditor::new(&rules, context)),
        Route::CopyRules(rules) => screen(RuleEditor::of_copy(&rules, context)),
        Route::Learn => screen(LearnScreen::new()),
        Route::Tutorial => playing(TutorialView::new(), context),
        Route::Drills(kind) => screen(DrillList::new(kind, context)),
        Route::Drill { name, drill, pattern } => open_drill(name, *drill, pattern, context),
        Route::Sandbox(start) => match Session::sandbox(*start, Seed(rand::random())) {
            Ok(session) => playing(SandboxView::new(session), context),
            Err(cause) => refused(msg!("sandbox-not-changed", cause), context),
        },
        Route::Daily => screen(DailyScreen),
        Route::Ladder => screen(LadderScreen::new(context)),
        Route::Play(plan) => {
            playing(SoloView::new(Session::solo(plan, settings), context), context)
        }
        Route::Resume(save) => {
            after(saves.open(*save).map(|opened| opened.map(Session::of_save)), paused)
        }
        Route::ResumeLatest => {
            after(saves.latest(), |save, context| open(Route::Resume(Box::new(save)), context))
        }
        Route::TakeOver(category, run) => paused(Session::taking_over(category, *run), context),
        Route::TakeOverMatch(runs) => {
            screen(GameScreen::paused(VersusView::taking_over(runs, context)))
        }
        Route::Watch(plan, bot) => playing(BotView::new(plan, bot, context), context),
        Route::Tab(tab) => open_tab(tab, context),
        Route::Language => screen(RowPage::on_language_row(context)),
        Route::Replay(source) => with_replay(source, context, |replay, context| {
            playing(ReplayView::new(replay), context)
        }),
        Route::Import(path) => with_own_names(context, move |own_names, context| {
            after(context.profile.replays.import(path.clone(), own_names), open_import)
        }),
        Route::Review(source) => with_replay(source, context, |replay, context| {
            with_own_names(context, move |own_names, _| {
                screen(ReviewScreen::new(replay.clone(), &own_names))
            })
        }),
        Route::Retry { game, title, pace } => playing(
            TrialView::new(Session::second_try(*game, title, pace, context.waker())),
            context,
        ),
        Route::Practice => after(practice.mistakes().map(Some), open_practice),
        Route::Versus => screen(VersusMenu::new()),
        Route::LocalMatch(bot, config) => playing(VersusView::local(bot, config, context), context),
        Route::Invite(plan) => screen(InternetScreen::new(Purpose::Host(plan), context)),
        Route::ChooseRelay(plan) => screen(InternetScreen::at_notice(Purpose::Host(plan))),
        Route::Invited(invitation) => {
            screen(InternetScreen::new(Purpose::Join(invitation, LocalPlayer::default()), context))
        }
        Route::Host(plan) => match settings.versus.listen.parse() {
            Ok(listen) => match Listener::direct(listen, Code::random()) {
                Ok(listener) => open_room(listener, plan, LocalPlayer::default(), context),
                Err(cause) => screen(NotHostingScreen::new(cause.to_message(), plan)),
            },
            Err(cause) => screen(NotHostingScreen::new(
                msg!("lobby-bad-listen", cause = ListenError::to_message(&cause)),
                plan,
            )),
        },
        Route::BotRoom(plan) => {
            let player = context.named(LocalPlayer::default(), &msg!("player-you"));
            playing(
                VersusView::remote(
                    Session::host_of_room(plan, player, context.bot_spawner(), None),
                    Vec::new(),
                ),
                context,
            )
        }
        Route::Join => screen(JoinScreen::new(context)),
        Route::Connect(Connect::Host(listener, plan), player) => {
            open_room(listener, *plan, player, context)
        }
        Route::Connect(Connect::Join(Destination::Direct(address, code)), player) => {
            screen(JoinScreen::connecting(&address, &code, player, context))
        }
        Route::Connect(Connect::Join(Destination::Internet(invitation)), player) => {
            // A bot has nobody to read the notice.
            let open =
                if player.bot.is_some() { InternetScreen::connecting } else { InternetScreen::new };
            screen(open(Purpose::Join(invitation, player), context))
        }
        Route::NetworkMatch(session) => playing(VersusView::remote(*session, Vec::new()), context),
        Route::Puzzles => screen(PuzzleBrowser::new()),
        Route::PuzzleSeries(entries) => PuzzleView::of_series(entries, handling)
            .map_or(Opening::Nothing, |view| playing(view, context)),
        Route::PuzzleFile(path) => after(puzzles.load(path.clone()), move |puzzle, context| {
            open_puzzle(PuzzleView::new(puzzle, Some(path.clone()), handling), context)
        }),
        Route::TestPuzzle(puzzle, solution) => {
            open_puzzle(PuzzleView::test(*puzzle, solution, handling), context)
        }
        Route::Editor(source) => {
            let opened = match source {
                EditorSource::Draft => puzzles.edit_draft().map(Some),
                EditorSource::File(path) => puzzles.edit_file(path),
                EditorSource::Puzzle(puzzle, path) => puzzles.edit(*puzzle, path).map(Some),
            };
            after(opened, |opened, _| screen(EditorScreen::new(opened)))
        }
        Route::BindAll(set) => screen(BindAllScreen::new(set, context.now)),
        Route::PadSetUp(pad) => screen(PadSetUpScreen::new(pad, context.now)),
        Route::Unsaved => screen(UnsavedScreen::new()),
    }
}

fn open_room(
    listener: Listener,
    plan: RoomPlan,
    player: LocalPlayer,
    context: &mut Context,
) -> Opening {
    let (destinations, wake) = (listener.destinations(), context.waker());
    match listener.host(move || wake()) {
        Ok(peer) => {
            let address = match &destinations[0] {
                Destination::Direct(address, _) => address.to_string(),
                Destination::Internet(invitation) => {
                    // It is of no use on the screen.
                    context.copy(&verbatim(invitation.to_string()));
                    invitation.to_string()
                }
            };
            Trace::Hosting { address }.emit();
            let session = Session::host_of_room(
                plan,
                context.named(player, &msg!("player-host")),
                context.bot_spawner(),
                Some(Box::new(peer)),
            );
            playing(VersusView::remote(session, destinations), context)
        }
        Err(cause) => screen(NotHostingScreen::new(cause.to_message(), plan)),
    }
}

fn open_tab(tab: Tab, context: &Context) -> Opening {
    match tab {
        Tab::Overview => screen(OverviewPage::new(context)),
        Tab::Records => screen(RecordsPage::new(context)),
        Tab::Progress => screen(ProgressPage::new()),
        Tab::Coach => screen(CoachPage::new()),
        Tab::Replays => screen(ReplaysPage::new()),
        Tab::Saves => screen(SavesPage::new()),
        Tab::General => screen(RowPage::new(tab, &GENERAL, context)),
        Tab::Handling => screen(RowPage::new(tab, &HANDLING, context)),
        Tab::Keys => screen(BindingPage::new(tab, KeySet::Whole(Device::Keyboard))),
        Tab::Pad => screen(BindingPage::new(tab, KeySet::Whole(Device::Pad))),
        Tab::Board => screen(RowPage::new(tab, &BOARD, context)),
        Tab::Display => screen(RowPage::new(tab, &DISPLAY, context)),
        Tab::Skin => screen(SkinPage::new(context)),

        Tab::SharedKeys(side) => screen(BindingPage::new(tab, KeySet::Half(side))),
    }
}

/// Selects them for solo games too.
fn install_rules(
    path: PathBuf,
    context: &Context,
    then: fn(RulesId, &mut Context) -> Opening,
) -> Opening {
    after(context.profile.rules.install(path).map(Some), move |installed, context| {
        let rules = match installed {
            Ok(rules) => rules,
            Err(error) => return refused_rules(&error, context),
        };
        after(context.profile.rules.refresh(), move |list, context| {
            context.profile.rules.accept(list);
            context.profile.settings.change(|settings| settings.default_game.choose_rules(&rules));
            then(rules.id(), context)
        })
    })
}

fn refused_rules(error: &RuleLoadError, context: &mut Context) -> Opening {
    const MOST_FAULTS_SHOWN: usize = 3;
    let mut faults = error.lines().into_iter().take(MOST_FAULTS_SHOWN);
    let first = faults.next().map(|cause| msg!("rules-not-installed", cause));
    context.warnings.extend(first.into_iter().chain(faults));
    Opening::Nothing
}

fn open_puzzle(view: Result<PuzzleView, Unplayable>, context: &mut Context) -> Opening {
    match view {
        Ok(view) => playing(view, context),
        Err(cause) => refused(msg!("puzzle-unplayable", cause), context),
    }
}

fn open_drill(
    name: Message,
    drill: Drill,
    pattern: Option<Pattern>,
    context: &mut Context,
) -> Opening {
    let seed = Seed(rand::random());
    match &drill {
        Drill::Finesse => {
            playing(FinesseView::new(Session::finesse(&context.profile.progress, seed)), context)
        }
        Drill::PerfectClear(setup) => {
            // A pattern can make a set-up as easy as one likes.
            let kept = pattern.is_none().then(|| drill.clone());
            let prepared = PcExercise::prepare(setup.clone(), pattern, seed, context.waker());
            after(prepared.map(Some), move |prepared, context| {
                open_trainer(&name, kept.clone(), prepared, context)
            })
        }
        Drill::BookOpener(_) | Drill::OwnOpener(_) => {
            open_trainer(&name, Some(drill.clone()), OpenerExercise::new(&drill, seed), context)
        }
    }
}

fn open_trainer(
    name: &Message,
    drill: Option<Drill>,
    exercise: Result<impl ExerciseView, impl ToMessage>,
    context: &mut Context,
) -> Opening {
    let session = exercise.map_err(|cause| cause.to_message()).and_then(|exercise| {
        Session::trainer(drill, exercise, &context.profile.progress)
            .ok_or(msg!("pc-no-queue-works"))
    });
    match session {
        Ok(session) => playing(TrainerView::new(session, name.clone()), context),
        Err(cause) => refused(msg!("drill-unplayable", cause), context),
    }
}

fn open_practice(mistakes: Vec<Mistake>, context: &mut Context) -> Opening {
    let Some(session) = Session::practice(mistakes, context.waker()) else {
        context.news = Some(msg!("mistakes-empty"));
        return Opening::Nothing;
    };
    playing(TrialView::new(session), context)
}

fn with_own_names(
    context: &Context,
    then: impl Fn(Vec<String>, &mut Context) -> Opening + 'static,
) -> Opening {
    after(context.profile.reviews.own_names(context.settings()).map(Some), then)
}

fn open_import(Import { recording, left_out }: Import, context: &mut Context) -> Opening {
    const MOST_ROUNDS_NAMED: usize = 2;
    let unnamed = left_out.len().saturating_sub(MOST_ROUNDS_NAMED);
    context.warnings.extend(left_out.iter().take(MOST_ROUNDS_NAMED).map(ToMessage::to_message));
    context.warnings.extend((unnamed > 0).then(|| msg!("import-more-left-out", count = unnamed)));
    context.news = Some(msg!("import-done"));
    let recording = AnyRecording::Match(recording);
    context.profile.replays.add(recording.clone());
    open(Route::Replay(ReplaySource::Recording(Box::new(recording), PlayedBy::Others)), context)
}

fn with_replay(
    source: ReplaySource,
    context: &mut Context,
    then: fn(VerifiedReplay, &mut Context) -> Opening,
) -> Opening {
    let replays = &context.profile.replays;
    let (verified, name) = match source {
        ReplaySource::Verified(replay) => return then(*replay, context),
        ReplaySource::Record(id) => {
            return after(replays.list().map(Some), move |entries, context| {
                match entries.into_iter().find(|entry| entry.id == Some(id)) {
                    Some(entry) => with_replay(ReplaySource::File(entry.path), context, then),
                    None => refused(msg!("replay-gone"), context),
                }
            });
        }
        ReplaySource::File(path) => {
            let verify = |OpenedReplay { recording, is_own }| {
                Some(VerifiedReplay::of(
                    recording,
                    if is_own { PlayedBy::Us } else { PlayedBy::Others },
                ))
            };
            (replays.open(path.clone()).and_then(verify), path.to_message())
        }
        ReplaySource::Recording(recording, played_by) => {
            let verify =
                move |_: &dyn Fn() -> bool| Some(VerifiedReplay::of(*recording, played_by));
            (Pending::spawn(context.waker(), verify), msg!("this-replay"))
        }
    };
    after(verified, move |verified, context| match verified {
        Ok(replay) => then(replay, context),
        Err(cause) => refused(msg!("with-cause", subject = name, cause), context),
    })
}
