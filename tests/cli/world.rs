use crate::Sandbox;
use serde_json::Value;

#[test]
fn json_has_every_layer_and_rivers_that_reach_water() {
    let ran = Sandbox::with(&[]).run("world --seed 7 --size 60x40 --land 40 --json");
    let world: Value = serde_json::from_str(&ran.stdout).unwrap();
    let layer = |name: &str| -> Vec<i64> { serde_json::from_value(world[name].clone()).unwrap() };
    let [water, elevation, terrain, river_to] =
        ["water", "elevation", "terrain", "river_to"].map(layer);
    assert_eq!(
        (&world["width"], &world["height"]),
        (&60.into(), &40.into())
    );
    assert_eq!(
        [&water, &elevation, &terrain, &river_to].map(Vec::len),
        [2400; 4]
    );
    assert!((936..=984).contains(&water.iter().filter(|&&water| water == 0).count()));

    let rivers: Vec<usize> = (0..2400).filter(|&tile| river_to[tile] >= 0).collect();
    assert!(rivers.len() > 10);
    for tile in rivers {
        let next = river_to[tile] as usize;
        assert!([1, 60].contains(&next.abs_diff(tile)) && elevation[next] <= elevation[tile]);
        assert!(water[next] != 0 || river_to[next] >= 0);
    }
    for site in world["sites"].as_array().unwrap() {
        let tile = site["y"].as_u64().unwrap() * 60 + site["x"].as_u64().unwrap();
        assert_eq!(water[tile as usize], 0, "{site}");
    }
    assert_eq!(world["start"]["kind"], "town");
}

#[test]
fn every_output_is_the_same_on_one_thread_or_two() {
    let outputs = ["-j1 --no-simd", "-j2"].map(|options| {
        let sandbox = Sandbox::with(&[]);
        let ran = sandbox.run(&format!("world --size 40x24 --tile-size 6 --json --png a.png --overview b.png --tmx c&d.tmx {options}"));
        assert_eq!(ran.code, 0, "{}", ran.stderr);
        (ran.stdout, ["a.png", "b.png", "c&d.tmx", "c&d-tiles.png"].map(|name| std::fs::read(sandbox.path(name)).unwrap()))
    });
    assert!(outputs[0] == outputs[1]);
    let [png, _, tmx, _] = &outputs[0].1;
    assert_eq!(png[16..24], [0, 0, 0, 240, 0, 0, 0, 144]);
    assert!(String::from_utf8_lossy(tmx).contains(r#"source="c&amp;d-tiles.png""#));
}

#[test]
fn with_no_output_asked_for_it_prints_a_summary() {
    let ran = Sandbox::with(&[("isle.txt", "~~~~\r\n~#^~\r\n~~~~\r\n")])
        .run("world --size 40x30 --sketch isle.txt");
    assert!(
        ran.stdout
            .starts_with("World    seed 1, 40x30, sketched\nLand     16."),
        "{ran:?}"
    );
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    let sandbox = Sandbox::with(&[("bad.txt", "~~\n#x\n")]);
    for (options, cause) in [
        ("--size 1000000x1000000", "cannot be 1000000x1000000"),
        ("--size wide", "as in 128x80"),
        ("--land 120", "land must be from 1 to 99"),
        ("--peaks 9", "--preset classic"),
        ("--sketch bad.txt", "bad.txt:2:2: 'x' means nothing"),
        (
            "--size 8192x8192 --tile-size 64 --png a.png",
            "smaller --tile-size",
        ),
        ("--wrap --into g", "does not wrap"),
    ] {
        let ran = sandbox.run(&format!("world {options}"));
        assert!(
            ran.code == 2 && ran.stderr.contains(cause),
            "{options}: {ran:?}"
        );
    }
}
