//! Finds SDL2, naming the package to install where it is missing, and embeds the built-in skins.

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs, io, process};

/// Not `assets/`: players replace that folder, and the built-in skin must outlive it.
const BUILT_IN: &str = "src/skin/builtin";

/// A library's pkg-config name, then its package on each system of `INSTALLERS`.
const LIBRARIES: [(&str, [&str; 4]); 4] = [
    ("sdl2", ["libsdl2-dev", "SDL2-devel", "sdl2", "sdl2"]),
    ("SDL2_image", ["libsdl2-image-dev", "SDL2_image-devel", "sdl2_image", "sdl2_image"]),
    ("SDL2_mixer", ["libsdl2-mixer-dev", "SDL2_mixer-devel", "sdl2_mixer", "sdl2_mixer"]),
    ("SDL2_ttf", ["libsdl2-ttf-dev", "SDL2_ttf-devel", "sdl2_ttf", "sdl2_ttf"]),
];

/// A system, its install command and its package of pkg-config.
const INSTALLERS: [(&str, &str, &str); 4] = [
    ("Debian, Ubuntu", "sudo apt-get install", "pkg-config"),
    ("Fedora", "sudo dnf install", "pkgconf-pkg-config"),
    ("Arch", "sudo pacman -S", "pkgconf"),
    ("Homebrew", "brew install", "pkgconf"),
];

fn main() -> io::Result<()> {
    // Windows has no pkg-config, and a cross build must not ask the host's.
    if env::var_os("CARGO_CFG_UNIX").is_some() && env::var("HOST") == env::var("TARGET") {
        find_sdl();
    }
    embed_skins()
}

fn find_sdl() {
    let mut missing = Vec::new();
    for (library, packages) in LIBRARIES {
        match pkg_config::Config::new().cargo_metadata(false).probe(library) {
            Ok(found) => {
                for folder in found.link_paths {
                    println!("cargo::rustc-link-search=native={}", folder.display());
                }
            }
            Err(pkg_config::Error::Command { .. }) => {
                missing.insert(0, ("pkg-config", INSTALLERS.map(|installer| installer.2)));
                missing.extend(LIBRARIES);
                break;
            }
            Err(_) => missing.push((library, packages)),
        }
    }
    if missing.is_empty() {
        return;
    }
    let names: Vec<_> = missing.iter().map(|library| library.0).collect();
    eprintln!("Minofall needs {}. Run scripts/play, or install:", names.join(", "));
    for (index, (system, command, _)) in INSTALLERS.iter().enumerate() {
        let packages: Vec<_> = missing.iter().map(|library| library.1[index]).collect();
        eprintln!("  {system}: {command} {}", packages.join(" "));
    }
    process::exit(1);
}

/// Writes the built-in files' paths, a line each, and their checksums and bytes, for `skin/source/`.
/// Were each path beside its bytes, listing them would bring a part of every file into memory.
fn embed_skins() -> io::Result<()> {
    println!("cargo::rerun-if-changed={BUILT_IN}");
    let mut names = Vec::new();
    list_files(Path::new(BUILT_IN), "", &mut names)?;
    names.sort();
    let mut code = format!("({:?}, &[\n", names.join("\n"));
    for name in names {
        let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{BUILT_IN}/{name}\")");
        let checksum = crc32fast::hash(&fs::read(Path::new(BUILT_IN).join(&name))?);
        writeln!(code, "({checksum}, include_bytes!({path})),").map_err(io::Error::other)?;
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(out.join("built_in_files.rs"), code + "])")
}

fn list_files(folder: &Path, prefix: &str, names: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            list_files(&entry.path(), &format!("{name}/"), names)?;
        } else {
            names.push(name);
        }
    }
    Ok(())
}
