//! The `ninebit` command.

fn main() -> std::process::ExitCode {
    ninebit::CommandLine::new().run()
}
