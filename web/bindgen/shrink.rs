//! Writes the module again, with its functions in a better order, and without a file that it embeds and never needs.

use std::convert::Infallible;

use anyhow::{Result, ensure};
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, ConstExpr, DataSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, Data, DataKind, FunctionSectionReader, Operator, Parser, Payload, TypeRef, Validator,
};

use crate::order::order_by_likeness;

/// The memory then holds zeros in the file's place. Names must be listed in their functions' order, so a module that
/// `keeps_names` is not sorted.
pub fn shrink(module: &[u8], unused_file: &[u8], keeps_names: bool) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = if keeps_names { Vec::from_iter(0..bodies.len()) } else { order_by_likeness(&bodies) };
    let mut numbers: Vec<u32> = (0..(imported + order.len()) as u32).collect();
    for (new, old) in order.iter().enumerate() {
        numbers[imported + old] = (imported + new) as u32;
    }
    let (mut rewriting, mut shrunk) =
        (Rewriting { order, numbers, unused_file, has_cut: false }, Module::new());
    rewriting.parse_core_module(&mut shrunk, Parser::new(0), module)?;
    ensure!(rewriting.has_cut, "the module does not embed the file that is to be left out");
    Validator::new().validate_all(shrunk.as_slice())?;
    Ok(shrunk.finish())
}

struct Rewriting<'a> {
    /// The old place of each function that has a body, in the new order.
    order: Vec<usize>,
    /// The new number of every function, by its old one.
    numbers: Vec<u32>,
    unused_file: &'a [u8],
    has_cut: bool,
}

impl Reencode for Rewriting<'_> {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(self.numbers[function as usize])
    }

    fn parse_function_section(
        &mut self,
        new: &mut FunctionSection,
        old: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.iter().for_each(|&function| _ = new.function(types[function]));
        Ok(())
    }

    fn parse_code_section(&mut self, new: &mut CodeSection, old: CodeSectionReader) -> Result<(), Error> {
        let bodies = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|function| self.parse_function_body(new, bodies[function].clone()))
    }

    fn parse_data(&mut self, new: &mut DataSection, old: Data) -> Result<(), Error> {
        let length = self.unused_file.len();
        if let DataKind::Active { memory_index, offset_expr } = &old.kind
            && let Operator::I32Const { value: address } = offset_expr.get_operators_reader().read()?
            && let Some(start) = old.data.windows(length).position(|bytes| bytes == self.unused_file)
        {
            for part in [0..start, start + length..old.data.len()] {
                let address = ConstExpr::i32_const(address + part.start as i32);
                new.active(*memory_index, &address, old.data[part].iter().copied());
            }
            self.has_cut = true;
            return Ok(());
        }
        wasm_encoder::reencode::utils::parse_data(self, new, old)
    }
}
