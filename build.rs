fn main() {
    // The built-in game is embedded in the program.
    println!("cargo::rerun-if-changed=game");
}
