use crate::*;

#[test]
fn places_count_characters() {
    assert_expressions(&[
        ("strlen(\"геккон\")", "6"),
        ("substr(\"геккон\", 1, 2)", "ек"),
        ("substr(\"геккон\", -2, 0)", "он"),
        ("substr(\"lantern\", 1, -2)", "ante"),
        ("substr(\"lantern\", 9, 1)", ""),
        ("substr(\"lantern\", -99, 2147483647)", "lantern"),
        ("get_array(\"геккон\", 4) + get_array(\"abc\", 3)", "о"),
        ("sfall_func2(\"string_find\", \"геккон\", \"он\")", "4"),
        ("sfall_func3(\"string_find\", \"a-b-c\", \"-\", 2)", "3"),
        ("sfall_func3(\"string_find\", \"abc\", \"c\", 3)", "-1"),
        ("charcode(\"A\") + charcode(\"\")", "65"),
    ]);
}

#[test]
fn text_is_split_compared_and_parsed() {
    assert_expressions(&[
        ("len_array(string_split(\"a, b, \", \", \"))", "3"),
        ("get_array(string_split(\"да\", \"\"), 1)", "а"),
        (
            "tokenize(\"a|bb|c\", 0, 124) + tokenize(\"a|bb|c\", \"a\", 124)",
            "abb",
        ),
        ("tokenize(\"a|bb|c\", \"c\", 124)", "0"),
        ("sfall_func2(\"string_compare\", \"Rope\", \"rOPE\")", "1"),
        ("sfall_func3(\"string_compare\", \"Да\", \"дА\", 1251)", "1"),
        ("sfall_func2(\"string_to_case\", \"Rope\", 1)", "ROPE"),
        ("atoi(\" -12px\") + atoi(\"x\")", "-12"),
        (
            "atoi(\"0x1F\") + \" \" + atoi(\"010\") + \" \" + atoi(\"0b101\")",
            "31 8 5",
        ),
        ("atoi(\"99999999999\")", "2147483647"),
        ("atof(\"-1.5e1m\") + atof(\".25e\")", "-14.75000"),
    ]);
}

#[test]
fn formats_are_those_of_c() {
    assert_expressions(&[
        ("sprintf(\"%05d%%\", -42)", "-0042%"),
        ("sprintf(\"[%-4s]\", \"да\")", "[да  ]"),
        ("sprintf(\"%.2s\", \"rope\")", "ro"),
        (
            "sprintf(\"%#X\", 255) + sprintf(\" %lx\", -1)",
            "0XFF ffffffff",
        ),
        ("sprintf(\"%+7.2f\", 3.14159)", "  +3.14"),
        ("sprintf(\"%e\", 1500.0)", "1.500000e+03"),
        (
            "sprintf(\"%g\", 0.5) + sprintf(\" %g\", 1000000.0)",
            "0.5 1e+06",
        ),
        (
            "sprintf(\"%c\", 65) + sprintf(\"%s\", 7) + sprintf(\"50%\", 0)",
            "A750%",
        ),
        (
            "sfall_func3(\"string_format\", \"%s has %d\", \"Ada\", 3)",
            "Ada has 3",
        ),
    ]);
}

#[test]
fn live_strings_outlast_collections() {
    let source = script(
        "a := \"kept \" + 1; b := a + \"!\"; d := \"\";
         for (c := 0; c < 3000; c++) begin b := \"garbage \" + c + a; if (c % 1000 == 0) then d += c; end
         say(a); say(b); say(d);",
    );
    assert_eq!(output(&source), "kept 1|garbage 2999kept 1|010002000");
}
