//! Declarations of variables: the script's own, shared ones and locals.

use super::names::Name;
use super::{Parsed, Parser};
use crate::diagnostic::Fault;
use crate::token::Kind;
use crate::tree::{Constant, Declared, ExprKind, External, StmtKind, Var};
use wayworn_formats::script::Function;

impl Parser<'_, '_> {
    pub(super) fn globals(&mut self) -> Parsed {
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

    pub(super) fn external(&mut self, exported: bool) -> Parsed {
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
    pub(super) fn initial_value(&mut self) -> Parsed<Option<Constant>> {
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

    pub(super) fn whole_number(&mut self) -> Parsed<i32> {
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
}
