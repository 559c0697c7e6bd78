//! Snapshots of the two sample puzzles: `cargo xtask snapshots`.

use crate::support::{fixture, ninebit};

const SAMPLES: [&str; 2] = ["easy", "hard"];

fn output(args: &[&str], sample: &str) -> String {
    let run = ninebit(&[args, &[&format!("fixtures/{sample}.txt")]].concat(), "");
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    run.stdout
}

#[test]
fn solution() {
    for sample in SAMPLES {
        assert_eq!(output(&["solve"], sample), fixture(&format!("{sample}.solution")));
        insta::assert_snapshot!(
            format!("{sample}_solution"),
            output(&["solve", "--format", "grid"], sample)
        );
    }
}

#[test]
fn report() {
    for sample in SAMPLES {
        assert_eq!(output(&["candidates", "--bare"], sample), fixture(&format!("{sample}.table")));
        insta::assert_snapshot!(format!("{sample}_report"), output(&["candidates"], sample));
    }
}

#[test]
fn passes() {
    for sample in SAMPLES {
        insta::assert_snapshot!(
            format!("{sample}_passes"),
            output(&["candidates", "--passes"], sample)
        );
    }
}
