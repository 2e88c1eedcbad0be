use super::*;

/// The entries as loaded, then the warnings.
fn report(bytes: &[u8], language: &str) -> Vec<String> {
    let code_page = CodePage::of_language(language);
    let messages = Messages::parse(bytes, code_page).unwrap();
    let entries = messages.iter().map(|it| format!("{}={}", it.id, it.text));
    let warnings = warnings(bytes, code_page).into_iter();
    entries
        .chain(warnings.map(|it| format!("line {}: {it}", it.line)))
        .collect()
}

fn failure(text: &str) -> String {
    Messages::parse(text.as_bytes(), CodePage::WESTERN)
        .unwrap_err()
        .to_string()
}

#[test]
fn a_doubled_brace_is_text() {
    assert_eq!(
        report(
            b"{100}{}{A rusty pump.}\n{101}{}{{It still drips.}\n{102}{}{You leave it be.}\n",
            "english"
        ),
        [
            "100=A rusty pump.",
            "101={It still drips.",
            "102=You leave it be.",
            "line 2: opening brace inside a field"
        ]
    );
}

#[test]
fn the_last_duplicate_wins_even_behind_a_hash() {
    assert_eq!(
        report(b"{100}{}{The ferry leaves at dawn.}\n{101}{}{Two coins.}\n# {100}{}{The ferry sank.}\n", "english"),
        ["100=The ferry sank.", "101=Two coins.", "line 3: duplicate id 100 (first on line 1)", "line 3: entry behind # is still loaded"]
    );
}

#[test]
fn utf8_in_a_legacy_language_is_noticed() {
    let text = "{100}{}{Колодец высох.}\n";
    let good = CodePage::of_language("russian").encode(text).unwrap();
    assert_eq!(report(&good, "russian"), ["100=Колодец высох."]);
    assert_eq!(
        report(text.as_bytes(), "russian")[1..],
        ["line 1: text is UTF-8 but the language uses windows-1251"]
    );
    assert_eq!(
        report(format!("\r\r{text}").as_bytes(), "russian")[1..],
        ["line 3: text is UTF-8 but the language uses windows-1251"]
    );
}

#[test]
fn vietnamese_survives_its_code_page() {
    let bytes = CodePage::of_language("vietnamese")
        .encode("{100}{}{Chợ cạn}")
        .unwrap();
    assert_eq!(bytes, b"{100}{}{Ch\xF5\xF2 ca\xF2n}");
    assert_eq!(report(&bytes, "vietnamese"), ["100=Chợ cạn"]);
}

#[test]
fn breaks_vanish_and_lines_are_counted() {
    let bytes = b"\xEF\xBB\xBF# note\r\n{+2}{voice}{one\r\ntwo} # why\r\n{-1} {}\n{}";
    let messages = Messages::parse(bytes, CodePage::WESTERN).unwrap();
    assert_eq!(
        messages.get(2),
        Some(Message {
            id: 2,
            audio: "voice",
            text: "onetwo",
            line: 2
        })
    );
    assert_eq!(messages.get(-1).unwrap().line, 4);
    assert_eq!(warnings(bytes, CodePage::WESTERN), []);
}

#[test]
fn what_fails_in_the_engine_fails_here() {
    assert_eq!(
        failure("{1}{}{a}}"),
        "line 1:9: closing brace outside a field"
    );
    assert_eq!(
        failure("\n{1}{}{a\n"),
        "line 2:6: this brace is never closed"
    );
    assert!(
        failure("{1}{}{a\n{2}{}{b}\n{3}{}{c}")
            .starts_with("line 1: this text has no closing brace")
    );
    assert!(failure("{1}{}").contains("before entry 1 has its three fields"));
    assert!(failure("{ 1}{}{a}").contains("expected a message number, found \" 1\""));
}

#[test]
fn the_length_limit_counts_the_files_own_bytes() {
    let entry = |length| format!("{{1}}{{}}{{{}\r\n}}", "ж".repeat(length));
    let russian = CodePage::of_language("russian");
    let load = |length| Messages::parse(&russian.encode(&entry(length)).unwrap(), russian);
    assert!(load(1023).is_ok());
    assert!(load(1024).unwrap_err().message.contains("at most 1023"));
    assert!(Messages::parse(entry(5000).as_bytes(), CodePage::UTF8).is_ok());
}
