mod games;
mod naming;
mod pause;
mod play;
mod results;
mod settings;
mod tabs;
mod title;
mod viewer;
mod watch;

pub use play::PlayScreen;
pub use title::TitleScreen;
pub use viewer::ViewerScreen;
pub use watch::WatchScreen;
