//! XML as a flat series of tags and text, which is all that puzzles and sheets need.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use crate::read::limits;
use crate::{OffsetError, ReadError};

pub enum Piece<'a> {
    Open(Tag<'a>),
    Close,
    Text(String),
}

pub struct Tag<'a> {
    start: BytesStart<'a>,
    /// Its offset in the document, in bytes.
    pub at: usize,
}

impl Tag<'_> {
    /// Its name without a prefix, in lower case.
    pub fn name(&self) -> String {
        self.start.local_name().as_ref().to_ascii_lowercase()
    }

    /// Each attribute's name without a prefix, and its value.
    pub fn attributes(&self) -> Result<Vec<(String, String)>, OffsetError> {
        let mut attributes = self.start.attributes();
        let attributes = attributes.with_checks(false).take(limits::COLUMNS).map(|attribute| {
            let attribute = attribute?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
            Ok((attribute.key.local_name().as_ref().to_ascii_lowercase(), value.into_owned()))
        });
        attributes.collect::<quick_xml::Result<_>>().map_err(|error| invalid(error, self.at))
    }
}

/// The name of the encoding that the first line of a document declares.
pub fn declared_encoding(line: &[u8]) -> Option<String> {
    let line = String::from_utf8_lossy(line.strip_prefix(b"<?xml").and(Some(line))?);
    let Ok(Event::Decl(declaration)) = Reader::from_str(&line).read_event() else { return None };
    Some(declaration.encoding()?.ok()?.into_owned())
}

/// Shows `visit` each piece of `document`. Entities that the document defines are not expanded.
pub fn read(
    document: &str,
    mut visit: impl FnMut(Piece<'_>) -> Result<(), OffsetError>,
) -> Result<(), OffsetError> {
    /// Office documents nest deeper than any puzzle.
    const DEEPEST: usize = 8 * limits::NESTING;
    let mut reader = Reader::from_str(document);
    reader.config_mut().expand_empty_elements = true;
    let mut depth = 0;
    loop {
        let at = reader.buffer_position() as usize;
        let event = reader.read_event().map_err(|error| invalid(error, at))?;
        visit(match event {
            Event::Start(_) if depth == DEEPEST => {
                return Err(
                    ReadError::new(format_args!("tags nest more than {DEEPEST} deep")).offset(at)
                );
            }
            Event::Start(start) => {
                depth += 1;
                Piece::Open(Tag { start, at })
            }
            Event::End(_) => {
                depth = depth.saturating_sub(1);
                Piece::Close
            }
            Event::Text(text) => Piece::Text(text.into_inner().into_owned()),
            Event::CData(text) => Piece::Text(text.into_inner().into_owned()),
            Event::GeneralRef(name) => {
                let entity = format!("&{};", name.into_inner());
                Piece::Text(escape::unescape(&entity).map_or_else(|_| entity.clone(), Into::into))
            }
            Event::Eof if depth > 0 => return Err(invalid("it stops before its last tag", at)),
            Event::Eof => return Ok(()),
            _ => continue,
        })?;
    }
}

fn invalid(error: impl std::fmt::Display, at: usize) -> OffsetError {
    let cause: String = error.to_string().chars().take(120).collect();
    ReadError::new(format_args!("not valid XML: {cause}")).offset(at)
}
