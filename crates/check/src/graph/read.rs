//! Finding the nodes of a conversation among a script's procedures.

use super::names::{Names, Procedures};
use super::source::Source;
use super::text::Texts;
use super::{Link, LinkKind, Node, NodeKind, Speech, SpeechKind};
use crate::Site;
use crate::analysis::{Script, is_handler};
use crate::flood::flood;
use wayworn_formats::Problem;
use wayworn_formats::script::Function;
use wayworn_ssl::tree::{Arm, Block, ExprId, ExprKind, ProcedureId, Program, StmtKind};

/// What one procedure says and calls.
#[derive(Default)]
struct Body {
    says: Vec<Speech>,
    links: Vec<(Link, Procedures)>,
}

impl Body {
    fn converses(&self) -> bool {
        self.says.iter().any(|it| it.kind != SpeechKind::Float)
            || self.links.iter().any(|it| it.0.kind == LinkKind::Option)
    }

    fn targets(&self, kind: Option<LinkKind>) -> impl Iterator<Item = ProcedureId> {
        let links = self.links.iter();
        let links = links.filter(move |it| kind.is_none_or(|kind| kind == it.0.kind));
        links.flat_map(|it| it.1.iter().copied())
    }
}

pub fn nodes(script: &Script) -> Result<Vec<Node>, Problem> {
    let program = script.program;
    let (source, names) = (Source::new(script), Names::gather(program));
    let read = |(procedure, _)| {
        let mut reader = Reader {
            script,
            source: &source,
            names: &names,
            procedure,
            guards: Vec::new(),
            body: Body::default(),
        };
        reader.block(program[procedure].body).map(|()| reader.body)
    };
    let bodies: Vec<Body> = program
        .each_procedure()
        .map(read)
        .collect::<Result<_, _>>()?;
    let members = members(program, &bodies);
    let entries = members
        .iter()
        .copied()
        .filter(|&id| is_handler(&program[id].name));
    let reached = flood(entries, |id, next| {
        next.extend(bodies[id.index()].targets(None))
    });
    let bodies = program.each_procedure().map(|it| it.0).zip(bodies);
    let mut nodes = Vec::from_iter(
        (bodies.filter(|it| members.contains(&it.0)))
            .map(|(id, body)| node(program, id, body, &members, reached.contains(&id))),
    );
    nodes.sort_by(|a, b| a.site.cmp(&b.site));
    Ok(nodes)
}

/// What converses, what floats text when spoken to, what calls those, and where options lead.
fn members(program: &Program, bodies: &[Body]) -> Procedures {
    let all = || program.each_procedure().map(|it| it.0);
    let body = |id: ProcedureId| &bodies[id.index()];
    let talk = all().filter(|&id| program[id].name.eq_ignore_ascii_case("talk_p_proc"));
    let in_talk = flood(talk, |id, next| next.extend(body(id).targets(None)));
    let mut callers = vec![Vec::new(); bodies.len()];
    for id in all() {
        (body(id).targets(Some(LinkKind::Call))).for_each(|to| callers[to.index()].push(id));
    }
    let callers = |id: ProcedureId| callers[id.index()].iter().copied();
    let mut members = flood(all().filter(|&id| body(id).converses()), |id, next| {
        next.extend(callers(id))
    });
    let floaters = (in_talk.iter().copied()).filter(|&id| !body(id).says.is_empty());
    members.extend(flood(floaters, |id, next| {
        next.extend(callers(id).filter(|it| in_talk.contains(it)))
    }));
    members.extend(all().flat_map(|id| body(id).targets(Some(LinkKind::Option))));
    members
}

fn node(
    program: &Program,
    id: ProcedureId,
    body: Body,
    members: &Procedures,
    reached: bool,
) -> Node {
    let link = |(link, targets): (Link, Procedures)| {
        let names = targets
            .intersection(members)
            .map(|&id| program[id].name.clone());
        let targets = Vec::from_iter(names);
        (link.kind == LinkKind::Option || !targets.is_empty()).then_some(Link { targets, ..link })
    };
    let links = Vec::from_iter(body.links.into_iter().filter_map(link));
    let (path, line) = program.source_map.line(program[id].pos);
    Node {
        name: program[id].name.clone(),
        kind: match body.says.is_empty() && links.is_empty() {
            _ if is_handler(&program[id].name) => NodeKind::Entry,
            true => NodeKind::Exit,
            false => NodeKind::Node,
        },
        site: Site::new(path, line),
        last_line: program[id]
            .body
            .map_or(line, |_| program.source_map.line(program[id].end).1),
        reached,
        says: body.says,
        links,
        findings: Vec::new(),
    }
}

/// A keyword, and the test that goes with it.
type Guard = (&'static str, Option<Arm>);

struct Reader<'a> {
    script: &'a Script<'a>,
    source: &'a Source<'a>,
    names: &'a Names<'a>,
    procedure: ProcedureId,
    guards: Vec<Guard>,
    body: Body,
}

impl Reader<'_> {
    fn block(&mut self, block: Option<Block>) -> Result<(), Problem> {
        let (program, outer) = (self.script.program, self.guards.len());
        for stmt in block.iter().flat_map(|&block| &program[block]) {
            match stmt.kind {
                StmtKind::Block(inner) => self.block(Some(inner))?,
                StmtKind::If { arms, otherwise } => self.choice(&program[arms], otherwise)?,
                StmtKind::Loop {
                    condition, body, ..
                } => {
                    let test = Arm {
                        pos: stmt.pos,
                        condition,
                        body,
                    };
                    self.guarded(("while", Some(test)), body)?;
                }
                StmtKind::Evaluate(expr)
                | StmtKind::Assign(_, expr)
                | StmtKind::Return(Some(expr)) => {
                    self.expression(expr)?;
                }
                _ => {}
            }
        }
        self.guards.truncate(outer);
        Ok(())
    }

    fn guarded(&mut self, guard: Guard, block: Block) -> Result<(), Problem> {
        self.guards.push(guard);
        self.block(Some(block))?;
        self.guards.pop();
        Ok(())
    }

    fn choice(&mut self, arms: &[Arm], otherwise: Option<Block>) -> Result<(), Problem> {
        // A macro that tests its constant arguments chooses its code as `#if` would.
        if let &[arm] = arms
            && !self.script.is_typed(arm.pos)
            && self.script.is_literal(arm.condition)
            && let Some(truth) = self.script.int(arm.condition)
        {
            return self.block(if truth != 0 {
                Some(arm.body)
            } else {
                otherwise
            });
        }
        for (position, &arm) in arms.iter().enumerate() {
            self.expression(arm.condition)?;
            let keyword = if position == 0 { "if" } else { "else if" };
            self.guarded((keyword, Some(arm)), arm.body)?;
        }
        match (otherwise, arms) {
            (Some(block), &[arm]) => self.guarded(("unless", Some(arm)), block)?,
            (Some(block), _) => self.guarded(("else", None), block)?,
            (None, _) => {}
        }
        // A test that leaves the procedure guards the rest of its block.
        let program = self.script.program;
        let last = |arm: &Arm| program[arm.body].last().map(|it| it.kind);
        let leaving =
            (arms.iter()).take_while(|arm| matches!(last(arm), Some(StmtKind::Return(_))));
        self.guards
            .extend(leaving.map(|&arm| ("unless", Some(arm))));
        Ok(())
    }

    fn expression(&mut self, root: ExprId) -> Result<(), Problem> {
        let script = self.script;
        for expr in script.within(root) {
            match script.program[expr].kind {
                ExprKind::Function(function, list) => {
                    self.function(expr, function, &script.program[list])?;
                }
                ExprKind::Call(callee, list) => {
                    let targets =
                        self.names
                            .called_by(self.procedure, callee, &script.program[list]);
                    self.body
                        .links
                        .push((self.link(LinkKind::Call, expr), targets));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn function(
        &mut self,
        call: ExprId,
        function: Function,
        arguments: &[ExprId],
    ) -> Result<(), Problem> {
        let reader = Texts {
            script: self.script,
            source: self.source,
            procedure: self.procedure,
            context: self.script.program[call].pos,
        };
        let (kind, texts) = match (function, arguments) {
            (Function::GsayReply, &[list, id]) => (SpeechKind::Reply, reader.of(Some(list), id)?),
            (Function::GsayMessage, &[list, id, _]) => {
                (SpeechKind::Message, reader.of(Some(list), id)?)
            }
            (Function::FloatMsg, &[_, text, _]) => (SpeechKind::Float, reader.of(None, text)?),
            (Function::GdialogModBarter, _) => (SpeechKind::Barter, Vec::new()),
            (
                Function::GsayOption | Function::GiqOption,
                &[ref limit @ .., list, id, target, _],
            ) => {
                let link = Link {
                    texts: reader.of(Some(list), id)?,
                    intelligence: limit.first().and_then(|&limit| reader.intelligence(limit)),
                    ..self.link(LinkKind::Option, call)
                };
                self.body.links.push((link, self.option_targets(target)));
                return Ok(());
            }
            _ => return Ok(()),
        };
        let (line, conditions) = (self.line(call), self.conditions());
        self.body.says.push(Speech {
            kind,
            line,
            conditions,
            texts,
        });
        Ok(())
    }

    /// Fallout loses a target that is given by name.
    fn option_targets(&self, target: ExprId) -> Procedures {
        match self.script.program[target].kind {
            ExprKind::ProcedureName(_) | ExprKind::Constant(_) if self.script.game.is_mod() => {
                Procedures::new()
            }
            _ => self.names.of(self.procedure, target),
        }
    }

    fn link(&self, kind: LinkKind, call: ExprId) -> Link {
        Link {
            kind,
            line: self.line(call),
            conditions: self.conditions(),
            texts: Vec::new(),
            intelligence: None,
            targets: Vec::new(),
        }
    }

    fn line(&self, expr: ExprId) -> u32 {
        let program = self.script.program;
        program.source_map.line(program[expr].pos).1
    }

    fn conditions(&self) -> Vec<String> {
        let spell = |&(keyword, test): &Guard| match test {
            Some(test) => format!("{keyword} {}", self.source.condition(self.procedure, test)),
            None => keyword.to_owned(),
        };
        self.guards.iter().map(spell).collect()
    }
}
