//! `wayworn graph`.

use crate::Sandbox;
use serde_json::{Value, json};

const WELL: &str = r#"#include "wayworn.h"
#define is_rich (player_money > 50)
#define Bribe(price) if (player_money >= price) then Option(103, Node998)
procedure Hello;
procedure Rumour;
procedure talk_p_proc begin
   if (is_rich /* then */
       and is_night) then Converse(Hello);
   else Converse(Rumour);
end
procedure Hello begin
   Reply(mstr(100) + obj_name(dude_obj) + "!");
   NOption("News?", Rumour, 6);
   NLowOption("Bye.", Node999);
   Bribe(20);
end
procedure Rumour begin
   Reply(random(101, 102));
   Option("Bye.", Node999);
   if (is_rich) then return;
   switch (random(1, 2)) begin
      case 1: call Hello;
   end
end
procedure Lost begin
   Reply(101);
   Option(999, Lost);
end
"#;

fn game(script: &str) -> Sandbox {
    let english = "{100}{}{Hello, }{101}{}{Rain.}{102}{}{Drought.}{103}{}{Take this.}";
    Sandbox::with(&[
        ("wayworn.toml", ""),
        ("scripts/well.ssl", script),
        ("text/english/dialog/well.msg", english),
        ("text/german/dialog/well.msg", "{100}{}{Grüß dich, }"),
    ])
}

fn node(sandbox: &Sandbox, flags: &str, name: &str) -> Value {
    let ran = sandbox.run(&format!("graph . well --json {flags}"));
    assert_eq!(ran.code, 0, "{ran:?}");
    let graph: Value = serde_json::from_str(&ran.stdout).unwrap();
    let mut nodes = graph["nodes"].as_array().unwrap().iter();
    nodes.find(|it| it["name"] == name).expect(name).clone()
}

fn each(list: &Value, field: &str) -> Value {
    list.as_array()
        .unwrap()
        .iter()
        .map(|it| it[field].clone())
        .collect()
}

fn svg(sandbox: &Sandbox) -> String {
    let ran = sandbox.run("graph . well --svg well.svg");
    assert_eq!((ran.code, ran.stdout.as_str()), (0, ""), "{ran:?}");
    std::fs::read_to_string(sandbox.path("well.svg")).unwrap()
}

#[test]
fn links_have_targets_limits_and_conditions_as_written() {
    for sandbox in [
        game(WELL),
        game(&format!("\u{FEFF}{}", WELL.replace('\n', "\r\n"))),
    ] {
        let entry = &node(&sandbox, "", "talk_p_proc")["links"];
        assert_eq!(each(entry, "targets"), json!([["Hello"], ["Rumour"]]));
        let expected = json!([["if is_rich and is_night"], ["unless is_rich and is_night"]]);
        assert_eq!(each(entry, "conditions"), expected);
        let options = &node(&sandbox, "", "Hello")["links"];
        assert_eq!(
            each(options, "intelligence"),
            json!(["IN ≥ 6", "IN ≤ 3", null])
        );
        assert_eq!(options[2]["conditions"], json!(["if player_money >= 20"]));
        let call = &node(&sandbox, "", "Rumour")["links"][1];
        assert_eq!(call["kind"], "call");
        assert_eq!(
            call["conditions"],
            json!(["unless is_rich", "if random(1, 2) == 1"])
        );
    }
}

#[test]
fn computed_random_and_translated_texts_are_shown() {
    let sandbox = game(WELL);
    let texts = |flags, name| each(&node(&sandbox, flags, name)["says"][0]["texts"], "text");
    assert_eq!(texts("", "Hello"), json!(["Hello, {obj_name(dude_obj)}!"]));
    assert_eq!(texts("", "Rumour"), json!(["Rain.", "Drought."]));
    assert_eq!(
        texts("--language german", "Hello"),
        json!(["Grüß dich, {obj_name(dude_obj)}!"])
    );
}

#[test]
fn a_node_that_nothing_leads_to_keeps_its_text() {
    let lost = node(&game(WELL), "", "Lost");
    assert_eq!(lost["reached"], false);
    assert_eq!(lost["says"][0]["texts"][0]["text"], "Rain.");
    assert_eq!(
        lost["links"][0]["texts"][0]["text"],
        "{message 999 of well.msg}"
    );
}

#[test]
fn each_node_has_its_own_exit() {
    let dot = game(WELL).run("graph . well").stdout;
    assert!(dot.starts_with("digraph \"well\" {"), "{dot}");
    assert_eq!(dot.matches("end: Node999").count(), 2);
}

#[test]
fn text_stays_text() {
    let sandbox = game(WELL);
    sandbox.write(
        "text/english/dialog/well.msg",
        "{103}{}{<b> &lt; \"a\"\u{1}\\N \\}",
    );
    assert!(svg(&sandbox).contains(r#">3. &lt;b&gt; &amp;lt; "a" \N \</text>"#));
    let dot = sandbox.run("graph . well --dot").stdout;
    assert!(dot.contains(r#""3. <b> &amp;lt; \"a\" \\N \\\l"#), "{dot}");
}

#[test]
fn a_large_conversation_names_distant_nodes() {
    let declared = String::from_iter((0..30).map(|n| format!("procedure N{n};\n")));
    let defined = String::from_iter((0..30).map(|n| {
        let next = (n + 1) % 30;
        format!("procedure N{n} begin Reply(101); Option(102, N{next}); end\n")
    }));
    let talk = "procedure talk_p_proc begin Converse(N0); end";
    let sandbox = game(&format!(
        "#include \"wayworn.h\"\n{declared}{defined}{talk}"
    ));
    let picture = svg(&sandbox);
    assert_eq!(picture.matches("go to ").count(), 1);
    assert!(picture.contains(">go to N0<") && picture.contains("<a href=\"#n0\">"));
    assert_eq!(picture, svg(&sandbox));
}

#[test]
fn what_cannot_be_drawn_says_why() {
    for (script, name, code, cause) in [
        (WELL, "wel", 2, "well"),
        (
            "procedure start begin oops; end",
            "well",
            1,
            "well.ssl:1:23: error",
        ),
        (
            "procedure start begin end",
            "well",
            1,
            "holds no conversation",
        ),
    ] {
        let ran = game(script).run(&format!("graph . {name}"));
        assert!(ran.code == code && ran.stderr.contains(cause), "{ran:?}");
    }
}

#[test]
fn a_message_number_that_only_play_can_tell_is_spelled_out() {
    let sandbox = game(&WELL.replace("random(101, 102)", "100 + random(1, 2) * player_level"));
    let texts = each(&node(&sandbox, "", "Rumour")["says"][0]["texts"], "text");
    assert_eq!(
        texts,
        json!(["{message 100 + (random(1, 2) * player_level)}"])
    );
}

#[test]
fn a_macro_that_tests_a_constant_leaves_no_condition() {
    let script = WELL.replace("player_money >= price", "price != 0");
    let sandbox = game(&script.replace("Bribe(20);", "Bribe(0); Bribe(20);"));
    assert_eq!(
        each(&node(&sandbox, "", "Hello")["links"], "conditions"),
        json!([[], [], []])
    );
}

#[test]
fn findings_stand_on_their_nodes() {
    let sandbox = game(
        r#"#include "wayworn.h"
        procedure Hello begin Reply("Yes?"); NOption("Bye.", Node999, 4); end
        procedure talk_p_proc begin Converse(Hello); end"#,
    );
    let rules = |flags, name| each(&node(&sandbox, flags, name)["findings"], "rule");
    assert_eq!(rules("", "Hello"), json!(["no-option-for-iq"]));
    assert_eq!(rules("", "talk_p_proc"), json!([]));
    assert_eq!(rules("--no-findings", "Hello"), json!([]));
    assert!(svg(&sandbox).contains(", line 2:"));
}
