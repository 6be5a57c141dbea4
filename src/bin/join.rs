fn main() {
    small_realms::rooms::join::launch();
}
