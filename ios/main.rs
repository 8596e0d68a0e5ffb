//! The iOS app's entry point.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    sixteen_soldiers::platform::ios::run()
}
