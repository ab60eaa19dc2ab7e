//! The settings that TETR.IO PLUS exports. Only their two sheets are read: nothing is run or fetched.

use data_url::DataUrl;
use serde::Deserialize;
use serde_json::Value;

use super::Source;
use super::file::{Content, MAX_MEGABYTES, SkinFile};
use crate::formats::decode_text;
use crate::skin::error::{SkinError, TpseError};
use crate::skin::role::Role;
use crate::store::read_limited;

#[derive(Deserialize)]
struct Settings {
    skin: Option<Value>,
    ghost: Option<Value>,
}

/// What cannot be read is listed too, so that loading it names it.
pub fn list(source: &Source, file: &SkinFile) -> Vec<SkinFile> {
    let sheets = match read(source, file) {
        Ok(Settings { skin: None, ghost: None }) => {
            vec![(Role::Sheet, Err(TpseError::NoSkin.into()))]
        }
        Ok(Settings { skin, ghost }) => {
            [(Role::Sheet, "skin", skin), (Role::GhostSheet, "ghost", ghost)]
                .into_iter()
                .filter_map(|(role, key, url)| Some((role, picture_of(key, &url?))))
                .collect()
        }
        Err(cause) => vec![(Role::Sheet, Err(cause))],
    };
    let entry = |(role, picture): (Role, Result<Vec<u8>, SkinError>)| {
        let content = Content::Unpacked(picture.into());
        SkinFile::new(role.to_string(), file.path.clone(), content)
    };
    sheets.into_iter().map(entry).collect()
}

fn read(source: &Source, file: &SkinFile) -> Result<Settings, SkinError> {
    // With its music and sounds, it may be larger than any other file of a skin.
    let bytes = match file.content {
        Content::Disk => read_limited(&file.path, MAX_MEGABYTES)?.into(),
        _ => source.read(file)?,
    };
    let text = decode_text(&bytes).map_err(TpseError::NotUtf8)?;
    let damaged = |error: serde_json::Error| TpseError::Damaged { line: error.line() };
    Ok(serde_json::from_str(&text).map_err(damaged)?)
}

fn picture_of(key: &'static str, url: &Value) -> Result<Vec<u8>, SkinError> {
    let decoded = url.as_str().and_then(|url| DataUrl::process(url).ok()?.decode_to_vec().ok());
    Ok(decoded.ok_or(TpseError::NotEmbedded { key })?.0)
}
