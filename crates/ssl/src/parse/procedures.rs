//! Declarations and definitions of procedures.

use super::names::Name;
use super::{Cost, Parsed, Parser};
use crate::diagnostic::Fault;
use crate::token::Kind;
use crate::tree::{Constant, Declared, Procedure, ProcedureId};
use wayworn_formats::script::Procedure as Flags;

struct Parameter {
    name: Name,
    default: Option<Constant>,
}

impl Parser<'_, '_> {
    pub(super) fn procedure(&mut self) -> Parsed {
        let mut flags = 0;
        for (word, flag) in [
            (Kind::Critical, Flags::CRITICAL),
            (Kind::Pure, Flags::PURE),
            (Kind::Inline, Flags::INLINE),
        ] {
            flags |= if self.eat(word) { flag } else { 0 };
        }
        self.expect(Kind::Procedure)?;
        self.procedure_heading(flags)?;
        let defined = !self.eat(Kind::Semicolon);
        if defined {
            self.procedure_definition()?;
        }
        let procedure = &self.program[self.current];
        let (waits, shared) = (
            Flags::TIMED | Flags::CONDITIONAL,
            Flags::IMPORT | Flags::EXPORT,
        );
        let message = if procedure.is(Flags::INLINE) && !defined {
            "an inline procedure cannot be declared ahead of its body"
        } else if procedure.is(Flags::INLINE) && procedure.is(Flags::PURE | waits | shared) {
            "an inline procedure cannot be pure, timed, conditional, imported or exported"
        } else if flags & Flags::PURE != 0 && procedure.is(waits) {
            "a pure procedure cannot be timed or conditional"
        } else {
            return Ok(());
        };
        self.error(procedure.pos, message);
        Ok(())
    }

    pub(super) fn shared_procedure(&mut self, exported: bool) -> Parsed {
        self.procedure_heading(if exported {
            Flags::EXPORT
        } else {
            Flags::IMPORT
        })?;
        if self.is(Kind::Begin) {
            let fault = Fault::error(self.pos(), "`import` and `export` only declare a procedure");
            return Err(
                self.report(fault.help("end this with `;` and define it separately".to_owned()))
            );
        }
        self.semicolon()
    }

    /// Reads a name and parameters, makes that procedure current, and brings its
    /// parameters into scope.
    fn procedure_heading(&mut self, flags: u32) -> Parsed {
        let name = self.name()?;
        self.locals.clear();
        let declared = match self.look_up(name) {
            Some(Declared::Procedure(id)) if self.program[id].body.is_none() => Some(id),
            _ => None,
        };
        self.current = declared.unwrap_or_else(|| self.new_procedure(name));
        self.program[self.current].flags |= flags;
        let parameters = self.parameters()?;
        let earlier = std::mem::take(&mut self.program[self.current].locals);
        for parameter in &parameters {
            let local = self.declare_local(parameter.name) as usize;
            let default = earlier
                .get(local)
                .map(|earlier| earlier.initial)
                .or(parameter.default);
            self.program[self.current].locals[local].initial = default.unwrap_or(Constant::Int(0));
        }
        let required = parameters
            .iter()
            .filter(|parameter| parameter.default.is_none())
            .count();
        if declared.is_some() {
            self.check_against_declaration(name, parameters.len(), required);
        }
        let procedure = &mut self.program[self.current];
        if declared.is_none() || procedure.parameters != parameters.len() {
            (procedure.parameters, procedure.required) = (parameters.len(), required);
        }
        procedure.pos = name.token.pos;
        Ok(())
    }

    fn parameters(&mut self) -> Parsed<Vec<Parameter>> {
        let mut parameters: Vec<Parameter> = Vec::new();
        if !self.eat(Kind::OpenParen) {
            return Ok(parameters);
        }
        while !self.eat(Kind::CloseParen) {
            self.expect(Kind::Variable)?;
            let (name, default) = (self.name()?, self.initial_value()?);
            if default.is_none() && parameters.last().is_some_and(|last| last.default.is_some()) {
                self.error(
                    name.token.pos,
                    "a parameter with no default cannot follow one that has one",
                );
            }
            parameters.push(Parameter { name, default });
            self.eat(Kind::Semicolon);
            if !self.is(Kind::CloseParen) {
                self.expect(Kind::Comma)?;
            }
        }
        Ok(parameters)
    }

    pub(super) fn new_procedure(&mut self, name: Name) -> ProcedureId {
        let id = ProcedureId(self.program.procedures.len() as u32);
        self.program.procedures.push(Procedure {
            name: self.spelling(name.token),
            pos: name.token.pos,
            ..Procedure::default()
        });
        self.declare(name, Declared::Procedure(id));
        id
    }

    fn check_against_declaration(&mut self, name: Name, parameters: usize, required: usize) {
        let declared = &self.program[self.current];
        let text = &declared.name;
        let message = if declared.is(Flags::IMPORT) && !self.is(Kind::Semicolon) {
            format!("`{text}` is imported, so it cannot be defined here")
        } else if declared.parameters != parameters {
            let wanted = crate::count(declared.parameters, "parameter");
            format!("`{text}` was declared with {wanted}, but has {parameters} here")
        } else if required != parameters && !declared.is(Flags::IMPORT) {
            format!("default values for `{text}` belong in its first declaration only")
        } else {
            return;
        };
        self.report(
            Fault::error(name.token.pos, message).see("it was declared here", declared.pos),
        );
    }

    fn procedure_definition(&mut self) -> Parsed {
        let (id, first_token) = (self.current, self.at);
        let first_expr = self.program.exprs.len() as u32;
        let inlined_before = self.cost.tokens;
        self.cost.deepest = 0;
        if self.eat(Kind::In) {
            self.program[id].flags |= Flags::TIMED;
            self.program[id].time = self.whole_number()?.cast_unsigned();
        } else if self.eat(Kind::When) {
            self.program[id].flags |= Flags::CONDITIONAL;
            self.program[id].condition = Some(self.expression()?);
        }
        if !self.is(Kind::Begin) {
            return Err(self.expected("`begin` or `;`"));
        }
        self.program[id].body = Some(self.block()?);
        self.program[id].end = self.tokens[self.at - 1].pos;
        self.program[id].exprs = first_expr..self.program.exprs.len() as u32;
        if self.inline && self.program[id].is(Flags::INLINE) {
            let tokens = self.at - first_token + self.cost.tokens - inlined_before;
            self.inline_costs.insert(
                id,
                Cost {
                    tokens,
                    ..self.cost
                },
            );
        }
        Ok(())
    }
}
