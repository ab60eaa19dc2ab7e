//! An opener or a set-up in its list, and the panel about it.

use strum::VariantArray;

use crate::coach::Opener;
use crate::engine::{Board, MODERN_PIECES, RuleSetName};
use crate::formats::{Drill, DrillScore, Fumen, OwnDrill, Pattern, PcSetup, Progress, parse_rows};
use crate::session::{OpenerExercise, PcQuestion, STANDARD_PC_SETUPS};
use crate::ui::panels::scorecard::scorecard;
use crate::ui::prelude::*;
use crate::ui::route::DrillKind;
use crate::ui::widgets::board_view::lone_piece;
use crate::ui::widgets::thumbnail::thumbnail;
use crate::ui::wording::coach;

const HELD_CELL: f32 = 16.0;

pub struct DrillEntry {
    pub name: Message,
    pub drill: Drill,
    pub is_own: bool,
    about: Message,
    /// One for each bag of an opener.
    pictures: Vec<Board>,
}

impl DrillEntry {
    fn new(name: Message, about: Message, drill: Drill) -> Self {
        let pictures = match (&drill, OpenerExercise::variations(&drill)) {
            (Drill::PerfectClear(setup), _) => vec![setup.board.clone()],
            (_, Ok(ways)) => (0..ways[0].bags()).map(|bag| ways[0].picture(bag)).collect(),
            _ => Vec::new(),
        };
        Self { name, about, drill, pictures, is_own: false }
    }

    /// Ours, and then the player's.
    pub fn all(kind: DrillKind, progress: &Progress) -> Vec<Self> {
        let mut entries = match kind {
            DrillKind::Opener => Vec::from_iter(Opener::VARIANTS.iter().map(|&it| {
                Self::new(coach::opener_title(it), coach::opener_about(it), Drill::BookOpener(it))
            })),
            DrillKind::PerfectClear => STANDARD_PC_SETUPS
                .map(|it| {
                    Self::new(it.name.clone(), it.about.clone(), Drill::PerfectClear(it.setup()))
                })
                .into(),
        };
        let is_listed = |own: &&OwnDrill| {
            matches!(own.drill, Drill::PerfectClear(_)) == (kind == DrillKind::PerfectClear)
        };
        entries.extend(progress.own_drills.iter().filter(is_listed).map(
            |OwnDrill { name, drill }| Self {
                is_own: true,
                ..Self::new(verbatim(name), msg!("drill-own-about"), drill.clone())
            },
        ));
        entries
    }

    pub fn view(&self, score: DrillScore) -> Node<'_> {
        let caption = |bag: usize| match &self.drill {
            Drill::PerfectClear(PcSetup { hold, .. }) => {
                let held = hold
                    .and_then(|kind| MODERN_PIECES.form(kind))
                    .map(|form| RuleSetName::MODERN.latest().new_piece(form));
                let parts =
                    held.map(|piece| row([label(msg!("hold-box")), lone_piece(piece, HELD_CELL)]));
                optional(parts).gap(Gap::Small).align(Align::Centre)
            }
            _ => label(msg!("opener-bag", bag = bag + 1)),
        };
        let picture = |(bag, board)| {
            column([thumbnail(board), row([caption(bag)]).justify(Align::Centre).rigid()])
                .gap(Gap::Small)
        };
        let pictures = row(self.pictures.iter().enumerate().map(picture))
            .gap(Gap::Medium)
            .justify(Align::Centre)
            .align(Align::Centre);
        let parts = [
            heading(self.name.clone()).ink(Ink::Accent),
            paragraph(self.about.clone()),
            pictures.grow(),
            rule(),
            scorecard(score),
        ];
        column(parts).gap(Gap::Medium)
    }
}

/// The drill in some pasted text, with the name that the text gives it.
pub fn read_drill(kind: DrillKind, text: &str) -> Result<OwnDrill, Message> {
    let setup = |board, hold| {
        let question = PcQuestion::new(
            RuleSetName::MODERN.latest(),
            PcSetup { board, hold },
            Pattern::bags(3),
        );
        question
            .check_cells()
            .map(|()| Drill::PerfectClear(question.setup))
            .map_err(|cause| cause.to_message())
    };
    if let Some(board) = parse_rows(text).filter(|_| kind == DrillKind::PerfectClear) {
        return Ok(OwnDrill { name: String::new(), drill: setup(board, None)? });
    }
    let fumen = Fumen::read(text).map_err(|cause| cause.to_message())?;
    let drill = match kind {
        DrillKind::Opener => Drill::OwnOpener(fumen.opener().map_err(|cause| cause.to_message())?),
        DrillKind::PerfectClear => setup(fumen.pages[0].board.clone(), fumen.puzzle(0).hold)?,
    };
    Ok(OwnDrill { name: fumen.title().chars().take(OwnDrill::LONGEST_NAME).collect(), drill })
}
