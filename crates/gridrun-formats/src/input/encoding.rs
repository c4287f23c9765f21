//! The encodings in which people save text.

use std::borrow::Cow;
use std::io::{Cursor, Read};

use super::{Feed, Input};
use crate::error::{ReadError, Result};
use crate::text;

/// The byte order mark of UTF-32, which is the longest.
const LONGEST_BOM: usize = 4;
const UTF_8_BOM: &[u8] = "\u{feff}".as_bytes();

/// Text as people save it: UTF-8 if it is valid, and otherwise CP949.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match std::str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => decoders::cp949(bytes),
    }
}

impl Input<'_> {
    /// Skips a byte order mark, and from here on turns UTF-16 into UTF-8.
    pub(super) fn settle_encoding(&mut self) -> Result<()> {
        match self.peek(LONGEST_BOM)? {
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
                let error = ReadError::new(text!("is in UTF-32", "UTF-32 파일입니다"));
                return Err(error.hint(text!("save it as UTF-8", "UTF-8로 저장하세요")));
            }
            head if head.starts_with(UTF_8_BOM) => self.consume(UTF_8_BOM.len(), 0),
            // Without a byte order mark, UTF-16 shows in the zero beside each ASCII byte.
            [0xff, 0xfe, ..] | [1..128, 0, 1..128, 0, ..] => self.transcode("utf-16le"),
            [0xfe, 0xff, ..] | [0, 1..128, 0, 1..128, ..] => self.transcode("utf-16be"),
            _ => (),
        }
        Ok(())
    }

    fn transcode(&mut self, encoding: &'static str) {
        let head = Cursor::new(self.unread().to_vec());
        let rest = std::mem::replace(&mut self.feed, Feed::Ended);
        let decoder = decoders::as_utf8(head.chain(rest), encoding);
        self.feed = Feed::Stream(Box::new(decoder));
        self.empty_buffer();
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod decoders {
    use std::borrow::Cow;
    use std::io::Read;

    use encoding_rs::{EUC_KR, Encoding};
    use encoding_rs_io::DecodeReaderBytesBuilder;

    pub fn cp949(bytes: &[u8]) -> Cow<'_, str> {
        let (text, ..) = EUC_KR.decode(bytes);
        text
    }

    pub fn as_utf8(source: impl Read, encoding: &'static str) -> impl Read {
        DecodeReaderBytesBuilder::new()
            .encoding(Encoding::for_label(encoding.as_bytes()))
            .build(source)
    }
}

/// A browser has decoders of the same standard, whose tables then need not be downloaded.
#[cfg(target_arch = "wasm32")]
mod decoders {
    use std::borrow::Cow;
    use std::io::{Cursor, Read};

    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        type TextDecoder;

        #[wasm_bindgen(constructor)]
        fn new(encoding: &str) -> TextDecoder;

        #[wasm_bindgen(method)]
        fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
    }

    pub fn cp949(bytes: &[u8]) -> Cow<'_, str> {
        TextDecoder::new("euc-kr").decode(bytes).into()
    }

    pub fn as_utf8(mut source: impl Read, encoding: &'static str) -> impl Read {
        let mut bytes = Vec::new();
        source
            .read_to_end(&mut bytes)
            .expect("a page reads only from its memory");
        Cursor::new(TextDecoder::new(encoding).decode(&bytes))
    }
}
