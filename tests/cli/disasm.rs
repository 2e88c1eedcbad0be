use crate::Sandbox;

const SOURCE: &str = "variable visits; import variable gate;
procedure Node001 begin end
procedure start begin
   while (visits < (2 if gate else 3)) do begin
      visits += 1;
      if (visits == 2) then break;
   end
   gsay_option(1, \"It's \\\"late\\\"\", Node001, 50);
end
";

/// The listing's lines, without addresses and indentation.
fn listed(sandbox: &Sandbox, command: &str) -> String {
    let ran = sandbox.run(command);
    assert_eq!(ran.code, 0, "{ran:?}");
    let lines = ran.stdout.lines();
    let bare = lines.map(|line| line.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit()));
    bare.collect::<Vec<_>>().join("|")
}

#[test]
fn source_is_listed_with_labels_names_and_lines() {
    let listing = listed(&Sandbox::with(&[("a.ssl", SOURCE)]), "disasm a.ssl");
    for expected in [
        "push start|jump|",
        "procedure start  ; number 2, 0 arguments|",
        "; a.ssl:4: while (visits < (2 if gate else 3)) do begin|push L5|L1:|push 0  ; visits|",
        "push L2|push gate|fetch_external|if|push 2|push L3|jump|L2:|push 3|L3:|less|while|",
        "push L1|jump|L5:|",
        "push 1|push \"It's \\\"late\\\"\"|push 1  ; Node001|push 50|gsay_option|",
    ] {
        assert!(listing.contains(expected), "{expected} is not in {listing}");
    }
}

#[test]
fn one_procedure_of_a_compiled_script_is_listed() {
    let sandbox = Sandbox::with(&[("a.ssl", SOURCE)]);
    sandbox.run("compile a.ssl -o a.int");
    let listing = listed(&sandbox, "disasm a.int node001");
    assert!(listing.starts_with("procedure Node001  ; number 1, 0 arguments|push_base|"));
    assert!(listing.ends_with("|pop_return") && !listing.contains("start"));
    let json = sandbox.run("disasm a.int start --json").stdout;
    let rows = json
        .lines()
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    assert_eq!(rows.filter(|row| row["refers_to"] == "Node001").count(), 1);
    let wrong = sandbox.run("disasm a.int strat");
    assert_eq!(wrong.code, 2);
    assert!(wrong.stderr.contains("did you mean `start`?"), "{wrong:?}");
}

#[test]
fn strings_are_shown_in_their_code_page_or_as_bytes() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write(
        "a.ssl",
        b"procedure start begin display_msg(\"\xE4\xE0\"); end",
    );
    assert!(listed(&sandbox, "disasm a.ssl").contains(r#"push "\xe4\xe0""#));
    assert!(listed(&sandbox, "disasm a.ssl --code-page cp1251").contains("push \"да\""));
}

#[test]
fn source_lines_are_found_however_they_end() {
    let listing = |source: &str| listed(&Sandbox::with(&[("a.ssl", source)]), "disasm a.ssl");
    for ending in ["\r\n", "\r"] {
        let saved = format!("\u{FEFF}{}", SOURCE.replace('\n', ending));
        assert_eq!(listing(&saved), listing(SOURCE));
    }
}
