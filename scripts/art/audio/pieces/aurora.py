"""Levels 10 to 12: curtains of light, in A major and in 12/8. It leans on D, whose G sharp makes it float."""

from .. import instruments as play
from ..parts import after, arpeggio, at_start, bass, held, hits, into_next, melody, second_voice, soft, swelling
from ..score import Channel, Piece, Section

OPENING = """A5:5 F#5 A5:2 B5 C#6:3 | B5:6 G#5:3 E5:3 | G#5:5 E5 G#5:2 A5 B5:3 | A5:6 F#5:3 C#5:3
    | F#5:5 D5 F#5:2 A5 B5:3 | C#6:3 E6:3 C#6:2 B5 A5:3"""
AIR = f"{OPENING} | F#5:3 A5:2 G#5 F#5:3 C#6:3 | B5:9 r:3"
AIR_HOME = f"{OPENING} | F#5:3 A5:3 B5:3 G#5:3 | A5:9 r:3"
DANCE = """C#5:2 E5 F#5:6 E5:2 F#5 | A5:6 F#5:3 E5:3 | C#5:2 B4 E5:6 C#5:2 E5 | B5:6 G#5:3 E5:3
    | C#5:2 E5 F#5:6 A5:2 B5 | C#6:6 B5:3 F#5:3 | A5:3 C#6:3 E6:3 C#6:2 A5 | B5:9 r:3"""
GLINTS = """A5:3 F#5:3 C#6:6 | B5:9 r:3 | G#5:3 E5:3 B5:6 | A5:9 r:3
    | F#5:3 D5:3 A5:6 | C#6:6 E6:6 | F#6:9 E6:3 | B5:9 r:3"""

OPENING_CHORDS = "Dmaj7 | E/D | C#m7 | F#m7 | Bm7 | A/C#"
AIR_CHORDS = f"{OPENING_CHORDS} | Dmaj7 | Esus4 E"
HOME_CHORDS = f"{OPENING_CHORDS} | Dmaj7 E7 | Aadd9"
DANCE_CHORDS = "F#m7 | Dmaj7 | Aadd9 | E/G# | F#m7 | B9 | Dmaj7 | Esus4 E"

bells = Channel(play.ringing_bell, -1, pan=0.1, reverb=0.5, echo=0.3)
flute = Channel(play.FLUTE, 0, pan=-0.1, reverb=0.45, echo=0.2, high=8000, early=0.015)
violins = Channel(play.STRINGS, -3, pan=-0.2, reverb=0.5, high=7000, gate=1.02, early=0.06)
piano = Channel(play.PIANO, -1.5, pan=0.1, reverb=0.45, echo=0.2, gate=1.05)
harp = Channel(play.HARP, -5, pan=-0.3, reverb=0.4)
shimmer = Channel(play.pluck, -10, pan=0.4, reverb=0.4, echo=0.5, duck=0.3, low=300)
choir = Channel(play.CHOIR, -8, reverb=0.7, low=200, high=5000, gate=1.02, early=0.04)
pad = Channel(play.pad, -8, reverb=0.6, duck=0.4, low=160, early=0.08)
low_end = Channel(play.round_bass, -3.5, reverb=0, duck=0.3, low=30, gate=0.9)
kick = Channel(play.kick, -5.5, reverb=0.03, low=30, high=3000, is_kick=True)
drum = Channel(play.TAIKO, -11, pan=0.2, reverb=0.4, low=70)
clap = Channel(play.CLAP, -11, reverb=0.55)
shaker = Channel(play.SHAKER, -18, pan=0.35, low=2000, early=0.02)
cymbal = Channel(play.CRASH, -15, pan=-0.2, low=500)
swell = Channel(play.riser, -16, reverb=0.7)

rippling = arpeggio("123 456 765 432", "A4")
# Four notes against beats of three.
drifting = arpeggio("357 835 783 578", "A4")
glide = {
    harp: rippling,
    pad: held("A4"),
    low_end: bass("1-- --1 1-- 5->"),
    kick: hits("x.. ... x.. ... | x.. ... x.. ..o"),
    shaker: hits("xoo xoo xoo xoo"),
}
dance = {
    harp: rippling,
    shimmer: drifting,
    pad: held("A4"),
    low_end: bass("1-1 8-1 1-1 8-5 | 1-1 8-1 1-1 5->"),
    kick: hits("XxXx"),
    clap: hits(".x.x"),
    drum: hits("x.. ..o x.. .oo", last="x.o x.o xoo xxx"),
    shaker: hits("xox xox xox xox"),
    cymbal: at_start(),
}

PIECE = Piece("Aurora", 108, reverb=3.4, echo=2 / 3, sections=[
    Section("intro", "Dmaj7 | E/D | Dmaj7 | E/D", (-0.5, -0.5), {
        harp: rippling, pad: held("A4"), low_end: after(2, soft(bass("1"))), swell: into_next(1),
    }),
    Section("air", AIR_CHORDS, (-3, -3), {**glide, bells: melody(AIR)}),
    Section("second air", HOME_CHORDS, (-3, -2), {
        **glide, flute: melody(AIR_HOME), shimmer: soft(drifting), choir: held("E5"), clap: hits("..x."),
        swell: into_next(1),
    }),
    Section("dance", DANCE_CHORDS, (-1, -0.5), {**dance, piano: melody(DANCE), violins: melody(DANCE)}),
    Section("stillness", AIR_CHORDS, (-4, -2), {
        bells: soft(melody(GLINTS)), choir: held("C#5"), low_end: soft(bass("1")),
        harp: after(4, swelling(rippling, 0.4, 1)), drum: after(6, hits("o.o o.o x.o xxx")), swell: into_next(2),
    }),
    Section("whole air", HOME_CHORDS, (-0.5, 0), {
        **dance, flute: melody(AIR_HOME), violins: melody(AIR_HOME, -1), choir: held("E5"),
    }),
    Section("whole dance", DANCE_CHORDS, (-0.5, 0), {
        **dance, flute: melody(DANCE), piano: melody(DANCE, 1), violins: second_voice(melody(DANCE)), choir: held("C#5"),
    }),
    Section("fading", "Dmaj7 | E/D | F#m7 | Esus4 E", (-0.5, -2), {
        bells: soft(melody("A5:5 F#5 A5:2 B5 C#6:3 | B5:9 r:3 | r:6 A5:3 C#6:3 | B5:9 r:3")), shimmer: soft(drifting),
        pad: held("A4"), low_end: soft(bass("1")), cymbal: soft(at_start()),
    }),
])
