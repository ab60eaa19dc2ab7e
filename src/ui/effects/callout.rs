//! The words beside the board that name what a lock achieved.

use super::progress::progress;
use crate::engine::{Clear, Level, Lock, Micros, Spin};
use crate::gfx::Area;
use crate::i18n::{Message, msg};
use crate::ui::layout::{Align, Gap, Ink, Node, TextSize, column, custom, text};
use crate::ui::wording;

const SHOWN: Micros = Micros::from_millis(1600);
const SLIDE: Micros = Micros::from_millis(140);
const SLIDE_LENGTH: f32 = 40.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    PerfectClear,
    Quad,
    /// With its rows.
    Spin(u32),
    MiniSpin(u32),
    BackToBack,
    Combo(u32),
    Level(Level),
    BoardReset,
}

impl Line {
    fn words(self) -> Message {
        match self {
            Self::PerfectClear => msg!("perfect-clear"),
            Self::Quad => msg!("quad"),
            Self::Spin(1) => msg!("spin-single"),
            Self::Spin(2) => msg!("spin-double"),
            Self::Spin(3) => msg!("spin-triple"),
            Self::Spin(_) => msg!("spin"),
            Self::MiniSpin(1) => msg!("mini-spin-single"),
            Self::MiniSpin(2) => msg!("mini-spin-double"),
            Self::MiniSpin(_) => msg!("mini-spin"),
            Self::BackToBack => msg!("back-to-back"),
            Self::Combo(count) => msg!("combo", count),
            Self::Level(level) => msg!("level-number", level = level.0),
            Self::BoardReset => msg!("board-reset"),
        }
    }

    fn short_words(self) -> Message {
        if self == Self::BackToBack { msg!("back-to-back-short") } else { self.words() }
    }
}

fn lines(clear: &Clear) -> Vec<Line> {
    let name = match clear.spin {
        Spin::Full => Some(Line::Spin(clear.rows)),
        Spin::Mini => Some(Line::MiniSpin(clear.rows)),
        Spin::None => (clear.rows >= 4).then_some(Line::Quad),
    };
    let lines = [
        clear.perfect_clear.then_some(Line::PerfectClear),
        name,
        clear.back_to_back.then_some(Line::BackToBack),
        (clear.combo >= 2).then_some(Line::Combo(clear.combo)),
    ];
    lines.into_iter().flatten().collect()
}

fn pill<'a>(words: Message) -> Node<'a> {
    text(words).bold().text_align(Align::Centre).padding_xy(Gap::Small, Gap::Tiny)
}

pub struct Callout {
    began: Micros,
    /// The first is the headline.
    lines: Vec<Line>,
}

impl Callout {
    pub fn blank(began: Micros) -> Self {
        Self { began, lines: Vec::new() }
    }

    pub fn board_reset(began: Micros) -> Self {
        Self { began, lines: vec![Line::BoardReset] }
    }

    /// Only a lock is announced, so a spin that was rotated out of again never is.
    pub fn of_lock(lock: &Lock) -> Option<Self> {
        Some(Self { began: lock.at, lines: lines(&lock.clear) })
            .filter(|callout| !callout.lines.is_empty())
    }

    /// What still holds once a combo has broken.
    pub fn without_combo(mut self) -> Self {
        self.lines.retain(|line| !matches!(line, Line::Combo(_)));
        self
    }

    pub fn add_level(&mut self, level: Level) {
        self.lines.push(Line::Level(level));
    }

    pub fn end(&self) -> Micros {
        self.began + SHOWN
    }

    pub fn next_change(&self, now: Micros, still: bool) -> Micros {
        if still || now >= self.began + SLIDE { self.end() } else { now }
    }

    pub fn one_line<'a>(&self) -> Node<'a> {
        let words = self.lines.iter().map(|line| line.short_words()).reduce(wording::pair);
        words.map(|words| pill(words).fill(Ink::Accent).ink(Ink::OnAccent)).unwrap_or_default()
    }

    /// It slides in, to the top of the room that it is given.
    pub fn view(&self, now: Micros, still: bool) -> Node<'_> {
        let slid = progress(self.began, SLIDE, now).filter(|_| !still).unwrap_or(1.0);
        let view = |(place, line): (usize, &Line)| match place {
            0 => pill(line.words()).size(TextSize::Large).fill(Ink::Accent).ink(Ink::OnAccent),
            _ => pill(line.words()).size(TextSize::Small).card().ink(Ink::Accent),
        };
        let pills = column(self.lines.iter().enumerate().map(view)).gap(Gap::Tiny);
        custom(move |canvas, area| {
            pills.draw_in(canvas, Area { x: area.x - SLIDE_LENGTH * (1.0 - slid).powi(2), ..area });
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Event;
    use crate::session::Script;

    fn announced(rules: &str, board: &[&str], piece: (&str, i8), inputs: &str) -> Vec<String> {
        let piece = serde_json::json!({"type": piece.0, "orientation": "east", "left": piece.1, "bottom": 0});
        let script = serde_json::json!({"rules": rules, "board": board, "piece": piece, "queue": "I", "inputs": inputs});
        let events = Script::parse(&script.to_string()).unwrap().play().unwrap().take_events();
        events
            .iter()
            .flat_map(|event| {
                if let Event::Locked(lock) = event {
                    lines(&lock.clear).into_iter().map(|line| line.words().to_string()).collect()
                } else {
                    Vec::new()
                }
            })
            .collect()
    }

    #[test]
    fn a_spin_is_announced_only_when_it_scores() {
        let slot = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];
        assert_eq!(announced("modern", &slot, ("T", 4), "cw hard"), ["T-spin double"]);
        assert!(announced("modern", &slot, ("T", 4), "cw").is_empty());
        assert!(announced("modern", &slot, ("T", 4), "hard").is_empty());
    }

    #[test]
    fn bonuses_are_announced_only_where_the_rules_have_them() {
        let (board, keys) = (["XXXXXXXXX."; 8], "hard 300 cw right right right right hard");
        assert_eq!(
            announced("modern", &board, ("I", 9), keys),
            ["Quad", "Perfect clear", "Quad", "Back-to-back", "Combo × 2"]
        );
        assert_eq!(
            announced("rush", &board, ("I", 9), keys),
            ["Quad", "Perfect clear", "Quad", "Combo × 2"]
        );
    }
}
