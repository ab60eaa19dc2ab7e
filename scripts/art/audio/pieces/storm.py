"""Levels 7 to 9: strings, horns and drums in driving rain, in E minor."""

from .. import instruments as play
from ..parts import after, arpeggio, at_start, bass, fill, held, hits, into_next, melody, second_voice, soft, swelling
from ..score import Channel, Piece, Section

CALL = """E4:3 B4:3 A4 G4 | F#4:2 G4 E4:5 | E4:3 C5:3 B4 G4 | A4:2 B4 F#4:5
    | E4:3 B4:3 D5:2 | E5:3 D5:3 B4:2 | C5:3 B4 A4:2 G4:2 | F#4:6 r:2"""
ANTHEM = """G5:6 E5 G5 | A5:3 F#5:3 D5:2 | B5:6 A5 G5 | F#5:3 D5:3 B4:2
    | G5:6 E5 G5 | A5:3 F#5:3 A5:2 | D6:6 C6 B5 | B5:3 A5:3 F#5:2
    | C6:6 B5 A5 | B5:3 G5:3 E5:2 | A5:6 G5 F#5 | G5:3 E5:3 B4:2
    | E5:3 G5:3 B5:2 | C6:3 B5:3 A5:2 | B5:8 | -:4 r:4"""
CLIMB = "E4:3 G4:3 B4:2 | F#4:3 A4:3 D5:2 | A4:3 C5:3 E5:2 | F#5:8"

CALL_CHORDS = "Em | Em | Cadd9 | D | Em | G | Am7 | Bsus4 B"
ANTHEM_CHORDS = """Cmaj7 | D | Em | Bm7 | Cmaj7 | D | G | B7
    | Am7 | Em/G | F#m7b5 | Em | Cmaj7 | Am7 | Bsus4 | B"""

horns = Channel(play.HORNS, 0, pan=-0.15, reverb=0.4, early=0.025)
brass = Channel(play.BRASS, -5, pan=0.2, reverb=0.35, high=7000, gate=0.9, early=0.01)
violins = Channel(play.STRINGS, -1, pan=-0.1, reverb=0.4, high=8000, gate=1.02, early=0.05)
edge = Channel(play.lead, -5, reverb=0.35, echo=0.15, low=250)
piano = Channel(play.PIANO, -1, reverb=0.55, echo=0.2, gate=1.1)
rain = Channel(play.HARP, -9, pan=0.35, reverb=0.5, echo=0.3)
ostinato = Channel(play.spiccato, -4.5, pan=0.2, reverb=0.2, high=8000)
choir = Channel(play.CHOIR, -9, reverb=0.6, low=200, high=5000, gate=1.02, early=0.04)
low_end = Channel(play.synth_bass, -3, reverb=0, duck=0.3, low=35, gate=0.8)
drone = Channel(play.STRINGS, -7, reverb=0.2, low=40, high=2500, gate=1.02, early=0.05)
kick = Channel(play.kick, -5, reverb=0, low=30, is_kick=True)
taiko = Channel(play.TAIKO, -7, pan=-0.15, reverb=0.35, low=50)
snare = Channel(play.POWER_SNARE, -7.5, reverb=0.3, high=9000)
toms = Channel(play.POWER_KIT, -6, reverb=0.3, low=60, gate=2)
hat = Channel(play.HAT, -17, pan=0.3, reverb=0.1, low=2000)
cymbal = Channel(play.CRASH, -13, pan=-0.25, low=500)
thunder = Channel(play.thunder, -6, reverb=0.4, low=35)
swell = Channel(play.riser, -15, reverb=0.6)

driving = arpeggio("4113 1131 4113 1132", "G4")
tom_fill = fill("r:8 D3 D3 C3 C3 A2 A2 F2 F2")
march = {
    ostinato: driving,
    low_end: bass("1-11 -11- | 1-11 -15>"),
    kick: hits("X..x ..x."),
    taiko: hits("X..x ..x. | X..x .oxo"),
}
beat = {**march, snare: hits(".... X... | .... X..o"), hat: hits("xoxo xoxo")}
anthem = {
    violins: melody(ANTHEM),
    edge: melody(ANTHEM),
    ostinato: driving,
    choir: held("B4"),
    low_end: bass("1181 1818 | 1181 185>"),
    kick: hits("X..x X... | X..x .x..", last="X... ...."),
    snare: hits("..X. ..X.", last="..X. ...."),
    hat: hits("xoxo xoxo"),
    cymbal: hits("x | . | . | ."),
    toms: tom_fill,
}

PIECE = Piece("Storm", 144, loudness=-16.7, reverb=2.3, sections=[
    Section("intro", "Em | Em | Cadd9/E | Bsus4 B", (1, 0.5), {
        ostinato: swelling(driving, 0.75, 1), drone: bass("1", "B1"), thunder: at_start(),
        cymbal: soft(at_start()), taiko: after(2, hits("x... ....", last="x..o .oxx")),
    }),
    Section("riff", "Em | Em | Cadd9 | D | Em | Em | Am7 | Bsus4 B", (-0.5, -0.5), {
        **march, hat: after(4, hits("xoxo xoxo")), brass: after(4, soft(bass("1-.1 -.1-", "A2"))), toms: tom_fill,
    }),
    Section("call", CALL_CHORDS, (-2, -2), {**beat, horns: melody(CALL), cymbal: at_start()}),
    Section("second call", CALL_CHORDS, (-2, -1), {
        **beat, horns: melody(CALL), edge: melody(CALL, 1), brass: second_voice(melody(CALL)),
        snare: hits("..x. ..x."), toms: tom_fill, swell: into_next(2),
    }),
    Section("anthem", ANTHEM_CHORDS, (-1, 0), {**anthem, horns: soft(second_voice(melody(ANTHEM, -1)))}),
    Section("eye of the storm", CALL_CHORDS, (-3, -3), {
        piano: soft(melody(CALL, 1)), rain: arpeggio("6543 5432", "G4"), choir: soft(held("G4")),
        drone: soft(bass("1", "B1")), thunder: at_start(),
    }),
    Section("gathering", "Em | Em | Cadd9 | Cadd9", (-1.5, -0.5), {
        ostinato: swelling(driving, 0.75, 1), rain: arpeggio("6543 5432", "G4"), drone: bass("1", "B1"),
        taiko: swelling(hits("X..x ..x."), 0.7, 1),
    }),
    Section("climb", "Cmaj7 | D | Am7 | Bsus4 B", (-3, 0), {
        **march, horns: melody(CLIMB), choir: held("B4"), swell: into_next(2),
        snare: swelling(hits("x.x. x.x. | x.x. x.x. | xoxo xoxo", last="xoxo xoxo xxxx xxxx"), 0.55, 1),
    }),
    Section("whole anthem", ANTHEM_CHORDS, (-0.5, 0), {
        **anthem, horns: melody(ANTHEM, -1), brass: second_voice(melody(ANTHEM, -1)), taiko: hits("X..x ..x."),
    }),
])
