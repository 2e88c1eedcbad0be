//! The top level of a script.

use super::{Context, Parsed, Parser};
use crate::token::Kind;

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
}
