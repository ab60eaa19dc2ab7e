use std::io::{self, Write};

use super::error::Result;
use super::options::Options;
use crate::engine::Micros;
use crate::formats::printable;
use crate::platform;
use crate::store::SettingsFile;

pub fn run(options: &Options) -> Result<()> {
    let (folder, settings) = (options.data_folder(), options.settings());
    let (skin, report) = options.skin_in_use(&settings);
    options.warn_of(&report.problems);
    let place =
        skin.source().path().map_or("built in".to_owned(), |path| path.display().to_string());
    let (handling, millis) = (settings.handling, |span: Micros| span.0 as f64 / 1000.0);

    let mut facts = vec![("minofall", env!("CARGO_PKG_VERSION").to_owned())];
    let (renderer, mut faults) = (options.renderer.unwrap_or(settings.renderer), Vec::new());
    facts.extend(platform::describe_system(renderer, &folder, &mut faults)?);
    options.warn_of(&faults);
    facts.extend([
        ("language", options.locale().tag().to_string()),
        ("skin", format!("{} ({place})", skin.name())),
        (
            "handling",
            format!(
                "das_ms {}, arr_ms {}, dcd_ms {}, soft_drop {}",
                millis(handling.das),
                millis(handling.arr),
                millis(handling.dcd),
                handling.soft_drop
            ),
        ),
        ("settings", folder.config().join(SettingsFile::NAME).display().to_string()),
        ("other files", folder.path().display().to_string()),
    ]);
    let mut out = io::stdout().lock();
    facts.iter().try_for_each(|(name, value)| writeln!(out, "{name:12} {}", printable(value)))?;
    Ok(())
}
