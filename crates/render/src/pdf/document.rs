//! The structure of the PDF file: its pages, fonts and bookmarks.

use std::collections::BTreeMap;
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use super::font::{Font, Glyph};
use super::kdp::Extremes;

/// Text is written as glyph numbers, which follow no standard order.
const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Clone, Copy)]
pub enum Weight {
    Regular,
    Bold,
}

pub struct Document {
    pdf: Pdf,
    next_id: Ref,
    /// In points.
    pub size: [f32; 2],
    page_tree: Ref,
    pages: Vec<Ref>,
    /// By weight, each with the glyphs that the pages use.
    fonts: [(Font, BTreeMap<u16, Glyph>); 2],
    /// Each with the index of its page.
    bookmarks: Vec<(String, usize)>,
    pub extremes: Extremes,
}

impl Document {
    pub fn new(size: [f32; 2]) -> Self {
        Self {
            pdf: Pdf::new(),
            next_id: Ref::new(2),
            size,
            page_tree: Ref::new(1),
            pages: Vec::new(),
            fonts: [Font::regular(), Font::bold()].map(|font| (font, BTreeMap::new())),
            bookmarks: Vec::new(),
            extremes: Extremes::NONE,
        }
    }

    pub fn font(&self, weight: Weight) -> &Font {
        &self.fonts[weight as usize].0
    }

    pub fn note_use(&mut self, weight: Weight, glyph: Glyph) {
        self.fonts[weight as usize].1.insert(glyph.id, glyph);
    }

    /// Notes that the next page has ink in the rectangle between these corners.
    pub fn note_ink(&mut self, [left, top]: [f32; 2], [right, bottom]: [f32; 2]) {
        let (to_right, to_bottom) = (self.size[0] - right, self.size[1] - bottom);
        let (inside, outside) =
            if self.next_page() % 2 == 1 { (left, to_right) } else { (to_right, left) };
        let Extremes { inside_margin, outside_margin, .. } = &mut self.extremes;
        *inside_margin = inside_margin.min(inside);
        *outside_margin = outside_margin.min(outside).min(top).min(to_bottom);
    }

    /// The number of the page that is added next, from 1.
    pub fn next_page(&self) -> usize {
        self.pages.len() + 1
    }

    /// Bookmarks the page that is added next.
    pub fn bookmark(&mut self, name: &str) {
        self.bookmarks.push((name.into(), self.pages.len()));
    }

    pub fn add_page(&mut self, content: &[u8]) {
        let [page, stream] = [(); 2].map(|()| self.next_id.bump());
        self.pdf.stream(stream, &deflate(content)).filter(Filter::FlateDecode);
        let paper = Rect::new(0.0, 0.0, self.size[0], self.size[1]);
        self.pdf.page(page).parent(self.page_tree).media_box(paper).contents(stream);
        self.pages.push(page);
    }

    /// With no `title` the file is for a press, which wants neither bookmarks nor any data about it.
    pub fn finish(mut self, title: Option<&str>) -> Vec<u8> {
        let fonts = [Weight::Regular, Weight::Bold].map(|w| (self.font(w).name, self.embed(w)));
        let mut tree = self.pdf.pages(self.page_tree);
        tree.kids(self.pages.iter().copied()).count(self.pages.len() as i32);
        tree.resources().fonts().pairs(fonts.map(|(name, id)| (Name(name.as_bytes()), id)));
        drop(tree);

        let outline = title.map(|_| self.write_outline());
        let mut catalog = self.pdf.catalog(self.next_id.bump());
        catalog.pages(self.page_tree).lang(TextStr("en"));
        if let Some(outline) = outline {
            catalog.outlines(outline);
        }
        drop(catalog);
        if let Some(title) = title {
            self.pdf
                .document_info(self.next_id.bump())
                .title(TextStr(title))
                .producer(TextStr("ninebit"));
        }
        self.pdf.finish()
    }

    fn write_outline(&mut self) -> Ref {
        let outline = self.next_id.bump();
        let items: Vec<_> = self.bookmarks.iter().map(|_| self.next_id.bump()).collect();
        if let (Some(&first), Some(&last)) = (items.first(), items.last()) {
            self.pdf.outline(outline).first(first).last(last).count(items.len() as i32);
        }
        for (place, (name, page)) in self.bookmarks.iter().enumerate() {
            let mut item = self.pdf.outline_item(items[place]);
            item.parent(outline).title(TextStr(name));
            if let Some(&previous) = items[..place].last() {
                item.prev(previous);
            }
            if let Some(&next) = items.get(place + 1) {
                item.next(next);
            }
            item.dest().page(self.pages[*page]).fit();
        }
        outline
    }

    fn embed(&mut self, weight: Weight) -> Ref {
        let [id, glyphs, descriptor, file, unicode] = [(); 5].map(|()| self.next_id.bump());
        let (font, used) = &self.fonts[weight as usize];
        let name = Name(font.name.as_bytes());
        (self.pdf.type0_font(id).base_font(name).encoding_predefined(Name(b"Identity-H")))
            .descendant_font(glyphs)
            .to_unicode(unicode);

        let mut glyphs = self.pdf.cid_font(glyphs);
        glyphs.subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY);
        glyphs.font_descriptor(descriptor).cid_to_gid_map_predefined(Name(b"Identity"));
        let (mut widths, mut meanings) = (glyphs.widths(), UnicodeCmap::new(name, IDENTITY));
        for glyph in used.values() {
            widths.consecutive(glyph.id, [1000.0 * glyph.width]);
            meanings.pair(glyph.id, glyph.sign);
        }
        drop(widths);
        drop(glyphs);
        self.pdf.cmap(unicode, &meanings.finish());

        let (scaled, bounds) =
            (|units: i16| 1000.0 * font.ems(units), font.face.global_bounding_box());
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
        (self.pdf.font_descriptor(descriptor).name(name).flags(FontFlags::SYMBOLIC))
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(scaled(font.face.ascender()))
            .descent(scaled(font.face.descender()))
            .cap_height(1000.0 * font.cap_height())
            .stem_v(90.0)
            .font_file2(file);
        (self.pdf.stream(file, &deflate(font.file)).filter(Filter::FlateDecode))
            .pair(Name(b"Length1"), font.file.len() as i32);
        id
    }
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory takes any bytes")
}
