"""Levels 1 to 3: an easy walk home, in G major, with a lazy swing."""

from .. import instruments as play
from ..parts import after, arpeggio, at_start, bass, comping, held, hits, into_next, melody, second_voice, soft
from ..score import Channel, Piece, Section

OPENING = """r E5 G5 B5:2 A5 G5 E5 | F#5:3 D5:3 r:2 | r C5 E5 G5:2 F#5 E5 C5 | D5:3 B4:3 r:2
    | r E5 G5 B5:2 A5 B5 D6 | -:2 A5 B5:2 G5 E5:2"""
VERSE = f"{OPENING} | r E5 G5 A5:2 G5 E5 G5 | A5:6 r:2"
VERSE_HOME = f"{OPENING} | r C5 E5 G5:2 E5 F#5 G5 | -:6 r:2"
CHORUS = """B5:3 A5 B5:2 E5:2 | -:2 F#5 G5 A5 B5:2 A5 | -:3 G5 A5:2 E5:2 | -:2 D5 E5 F#5 A5:2 G5
    | A5:3 G5 A5:2 C6:2 | B5:3 G5 E5:2 D5:2 | E5 G5 A5:2 F#5 A5 B5:2 | C6:2 G5:2 A5:3 r"""
# It fills the verse's rests.
REPLIES = "r:8 | r:5 A4 B4 D5 | E5:2 r:6 | r:5 D4 E4 G4 | B4:3 r:5 | r:8 | r:8 | r:3 B4 A4 G4 E4 D4"
SOLO = """r:2 B3 C4 E4 G4:2 B4 | -:3 A4 G4 E4:3 | r:2 A3 B3 D4 F#4:2 A4 | -:2 G4 F#4 G4 E4:3
    | r C4 E4 G4 B4:2 C5 B4 | A4:2 F#4 D4:3 r:2 | r E4 G4 B4 D5:2 E5 D5 | A4:3 G4 F#4:2 A4:2"""

OPENING_CHORDS = "Cmaj7 | Bm7 | Am7 D9 | Gmaj7 | Cmaj7 | Bm7 Em7"
VERSE_CHORDS = f"{OPENING_CHORDS} | Am7 | D7sus4 D7"
HOME_CHORDS = f"{OPENING_CHORDS} | Am7 D7 | Gadd9"
CHORUS_CHORDS = "Em7 | A9 | Am7 | Gmaj7 | Fmaj7 | Em7 | Am7 Bm7 | Cm6 D7sus4"

vibes = Channel(play.VIBRAPHONE, 0, pan=0.1, reverb=0.3, echo=0.18, gate=1.15)
flute = Channel(play.FLUTE, -0.5, pan=-0.1, reverb=0.35, echo=0.12, high=8000, early=0.015)
under = Channel(play.VIBRAPHONE, -7, pan=0.35, reverb=0.3)
guitar = Channel(play.JAZZ_GUITAR, -3, pan=-0.3, reverb=0.3, echo=0.2)
keys = Channel(play.ELECTRIC_PIANO, -4.5, pan=-0.1, duck=0.15)
picking = Channel(play.NYLON_GUITAR, -9, pan=0.45, gate=1)
strings = Channel(play.STRINGS, -10, reverb=0.5, low=200, high=6000, gate=1.02, early=0.06)
low_end = Channel(play.FINGERED_BASS, -3, reverb=0, low=35, high=2500, gate=0.9, early=0.008)
kick = Channel(play.kick, -6, reverb=0, low=30, high=3000, is_kick=True)
rim = Channel(play.RIM, -11, pan=0.1)
snare = Channel(play.SNARE, -9, reverb=0.2, high=8000)
hat = Channel(play.HAT, -17, pan=0.3, reverb=0.1, low=1500)
cymbal = Channel(play.CRASH, -16, pan=-0.25, low=500)
swell = Channel(play.riser, -19, reverb=0.6)

chords = comping("x--- --o- x--- -.o. | x--- --.o x-.. x-..", "A4")
verse = {
    keys: chords,
    low_end: bass("1--- --.1 1-.. 5->- | 1--- --.1 1-.8 -.>-"),
    kick: hits("x... ...o x... .... | x... ...o x.o. ...."),
    rim: hits("..x. ..x."),
    hat: hits("x.o. x.oo x.o. x.oo"),
}
chorus = {
    keys: chords,
    strings: held("D5"),
    low_end: bass("1--1 ..5- 1-.1 8->- | 1--1 ..8- 1-.5 -.>-"),
    kick: hits("X..o ..x. x... ...o | X..o ..x. x.o. ...."),
    snare: hits(".... x..o .... x... | .... x... .o.. x..o", last=".... x..o .o.x x.xx"),
    hat: hits("xoxo xoxo xoxo xoXo"),
    cymbal: at_start(),
}
picked = arpeggio("1.32 4.3. 1.32 4.23", "B4", pedal=True)

PIECE = Piece("Dusk", 100, swing=0.22, reverb=1.8, sections=[
    Section("intro", "Cmaj7 | Bm7 | Am7 | D7sus4 D7", (-1.5, -2), {
        keys: chords, picking: picked, hat: after(2, hits("x.o. x.oo x.o. x.oo")), low_end: after(2, bass("1--- 1-5>")),
    }),
    Section("verse", VERSE_CHORDS, (-3.5, -3), {**verse, vibes: melody(VERSE)}),
    Section("second verse", HOME_CHORDS, (-2.5, -2), {
        **verse, vibes: melody(VERSE_HOME), guitar: soft(melody(REPLIES)), picking: picked, swell: into_next(1),
    }),
    Section("chorus", CHORUS_CHORDS, (-1, -0.5), {**chorus, flute: melody(CHORUS)}),
    Section("solo", "Am9 | Am9 | Bm7 | Em9 | Am9 | Bm7 | Cmaj7 | D7sus4 D7", (-4, -2.5), {
        guitar: melody(SOLO), keys: soft(held("G4")), low_end: soft(bass("1--- 1-->")),
        rim: after(4, hits("..o. ..o.", last="..x. .oxx")), swell: into_next(2),
    }),
    Section("whole chorus", CHORUS_CHORDS, (-0.5, 0), {
        **chorus, flute: melody(CHORUS), under: second_voice(melody(CHORUS)), guitar: soft(melody(CHORUS, -1)),
        picking: picked,
    }),
    Section("last verse", HOME_CHORDS, (-1, -3.5), {
        **verse, vibes: melody(VERSE_HOME), under: second_voice(melody(VERSE_HOME)), guitar: soft(melody(REPLIES)),
        strings: soft(held("B4")), cymbal: at_start(),
    }),
])
