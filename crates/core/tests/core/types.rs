//! Geometry, sets and text forms.

use ninebit_core::{
    Cell, CellSet, Digit, DigitSet, Grid, Marks, ParseError, Puzzle, Solution, Unit,
};

#[test]
fn each_cell_has_three_units_and_twenty_peers() {
    for cell in Cell::ALL {
        let holders: Vec<_> =
            Unit::ALL.into_iter().filter(|unit| unit.cells().contains(cell)).collect();
        assert_eq!(holders, cell.units());
        assert_eq!(cell.peers().len(), 20);
        assert!(cell.peers().iter().all(|peer| peer.peers().contains(cell)));
        assert_eq!(cell.to_string().parse(), Ok(cell));
    }
    for unit in Unit::ALL {
        assert_eq!(unit.cells().len(), 9);
        assert_eq!(unit.to_string().parse(), Ok(unit));
    }
    assert_eq!(format!("{:?}", Cell::at(4, 6).unwrap().units()), "[row 5, column 7, box 6]");
}

#[test]
fn values_out_of_range_are_refused() {
    assert_eq!((Digit::new(0), Digit::new(10)), (None, None));
    assert_eq!((Cell::new(81), Cell::at(0, 9)), (None, None));
    assert!("r0c1".parse::<Cell>().is_err() && "box 10".parse::<Unit>().is_err());
}

#[test]
fn sets_keep_to_their_bits() {
    assert_eq!((!DigitSet::EMPTY).bits(), 0x1ff);
    assert_eq!(CellSet::from_bits_truncate(u128::MAX).len(), 81);
    let set = DigitSet::from_bits_truncate(0b011000100);
    assert_eq!(format!("{set} {set:b} {}", !set), "378 011000100 124569");
    assert_eq!((set.first(), set.single()), (Digit::new(3), None));
    assert_eq!((set - DigitSet::from_bits_truncate(0b001000100)).single(), Digit::new(8));
}

#[test]
fn parsing_says_what_is_wrong() {
    let error = |text: String| text.parse::<Solution>().unwrap_err().to_string();
    assert_eq!(error(".".repeat(80)), "expected 81 characters, found 80");
    assert_eq!(error(format!("..é{}", ".".repeat(78))), "unexpected 'é' at character 3");
    assert_eq!(
        error(format!("1{:.>10}{}", 1, ".".repeat(70))),
        "box 1 has 1 twice, at r1c1 and r2c2"
    );
    assert_eq!(error(format!("1{}", "0".repeat(80))), "r1c2 is blank");
    let marks = "2".repeat(729).parse::<Marks>();
    assert!(matches!(marks, Err(ParseError::Character { index: 0, found: '2', .. })));
}

#[test]
fn only_digits_and_dots_are_cells() {
    for byte in 0..=u8::MAX {
        for index in [0, 47, 80] {
            let mut text = [b'.'; 81];
            text[index] = byte;
            let cell = Grid::from_ascii(&text).map(|grid| grid.get(Cell::ALL[index]));
            let expected = match byte {
                b'.' | b'0' => Some(None),
                b'1'..=b'9' => Some(Digit::new(byte - b'0')),
                _ => None,
            };
            assert_eq!(cell, expected);
        }
    }
}

#[test]
fn text_forms_read_back() {
    let text: String = include_str!("../../../../fixtures/easy.txt").split_whitespace().collect();
    let puzzle: Puzzle = text.parse().unwrap();
    assert_eq!(puzzle.to_string(), text.replace('0', "."));
    let marks = Marks::from(puzzle.grid());
    assert_eq!(marks[Cell::ALL[0]].to_string(), "378");
    assert_eq!(marks.to_string().parse(), Ok(marks));
}
