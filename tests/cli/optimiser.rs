//! Seeded random programs print the same at every level of optimisation.

use crate::Sandbox;
use wayworn_engine::dice::Dice;

const PROCEDURES: usize = 4;
const VARIABLES: [&str; 7] = ["p", "q", "fixed", "unread", "shared", "steady", "exported"];
/// `fixed` and `steady` are never written, and `unread` is never read.
const READ: [usize; 6] = [0, 1, 2, 4, 5, 6];
const WRITTEN: [usize; 5] = [0, 1, 3, 4, 6];

struct Writer {
    dice: Dice,
    /// A procedure calls only those before it, so every program ends.
    callable: usize,
    loops: usize,
}

impl Writer {
    fn below(&mut self, count: usize) -> usize {
        self.dice.roll(0, count as i32 - 1) as usize
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn word(&mut self, choices: &'static str) -> &'static str {
        self.pick(&choices.split(' ').collect::<Vec<_>>())
    }

    fn value(&mut self, depth: usize) -> String {
        let inner = |writer: &mut Self| writer.value(depth - 1);
        match self.below(if depth == 0 { 3 } else { 12 }) {
            0 | 1 => self
                .word("0 0 1 1 2 3 7 (-5) 65536 2147483647 (-2147483647)")
                .into(),
            2 => VARIABLES[self.pick(&READ)].into(),
            3 => format!("({} {})", self.word("- not bwnot floor"), inner(self)),
            4 => format!("({} if {} else {})", inner(self), inner(self), inner(self)),
            5 if self.callable > 0 => format!("f{}({})", self.below(self.callable), inner(self)),
            5 | 6 => format!("noted({})", inner(self)),
            7 => format!(
                "(whole({}) {} {})",
                inner(self),
                self.word("/ % div"),
                self.word("1 3 (-2) (2+2)")
            ),
            8 => format!(
                "({} {} {})",
                self.word("9 (-90) (2-7)"),
                self.word("/ % div"),
                self.word("4 (-4)")
            ),
            9 => format!(
                "({} {} {})",
                inner(self),
                self.word("and or andalso orelse"),
                inner(self)
            ),
            _ => format!(
                "({} {} {})",
                inner(self),
                self.word("+ + - * bwand bwor bwxor == != < <= > >="),
                inner(self)
            ),
        }
    }

    fn block(&mut self, depth: usize) -> String {
        let statements: String = (0..self.below(4))
            .map(|_| self.statement(depth) + "\n")
            .collect();
        format!("begin\n{statements}end")
    }

    fn loop_body(&mut self, depth: usize) -> String {
        self.loops += 1;
        let body = self.block(depth);
        self.loops -= 1;
        body
    }

    fn statement(&mut self, depth: usize) -> String {
        let (value, counter) = (self.value(3), format!("i{}", self.loops));
        let inner = |writer: &mut Self| writer.block(depth - 1);
        match self.below(if depth == 0 { 6 } else { 13 }) {
            0 | 1 => format!("display_msg(\"{}:\" + {value});", self.below(1000)),
            2 | 3 => format!("{} := {value};", VARIABLES[self.pick(&WRITTEN)]),
            4 if self.loops > 0 => format!("{};", self.word("break continue")),
            4 => format!("call copied({value});"),
            5 => format!("if {} then return {value};", self.value(1)),
            6 | 7 => format!("if {value} then {}", inner(self)),
            8 => format!(
                "if {value} then {} else {}",
                inner(self),
                self.statement(depth - 1)
            ),
            9 => format!(
                "switch {value} begin case 0: {} case 1: p += 2; default: {} end",
                inner(self),
                inner(self)
            ),
            10 => format!(
                "for ({counter} := 0; {counter} < 2 and {value}; {counter}++) {}",
                self.loop_body(depth - 1)
            ),
            11 => format!(
                "foreach ({counter} in [{value}, 2]) {}",
                self.loop_body(depth - 1)
            ),
            _ => inner(self),
        }
    }

    fn program(&mut self) -> String {
        let mut text = format!("{}\n{PRELUDE}", self.pick(&["", "#pragma sce"]));
        for number in 0..PROCEDURES {
            self.callable = number;
            let body: String = (0..4).map(|_| self.statement(3) + "\n").collect();
            text += &format!(
                "procedure f{number}(variable p) begin\nvariable unread, q := 1, fixed := {number}, i0, i1, i2, i3;\n{body}end\n"
            );
        }
        let calls: String = (0..PROCEDURES)
            .map(|number| format!("call noted(f{number}({number}));\n"))
            .collect();
        format!("{text}procedure start begin\n{calls}call noted(shared);\nend\n")
    }
}

const PRELUDE: &str = "\
variable shared, steady := 3;
export variable exported := 1;
procedure noted(variable value) begin display_msg(\"\" + value); return value; end
procedure whole(variable value) begin return floor(value); end
inline procedure copied(variable value) begin variable sum; sum += value; call noted(sum); end
";

#[test]
fn random_programs_print_the_same_at_every_level() {
    let programs = std::env::var("WAYWORN_PROGRAMS").map_or(40, |count| count.parse().unwrap());
    let sandbox = Sandbox::with(&[]);
    let mut lines = 0;
    for seed in 0..programs {
        let dice = Dice::new(seed);
        let program = Writer {
            dice,
            callable: 0,
            loops: 0,
        }
        .program();
        sandbox.write("main.ssl", &program);
        let [plain, others @ ..] =
            [0, 1, 2].map(|level| sandbox.run(&format!("run main.ssl -O{level}")));
        for other in others {
            assert_eq!(
                (other.code, &other.stdout),
                (plain.code, &plain.stdout),
                "seed {seed}:\n{program}"
            );
        }
        lines += plain.stdout.lines().count() as u64;
    }
    assert!(
        lines > programs * 10,
        "the programs stop too early to prove anything"
    );
}
