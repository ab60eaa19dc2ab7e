//! The thread that opens, fades and changes pieces of music. SDL_mixer decodes one piece at a
//! time, so one fades out before the next fades in.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use sdl2::mixer;

use super::mixer::{Command, gain_of};
use super::music_layer::MusicCommand;
use super::playlist::Playlist;
use super::selection::{MusicState, Selection};
use crate::skin::{Music, MusicPiece, Problem, Soundtrack};
use crate::trace::Trace;

/// From one piece to the next in the middle of a game.
const SLOW_FADE: Duration = Duration::from_millis(1200);
/// When the player has done something, such as pausing.
const QUICK_FADE: Duration = Duration::from_millis(250);
/// Out of silence. It is only to prevent a click.
const START_FADE: Duration = Duration::from_millis(10);
/// A fade does not end if the sound card has stopped asking for sound.
const FADE_PATIENCE: Duration = Duration::from_secs(1);
/// A song's stated length may be wrong or missing, so SDL_mixer is asked this often if it has ended.
const SONG_POLL: Duration = Duration::from_millis(100);

enum Request {
    Soundtrack(Soundtrack),
    State(MusicState),
    Stop,
}

pub struct MusicThread {
    requests: Sender<Request>,
    problems: Receiver<Problem>,
    thread: Option<JoinHandle<()>>,
    /// What was last asked for.
    state: MusicState,
}

impl MusicThread {
    pub fn spawn(mixer: Sender<Command>) -> Self {
        let ((requests, inbox), (outbox, problems)) = (mpsc::channel(), mpsc::channel());
        let thread = thread::spawn(move || Player::new(mixer, outbox).run(&inbox));
        Self { requests, problems, thread: Some(thread), state: MusicState::SILENT }
    }

    pub fn set_soundtrack(&self, soundtrack: Soundtrack) {
        self.send(Request::Soundtrack(soundtrack));
    }

    pub fn follow(&mut self, state: MusicState) {
        if std::mem::replace(&mut self.state, state) != state {
            self.send(Request::State(state));
        }
    }

    pub fn take_problems(&self) -> Vec<Problem> {
        self.problems.try_iter().collect()
    }

    fn send(&self, request: Request) {
        if self.requests.send(request).is_err() {
            log::error!("the thread that plays music has stopped");
        }
    }
}

impl Drop for MusicThread {
    fn drop(&mut self) {
        self.send(Request::Stop);
        if self.thread.take().is_some_and(|thread| thread.join().is_err()) {
            log::error!("the thread that plays music failed");
        }
    }
}

/// The piece that SDL_mixer has.
struct Loaded {
    piece: MusicPiece,
    _music: Music,
    /// When it will have been heard once, if its length is known.
    ends_at: Option<Instant>,
    paused_at: Option<Instant>,
}

struct Player {
    mixer: Sender<Command>,
    problems: Sender<Problem>,
    soundtrack: Soundtrack,
    playlist: Playlist<MusicPiece>,
    state: MusicState,
    loaded: Option<Loaded>,
    /// The index of the piece whose turn it is in the shuffle.
    shuffled: usize,
}

impl Player {
    fn new(mixer: Sender<Command>, problems: Sender<Problem>) -> Self {
        let (soundtrack, state) = (Soundtrack::default(), MusicState::SILENT);
        Self {
            mixer,
            problems,
            soundtrack,
            playlist: Playlist::new(),
            state,
            loaded: None,
            shuffled: 0,
        }
    }

    fn run(mut self, inbox: &Receiver<Request>) {
        let mut fade_in = START_FADE;
        loop {
            // What was asked for during a fade counts before anything is started.
            let request = match inbox.try_recv() {
                Ok(request) => Ok(request),
                Err(_) if self.is_wrong_piece_playing() => {
                    fade_in = self.fade_out() / 2;
                    continue;
                }
                Err(_) => {
                    self.play(std::mem::replace(&mut fade_in, START_FADE));
                    let poll = self.wanted_song().map(|_| SONG_POLL);
                    inbox.recv_timeout(poll.or(self.time_to_shuffle()).unwrap_or(Duration::MAX))
                }
            };
            match request {
                Ok(Request::Soundtrack(soundtrack)) => self.set_soundtrack(soundtrack),
                Ok(Request::State(state)) => {
                    self.playlist.set_track(state.track, &mut rand::rng());
                    self.state = state;
                }
                Err(RecvTimeoutError::Timeout) if self.wanted_song().is_some() => {
                    self.follow_song()
                }
                Err(RecvTimeoutError::Timeout) => self.shuffle(),
                Ok(Request::Stop) | Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn send(&self, command: MusicCommand) {
        Command::Music(command).send(&self.mixer);
    }

    fn set_soundtrack(&mut self, soundtrack: Soundtrack) {
        self.send(MusicCommand::Pulse(soundtrack.pulse.clone()));
        if soundtrack.pieces != self.soundtrack.pieces {
            self.shuffled = rand::random_range(0..soundtrack.pieces.len().max(1));
        }
        self.playlist.set_songs(soundtrack.songs.clone(), &mut rand::rng());
        self.soundtrack = soundtrack;
    }

    fn wanted(&self) -> Option<&MusicPiece> {
        self.wanted_song().or_else(|| self.state.selection.piece(&self.soundtrack, self.shuffled))
    }

    fn wanted_song(&self) -> Option<&MusicPiece> {
        self.playlist.current().filter(|_| self.state.selection.takes_songs(&self.soundtrack))
    }

    /// A song is heard to its end, so the next needs no fade.
    fn follow_song(&mut self) {
        if self.playing().is_some() && !mixer::Music::is_playing() {
            self.loaded = None;
            self.playlist.advance(&mut rand::rng());
        }
    }

    fn playing(&self) -> Option<&Loaded> {
        self.loaded.as_ref().filter(|loaded| loaded.paused_at.is_none())
    }

    fn is_wrong_piece_playing(&self) -> bool {
        self.playing().is_some_and(|playing| self.wanted() != Some(&playing.piece))
    }

    /// Any piece but the last.
    fn shuffle(&mut self) {
        let count = self.soundtrack.pieces.len();
        if count > 1 {
            self.shuffled = (self.shuffled + rand::random_range(1..count)) % count;
        }
    }

    fn time_to_shuffle(&self) -> Option<Duration> {
        let is_shuffling =
            self.state.selection == Selection::Shuffle && self.soundtrack.pieces.len() > 1;
        let ends_at = self.playing()?.ends_at.filter(|_| is_shuffling)?;
        Some(ends_at.saturating_duration_since(Instant::now() + SLOW_FADE))
    }

    /// Waits for the fade, pauses the piece, and gives the fade's length.
    fn fade_out(&mut self) -> Duration {
        let is_in_game = matches!(self.state.selection, Selection::Stage(_) | Selection::Shuffle);
        let is_leaving_menu =
            self.playing().map(|playing| &playing.piece) == self.soundtrack.menu.as_ref();
        let length = if is_in_game && !is_leaving_menu { SLOW_FADE } else { QUICK_FADE };
        let (silent, ended) = mpsc::channel();
        self.send(MusicCommand::FadeOut { length, silent });
        // Nothing is ever sent: the mixer drops its end.
        let _ = ended.recv_timeout(length + FADE_PATIENCE);
        mixer::Music::pause();
        self.loaded.iter_mut().for_each(|loaded| loaded.paused_at = Some(Instant::now()));
        Trace::Music(None).emit();
        length
    }

    /// Starts or resumes the piece that is wanted. No other is playing.
    fn play(&mut self, fade_in: Duration) {
        let Some(piece) = self.wanted().cloned() else { return };
        let MusicState { volume, danger, .. } = self.state;
        // SDL_mixer must apply this itself, since a system's own MIDI does not pass our mixer.
        mixer::Music::set_volume(i32::from(volume.0) * mixer::MAX_VOLUME / 100);
        self.send(MusicCommand::Danger { is_on: danger, volume: gain_of(volume) });
        let fade = match self.loaded.as_mut().filter(|loaded| loaded.piece == piece) {
            Some(loaded) => {
                let Some(paused_at) = loaded.paused_at.take() else { return };
                loaded.ends_at = loaded.ends_at.map(|end| end + paused_at.elapsed());
                QUICK_FADE
            }
            None => match self.start(&piece) {
                Ok(()) => fade_in,
                Err(problem) if self.wanted_song().is_some() => return self.skip_song(problem),
                Err(problem) => return log::warn!("The music cannot be played: {problem}"),
            },
        };
        self.send(MusicCommand::FadeIn(fade));
        mixer::Music::resume();
        let name = piece.path().file_name().map(|name| name.to_string_lossy().into_owned());
        Trace::Music(name).emit();
    }

    fn skip_song(&mut self, problem: Problem) {
        self.playlist.remove_current(&mut rand::rng());
        // Nobody is left to tell once the game is closing.
        let _ = self.problems.send(problem);
    }

    fn start(&mut self, piece: &MusicPiece) -> Result<(), Problem> {
        // A piece that is left has had its turn, so that the next game opens with another.
        let left = self.loaded.take().map(|loaded| loaded.piece);
        if self.state.selection != Selection::Shuffle
            && left.as_ref() == self.soundtrack.pieces.get(self.shuffled)
        {
            self.shuffle();
        }
        let (music, timing) = piece.open()?;
        let is_song = self.wanted_song().is_some();
        let started = if is_song { music.play_once() } else { music.play_in_a_loop() };
        started.map_err(|cause| Problem::new(piece.path(), cause))?;
        self.send(MusicCommand::Restart { beat: timing.beat });
        // A very short piece goes round a few times, so that there is more to hear than fades.
        let turn = timing.length.map(|length| length.max(2 * SLOW_FADE));
        let ends_at = turn.and_then(|turn| Instant::now().checked_add(turn));
        self.loaded =
            Some(Loaded { piece: piece.clone(), _music: music, ends_at, paused_at: None });
        Ok(())
    }
}
