fn main() -> std::process::ExitCode {
    minofall::run()
}
