//! Which font draws which letter.

use fontdb::Database;

use super::*;
use crate::i18n::{Languages, Writing, msg};
use crate::platform::language::ShownLanguage;
use crate::skin::SystemFonts;
use crate::ui::Typesetter;

const REGULAR: Font = Font { pixels: 40, bold: false };

fn drawn(fonts: &mut Fonts, text: &str, font: Font) -> Vec<u8> {
    fonts.render(text, font, Size::new(120, 60)).coverage
}

fn fonts_for(writing: Writing) -> Fonts {
    let (mut fonts, mut system) = (Fonts::default(), SystemFonts::default());
    system.prefer(writing, &['直'].into()).unwrap();
    fonts.set_system_fonts(system);
    fonts
}

#[test]
fn with_no_chinese_font_the_game_stays_in_english_and_draws_no_box() {
    let (_turn, none) = (sdl_turn(), SystemFonts::of(Database::new()));
    let shown = ShownLanguage::prepare(&Languages::default(), Some(&LanguageTag::CHINESE), none);
    assert_eq!(
        (shown.locale.tag(), shown.warnings),
        (&LanguageTag::ENGLISH, vec![msg!("language-no-chinese-font")])
    );
    let mut fonts = Fonts::default();
    fonts.set_system_fonts(shown.fonts);
    assert_eq!(drawn(&mut fonts, "“名”", REGULAR), drawn(&mut fonts, "“?”", REGULAR));
}

#[test]
fn letters_are_kerned() {
    let (_turn, mut fonts) = (sdl_turn(), Fonts::default());
    let [mixed, apart] = ["ToToToTo", "ooooTTTT"].map(|text| fonts.measure(text, REGULAR).width);
    assert!(mixed < apart - 4, "{mixed} {apart}");
}

#[test]
#[ignore = "needs a Chinese font"]
fn chinese_has_its_own_forms_its_own_bold_and_any_size() {
    let _turn = sdl_turn();
    let (mut chinese, mut japanese) =
        (fonts_for(Writing::SimplifiedChinese), fonts_for(Writing::Japanese));
    let regular = drawn(&mut chinese, "直", REGULAR);
    assert_ne!(regular, drawn(&mut japanese, "直", REGULAR));
    // A name in an English game is Chinese too.
    assert_eq!(regular, drawn(&mut fonts_for(Writing::Other), "直", REGULAR));
    let ink = |pixels: &[u8]| pixels.iter().map(|&pixel| u32::from(pixel)).sum::<u32>();
    assert!(
        ink(&drawn(&mut chinese, "直", Font { bold: true, ..REGULAR })) > ink(&regular) * 5 / 4
    );
    let widths =
        [20, 40, 12].map(|pixels| chinese.measure("直角", Font { pixels, bold: true }).width);
    assert_eq!(widths, [40, 80, 24]);
    assert_eq!(drawn(&mut chinese, "直", REGULAR), regular);
}
