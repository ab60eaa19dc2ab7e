mod catalogue;
mod translations;

use super::*;

fn tag(name: &str) -> LanguageTag {
    name.parse().unwrap()
}

fn languages(system: &[&str]) -> Languages {
    Languages::built_in(system.iter().copied().map(tag).collect())
}

fn text(system: &str, message: &Message) -> String {
    let languages = languages(&[system]);
    languages.locale(languages.choose(None)).text(message)
}

#[test]
fn a_choice_comes_before_the_system_and_the_system_before_english() {
    for (choice, system, chosen) in [
        (None, &[][..], "en"),
        (None, &["zh_CN.UTF-8"], "zh-CN"),
        (None, &["zh-Hans-SG"], "zh-CN"),
        (None, &["zh_TW"], "zh-CN"),
        (None, &["fr_FR@euro", "zh", "en"], "zh-CN"),
        (None, &["en_GB", "zh_CN"], "en"),
        (Some("EN"), &["zh_CN"], "en"),
        (Some("zh"), &["en_US"], "zh-CN"),
        (Some("fr"), &["zh_CN"], "zh-CN"),
    ] {
        let (languages, choice) = (languages(system), choice.map(tag));
        assert_eq!(languages.choose(choice.as_ref()).tag, tag(chosen), "{choice:?} {system:?}");
    }
}

#[test]
fn a_players_file_for_their_own_script_comes_before_ours() {
    let mut languages = languages(&["zh_HK"]);
    languages.add(tag("zh-TW"), "zh-TW.ftl".into(), Translation::read(&tag("zh-TW"), "").unwrap());
    assert_eq!(languages.choose(None).tag, tag("zh-TW"));
    assert_eq!(languages.choose(Some(&tag("zh"))).tag, tag("zh-CN"));
}

#[test]
fn numbers_dates_and_plurals_are_the_locales() {
    let moment = jiff::civil::date(2026, 3, 4).at(17, 5, 0, 0);
    for (system, message, shown) in [
        ("en", msg!("lines", count = 1u32), "1 line"),
        ("en", msg!("lines", count = 1200u32), "1,200 lines"),
        ("zh", msg!("lines", count = 1u32), "1 行"),
        ("en", decimal(1234.5, 2), "1,234.50"),
        ("en", decimal(f64::NAN, 1), "0.0"),
        ("en_IN", number(12_345_678u32), "1,23,45,678"),
        ("en", msg!("lines", count = u64::MAX), "1,000,000,000,000,000,000 lines"),
        ("en_US", Message::Date(moment.date()), "Mar 4, 2026"),
        ("en_GB", Message::Date(moment.date()), "4 Mar 2026"),
        ("zh_CN", Message::Date(moment.date()), "2026年3月4日"),
        ("zh_CN", Message::DateAndTime(moment), "2026/3/4 17:05"),
        ("zh_CN", list(["a", "b"]), "a、b"),
    ] {
        assert_eq!(text(system, &message), shown);
    }
}

#[test]
fn a_players_text_stays_text() {
    assert_eq!(text("en", &msg!("match-winner", name = "{ back } $x")), "{ back } $x wins");
}
