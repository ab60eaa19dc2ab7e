//! The words beside the well that name what a lock achieved.

use super::progress;
use crate::engine::{Clear, Level, Lock, Micros, Spin};
use crate::gfx::Area;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::widgets::panel;

const SHOWN: Micros = Micros::from_millis(1600);
const SLIDE: Micros = Micros::from_millis(140);

pub struct Callout {
    began: Micros,
    /// The first is the headline.
    lines: Vec<String>,
}

const COMBO: &str = "Combo ×";
const BACK_TO_BACK: &str = "Back-to-back";

impl Callout {
    pub fn blank(began: Micros) -> Self {
        Self { began, lines: Vec::new() }
    }

    pub fn fresh_well(began: Micros) -> Self {
        Self { began, lines: vec!["Fresh well".to_owned()] }
    }

    /// Only a lock is announced, so a spin that was turned out of again never is.
    pub fn of_lock(lock: &Lock) -> Option<Self> {
        Some(Self { began: lock.at, lines: words(&lock.clear) })
            .filter(|callout| !callout.lines.is_empty())
    }

    /// What still holds once a combo has broken.
    pub fn without_combo(mut self) -> Self {
        self.lines.retain(|line| !line.starts_with(COMBO));
        self
    }

    pub fn add_level(&mut self, level: Level) {
        self.lines.push(format!("Level {level}"));
    }

    pub fn end(&self) -> Micros {
        self.began + SHOWN
    }

    pub fn next_change(&self, now: Micros, still: bool) -> Micros {
        if still || now >= self.began + SLIDE { self.end() } else { now }
    }

    pub fn draw_in_brief(&self, canvas: &mut Canvas, area: Area) {
        if !self.lines.is_empty() {
            canvas.rounded(area, panel::RADIUS, canvas.theme.accent);
            let line = self.lines.join(" · ").replace(BACK_TO_BACK, "B2B");
            canvas.text(
                area.inset(8.0, 0.0),
                &line,
                Style::new(18.0, canvas.theme.panel).bold().centred(),
            );
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Area, now: Micros, still: bool) {
        let theme = canvas.theme;
        area.x -= progress(self.began, SLIDE, now)
            .filter(|_| !still)
            .map_or(0.0, |share| 40.0 * (1.0 - share).powi(2));
        for (index, line) in self.lines.iter().enumerate() {
            let (height, size) = if index == 0 { (44.0, 22.0) } else { (32.0, 16.0) };
            let pill = area.cut_top(height);
            let ink = if index == 0 {
                canvas.rounded(pill, panel::RADIUS, theme.accent);
                theme.panel
            } else {
                panel::card(canvas, pill);
                theme.accent
            };
            canvas.text(pill.inset(8.0, 0.0), line, Style::new(size, ink).bold().centred());
            area.cut_top(5.0);
        }
    }
}

fn words(clear: &Clear) -> Vec<String> {
    let rows = ["", " single", " double", " triple", ""][clear.rows.min(4) as usize];
    let name = match clear.spin {
        Spin::Full => Some(format!("T-spin{rows}")),
        Spin::Mini => Some(format!("Mini T-spin{rows}")),
        Spin::None => (clear.rows >= 4).then(|| "Quad".to_owned()),
    };
    let extras = [
        clear.back_to_back.then(|| BACK_TO_BACK.to_owned()),
        (clear.combo >= 2).then(|| format!("{COMBO} {}", clear.combo)),
    ];
    [clear.perfect_clear.then(|| "Empty well".to_owned()), name]
        .into_iter()
        .chain(extras)
        .flatten()
        .collect()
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
            .flat_map(
                |event| {
                    if let Event::Locked(lock) = event { words(&lock.clear) } else { Vec::new() }
                },
            )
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
            ["Quad", "Empty well", "Quad", "Back-to-back", "Combo × 2"]
        );
        assert_eq!(
            announced("rush", &board, ("I", 9), keys),
            ["Quad", "Empty well", "Quad", "Combo × 2"]
        );
    }
}
