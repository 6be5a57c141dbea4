fn main() {
    small_realms::teacher::launch();
}
