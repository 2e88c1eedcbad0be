use crate::Sandbox;

#[test]
fn variables_and_messages_are_traced() {
    let script = "#include \"wayworn.h\"
        procedure talk_p_proc begin
            if (global_var(GVAR_TOLL) == 1) then display_msg(mstr(random(100, 102)));
            set_global_var(GVAR_TOLL, 2);
        end";
    let sandbox = Sandbox::with(&[
        ("wayworn.toml", "[globals]\ntoll = 0"),
        ("scripts/Keeper.ssl", script),
    ]);
    let expected = "scripts/Keeper.ssl:3: compares `GVAR_TOLL` with 1, in talk_p_proc\n\
                    scripts/Keeper.ssl:4: sets `GVAR_TOLL` to 2, in talk_p_proc\n";
    for name in ["GVAR_TOLL", "toll", "gvar.0"] {
        assert_eq!(sandbox.run(&format!("xref . {name}")).stdout, expected);
    }
    assert!(
        sandbox
            .run("xref . keeper:101")
            .stdout
            .contains(":3: shows one of 100 to 102")
    );
    assert_eq!(sandbox.run("xref . keeper:103").stdout, "");
    assert!(
        sandbox
            .run("xref . GVAR_TOL")
            .stderr
            .contains("did you mean `GVAR_TOLL`")
    );
}
