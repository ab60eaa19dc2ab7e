mod game_over;
mod pause;
mod play;
mod title;

pub use play::PlayScreen;
pub use title::TitleScreen;
