//! The openers, or the set-ups for a perfect clear: ours and those that the player has pasted.

use super::drill_entry::{DrillEntry, read_drill};
use crate::formats::{Drill, OwnDrill, Progress, ProgressEvent};
use crate::ui::panels::scorecard::success_rate;
use crate::ui::prelude::*;
use crate::ui::route::DrillKind;
use crate::ui::widgets::dialog::question;
use crate::ui::widgets::text_field::{NAMING_HELP, TextField};

enum Dialog {
    Naming(Box<Drill>, TextField),
    Deleting,
}

pub struct DrillList {
    kind: DrillKind,
    entries: Vec<DrillEntry>,
    /// Places in `entries`, and then none, for the row that pastes.
    menu: Menu<Option<usize>>,
    dialog: Option<Dialog>,
}

impl DrillList {
    pub fn new(kind: DrillKind, context: &Context) -> Self {
        let mut list = Self { kind, entries: Vec::new(), menu: Menu::new([None]), dialog: None };
        list.refill(context);
        list
    }

    fn refill(&mut self, context: &Context) {
        self.entries = DrillEntry::all(self.kind, &context.profile.progress);
        self.menu.refill((0..self.entries.len()).map(Some).chain([None]));
    }

    fn focused(&self) -> Option<&DrillEntry> {
        self.entries.get(self.menu.focused()?)
    }

    fn is_on_own(&self) -> bool {
        self.focused().is_some_and(|entry| entry.is_own)
    }

    fn answer(&mut self, mut dialog: Dialog, intent: Intent, context: &mut Context) {
        match (&mut dialog, intent) {
            (_, Intent::Nav(Nav::Back)) => return,
            (Dialog::Naming(drill, field), Intent::Nav(Nav::Confirm)) => {
                let own = OwnDrill {
                    name: field.text_in(&context.language.shown),
                    drill: Drill::clone(drill),
                };
                context.profile.progress.record([ProgressEvent::Added(own)]);
                self.refill(context);
                let is_new = |entry: &DrillEntry| entry.is_own && entry.drill.id() == drill.id();
                return self
                    .menu
                    .focus_where(|place| place.is_some_and(|place| is_new(&self.entries[place])));
            }
            (Dialog::Deleting, Intent::Nav(Nav::Confirm)) => {
                context
                    .profile
                    .progress
                    .record(self.focused().map(|entry| ProgressEvent::Removed(entry.drill.id())));
                return self.refill(context);
            }
            (Dialog::Naming(_, field), _) => field.edit(intent),
            (Dialog::Deleting, _) => {}
        }
        self.dialog = Some(dialog);
    }

    fn how_to_paste<'a>(&self) -> Node<'a> {
        let (title, help) = match self.kind {
            DrillKind::Opener => (msg!("own-opener"), msg!("own-opener-help")),
            DrillKind::PerfectClear => (msg!("own-setup"), msg!("own-setup-help")),
        };
        column([heading(title).ink(Ink::Accent), paragraph(help), note(msg!("fumen-help"))])
            .gap(Gap::Medium)
    }
}

impl Screen for DrillList {
    fn id(&self) -> ScreenId {
        match self.dialog {
            None => ScreenId::Drills,
            Some(Dialog::Naming(..)) => ScreenId::Naming,
            Some(Dialog::Deleting) => ScreenId::DeleteQuestion,
        }
    }

    fn input_mode(&self) -> InputMode {
        if matches!(self.dialog, Some(Dialog::Naming(..))) {
            InputMode::Text
        } else {
            InputMode::Menu
        }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        if let Some(dialog) = self.dialog.take() {
            self.answer(dialog, intent, context);
            return Command::Stay;
        }
        match (self.menu.handle(intent, context), self.focused()) {
            (MenuEvent::Done(command), _) => return command,
            (MenuEvent::Chosen(_), Some(DrillEntry { name, drill, .. })) => {
                return Command::Open(Route::Drill {
                    name: name.clone(),
                    drill: Box::new(drill.clone()),
                    pattern: None,
                });
            }
            (MenuEvent::Chosen(_), None) => context.wants_paste = true,
            (MenuEvent::Other(_, Nav::Remove), _) if self.is_on_own() => {
                self.dialog = Some(Dialog::Deleting)
            }
            _ => {}
        }
        Command::Stay
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> bool {
        if self.dialog.is_some() {
            return false;
        }
        let has_room = context.profile.progress.own_drills.len() < Progress::MOST_OWN_DRILLS;
        match if has_room {
            read_drill(self.kind, text)
        } else {
            Err(msg!("drills-full", limit = Progress::MOST_OWN_DRILLS))
        } {
            Ok(OwnDrill { name, drill }) => {
                let count = 1 + self.entries.iter().filter(|entry| entry.is_own).count();
                let suggestion =
                    if name.is_empty() { msg!("drill-own-name", count) } else { verbatim(name) };
                self.dialog = Some(Dialog::Naming(
                    Box::new(drill),
                    TextField::new(suggestion, OwnDrill::LONGEST_NAME),
                ));
            }
            Err(cause) => context.warnings.push(msg!("editor-not-pasted", cause)),
        }
        true
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let score = |entry: &DrillEntry| context.profile.progress.score(&entry.drill);
        let rows = self.menu.list_after(0, ROW_HEIGHT).view(move |place| {
            let row = match self.entries.get(place) {
                Some(entry) if score(entry).tries == 0 => MenuRow::Button(entry.name.clone()),
                Some(entry) => MenuRow::Item(entry.name.clone(), success_rate(score(entry))),
                None => MenuRow::Button(msg!("drill-add")),
            };
            row.view(self.menu.state(place))
        });
        let about =
            self.focused().map_or_else(|| self.how_to_paste(), |entry| entry.view(score(entry)));
        let body = row([
            column([rows]).padding(Gap::Small).panel().grow_by(3.0),
            about.padding(Gap::Huge).panel().grow_by(5.0),
        ]);
        let keys = [
            hint(
                Nav::Confirm,
                if self.focused().is_some() { msg!("drill-start") } else { msg!("tool-paste") },
            ),
            hint(UP_DOWN, msg!("choose")),
            hint(Nav::Remove, msg!("delete")).when(self.is_on_own()),
            hint(Nav::Back, msg!("back")),
        ];
        let dialog = match (&self.dialog, self.focused()) {
            (Some(Dialog::Naming(_, field)), _) => {
                field.dialog(msg!("drill-naming"), NAMING_HELP, context.input.device)
            }
            (Some(Dialog::Deleting), Some(entry)) => {
                let answers = [hint(Nav::Confirm, msg!("delete")), hint(Nav::Back, msg!("cancel"))];
                question(msg!("drill-delete-question"), entry.name.clone(), answers)
            }
            _ => Node::default(),
        };
        let title =
            if self.kind == DrillKind::Opener { msg!("openers") } else { msg!("perfect-clears") };
        stack([page(title_bar(title), body.gap(Gap::Medium), keys), dialog])
    }
}
