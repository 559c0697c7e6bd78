//! The only place where bytes become characters. Each stream has one encoding.

#[cfg(feature = "encodings")]
pub use with_tables::Decoder;

/// Without the tables of encodings, all text is UTF-8.
#[cfg(not(feature = "encodings"))]
#[derive(Default)]
pub struct Decoder {}

#[cfg(not(feature = "encodings"))]
impl Decoder {
    pub fn decode(&mut self, line: &[u8], _from_line_on: &[u8]) -> String {
        String::from_utf8_lossy(line).into_owned()
    }
}

#[cfg(feature = "encodings")]
mod with_tables {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
    use encoding_rs::{Encoding, UTF_8};
    use quick_xml::Reader;
    use quick_xml::events::Event;

    /// It has no encoding until one is declared, or a line needs one.
    #[derive(Default)]
    pub struct Decoder(Option<&'static Encoding>);

    impl Decoder {
        /// The text of `line`. `from_line_on` is all that has arrived from its start on.
        pub fn decode(&mut self, line: &[u8], from_line_on: &[u8]) -> String {
            if self.0.is_none() {
                self.0 = declared(line).or_else(|| detected(line, from_line_on));
            }
            self.0.unwrap_or(UTF_8).decode_without_bom_handling(line).0.into_owned()
        }
    }

    fn declared(line: &[u8]) -> Option<&'static Encoding> {
        let line = line.starts_with(b"<?xml").then(|| String::from_utf8_lossy(line))?;
        let Ok(Event::Decl(declaration)) = Reader::from_str(&line).read_event() else {
            return None;
        };
        let encoding = Encoding::for_label(declaration.encoding()?.ok()?.as_bytes())?;
        Some(encoding.output_encoding())
    }

    fn detected(line: &[u8], from_line_on: &[u8]) -> Option<&'static Encoding> {
        if let Ok(text) = str::from_utf8(line) {
            return (!text.is_ascii()).then_some(UTF_8);
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(from_line_on, false);
        Some(detector.guess(None, Utf8Detection::Deny))
    }
}
