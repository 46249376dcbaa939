//! The `hanoi` command.

fn main() -> std::process::ExitCode {
    hanoi_cli::run(std::env::args_os()).into()
}
