use slint_build::{CompileError, CompilerConfiguration};

fn main() -> Result<(), CompileError> {
    slint_build::compile_with_config("app.slint", CompilerConfiguration::new().with_style("fluent".into()))
}
