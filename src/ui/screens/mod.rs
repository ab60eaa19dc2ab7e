mod pause;
mod play;
mod records;
mod results;
mod settings;
mod title;

pub use play::PlayScreen;
pub use title::TitleScreen;
