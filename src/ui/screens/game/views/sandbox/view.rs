//! What the sandbox makes of keys, the mouse and the clipboard.

use std::time::{Duration, Instant};

use super::panels;
use crate::controls::Action;
use crate::engine::{Board, Cell, Colour, Joins, SetupError, VISIBLE_HEIGHT};
use crate::formats::{Drill, Fumen, Pattern, PcSetup, Puzzle, parse_rows};
use crate::session::{PcCount, PcError, PcQuestion, Sandbox, Session};
use crate::skin::Cue;
use crate::ui::input::Touch;
use crate::ui::panels::boards::Boards;
use crate::ui::panels::brief::Brief;
use crate::ui::prelude::*;
use crate::ui::screens::game::mode_view::{ModeView, Phase, Reply};
use crate::ui::screens::game::pause::{PauseCard, PauseChoice};
use crate::ui::screens::game::sandbox_tool::SandboxTool;
use crate::ui::session_input;
use crate::ui::widgets::brushes::{BRUSH_ROW, BRUSHES, brush_of_key};
use crate::ui::widgets::text_field::TextField;

/// Room for a comma after each piece.
const LONGEST_PATTERN: usize = 2 * Pattern::MOST_PIECES;
const COUNT_REFRESH: Duration = Duration::from_millis(100);
const CHOICES: &[PauseChoice] = {
    use PauseChoice::{Edit, Leave, Resume, Tool};
    use SandboxTool::*;
    &[
        Resume,
        Tool(Queue),
        Tool(Reshuffle),
        Tool(Garbage),
        Tool(Clear),
        Tool(PcRate),
        Tool(PcPractice),
        Tool(Paste),
        Tool(Copy),
        Edit,
        Leave,
    ]
};

/// What a pattern is being typed for.
#[derive(Clone, Copy)]
enum Purpose {
    Queue,
    Count,
}

struct Prompt {
    purpose: Purpose,
    field: TextField,
    /// Or what was wrong with the last answer.
    help: Message,
}

pub struct SandboxView {
    session: Session<Sandbox>,
    brush: Colour,
    /// Where the mouse last was, until a piece is moved.
    cursor: Option<Cell>,
    /// What a drag paints; none erases.
    stroke: Option<Colour>,
    prompt: Option<Prompt>,
    count: Option<PcCount>,
    /// Offered again the next time.
    typed_queue: String,
}

impl SandboxView {
    pub fn new(session: Session<Sandbox>) -> Self {
        Self {
            session,
            brush: Colour::Grey,
            cursor: None,
            stroke: None,
            prompt: None,
            count: None,
            typed_queue: String::new(),
        }
    }

    fn question(&self, pattern: Pattern) -> PcQuestion {
        PcQuestion::new(self.session.mode.start.rules.clone(), self.session.setup(), pattern)
    }

    fn is_counting(&self) -> bool {
        self.count.as_ref().is_some_and(|count| count.answer.is_none())
    }

    fn ask(&mut self, purpose: Purpose, field: TextField, help: Message) {
        self.session.release_all_buttons();
        self.prompt = Some(Prompt { purpose, field, help });
    }

    fn answer(
        &mut self,
        purpose: Purpose,
        typed: String,
        context: &Context,
    ) -> Result<(), Message> {
        let pattern = (!typed.is_empty())
            .then(|| typed.parse::<Pattern>())
            .transpose()
            .map_err(|cause| cause.to_message())?;
        match (purpose, pattern) {
            (Purpose::Queue, pattern) => {
                self.session.set_pattern(pattern).map_err(|cause| cause.to_message())?;
                self.typed_queue = typed;
            }
            (Purpose::Count, pattern) => {
                let count =
                    pattern.map(|pattern| PcCount::begin(self.question(pattern), context.waker()));
                self.count = count.transpose().map_err(|cause: PcError| cause.to_message())?;
            }
        }
        Ok(())
    }

    fn type_in(&mut self, mut prompt: Prompt, intent: Intent, context: &mut Context) {
        match intent {
            Intent::Nav(Nav::Back) => return,
            Intent::Nav(Nav::Confirm) => {
                match self.answer(prompt.purpose, prompt.field.text(), context) {
                    Ok(()) => return,
                    Err(cause) => prompt.help = msg!("pattern-refused", cause),
                }
            }
            _ => prompt.field.edit(intent),
        }
        self.prompt = Some(prompt);
    }

    fn use_tool(&mut self, tool: SandboxTool, context: &mut Context) -> Reply {
        match tool {
            SandboxTool::Queue => {
                self.ask(
                    Purpose::Queue,
                    TextField::holding(&self.typed_queue, LONGEST_PATTERN),
                    msg!("sandbox-queue-help"),
                );
            }
            SandboxTool::Reshuffle => report(self.session.reshuffle(), context),
            SandboxTool::Garbage => context.play(if self.session.add_garbage() {
                Sound::Garbage
            } else {
                Sound::Warning
            }),
            SandboxTool::Clear => {
                report(
                    self.session
                        .set_position(PcSetup { board: Board::default(), hold: None }, Vec::new()),
                    context,
                );
            }
            SandboxTool::PcRate if self.is_counting() => self.count = None,
            SandboxTool::PcRate => {
                let usual = verbatim(self.question(Pattern::bags(1)).usual_pattern());
                self.ask(
                    Purpose::Count,
                    TextField::new(usual, LONGEST_PATTERN),
                    msg!("sandbox-pc-rate-help"),
                );
            }
            SandboxTool::PcPractice => {
                let (setup, pattern) = match &self.count {
                    Some(PcCount { question, .. }) => {
                        (question.setup.clone(), Some(question.pattern.clone()))
                    }
                    None => (self.question(Pattern::bags(1)).setup, None),
                };
                return Reply::open(Route::Drill {
                    name: msg!("perfect-clears"),
                    drill: Box::new(Drill::PerfectClear(setup)),
                    pattern,
                });
            }
            SandboxTool::Paste => context.wants_paste = true,
            SandboxTool::Copy => match Fumen::of_position(&Puzzle::of_game(self.session.game())) {
                Ok(fumen) => context.copy(&verbatim(Fumen::LINK.to_owned() + &fumen)),
                Err(cause) => context.warnings.push(msg!("editor-not-copied", cause)),
            },
        }
        Reply::Handled
    }

    /// A click on a cell of the brush's own colour erases.
    fn touch(&mut self, cell: Cell, touch: Touch) {
        let last = self.cursor.replace(cell).unwrap_or(cell);
        let is_painted = self.session.game().position().board.colour_at(cell) == Some(self.brush);
        match touch {
            Touch::Paint | Touch::Erase => {
                self.stroke = Some(self.brush).filter(|_| touch == Touch::Paint && !is_painted);
                self.session.paint(cell, cell, self.stroke);
            }
            Touch::Drag if last != cell => self.session.paint(last, cell, self.stroke),
            Touch::Drag | Touch::Hover => {}
        }
    }
}

fn report(outcome: Result<(), SetupError>, context: &mut Context) {
    match outcome {
        Ok(()) => context.play(Sound::Hold),
        Err(cause) => context.warnings.push(msg!("sandbox-not-changed", cause)),
    }
}

impl ModeView for SandboxView {
    fn session(&self) -> &Session {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    fn id(&self, phase: Phase) -> ScreenId {
        match phase {
            _ if self.prompt.is_some() => ScreenId::Typing,
            Phase::Paused => ScreenId::Pause,
            _ if self.is_counting() => ScreenId::Counting,
            _ => ScreenId::Sandbox,
        }
    }

    fn view<'a>(&'a self, boards: Boards<'a>) -> Node<'a> {
        let (game, bindings) = (self.session.game(), &boards.settings.bindings);
        let act = |action| action_hint(&[action], bindings, wording::action(action));
        let tool = |tool: SandboxTool| tool.hint(tool.name(), bindings);
        let count = optional(self.count.as_ref().map(|count| panels::count(count, bindings)));
        let brief = Brief {
            title: msg!("sandbox"),
            game,
            board: boards.marked_lone_board(
                game.ending().map(|ending| wording::ending(ending).0),
                |canvas, view| {
                    view.make_touchable(canvas, VISIBLE_HEIGHT - 1);
                    self.cursor.inspect(|&cell| {
                        view.draw_edges(canvas, cell, Joins::default(), canvas.theme.accent)
                    });
                },
            ),
            task: column([count, panels::tools(self.brush, bindings)]).gap(Gap::Small).rigid(),
            keys: vec![
                act(Action::Restart),
                act(Action::Undo),
                act(Action::Hint),
                tool(SandboxTool::Paste),
                tool(SandboxTool::Copy),
                action_hint(
                    &[Action::Pause],
                    bindings,
                    if game.ending().is_some() { msg!("back") } else { msg!("menu") },
                ),
            ],
        };
        brief.view_without_moves(boards)
    }

    fn restart(&mut self, context: &mut Context) -> Reply {
        report(self.session.restart(), context);
        Reply::Started
    }

    fn handle(&mut self, intent: Intent, phase: Phase, context: &mut Context) -> Reply {
        if let Some(prompt) = self.prompt.take() {
            self.type_in(prompt, intent, context);
            return Reply::Handled;
        }
        match intent {
            _ if phase == Phase::Paused => return Reply::Ignored,
            Intent::Act(Action::Pause) if phase == Phase::Over => return Reply::Go(Command::Pop),
            Intent::Act(action @ (Action::Undo | Action::Redo)) => {
                let has_moved =
                    self.session.step_through_history(if action == Action::Undo { -1 } else { 1 });
                context.cues.extend(has_moved.then(|| Cue::from(Sound::Hold)));
            }
            Intent::Captured(key) => match SandboxTool::of_key(key) {
                Some(tool) => return self.use_tool(tool, context),
                None => self.brush = brush_of_key(key).unwrap_or(self.brush),
            },
            Intent::Copy => return self.use_tool(SandboxTool::Copy, context),
            Intent::Focus(MenuPosition { row: BRUSH_ROW, column }) => self.brush = BRUSHES[column],
            Intent::Touch(cell, touch) => self.touch(cell, touch),
            Intent::Interrupt => session_input::follow_held_keys(&mut self.session, context),
            // A right click that just misses the board would leave.
            Intent::Nav(_) => {}
            _ => {
                self.cursor.take_if(|_| matches!(intent, Intent::Act(Action::Play(_))));
                return Reply::Ignored;
            }
        }
        Reply::Handled
    }

    fn input_mode(&self, phase: Phase) -> Option<InputMode> {
        if self.prompt.is_some() {
            Some(InputMode::Text)
        } else {
            (phase != Phase::Paused).then_some(InputMode::Sandbox)
        }
    }

    fn pause_card(&self, _context: &Context) -> Option<PauseCard> {
        Some(PauseCard { title: msg!("sandbox"), note: Message::EMPTY, choices: CHOICES })
    }

    fn choose(&mut self, choice: PauseChoice, context: &mut Context) -> Reply {
        match choice {
            PauseChoice::Tool(tool) => match self.use_tool(tool, context) {
                Reply::Handled => Reply::Started,
                reply => reply,
            },
            PauseChoice::Edit => Reply::open(Route::edit_position(self.session.game())),
            _ => Reply::Ignored,
        }
    }

    fn dialog<'a>(&'a self, context: &'a Context) -> Node<'a> {
        optional(self.prompt.as_ref().map(|Prompt { purpose, field, help }| {
            let (title, outcome) = match purpose {
                Purpose::Queue => (msg!("sandbox-queue"), msg!("play")),
                Purpose::Count => (msg!("sandbox-pc-rate"), msg!("pc-count")),
            };
            field.dialog_for(outcome, title, help.clone(), context.input.device)
        }))
    }

    fn is_real_time(&self) -> bool {
        false
    }

    fn advance(&mut self, _context: &mut Context) -> Reply {
        self.count.iter_mut().for_each(PcCount::collect);
        Reply::Ignored
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.is_counting().then_some(now + COUNT_REFRESH)
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> bool {
        if self.prompt.is_some() {
            return false;
        }
        let rows = parse_rows(text).map(|board| Ok(Puzzle { board, ..Puzzle::default() }));
        match rows.unwrap_or_else(|| Fumen::read(text).map(|fumen| fumen.puzzle(0))) {
            Ok(Puzzle { board, hold, queue, .. }) => {
                report(self.session.set_position(PcSetup { board, hold }, queue), context)
            }
            Err(cause) => context.warnings.push(msg!("editor-not-pasted", cause)),
        }
        true
    }
}
