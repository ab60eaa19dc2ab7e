//! The standard openers, as pictures. Each is known in its mirror image too.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Opener {
    Tki,
    DtCannon,
    PerfectClear,
    Mko,
    Hachispin,
}

/// One bag's pieces by their letters, from the top row down, on the `X`s that earlier bags left.
/// If it has full rows, its T clears them with a spin.
pub(super) type Picture = &'static [&'static str];

#[rustfmt::skip]
impl Opener {
    /// Of one that is known by its shape, whatever pieces make it. A `?` may be filled or not.
    pub(super) fn shape(self) -> Option<Picture> {
        match self {
            Self::DtCannon => Some(&[
                "..XX??????",
                "...X??????",
                "XX.XXXXXXX",
                "X..XXXXXXX",
                "X...XXXXXX",
                "XX.XXXXXXX",
                "XX.XXXXXXX",
            ]),
            _ => None,
        }
    }

    /// Each way to build it, as a picture for each bag.
    pub(super) fn pictures(self) -> Vec<Vec<Picture>> {
        let (firsts, later): (&[Picture], &[Picture]) = match self {
            Self::Tki => (&[
                &["L..ZZ.S...",
                  "LTTTZZSSOO",
                  "LLTIIIISOO"],
                &["...JJJ....",
                  "L..ZZJS...",
                  "LTTTZZSSOO",
                  "LLTIIIISOO"],
                &[".......J..",
                  "L..ZZ.SJJJ",
                  "LTTTZZSSOO",
                  "LLTIIIISOO"],
                &[".........J",
                  ".........J",
                  "L..ZZ.S.JJ",
                  "LTTTZZSSOO",
                  "LLTIIIISOO"],
            ], &[]),
            Self::DtCannon => (&[
                &["....T.....",
                  "...TTTI...",
                  "....SSIZZ.",
                  "OO.SSLIJZZ",
                  "OO.LLLIJJJ"],
                &["....T.....",
                  "...TTTI...",
                  "....ZJILS.",
                  "OO.ZZJILSS",
                  "OO.ZJJILLS"],
            ], &[
                &["..LL...SS.",
                  "...LZZSS.I",
                  "JJ.LXZZOOI",
                  "J..XXXXOOI",
                  "JTTTXXXXXI",
                  "XXTXXXXXXX",
                  "XX.XXXXXXX"],
                &["..XX...XX.",
                  "...XXXXX.X",
                  "XXTXXXXXXX",
                  "XTTXXXXXXX",
                  "XXTXXXXXXX"],
            ]),
            Self::PerfectClear => (&[
                &["LLL.....SS",
                  "LOO....SST",
                  "JOO...ZZTT",
                  "JJJ....ZZT"],
                &["LLLI....SS",
                  "LOOI...SST",
                  "JOOI..ZZTT",
                  "JJJI...ZZT"],
                &["ILLL....SS",
                  "ILOO...SST",
                  "IJOO..ZZTT",
                  "IJJJ...ZZT"],
                &["JJJ.....SS",
                  "OOJ....SST",
                  "OOL...ZZTT",
                  "LLL....ZZT"],
                &["JJJI....SS",
                  "OOJI...SST",
                  "OOLI..ZZTT",
                  "LLLI...ZZT"],
                &["IJJJ....SS",
                  "IOOJ...SST",
                  "IOOL..ZZTT",
                  "ILLL...ZZT"],
            ], &[]),
            Self::Mko => (&[
                &["S.....Z..I",
                  "SS...ZZ..I",
                  "JS...ZLOOI",
                  "JJJ.LLLOOI"],
                &["S.....ZI..",
                  "SS...ZZI..",
                  "JS...ZLIOO",
                  "JJJ.LLLIOO"],
            ], &[]),
            Self::Hachispin => (&[
                &["......Z...",
                  "I....ZZ...",
                  "I.JJJZTTT.",
                  "ILLLJOOTSS",
                  "IL...OOSS."],
            ], &[
                &["JJ.....I..",
                  "J....SSIOO",
                  "JTZZSSXIOO",
                  "XTTZZXXILL",
                  "XTXXXXXXXL",
                  "XX...XXXXL"],
            ]),
        };
        firsts.iter().map(|&first| [&[first], later].concat()).collect()
    }
}
