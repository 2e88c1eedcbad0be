use crate::*;
use wayworn_vm::{Arrays, Value};

/// What the statements print, where `show(a)` prints an array.
#[track_caller]
fn shown(statements: &str) -> String {
    output(&format!(
        "procedure text(variable array) begin variable key, value, all := \"\";
            foreach (key: value in array) all += key + \"=\" + value + \" \";
            return substr(all, 0, -1);
         end
         #define show(x) debug_msg(text(x))\n{}",
        script(statements)
    ))
}

#[test]
fn a_list_keeps_its_length_until_resized() {
    let printed = shown(
        "a := create_array(2, 0); a[1] := \"x\"; a[2] := 5; a[-1] := 5; show(a); say(a[9]);
         resize_array(a, 3); a[1] := 1.5; show(a); say(array_key(a, -1));
         free_array(a); b := create_array(1, 0); say(len_array(a));",
    );
    assert_eq!(printed, "0=0 1=x|0|0=0 1=1.50000 2=0|0|-1");
}

#[test]
fn a_map_keeps_its_order_and_drops_zeroes() {
    let printed = shown(
        "a := {\"z\": 1, 5: 0, 5.0: 2}; show(a);
         a[\"z\"] := 0; a.b := 3; a.b += 1; a[\"z\"] := \"back\"; a[6] := 0; show(a);
         say(scan_array(a, 4) + scan_array(a, 4.0)); say(array_key(a, -1));
         resize_array(a, 1); show(a);
         b := create_array(-1, 2); b[1] := 0; b[2] := 1; b[2] := 9; show(b);",
    );
    assert_eq!(
        printed,
        "z=1 5=0 5.00000=2|5=0 5.00000=2 b=4 z=back|b-1|1|5=0|1=0 2=1"
    );
}

#[test]
fn expressions_nest() {
    let printed = shown(
        "a := [1, [2, {\"k\": [3]}, 4], 5];
         say(a[0] + \"\" + a[1][0] + a[1][1].k[0] + a[1][2] + a[2] + len_array(a));",
    );
    assert_eq!(printed, "123453");
}

#[test]
fn arrays_sort_in_every_way() {
    let printed = shown(
        "a := [\"b\", 3, -0.5, -1, \"a\", -2.5]; resize_array(a, -2); show(a);
         a := [1, 3, 2]; resize_array(a, -4); show(a); resize_array(a, -3); show(a);
         b := {\"b\": 1, \"c\": 3, \"a\": 2};
         for (c := -2; c > -8; c--) if (c != -5) then begin resize_array(b, c); show(b); end
         say(b.a);",
    );
    let expected = [
        "0=-1 1=3 2=-2.50000 3=-0.50000 4=a 5=b",
        "0=2 1=3 2=1|0=3 1=2 2=1",
        "a=2 b=1 c=3|c=3 b=1 a=2|a=2 b=1 c=3|b=1 a=2 c=3|c=3 a=2 b=1|2",
    ];
    assert_eq!(printed, expected.join("|"));
}

#[test]
fn arrays_are_saved_by_key() {
    let printed = shown(
        "a := [1]; b := [2]; save_array(\"k\", a); save_array(\"k\", b); save_array(3, a);
         show(load_array(\"k\")); show(load_array(\"...all_arrays...\"));
         save_array(0, a); free_array(b); say(load_array(3) + load_array(\"k\"));",
    );
    assert_eq!(printed, "0=2|0=3 1=k|0");
}

#[test]
fn frames_and_reloads_free_what_does_not_last() {
    let mut sandbox = Sandbox::new(());
    let source = "a := [1]; b := [2]; fix_array(b); c := create_array(1, 0); save_array(1, [4]);";
    start(&program(&script(source)), &mut sandbox).unwrap();
    let alive = |arrays: &Arrays| [1, 2, 3, 4].map(|id| arrays.len(id).is_some());
    sandbox.arrays.free_temporary();
    assert_eq!(alive(&sandbox.arrays), [false, true, true, true]);
    sandbox.arrays.free_unsaved();
    assert_eq!(alive(&sandbox.arrays), [false, false, false, true]);
}

#[test]
fn clones_and_saves_go_their_own_way() {
    let mut arrays = Arrays::default();
    let map = arrays
        .make_map([("a".into(), 1.into()), (2.5.into(), "b".into())])
        .unwrap();
    arrays.fix(map);
    for _ in 0..1000 {
        arrays.make_list([Value::ZERO]).unwrap();
    }
    arrays.free_temporary();
    let json = serde_json::to_string(&arrays).unwrap();
    assert!(json.len() < 1000, "{json}");
    let damaged = json.replace(r#""places":"#, r#""places":1"#);
    assert!(serde_json::from_str::<Arrays>(&damaged).is_err());
    for mut copy in [arrays.clone(), serde_json::from_str(&json).unwrap()] {
        assert_eq!(copy, arrays);
        copy.set(map, &"a".into(), 7.into()).unwrap();
        assert_eq!(copy.get(map, &"a".into()), Some(&7.into()));
        assert_eq!(copy.entries(map).last(), Some((2.5.into(), &"b".into())));
        assert_eq!(copy.make_list([]), Ok(1002));
    }
    assert_eq!(arrays.get(map, &"a".into()), Some(&1.into()));
}
