//! The steps of Learn to play.

use crate::engine::Button::{self, Clockwise, CounterClockwise, Hard, Hold, Left, Right, Soft};
use crate::engine::Kind::{self, I, J, O, S, T};
use crate::i18n::{Message, msg};

pub struct TutorialStep {
    pub title: Message,
    pub text: Message,
    /// What to press, in order.
    pub keys: &'static [(&'static [Button], Message)],
    /// The board in grey, and in colour where the pieces go. Only the last piece clears a row.
    pub(super) picture: &'static [&'static str],
    pub(super) queue: &'static [Kind],
    /// With any, the pieces are random and fall by themselves, and so many lines pass the step.
    pub free_lines: u32,
}

const DROP: (&[Button], Message) = (&[Hard], msg!("tutorial-key-drop"));
const LOWER: (&[Button], Message) = (&[Soft], msg!("tutorial-key-lower"));
const MOVE: (&[Button], Message) = (&[Left, Right], msg!("move"));
const ROTATE: (&[Button], Message) = (&[Clockwise, CounterClockwise], msg!("rotate"));

pub const TUTORIAL_STEPS: &[TutorialStep] = &[
    TutorialStep {
        title: msg!("tutorial-drop"),
        text: msg!("tutorial-drop-text"),
        keys: &[DROP],
        picture: &["XXXIIIIXXX"],
        queue: &[I],
        free_lines: 0,
    },
    TutorialStep {
        title: msg!("tutorial-move"),
        text: msg!("tutorial-move-text"),
        keys: &[MOVE, DROP],
        picture: &["XXXXXXXOOX", "XXXXXXXOOX"],
        queue: &[O],
        free_lines: 0,
    },
    TutorialStep {
        title: msg!("tutorial-rotate"),
        text: msg!("tutorial-rotate-text"),
        keys: &[ROTATE, MOVE, DROP],
        picture: &["XTTTXXXXXX", "XXTXXXXXXX"],
        queue: &[T],
        free_lines: 0,
    },
    TutorialStep {
        title: msg!("tutorial-next"),
        text: msg!("tutorial-next-text"),
        keys: &[MOVE, ROTATE, DROP],
        picture: &["OOXIIIIJJJ", "OOXXXXXXXJ"],
        queue: &[O, I, J],
        free_lines: 0,
    },
    TutorialStep {
        title: msg!("tutorial-gravity"),
        text: msg!("tutorial-gravity-text"),
        keys: &[MOVE, ROTATE, DROP],
        picture: &[],
        queue: &[],
        free_lines: 2,
    },
    TutorialStep {
        title: msg!("tutorial-hold"),
        text: msg!("tutorial-hold-text"),
        keys: &[(&[Hold], msg!("tutorial-key-hold")), MOVE, DROP],
        picture: &["OOXXXXXXXX", "OOXXXXXXXX"],
        queue: &[S, O],
        free_lines: 0,
    },
    TutorialStep {
        title: msg!("tutorial-quad"),
        text: msg!("tutorial-quad-text"),
        keys: &[ROTATE, MOVE, DROP],
        picture: &["XXXXOOXXXI", "XXXXOOXXXI", "XXXXXXXXXI", "XXXXXXXXXI"],
        queue: &[O, I],
        free_lines: 0,
    },
    TutorialStep {
        title: msg!("tutorial-tuck"),
        text: msg!("tutorial-tuck-text"),
        keys: &[LOWER, (&[Left], msg!("tutorial-key-slide")), DROP],
        picture: &["XXXX......", "XXOO..XXXX", "XXOO..XXXX"],
        queue: &[O],
        free_lines: 0,
    },
    TutorialStep {
        title: msg!("tutorial-spin"),
        text: msg!("tutorial-spin-text"),
        keys: &[
            (&[Clockwise], msg!("tutorial-key-on-side")),
            LOWER,
            (&[Clockwise], msg!("tutorial-key-spin")),
            DROP,
        ],
        picture: &["XXXX......", "XXXTTTXXXX", "XXXXTXXXXX"],
        queue: &[T],
        free_lines: 0,
    },
];
