use crate::analysis::Script;
use crate::rule::Findings;
use crate::{Pass, Rule, Severity};
use wayworn_ssl::tree::StmtKind;

pub static RULE: Rule = Rule {
    name: "missing-else",
    severity: Severity::Warning,
    by_default: true,
    summary: "A bare block follows an `if`, so it always runs.",
    explanation: "\
The `else` before it is probably missing. If the block should always run, take away its `begin` \
and `end`.

```
if (lucky) then begin
   card := 10;
end begin
   card := random(1, 9);
end
```",
    pass: Pass::Script(check),
};

fn check(script: &Script, out: &mut Findings) {
    script.each_block(|procedure, block| {
        for [before, after] in script.program[block].array_windows() {
            if let (
                StmtKind::If {
                    otherwise: None, ..
                },
                StmtKind::Block(_),
            ) = (before.kind, after.kind)
                && script.is_typed(after.pos)
                && script.is_typed(before.pos)
            {
                let message =
                    "this block follows an `if` with no `else` between, so it always runs";
                out.add(script.site(procedure, after.pos), message);
            }
        }
    });
}

#[test]
fn a_macros_own_block_is_not_stray() {
    crate::testing::expect_in_script(
        &RULE,
        "
        #define both begin debug_msg(1); debug_msg(2); end
        procedure start begin
            if (global_var(1)) then begin
                debug_msg(1);
            end begin // <- always runs
                debug_msg(2);
            end
            if (global_var(1)) then debug_msg(1);
            both
        end",
    );
}
