use strum::VariantArray;

use super::stack::Stack;
use super::trials::{accuracy, judged, kinds_of_game, moves_of};
use super::*;
use crate::bot::{
    Budget, Evaluation, Meter, Observation, Placement, Search, Strength, Supply, play_at_once,
};
use crate::engine::{
    Board, Cell, Event, Game, Goal, Handling, Kind, Level, Micros, Orientation, Piece, Position,
    RuleSetName, Seed, Setup, Spin,
};

const QUICK: Option<u64> = Some(6000);
const SPRINT: Goal = Goal::Lines(40);

fn game(rules: RuleSetName, goal: Goal, level: u32, board: &[&str], queue: &str) -> Game {
    let queue = queue.chars().map(|letter| letter.to_string().parse().unwrap()).collect();
    let setup = Setup {
        board: Board::from_text(board).unwrap(),
        queue,
        level: Some(Level(level)),
        ..Setup::default()
    };
    let mut position = Position::set_up(rules.original(), Seed(0), setup).unwrap();
    position.goal = goal;
    Game::new(position, Handling::default()).with_buttons_up()
}

fn modern(goal: Goal, board: &[&str], queue: &str) -> Game {
    game(RuleSetName::MODERN, goal, 1, board, queue)
}

fn verdict(game: &Game, keys: &str) -> Judgement {
    verdict_in(game, keys, Hindsight::default())
}

/// On the first of the moves that the keys make.
fn verdict_in(game: &Game, keys: &str, hindsight: Hindsight) -> Judgement {
    let (mut played, mut turns, mut before) = (game.clone(), Vec::new(), game.clone());
    for key in keys.split(' ') {
        played.tap(key.parse().unwrap());
        if let Some(lock) = played.take_events().iter().find_map(Event::lock).cloned() {
            turns.push(Turn { game: std::mem::replace(&mut before, played.clone()), lock });
        }
    }
    let first = Placement::of(&turns[0].lock);
    // With one move there is no hindsight, as in a second try.
    turns.truncate(if turns.len() > 1 { turns.len() } else { 0 });
    let coach = Coach::at(game).unwrap().with_nodes(20_000);
    coach.with_hindsight(Hindsight { turns, ..hindsight }).judge(first).unwrap()
}

/// The board that the marks are on, with an `x` for each.
fn marked(game: &Game, judgement: &Judgement) -> Vec<String> {
    let found = judgement.explanation.as_ref().unwrap();
    let line = if found.line == MarkedLine::Played { &judgement.played } else { &judgement.best };
    let lock = Line::planned(game, line).unwrap().locks.remove(found.step);
    let mut board = lock.before;
    board.place(lock.piece);
    let mut rows = board.to_text();
    for cell in &found.cells {
        let (row, x) = (rows.len() - 1 - cell.y as usize, cell.x as usize);
        rows[row].replace_range(x..=x, "x");
    }
    rows
}

fn turns_of(mut game: Game, moves: &[Placement]) -> Vec<Turn> {
    let play = |&placement: &Placement| {
        let before = game.clone();
        assert!(play_at_once(&mut game, placement));
        Turn {
            game: before,
            lock: game.take_events().iter().find_map(Event::lock).unwrap().clone(),
        }
    };
    moves.iter().map(play).collect()
}

#[test]
fn a_reason_marks_the_cells_that_it_is_about() {
    let sprint = modern(SPRINT, &["XXXX.XXXX."], "OLJTSZ");
    assert_eq!(
        marked(&sprint, &verdict(&sprint, "hard")),
        ["....OO....", "....OO....", "XXXXxXXXX."]
    );

    let overhang = modern(SPRINT, &[&["...XX....."][..], &["XXXX..XXX."; 4]].concat(), "IJLOSZ");
    let closed = verdict(&overhang, "cw hard");
    assert_eq!(closed.reason(), Some(Reason::ClosedOpening(4)));
    assert_eq!(marked(&overhang, &closed)[1..], ["XXXXxIXXX."; 4]);
}

#[test]
fn a_move_towards_a_perfect_clear_is_sound_and_one_that_spoils_a_near_one_is_not() {
    let game = modern(Goal::Versus, &["XXXXXXX..."; 4], "JOLSZT");
    let search = Observation::of(&game).unwrap();
    let line = Search::new(&search)
        .perfect_clear(None, 3, &mut Meter::start(Budget::Nodes(9999), &|| false))
        .unwrap();
    let moves = Vec::from_iter([line.first].into_iter().chain(line.then));
    assert!(turns_of(game.clone(), &moves)[2].lock.clear.perfect_clear);
    assert_eq!(judged(&game, moves[0], Some(3000)).loss, Loss(0));

    let spoilt = verdict(&game, "hard");
    assert!(spoilt.loss.grade() >= MoveGrade::Mistake);
    assert!(
        Line::planned(&game, &spoilt.best)
            .unwrap()
            .locks
            .iter()
            .any(|lock| lock.clear.perfect_clear)
    );
}

#[test]
fn every_opener_can_be_built_and_none_of_its_moves_is_faulted() {
    let with_variations =
        |&opener: &Opener| variations_of(opener).iter().map(move |it| (opener, it));
    for (opener, variation) in Opener::VARIANTS.iter().flat_map(with_variations) {
        let built = (0..2000).filter_map(|seed| {
            let position =
                Position::new(RuleSetName::MODERN.latest(), Goal::Versus, Level(1), Seed(seed));
            let game =
                Game::new(position, Handling::default()).with_buttons_up().with_gravity(false);
            let build = Build::begin(std::slice::from_ref(variation), Supply::of(&game))?;
            Some(turns_of(game.clone(), &build.moves(Supply::of(&game))))
        });
        let games = Vec::from_iter(built.take(4));
        assert!(!games.is_empty(), "{opener}");
        for (turns, first) in
            games.iter().flat_map(|turns| (0..turns.len()).map(move |first| (turns, first)))
        {
            let hindsight = Hindsight { turns: turns[first..].to_vec(), ..Hindsight::default() };
            let coach =
                Coach::at(&turns[first].game).unwrap().with_nodes(0).with_hindsight(hindsight);
            let judgement = coach.judge(Placement::of(&turns[first].lock)).unwrap();
            assert_eq!((judgement.loss, judgement.credit), (Loss(0), Some(Credit::Book(opener))));
        }
    }
}

#[test]
fn a_dt_cannon_is_known_whatever_pieces_make_it() {
    let board =
        ["......JJJJ", "JJ..JJJJJJ", "J..JJJJJJJ", "J...JJJJJJ", "JJ.JJJJJJJ", "JJ.JJJJJJJ"];
    let game = modern(Goal::Versus, &board, "LTOSZJ").with_gravity(false);
    let roof = Piece::about(Kind::L, Orientation::West, Cell { x: 3, y: 5 }).unwrap();
    let slot = Piece::about(Kind::T, Orientation::South, Cell { x: 2, y: 2 }).unwrap();
    let turns = turns_of(
        game.clone(),
        &[Placement { piece: roof, spin: Spin::None }, Placement { piece: slot, spin: Spin::Full }],
    );
    let coach = Coach::at(&game)
        .unwrap()
        .with_nodes(0)
        .with_hindsight(Hindsight { turns: turns.clone(), ..Hindsight::default() });
    assert_eq!(
        coach.judge(Placement::of(&turns[0].lock)).unwrap().credit,
        Some(Credit::Book(Opener::DtCannon))
    );
}

#[test]
fn an_opener_is_not_named_for_one_piece() {
    let game = modern(Goal::Versus, &[], "ILSZOTJ");
    let judgement = verdict(&game, "hard hard hard");
    assert_eq!((judgement.loss, judgement.credit), (Loss(0), None));
}

#[test]
fn the_end_of_a_sprint_is_counted_in_pieces() {
    let game = modern(Goal::Lines(2), &["XXXX..XXXX"; 2], "OLJTSZ");
    assert_eq!(verdict(&game, "hard").loss, Loss(0));
    let late = verdict(&game, "left left left left hard");
    assert!(matches!(late.reason(), Some(Reason::TakesLonger(1..))), "{late:?}");
}

#[test]
fn a_hole_costs_nothing_with_the_last_piece_of_an_ultra() {
    let game = modern(Goal::Survive, &["XXXX.XXXX."; 2], "OLJTSZ");
    let with_pieces = |pieces_left| {
        verdict_in(&game, "hard", Hindsight { pieces_left, ..Hindsight::default() }).loss.grade()
    };
    assert!(with_pieces(Some(1)) <= MoveGrade::Good && with_pieces(None) > MoveGrade::Good);
}

#[test]
fn an_overhang_costs_a_fast_player_more_than_a_slow_one() {
    let game = modern(SPRINT, &[], "SJLOTI");
    let at = |millis| {
        verdict_in(
            &game,
            "hard",
            Hindsight { pace: Micros::from_millis(millis), ..Hindsight::default() },
        )
        .evaluation
    };
    assert!(at(250) < at(5000));
}

#[test]
fn a_fault_is_named_for_what_it_did() {
    let quad_ready = ["XXXXXXXXX."; 4];
    let tower = ["...XXXX..."; 19];
    let cases = [
        (modern(SPRINT, &["XXXX.XXXX."], "OLJTSZ"), "hard", Reason::CoveredHoles(1)),
        (
            modern(Goal::Survive, &quad_ready, "OLJTSI"),
            "right right right right hard",
            Reason::BlockedWell,
        ),
        (modern(Goal::Survive, &tower, "OOLJTS"), "hard", Reason::ToppedOut),
    ];
    for (game, keys, reason) in cases {
        let judgement = verdict(&game, keys);
        assert_eq!(
            (judgement.reason(), judgement.loss.grade() >= MoveGrade::Mistake),
            (Some(reason), true),
            "{judgement:?}"
        );
    }
}

#[test]
fn a_t_dropped_into_its_slot_without_a_spin_has_missed_one() {
    let game =
        modern(Goal::Versus, &["XXXX......", "XXX...XXXX", "XXXX.XXXXX", "XXXX.XXXXX"], "TOSZLJ");
    let missed = verdict(&game, "cw hard");
    let (Reason::MissedClear(NotableClear { clear, .. })
    | Reason::MissedSetup(NotableClear { clear, .. }, _)) = missed.reason().unwrap()
    else {
        panic!("{missed:?}")
    };
    assert_eq!((clear.spin, clear.rows), (Spin::Full, 2));
    assert!(
        verdict(&game, &format!("cw {}cw hard", "soft ".repeat(19))).loss.grade()
            <= MoveGrade::Good
    );
}

#[test]
fn a_surface_knows_which_pieces_it_has_a_place_for() {
    let stack = |rows: &[&str]| Stack::of(Board::from_text(rows).unwrap().rows());
    let places = |stack: Stack| {
        [Kind::S, Kind::Z, Kind::O]
            .map(|kind| stack.has_place_for(&RuleSetName::MODERN.original(), kind))
    };
    assert_eq!(places(stack(&[])), [false, false, true]);
    assert_eq!(places(stack(&["X.X.X.X.X."])), [true, true, false]);
    let roofed = stack(&["XXX..XXX..", "X....X.X.."]);
    assert_eq!((roofed.covered(), roofed.sealed()), (3, 1));
}

#[test]
fn building_for_a_quad_is_no_fault_in_a_sprint() {
    let game = modern(SPRINT, &["XXXXXXXXX."; 3], "JLOTSI");
    assert!(verdict(&game, "left left left hard").loss.grade() <= MoveGrade::Good);
}

#[test]
fn the_same_move_is_judged_by_the_aim_of_its_mode() {
    let [sprint, marathon] = [SPRINT, Goal::Survive].map(|goal| {
        // A plain double, where the O could have made a roof for a T-spin.
        verdict(&modern(goal, &["XXX...XXXX", "XXXX.XXXXX", "XXXXXXXXX."], "TOILJS"), "flip hard")
            .loss
            .grade()
    });
    assert!(sprint <= MoveGrade::Good && marathon > MoveGrade::Good, "{sprint} {marathon}");
}

#[test]
fn pieces_beyond_the_previews_change_nothing() {
    for rules in [RuleSetName::MODERN, RuleSetName::STEADY] {
        let seen = &"OTSZLJ"[..=rules.original().previews];
        let [first, second] = ["IIII", "SZSZ"].map(|unseen| {
            let judgement = verdict(
                &game(rules, Goal::Survive, 1, &["XXXX.XXXX."; 4], &format!("{seen}{unseen}")),
                "hard",
            );
            (judgement.loss, judgement.best)
        });
        assert_eq!(first, second);
    }
}

#[test]
fn it_advises_nothing_that_gravity_puts_out_of_reach() {
    let board = [&["........X."; 4][..], &[".XXXXXXXXX"; 12]].concat();
    let [slow, fast] = [0, 29].map(|level| {
        Coach::at(&game(RuleSetName::CLASSIC, Goal::Survive, level, &board, "IO"))
            .unwrap()
            .advice()
            .unwrap()
    });
    assert!(slow.piece.right() == 0 && fast.piece.right() > 0, "{slow:?} {fast:?}");
}

#[test]
fn a_good_sprint_keeps_its_worth_as_the_finish_nears() {
    let moves = moves_of(Strength::ALL[6], (RuleSetName::MODERN, SPRINT), 1).take(90).step_by(8);
    let evaluations: Vec<_> = moves
        .map(|(game, played)| judged(&game, played, QUICK).evaluation.0 / Evaluation::ROW.0)
        .collect();
    assert!(evaluations.iter().all(|evaluation| evaluation.abs() <= 2), "{evaluations:?}");
}

#[test]
fn a_stronger_bot_is_more_accurate() {
    let percents = [0, 2, 4, 6]
        .map(|index| accuracy(Strength::ALL[index], &kinds_of_game()[..2], 40, QUICK).percent());
    assert!(percents.is_sorted_by(|a, b| a < b), "{percents:?}");
}

#[test]
fn every_reason_comes_with_a_loss_and_both_lines_can_be_played() {
    for kind in kinds_of_game() {
        for (game, played) in moves_of(Strength::ALL[0], kind, 3).take(40) {
            let judgement = judged(&game, played, Some(1500));
            assert_eq!(judgement.reason().is_some(), judgement.loss.grade() > MoveGrade::Good);
            assert_eq!(judgement.played == judgement.best, judgement.loss == Loss(0));
            if let Some(
                Reason::MissedClear(prize)
                | Reason::MissedSetup(prize, _)
                | Reason::SpentPiece(prize),
            ) = judgement.reason()
            {
                let step = judgement.explanation.as_ref().unwrap().step;
                assert_eq!(
                    NotableClear::of(&Line::planned(&game, &judgement.best).unwrap().locks[step]),
                    prize
                );
            }
            assert!(judgement.explanation.as_ref().is_none_or(|found| !found.cells.is_empty()));
            for line in [&judgement.played, &judgement.best] {
                assert!(
                    forecast(&game, line).next().unwrap().0.piece.coincides_with(&line[0].piece)
                );
            }
        }
    }
}

#[test]
fn at_20g_it_advises_no_piece_over_a_wall_that_it_cannot_climb() {
    let board = [&["........X."; 4][..], &["XXXXXXXXX."; 4]].concat();
    let advice = |level| {
        let game = game(RuleSetName::MASTER, Goal::Survive, level, &board, "IO");
        Coach::at(&game).unwrap().with_nodes(6000).advice().unwrap().piece.right()
    };
    assert_eq!(advice(0), 9);
    assert!(advice(500) < 8);
}

#[test]
fn a_skim_near_the_top_is_no_fault() {
    let top = ["......XX..", "XX..XXXXXX", "XX..XXXXXX"];
    let board = [&top[..], &["XX.XXXXXXX"; 3], &["XXXX.XXXXX"; 10]].concat();
    let judgement = verdict(&modern(Goal::Versus, &board, "TZLSZI"), "cw left left hard");
    assert!(judgement.loss.grade() <= MoveGrade::Good, "{judgement:?}");
}

#[test]
fn a_roof_for_a_t_spin_is_no_fault_with_no_t_in_sight() {
    let game = modern(Goal::Versus, &["XXX...XXXX", "XXXX.XXXXX"], "OLJISZ");
    let judgement = verdict(&game, "left left hard");
    assert!(judgement.loss.grade() <= MoveGrade::Good, "{judgement:?}");
}
