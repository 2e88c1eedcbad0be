//! Calls of built-in functions and of procedures.

use super::names::Name;
use super::{Cost, Parsed, Parser};
use crate::diagnostic::Fault;
use crate::source::Pos;
use crate::token::Kind;
use crate::tree::{Callee, Constant, Declared, ExprId, ExprKind, List, ProcedureId, StmtKind};
use crate::{count, limits};
use wayworn_formats::script::{Function, Meaning, Parameter, Procedure as Flags, Usage};

impl Parser<'_, '_> {
    pub(super) fn function(
        &mut self,
        function: Function,
        arguments: &[ExprId],
        pos: Pos,
    ) -> ExprId {
        let arguments = List::append(&mut self.program.operands, arguments.iter().copied());
        self.expr(ExprKind::Function(function, arguments), pos)
    }

    pub(super) fn close_operands(&mut self, start: usize) -> List<ExprId> {
        List::append(
            &mut self.program.operands,
            self.open_operands.drain(start..),
        )
    }

    /// Reads the arguments in brackets, if there are any, onto the open operands.
    fn arguments(&mut self, parameters: &[Parameter]) -> Parsed {
        if !self.eat(Kind::OpenParen) || self.eat(Kind::CloseParen) {
            return Ok(());
        }
        let outer = self.context.passes_procedure;
        let mut meanings = parameters.iter().map(|parameter| parameter.meaning);
        loop {
            self.context.passes_procedure = meanings.next() == Some(Meaning::Procedure);
            let argument = self.expression()?;
            self.open_operands.push(argument);
            if self.eat(Kind::CloseParen) {
                self.context.passes_procedure = outer;
                return Ok(());
            }
            if !self.eat(Kind::Comma) {
                return Err(self.expected("`,` or `)`"));
            }
        }
    }

    fn function_call(&mut self, function: Function) -> Parsed<ExprId> {
        let (pos, start) = (self.pos(), self.open_operands.len());
        let parameters = function.info().parameters;
        self.advance();
        if function == Function::Addregion {
            self.region(pos)?;
        } else {
            if parameters.is_empty() && self.is(Kind::OpenParen) {
                self.error(
                    self.pos(),
                    format!("`{function}` is written without brackets"),
                );
            }
            self.arguments(parameters)?;
            let given = self.open_operands.len() - start;
            if given != parameters.len() && !parameters.is_empty() {
                self.wrong_function_arguments(function, given, pos);
            }
        }
        let arguments = self.close_operands(start);
        Ok(self.expr(ExprKind::Function(function, arguments), pos))
    }

    #[cold]
    fn wrong_function_arguments(&mut self, function: Function, given: usize, pos: Pos) {
        let names: Vec<_> = function
            .info()
            .parameters
            .iter()
            .map(|parameter| parameter.name)
            .collect();
        let wanted = count(names.len(), "argument");
        let fault = Fault::error(
            pos,
            format!("`{function}` takes {wanted}, but is given {given}"),
        );
        self.report(fault.help(format!("{function}({})", names.join(", "))));
    }

    /// `addregion "name" {x, y, ...}` passes its values, then their count.
    fn region(&mut self, pos: Pos) -> Parsed {
        let start = self.open_operands.len();
        if !self.is(Kind::OpenBrace) {
            let name = self.expression()?;
            self.open_operands.push(name);
        }
        self.expect(Kind::OpenBrace)?;
        self.items(Kind::CloseBrace, Some(Kind::Comma))?;
        let values = self.int((self.open_operands.len() - start) as i32, pos);
        self.open_operands.push(values);
        Ok(())
    }

    pub(super) fn function_value(&mut self) -> Parsed<ExprId> {
        let function = Function::ALL[self.word.value as usize];
        if function.info().usage == Usage::Statement {
            self.error(
                self.pos(),
                format!("`{function}` gives no value, so it cannot be part of an expression"),
            );
        }
        self.function_call(function)
    }

    pub(super) fn function_statement(&mut self) -> Parsed {
        let (function, pos) = (Function::ALL[self.word.value as usize], self.pos());
        if function.info().usage == Usage::Expression {
            if self.kind_at(self.at + 1) == Kind::Semicolon {
                return self.idle_statement();
            }
            // sslc refuses this for older functions. For newer ones it drops the whole call.
            let report = if function < Function::SaveArray {
                Fault::error
            } else {
                Fault::warning
            };
            let fault = report(pos, format!("the result of `{function}` must be used"));
            self.report(fault.help("assign it to a variable".to_owned()));
        }
        let call = self.function_call(function)?;
        self.push(StmtKind::Evaluate(call), pos);
        Ok(())
    }

    /// What a call of `name` reaches.
    pub(super) fn callee(&mut self, name: Name) -> Callee {
        let pos = name.token.pos;
        if let Some(&Declared::Procedure(id)) = self.top_level.get(&name.key) {
            if !self.locals.contains_key(&name.key) {
                return Callee::Procedure(id);
            }
            // A procedure that calls its own name means recursion, whatever its variables are called.
            let (text, is_recursion) = (self.spelling(name.token), id == self.current);
            let called = if is_recursion {
                "the procedure"
            } else {
                "what the variable names"
            };
            let message =
                format!("`{text}` is both a variable and a procedure; this calls {called}");
            self.report(Fault::warning(pos, message).help("rename the variable".to_owned()));
            if is_recursion {
                return Callee::Procedure(id);
            }
        }
        let var = self.variable(name);
        Callee::Named(self.expr(ExprKind::Variable(var), pos))
    }

    fn call_arguments(&mut self, callee: Callee, pos: Pos) -> Parsed<List<ExprId>> {
        let start = self.open_operands.len();
        self.arguments(&[])?;
        if let Callee::Procedure(id) = callee {
            let (given, procedure) = (self.open_operands.len() - start, &self.program[id]);
            let parameters = procedure.parameters.min(procedure.locals.len());
            if !(procedure.required..=parameters).contains(&given) {
                self.wrong_procedure_arguments(id, given, pos);
            }
            if self.program.exprs.len() > 2 * limits::TOKENS {
                self.gave_up = true;
                return Err(self.error(
                    pos,
                    "the script is too large once default values are filled in",
                ));
            }
            for omitted in given..parameters {
                let default = self.expr(
                    ExprKind::Constant(self.program[id].locals[omitted].initial),
                    pos,
                );
                self.open_operands.push(default);
            }
        }
        Ok(self.close_operands(start))
    }

    #[cold]
    fn wrong_procedure_arguments(&mut self, id: ProcedureId, given: usize, pos: Pos) {
        let procedure = &self.program[id];
        let mut wanted = count(procedure.parameters, "argument");
        if procedure.required < procedure.parameters {
            wanted = format!("{} to {wanted}", procedure.required);
        }
        let message = format!("`{}` takes {wanted}, but is given {given}", procedure.name);
        self.report(Fault::error(pos, message).see("it is declared here", procedure.pos));
    }

    pub(super) fn call_value(&mut self, callee: Callee, pos: Pos) -> Parsed<ExprId> {
        let arguments = self.call_arguments(callee, pos)?;
        Ok(self.expr(ExprKind::Call(callee, arguments), pos))
    }

    pub(super) fn call_statement(&mut self) -> Parsed {
        let pos = self.pos();
        self.advance();
        let name_pos = self.pos();
        let callee = match self.word.kind {
            Kind::Text | Kind::At => Callee::Named(self.constant_value()?),
            Kind::Function => {
                return Err(self.error(pos, "`call` is for procedures; a function needs none"));
            }
            _ => self.name().map(|name| self.callee(name))?,
        };
        if matches!(callee, Callee::Procedure(id) if self.program[id].is(Flags::PURE)) {
            self.error(
                name_pos,
                "a pure procedure does nothing but give a value, so it cannot be used with `call`",
            );
        }
        let arguments = self.call_arguments(callee, name_pos)?;
        let statement = match (self.word.kind, callee) {
            (Kind::In, _) => StmtKind::CallAfter(callee, self.trigger(arguments)?),
            (Kind::When, _) => StmtKind::CallWhen(callee, self.trigger(arguments)?),
            (_, Callee::Procedure(id)) if let Some(&cost) = self.inline_costs.get(&id) => {
                self.inline_call(id, cost, arguments, pos)?
            }
            _ => StmtKind::Evaluate(self.expr(ExprKind::Call(callee, arguments), name_pos)),
        };
        self.push(statement, pos);
        Ok(())
    }

    fn trigger(&mut self, arguments: List<ExprId>) -> Parsed<ExprId> {
        if !arguments.range().is_empty() {
            self.error(self.pos(), "a call that is put off cannot pass arguments");
        }
        self.advance();
        self.expression()
    }

    fn inline_call(
        &mut self,
        id: ProcedureId,
        cost: Cost,
        arguments: List<ExprId>,
        pos: Pos,
    ) -> Parsed<StmtKind> {
        self.reach(self.context.depth + cost.deepest)?;
        self.cost.tokens += cost.tokens;
        if self.cost.tokens > limits::TOKENS {
            self.gave_up = true;
            return Err(self.error(
                pos,
                "the script is too large once its inline procedures are copied in",
            ));
        }
        let first_local = self.program[self.current].locals.len() as u32;
        // Hidden variables start at 0, but only the first time that this code runs.
        let may_repeat = self.context.loops > 0;
        for local in 0..self.program[id].locals.len() {
            let (temporary, initial) =
                (self.temporary(pos), self.program[id].locals[local].initial);
            let value = match self.program[arguments].get(local) {
                Some(&argument) => argument,
                None if may_repeat || initial != Constant::Int(0) => {
                    self.expr(ExprKind::Constant(initial), pos)
                }
                None => continue,
            };
            self.push(StmtKind::Assign(temporary, value), pos);
        }
        Ok(StmtKind::Inlined {
            procedure: id,
            first_local,
        })
    }

    pub(super) fn cancel(&mut self) -> Parsed {
        let pos = self.pos();
        self.advance();
        self.expect(Kind::OpenParen)?;
        let callee = self.name().map(|name| self.callee(name))?;
        self.push(StmtKind::Cancel(callee), pos);
        self.expect(Kind::CloseParen)
    }
}
