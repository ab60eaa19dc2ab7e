//! The panel beside the menu, which explains the row in focus.

use strum::VariantArray;

use crate::bot::{Bot, Skill, Strength};
use crate::controls::{Action, Device, Side};
use crate::engine::{Button, Handicap, RuleSet};
use crate::formats::Settings;
use crate::session::{BotPlayer, MatchConfig};
use crate::ui::prelude::*;
use crate::ui::widgets::bot_face::bot_face;
use crate::ui::widgets::figure::fact;
use crate::ui::widgets::key_cap::caps_that_fit;
use crate::ui::widgets::progress::bar;

pub fn about<'a>(title: Message, parts: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
    let title = text(title).size(TextSize::Large).bold().ink(Ink::Accent);
    column([title].into_iter().chain(parts)).gap(Gap::Medium).padding(Gap::Large).panel()
}

fn terms<'a>(config: &MatchConfig) -> [Node<'a>; 2] {
    let [ours, theirs] = [0, 1].map(|place| config.handicap(place).percent());
    let handicap = match config.is_even() {
        true => msg!("handicap-none"),
        false => msg!("handicap-against-bot", ours, theirs),
    };
    [fact(msg!("rules"), config.rules.id().to_message()), fact(msg!("handicap-short"), handicap)]
}

pub fn about_bot<'a>(player: &BotPlayer, config: &MatchConfig, help: Message) -> Node<'a> {
    const STEP_HEIGHT: f32 = 3.5;
    const FACE: f32 = 33.0;
    let bot = &player.bot;
    let &Bot::BuiltIn(strength) = bot else {
        return about(
            bot.to_message(),
            [column(terms(config)).gap(Gap::Small), paragraph(msg!("program-help"))],
        );
    };
    let bar = |(step, other): (u8, Strength)| {
        space()
            .height(STEP_HEIGHT * f32::from(step))
            .fill(if other <= strength { Ink::Accent } else { Ink::Line })
            .corners(Corners::Key)
            .grow()
    };
    let skill = strength.skill();
    let slips = match skill.misdrops {
        0 => msg!("slips-never"),
        slips => msg!("slips-rate", count = 1000 / slips),
    };
    let speed = fact(msg!("pps-in-full"), decimal(1e6 / player.pace().0 as f64, 2));
    let attack = Skill::is_measured_under(&config.rules)
        .then(|| fact(msg!("apm-in-full"), decimal(skill.attack_per_minute(player.pace()), 0)));
    let limits =
        [fact(msg!("bot-previews"), number(skill.previews as u64)), fact(msg!("bot-slips"), slips)];
    let facts = [speed].into_iter().chain(attack).chain(limits);
    let bars = row((1..).zip(Strength::ALL).map(bar)).gap(Gap::Small).align(Align::End);
    about(
        wording::named_bot(strength),
        [
            row([bot_face(strength, FACE).rigid(), bars.grow()]).gap(Gap::Medium),
            column(facts.chain(terms(config))).gap(Gap::Tiny),
            paragraph(help).size(TextSize::Small),
        ],
    )
}

pub fn about_shared_keys(settings: &Settings) -> Node<'_> {
    let line = |cells: [_; 3]| row(cells.map(Node::grow)).gap(Gap::Small).align(Align::Centre);
    let keys = Button::VARIANTS.iter().map(|&button| {
        let [left, right] = Side::BOTH.map(|side| {
            caps_that_fit(settings.versus.keys[side].of(Action::Play(button), Device::Keyboard))
        });
        line([text(wording::action(Action::Play(button))).size(TextSize::Small), left, right])
    });
    let table = column(
        [line([space(), label(msg!("player-left")), label(msg!("player-right"))])]
            .into_iter()
            .chain(keys),
    );
    about(msg!("friend-help-title"), [table.gap(Gap::Small), note(msg!("friend-help"))])
}

pub fn about_rules<'a>(rules: &RuleSet) -> Node<'a> {
    let summary = match rules.custom {
        Some(_) => msg!("match-rules-own", base = rules.name),
        None => rules.name.summary(),
    };
    let help = [msg!("match-rules-help-1"), msg!("match-rules-help-2")];
    let parts = [paragraph(summary), rule()].into_iter().chain(help.map(paragraph));
    about(rules.id().to_message(), parts)
}

pub fn about_handicaps<'a>(config: &MatchConfig) -> Node<'a> {
    const ATTACK: u8 = 8;
    let received = |place, name| {
        let percent = f32::from(config.handicap(place).percent());
        let rows = f32::from(ATTACK) * percent / f32::from(Handicap::NONE.percent());
        let bar = bar(rows / f32::from(2 * ATTACK), Align::Start, Ink::Accent);
        column([fact(name, number(rows as u8)), bar.height(Gap::Medium.units())]).gap(Gap::Tiny)
    };
    let parts = [
        paragraph(msg!("handicap-help-1")),
        label(msg!("handicap-example", rows = ATTACK)),
        received(0, msg!("handicap-ours")),
        received(1, msg!("handicap-theirs")),
        rule(),
        note(msg!("handicap-help-2")),
    ];
    about(msg!("handicap"), parts)
}
