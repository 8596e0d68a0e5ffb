use slint_build::{CompileError, CompilerConfiguration, DefaultTranslationContext};

fn main() -> Result<(), CompileError> {
    let configuration = CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_default_translation_context(DefaultTranslationContext::None);
    slint_build::compile_with_config("app.slint", configuration)
}
