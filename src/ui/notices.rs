//! Short messages over any screen.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::canvas::Canvas;
use super::layout::{Align, Gap, Ink, Node, Stroke, TextSize, column, paragraph, row};
use crate::i18n::{Locale, Message, verbatim};

const SHOWN_AT_ONCE: usize = 3;
const WARNING_SHOWN: Duration = Duration::from_secs(8);
const MAX_CHARACTERS: usize = 360;
const WIDEST: f32 = 760.0;

struct Notice {
    message: Message,
    is_warning: bool,
    /// None while it waits its turn.
    until: Option<Instant>,
}

impl Notice {
    fn view(&self, locale: &Locale) -> Node<'_> {
        let start: String = locale.text(&self.message).chars().take(MAX_CHARACTERS).collect();
        let words = paragraph(verbatim(start)).size(TextSize::Small).text_align(Align::Centre);
        if self.is_warning {
            words.card().outline(Ink::Accent, Stroke::Thin)
        } else {
            words.card().raised()
        }
    }
}

#[derive(Default)]
pub struct Notices(VecDeque<Notice>);

impl Notices {
    /// Says whether it is news, and not already waiting or shown.
    pub fn warn(&mut self, message: &Message) -> bool {
        let is_news = self.0.iter().all(|notice| notice.message != *message);
        if is_news {
            self.0.push_back(Notice { message: message.clone(), is_warning: true, until: None });
        }
        is_news
    }

    pub fn withdraw(&mut self, message: &Message) {
        self.0.retain(|notice| notice.message != *message);
    }

    /// Shown at once and briefly, in place of the last such.
    pub fn inform(&mut self, message: Message) {
        self.0.retain(|notice| notice.is_warning);
        self.0.push_front(Notice { message, is_warning: false, until: None });
    }

    pub fn advance(&mut self, now: Instant) {
        self.0.retain(|notice| notice.until.is_none_or(|until| until > now));
        for notice in self.0.iter_mut().take(SHOWN_AT_ONCE) {
            notice.until.get_or_insert(
                now + if notice.is_warning { WARNING_SHOWN } else { Duration::from_secs(2) },
            );
        }
    }

    /// The player is using the menu under them: those shown long enough to be noticed go.
    pub fn dismiss(&mut self, now: Instant) {
        self.0.retain(|notice| {
            notice.until.is_none_or(|until| until > now + WARNING_SHOWN - Duration::from_secs(2))
        });
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.0.iter().filter_map(|notice| notice.until).min()
    }

    /// At the foot of the room that the screen gave them, or else of the window.
    pub fn draw(&self, canvas: &mut Canvas) {
        if self.0.is_empty() {
            return;
        }
        let area = canvas.notice_area().unwrap_or(canvas.window());
        let cards =
            column(self.0.iter().take(SHOWN_AT_ONCE).map(|notice| notice.view(&canvas.locale)))
                .gap(Gap::Small);
        let cards = cards.justify(Align::End).grow().max_width(WIDEST);
        row([cards]).justify(Align::Centre).padding(Gap::Small).draw_in(canvas, area);
    }
}
