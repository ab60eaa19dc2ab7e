//! Cuts a JPEG at its restart markers into small JPEGs, each a strip of the picture. SDL_image
//! decodes only whole files, and a whole scene would take more memory than the rest of the game.

const BASELINE_FRAME: u8 = 0xc0;
const RESTART_INTERVAL: u8 = 0xdd;
const SCAN: u8 = 0xda;
const END: u8 = 0xd9;

/// What comes before the coded pixels.
struct Header<'a> {
    bytes: &'a [u8],
    /// Where the picture's height is written.
    height_at: usize,
    height: usize,
    strip_height: usize,
}

fn number_at(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u16::from_be_bytes(*bytes.get(at..)?.first_chunk()?).into())
}

impl<'a> Header<'a> {
    fn read(file: &'a [u8]) -> Option<Self> {
        let (mut at, mut frame, mut interval) = (2, None, 0);
        let scan = loop {
            let &[0xff, marker] = file.get(at..)?.first_chunk()? else { return None };
            let (start, end) = (at + 4, at + 2 + number_at(file, at + 2)?);
            let body = file.get(start..end)?;
            at = end;
            match marker {
                BASELINE_FRAME => frame = Some((start, body)),
                RESTART_INTERVAL => interval = number_at(body, 0)?,
                SCAN => break body,
                _ => {}
            }
        };
        // Three channels in one scan, which is coded in blocks as large as the first's sampling.
        let (frame_at, frame) = frame?;
        let ([3, ..], &[_, _, _, _, _, 3, _, sampling, _, _, 0x11, _, _, 0x11, _]) = (scan, frame)
        else {
            return None;
        };
        let [block_width, block_height] =
            [sampling >> 4, sampling & 15].map(|count| usize::from(count.max(1)) * 8);
        let blocks_across = number_at(frame, 3)?.div_ceil(block_width);
        (interval > 0 && interval.checked_rem(blocks_across)? == 0).then_some(())?;
        Some(Self {
            bytes: &file[..at],
            height_at: frame_at + 1,
            height: number_at(frame, 1)?,
            strip_height: interval / blocks_across * block_height,
        })
    }

    fn file_of(&self, strip: usize, coded: &[u8]) -> Vec<u8> {
        let height = self.strip_height.min(self.height - strip * self.strip_height) as u16;
        let mut file = [self.bytes, coded, &[0xff, END]].concat();
        file[self.height_at..][..2].copy_from_slice(&height.to_be_bytes());
        file
    }
}

/// From the top down. None unless it is a plain colour JPEG that restarts at the starts of rows.
pub fn split(file: &[u8]) -> Option<impl Iterator<Item = Vec<u8>>> {
    let header = Header::read(file)?;
    let (mut rest, mut strips) = (&file[header.bytes.len()..], Vec::new());
    loop {
        // A coded 0xff is followed by a zero.
        let length = rest.windows(2).position(|pair| pair[0] == 0xff && pair[1] != 0)?;
        strips.push(&rest[..length]);
        match rest[length + 1] {
            0xd0..=0xd7 => rest = &rest[length + 2..],
            END => break,
            _ => return None,
        }
    }
    (strips.len() == header.height.div_ceil(header.strip_height)).then(|| {
        strips.into_iter().enumerate().map(move |(strip, coded)| header.file_of(strip, coded))
    })
}
