use crate::analysis::{Kind, Script};
use crate::rule::Findings;
use crate::{Pass, Rule, Severity};
use wayworn_formats::script::Op;
use wayworn_ssl::tree::{ExprId, ExprKind};

pub static RULE: Rule = Rule {
    name: "integer-division",
    severity: Severity::Warning,
    by_default: true,
    summary: "A division of whole numbers drops a fraction that is then needed.",
    explanation: "\
Dividing two whole numbers gives a whole number. Multiply first. Rounding on purpose, as in \
`(x / 10) * 10`, is not reported.

```
(hits / max_hits) * 100   // 0 or 100
hits * 100 / max_hits     // a percentage
price * (3 / 4)           // 0
```",
    pass: Pass::Script(check),
};

/// A quotient that is scaled by less is more likely a count of steps than a ratio.
const RATIO_SCALE: i32 = 100;

fn check(script: &Script, out: &mut Findings) {
    for (procedure, expr) in script.expressions() {
        let ExprKind::Binary(Op::Multiply, left, right) = script.program[expr].kind else {
            continue;
        };
        for (quotient, factor) in [(left, right), (right, left)] {
            if let Some(message) = loss(script, quotient, factor) {
                out.add(script.site_of(procedure, quotient), message);
            }
        }
    }
}

fn loss(script: &Script, quotient: ExprId, factor: ExprId) -> Option<String> {
    let ExprKind::Binary(Op::Divide, dividend, divisor) = script.program[quotient].kind else {
        return None;
    };
    script
        .value(quotient)
        .filter(|value| value.kind == Kind::Whole)?;
    if script.is_literal(quotient) {
        let (a, b) = (script.int(dividend)?, script.int(divisor)?);
        let result = script
            .int(quotient)
            .filter(|result| result.unsigned_abs() < 10 && result * b != a)?;
        return Some(format!(
            "{a} / {b} is {result}, as both are whole numbers; multiply first"
        ));
    }
    let scale = script
        .int(factor)
        .filter(|&scale| scale == RATIO_SCALE && script.int(divisor).is_none())?;
    Some(format!(
        "this division drops its fraction before it is scaled, so the result is a multiple of {scale}; multiply first"
    ))
}

#[test]
fn a_ratio_is_not_a_rounding() {
    crate::testing::expect_in_script(
        &RULE,
        "
        procedure start begin
            variable hits := get_critter_stat(dude_obj, 35), most := get_critter_stat(dude_obj, 7);
            debug_msg(((hits - most) / -most) * 100); // <- a multiple of 100
            debug_msg(hits * (3 / 4)); // <- 3 / 4 is 0
            debug_msg(hits * ((-2147483647 - 1) / 1));
    debug_msg(hits * 100 / most + (hits / 100) * 100 + (1.0 * hits / most) * 100 + hits * (8 / 4));
        end",
    );
}
