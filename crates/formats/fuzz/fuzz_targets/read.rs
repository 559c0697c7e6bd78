//! Feeds any bytes to the readers. The last byte picks the flags, so that an ordinary file is a seed.

#![no_main]

// The check is the one that the tests run on seeded mutations.
#[path = "../../tests/formats/harness.rs"]
mod harness;

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&flags, bytes)) = data.split_last() else { return };
    let holds = |tag: &str| bytes.windows(tag.len()).any(|window| window == tag.as_bytes());
    // No mutation gets past a zip archive's checksums, so a sheet's XML is packed afterwards.
    if holds("<office:spreadsheet") {
        harness::check(&zip(&[("content.xml", bytes)]), flags);
    } else if holds("<sheetData") {
        harness::check(&xlsx(bytes), flags);
    } else {
        harness::check(bytes, flags);
    }
});

fn xlsx(sheet: &[u8]) -> Vec<u8> {
    let relation = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let workbook =
        r#"<workbook><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>"#;
    zip(&[
        ("[Content_Types].xml", b"<Types/>"),
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/workbook.xml", workbook.as_bytes()),
        ("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/a.xml").as_bytes()),
        ("xl/worksheets/a.xml", sheet),
    ])
}

fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in entries {
        zip.start_file(*name, stored).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
