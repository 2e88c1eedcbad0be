//! The top level of a script, and declarations of variables.

use super::names::Name;
use super::{Context, Cost, Parsed, Parser};
use crate::diagnostic::Fault;
use crate::token::Kind;
use crate::tree::{Constant, Declared, ExprKind, External, Procedure, ProcedureId, StmtKind, Var};
use wayworn_formats::script::{Function, Procedure as Flags};

struct Parameter {
    name: Name,
    default: Option<Constant>,
}

impl Parser<'_, '_> {
    pub(super) fn script(&mut self) {
        if self.input.options.declare_ahead {
            self.declare_ahead();
        }
        while !self.is(Kind::EndOfInput) && !self.gave_up {
            let start = self.at;
            if self.top_level_item().is_err() {
                self.seek(self.at.max(start + 1));
                self.skip_to_next_item();
            }
            self.locals.clear();
            self.context = Context::default();
        }
    }

    /// Declares each plain procedure that is named above its body.
    fn declare_ahead(&mut self) {
        let mut mentioned = rustc_hash::FxHashSet::default();
        let mut before = [Kind::EndOfInput; 2];
        while !self.is(Kind::EndOfInput) {
            let [modifier, previous] = before;
            before = [previous, self.word.kind];
            if !self.is(Kind::Name) {
                self.advance();
                continue;
            }
            let Ok(name) = self.name() else { continue };
            if previous != Kind::Procedure {
                mentioned.insert(name.key);
            } else if modifier != Kind::Inline
                && self.is(Kind::Begin)
                && mentioned.contains(&name.key)
                && self.look_up(name).is_none()
            {
                self.new_procedure(name);
            }
        }
        self.seek(0);
    }

    fn skip_to_next_item(&mut self) {
        let mut in_block = false;
        loop {
            match self.word.kind {
                Kind::Procedure | Kind::Import | Kind::Export | Kind::EndOfInput => return,
                Kind::Variable if !in_block && self.tokens[self.at - 1].kind == Kind::Semicolon => {
                    return;
                }
                Kind::Begin => in_block = true,
                _ => {}
            }
            self.advance();
        }
    }

    fn top_level_item(&mut self) -> Parsed {
        match self.word.kind {
            Kind::Variable => self.one_or_block(Self::globals),
            Kind::Import | Kind::Export => {
                let exported = self.is(Kind::Export);
                self.advance();
                match self.word.kind {
                    Kind::Variable => self.one_or_block(|parser| parser.external(exported)),
                    Kind::Procedure => {
                        self.one_or_block(|parser| parser.shared_procedure(exported))
                    }
                    _ => Err(self.expected("`variable` or `procedure`")),
                }
            }
            Kind::Critical | Kind::Pure | Kind::Inline | Kind::Procedure => self.procedure(),
            Kind::Include => self.include(),
            Kind::End => Err(self.error(self.pos(), "this `end` has no `begin`")),
            _ => Err(self.expected("`procedure`, `variable`, `import` or `export`")),
        }
    }

    /// After the keyword comes one declaration, or several between `begin` and `end`.
    pub(super) fn one_or_block(&mut self, mut one: impl FnMut(&mut Self) -> Parsed) -> Parsed {
        self.advance();
        if !self.eat(Kind::Begin) {
            return one(self);
        }
        while !self.eat(Kind::End) {
            one(self)?;
        }
        Ok(())
    }

    fn include(&mut self) -> Parsed {
        self.advance();
        if !self.is(Kind::Text) {
            return Err(self.expected("a file name in quotes"));
        }
        let name = self.token();
        std::mem::swap(&mut self.tokens, &mut self.input.buffers.output);
        let result = self.input.splice_file(name, self.at + 1);
        std::mem::swap(&mut self.tokens, &mut self.input.buffers.output);
        self.gave_up |= result.is_err();
        self.advance();
        result
    }

    fn globals(&mut self) -> Parsed {
        loop {
            let name = self.name()?;
            let mut variable = self.new_variable(name);
            let initial = self.initial_value();
            variable.initial = initial.ok().flatten().unwrap_or(variable.initial);
            let var = Var::Global(self.program.globals.len() as u32);
            self.program.globals.push(variable);
            self.declare(name, Declared::Variable(var));
            initial?;
            if self.is(Kind::OpenBracket) {
                return Err(self.error(
                    self.pos(),
                    "an array can be declared only inside a procedure",
                ));
            }
            if !self.eat(Kind::Comma) {
                self.eat(Kind::Semicolon);
                return Ok(());
            }
        }
    }

    fn external(&mut self, exported: bool) -> Parsed {
        let name = self.name()?;
        let variable = self.new_variable(name);
        let index = self.program.externals.len();
        self.program.externals.push(External { variable, exported });
        self.declare(name, Declared::Variable(Var::External(index as u32)));
        let pos = self.pos();
        if let Some(initial) = self.initial_value()? {
            self.program.externals[index].variable.initial = initial;
            if !exported {
                self.error(
                    pos,
                    "an imported variable gets its value from the script that exports it",
                );
            }
        }
        self.eat(Kind::Semicolon);
        Ok(())
    }

    /// `:= constant`, where the constant may have brackets and one sign.
    fn initial_value(&mut self) -> Parsed<Option<Constant>> {
        if !self.eat_assign() {
            return Ok(None);
        }
        let mut brackets = 0;
        while self.eat(Kind::OpenParen) {
            brackets += 1;
        }
        let sign = self.word.kind;
        if matches!(sign, Kind::Minus | Kind::Not | Kind::BitNot) {
            self.advance();
        }
        let value = match (sign, self.constant()?) {
            (Kind::Minus, Constant::Int(value)) => Constant::Int(value.wrapping_neg()),
            (Kind::Minus, Constant::Float(value)) => Constant::Float(-value),
            (Kind::Not, Constant::Int(value)) => Constant::Int((value == 0).into()),
            (Kind::Not, Constant::Float(value)) => Constant::Int((value as i32 == 0).into()),
            (Kind::BitNot, Constant::Int(value)) => Constant::Int(!value),
            (Kind::BitNot, Constant::Float(value)) => Constant::Int(!(value as i32)),
            (_, value) => value,
        };
        if self.operator().is_some() {
            let fault = Fault::error(
                self.pos(),
                "only a constant can stand here, not a calculation",
            );
            return Err(self.report(fault.help("assign the value in a procedure".to_owned())));
        }
        (0..brackets).try_for_each(|_| self.expect(Kind::CloseParen))?;
        Ok(Some(value))
    }

    pub(super) fn local_variables(&mut self) -> Parsed {
        loop {
            let name = self.name()?;
            let local = self.declare_local(name);
            if self.eat(Kind::OpenBracket) {
                self.local_array(name, local)?;
            } else if self.eat_assign() {
                self.local_value(name, local)?;
            }
            if self.eat(Kind::Comma) {
                continue;
            }
            if self.input.options.original_language {
                self.eat(Kind::Semicolon);
                return Ok(());
            }
            return self.semicolon();
        }
    }

    fn local_array(&mut self, name: Name, local: u32) -> Parsed {
        const DEFAULT_FLAGS: i32 = 4;
        let pos = name.token.pos;
        let size = self.whole_number()?;
        let flags = if self.eat(Kind::Comma) {
            self.whole_number()?
        } else {
            DEFAULT_FLAGS
        };
        self.expect(Kind::CloseBracket)?;
        let arguments = [size, flags].map(|value| self.int(value, pos));
        let array = self.function(Function::TempArray, &arguments, pos);
        self.push(StmtKind::Assign(Var::Local(local), array), pos);
        Ok(())
    }

    fn whole_number(&mut self) -> Parsed<i32> {
        let value = self.word.value.cast_signed();
        if self.eat(Kind::Int) {
            Ok(value)
        } else {
            Err(self.expected("a whole number"))
        }
    }

    fn local_value(&mut self, name: Name, local: u32) -> Parsed {
        let (value, pos) = (self.expression()?, name.token.pos);
        let ExprKind::Constant(constant) = self.program[value].kind else {
            self.push(StmtKind::Assign(Var::Local(local), value), pos);
            return Ok(());
        };
        self.program[self.current].locals[local as usize].initial = constant;
        if self.context.loops > 0 {
            let text = self.spelling(name.token);
            let message = format!("`{text}` gets this value once, not each time round the loop");
            let help =
                "a constant is set when the procedure starts; assign it in a statement of its own";
            self.report(Fault::warning(pos, message).help(help.to_owned()));
        }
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

    fn new_procedure(&mut self, name: Name) -> ProcedureId {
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

    fn shared_procedure(&mut self, exported: bool) -> Parsed {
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

    fn procedure(&mut self) -> Parsed {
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
