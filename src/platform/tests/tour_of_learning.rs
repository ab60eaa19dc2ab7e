//! The part of the tour that leads through the tutorial, the trainers and the challenges.

use strum::VariantArray;

use super::tour::type_in;
use super::walk::Walk;
use crate::controls::{Control, Key};
use crate::formats::{Achievement, Drill};
use crate::i18n::verbatim;
use crate::session::TUTORIAL_STEPS;
use crate::trace::ScreenId::*;
use crate::ui::{DrillKind, Input, Route, Tab};

pub fn tutorial(walk: &mut Walk) {
    walk.open(Route::Tutorial, Tutorial);
    for keys in ["Left Space", "Left Space", "H", "Space"] {
        walk.go(keys, BetweenSteps);
        walk.stop_at(Tutorial);
    }
    walk.go("Esc", Pause);
    walk.keys("Esc");
    walk.keys(&("Esc Down Enter ".repeat(TUTORIAL_STEPS.len() - 2) + "Up"));
    walk.app.handle(Input::Press(Control::Key(Key::DOWN)), walk.now);
    (0..4).for_each(|_| walk.wait(900));
    walk.app.handle(Input::Release(Control::Key(Key::DOWN)), walk.now);
    walk.go("Up Space", TutorialFinished);
    walk.wait(1000);
}

pub fn trainers(walk: &mut Walk) {
    walk.open(Route::Learn, Learn);
    walk.go(&"Down Down Down Down Right ".repeat(3), Learn);
    walk.go("Right Enter", Drills);
    walk.go("Down Down Down Down Down", Drills);
    walk.app.paste("v115@vhCRQJUGJKJJ", walk.now);
    walk.stop_at(Naming);
    type_in(walk, "1");
    walk.go("Enter Delete", DeleteQuestion);
    walk.go("Enter Down Down Enter", Drill);
    walk.go("H H Space Space Space Space", DrillFailed);
    walk.go("Tab", SolutionShown);

    walk.open(Route::Drills(DrillKind::PerfectClear), Drills);
    walk.go("Down Down Down Down Down Enter", Drill);
    walk.go("H H Space Space Space", DrillFailed);
    walk.open(
        Route::Drill { name: verbatim(1), drill: Box::new(Drill::Finesse), pattern: None },
        Finesse,
    );
    walk.go("H H Left Right Left Right Space", FinesseMissed);

    walk.open(Route::Sandbox(Box::default()), Sandbox);
    walk.go("Esc", Pause);
    walk.go("Down Enter", Typing);
    type_in(walk, "?");
    walk.go("Enter Esc B Enter", Counting);
    walk.go("B", Sandbox);
    walk.app.paste("XXXXXXXX..\nXXXXXXXX..", walk.now);
    walk.go("T", Typing);
    type_in(walk, "O");
    walk.go("Enter B", Typing);
    type_in(walk, "O");
    walk.go("Enter", Sandbox);
    walk.go("Enter", Drill);
    walk.go("Right Right Right Right Space", DrillPassed);
}

pub fn challenges(walk: &mut Walk) {
    walk.open(Route::Daily, Daily);
    walk.open(Route::Ladder, Ladder);
    walk.go(&"Right ".repeat(8), Ladder);
    walk.open(Route::Tab(Tab::Progress), ProgressPage);
    walk.go("Down Right Right Right", ProgressPage);
    let line = "Down Right Right Right Right ";
    walk.go(&line.repeat(Achievement::VARIANTS.len() / 5), ProgressPage);
}
