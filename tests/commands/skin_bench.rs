//! A scratch folder for the tests of skins to work in.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use assert_cmd::assert::Assert;
use tempfile::TempDir;

use crate::pictures::{Picture, Rgba, put};
use crate::support;

pub const RED: Rgba = [0xc8, 0x32, 0x14, 255];

pub fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/media").join(name)).unwrap()
}

pub struct Bench(TempDir);

impl Bench {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(files: &[(&str, &[u8])]) -> Self {
        let bench = Self::new();
        files.iter().for_each(|(name, bytes)| put(&bench.path("skin").join(name), bytes));
        bench
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn skin(&self, command: &str, name: impl AsRef<Path>) -> Assert {
        assert_cmd::Command::from(support::minofall(&self.path("data")))
            .args(["skin", command])
            .arg(self.path(name))
            .assert()
    }

    /// Runs `skin` with these words, in the bench's folder.
    pub fn run(&self, words: &str) -> Assert {
        let mut command = assert_cmd::Command::from(support::minofall(&self.path("data")));
        command.current_dir(self.path("")).arg("skin").args(words.split(' ')).assert()
    }

    pub fn zip(&self, files: impl IntoIterator<Item = (String, Vec<u8>)>) {
        let mut zip = zip::ZipWriter::new(File::create(self.path("skin.zip")).unwrap());
        for (name, bytes) in files {
            zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(&bytes).unwrap();
        }
        zip.finish().unwrap();
    }

    /// The red tile, once the skin is installed and exported.
    pub fn red_of(&self, name: impl AsRef<Path>) -> Picture {
        self.skin("install", name).success();
        self.skin("export", "out").success();
        Picture::read(&self.path("out/tiles/red.png"))
    }

    pub fn installed(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path("data/skins")).into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

/// All of whose tiles are of one colour.
pub fn jstris_sheet(colour: Rgba) -> Vec<u8> {
    Picture::paint(72, 8, |_, _| colour).png()
}

pub fn photo(width: u32, height: u32) -> Vec<u8> {
    Picture::paint(width, height, |x, y| [x as u8, y as u8, (x * y / 7) as u8, 255]).png()
}
