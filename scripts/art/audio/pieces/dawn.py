"""Level 13 and on: the city awake, in D major. The bass climbs, and the menu's theme returns in full."""

from .. import instruments as play
from ..parts import after, arpeggio, at_start, bass, comping, fill, held, hits, into_next, melody, second_voice, soft, swelling
from ..score import Channel, Piece, Section
from . import menu

VERSE = """A4 D5 r E5:2 F#5:2 A4 | B4 D5 r E5:2 G5:2 F#5 | -:2 D5 E5 F#5 A5:2 B5 | -:2 A5 G5 A5:3 r
    | B4 D5 r E5:2 F#5:2 B4 | C#5 E5 r F#5:2 A5:2 F#5 | -:2 E5 D5 B4 D5:2 E5 | -:6 r:2"""
# The theme's opening, a step higher each time. Two borrowed chords then lift it home.
RISE = "G4 A4 B4 E5:5 | A4 B4 C#5 F#5:5 | Bb4 C5 D5 F5:5 | C5 D5 E5 G5:3 r:2"
THEME = f"{menu.QUESTION} | {menu.ANSWER}"

VERSE_CHORDS = "Dadd9 | Em7 | D/F# | Gadd9 | Bm7 | A/C# | D Gadd9 | Asus4 A"
RISE_CHORDS = "Em7 | F#m7 | Bbadd9 | Cadd9"
THEME_CHORDS = f"{menu.QUESTION_CHORDS} | {menu.ANSWER_CHORDS}"

lead = Channel(play.lead, -1, reverb=0.3, echo=0.2, low=200, gate=0.92)
tune = Channel(play.PIANO, -1, reverb=0.3, echo=0.15, gate=1.05)
bells = Channel(play.ringing_bell, -7, pan=0.3, reverb=0.4, echo=0.3)
violins = Channel(play.STRINGS, -4, pan=-0.2, reverb=0.45, high=8000, gate=1.02, early=0.05)
horns = Channel(play.HORNS, -5, pan=0.25, reverb=0.4, early=0.025)
keys = Channel(play.PIANO, -5.5, pan=-0.2, reverb=0.2, duck=0.2, low=160, gate=0.85)
arp = Channel(play.pluck, -9, pan=0.35, echo=0.4, duck=0.3, low=250)
pad = Channel(play.pad, -8, reverb=0.4, duck=0.6, low=160, early=0.05)
low_end = Channel(play.synth_bass, -2.5, reverb=0, duck=0.35, low=35, gate=0.85)
drone = Channel(play.round_bass, -7, reverb=0, low=30)
kick = Channel(play.kick, -3.5, reverb=0, low=30, is_kick=True)
clap = Channel(play.CLAP, -9, reverb=0.35)
snare = Channel(play.SNARE, -9, high=9000)
toms = Channel(play.POWER_KIT, -7, reverb=0.3, low=60, gate=2)
open_hat = Channel(play.open_hat, -16, pan=0.25, reverb=0.1)
shaker = Channel(play.SHAKER, -18, pan=-0.35, low=2000, early=0.02)
cymbal = Channel(play.CRASH, -13, pan=-0.2, low=500)
swell = Channel(play.riser, -14, reverb=0.6)

stabs = comping("X--x --x- x-.x --x-", "A4")
climbing = arpeggio("1234 5345 6456 7654", "A4")
verse = {
    keys: stabs,
    low_end: bass("1--1 --1- 1--1 --5- | 1--1 --1- 1--8 -->-"),
    kick: hits("XXXX"),
    shaker: hits("ooxo ooxo ooxo ooxo"),
}
theme = {
    keys: stabs,
    pad: held("A4"),
    arp: climbing,
    low_end: bass("1.81 1.8. 1.81 1.8. | 1.81 1.8. 1.81 5.>."),
    kick: hits("XXXX"),
    clap: hits(".X.X"),
    snare: hits(".x.x"),
    open_hat: hits(".x.x .x.x"),
    shaker: hits("xoxo xoxo xoxo xoxo"),
    cymbal: hits("x | . | . | . | . | . | . | ."),
}
rise = Section("rise", RISE_CHORDS, (-3.5, 0), {
    lead: melody(RISE), horns: melody(RISE, -1), pad: held("A4"), arp: climbing, low_end: bass("1111 1111"),
    kick: hits("XXXX", last="XXX."), snare: swelling(hits("xxxx | xxxx | xoxo xoxo", last="xxxx xxxx .... ...."), 0.55, 1),
    toms: fill("r:8 D3 D3 C3 C3 A2 A2 F2:2"), swell: into_next(2),
})

PIECE = Piece("Dawn", 132, loudness=-16.5, reverb=2.1, sections=[
    Section("intro", "Dadd9 | Em7 | Gadd9 | Asus4 A", (-0.5, -0.5), {
        keys: stabs, pad: held("A4"), drone: bass("1"), shaker: after(2, hits("ooxo ooxo ooxo ooxo")),
        cymbal: soft(at_start()), swell: into_next(1),
    }),
    Section("verse", VERSE_CHORDS, (-3, -3), {**verse, tune: melody(VERSE), bells: soft(melody(VERSE, 1))}),
    Section("second verse", VERSE_CHORDS, (-2.5, -2), {
        **verse, lead: melody(VERSE), violins: soft(second_voice(melody(VERSE))), pad: held("A4"), clap: hits(".x.x"),
        open_hat: hits(".x.x .x.x"), cymbal: soft(at_start()),
    }),
    rise,
    Section("theme", THEME_CHORDS, (-1, -0.5), {
        **theme, lead: melody(THEME), tune: melody(THEME, 1), violins: after(8, melody(THEME)),
    }),
    Section("first light", menu.BRIDGE_CHORDS, (-2, -1), {
        tune: soft(melody(menu.BRIDGE)), pad: soft(held("A4")), drone: bass("1"), cymbal: soft(at_start()),
        keys: soft(arpeggio("1324 3243", "F#4", pedal=True)),
    }),
    rise,
    Section("whole theme", THEME_CHORDS, (0, 0.5), {
        **theme, lead: melody(THEME), violins: melody(THEME, 1), bells: melody(THEME, 1),
        horns: melody(f"{menu.CELLO_QUESTION} | {menu.CELLO_ANSWER}"),
    }),
])
