use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRng};
use wayworn_grid::*;

const NAMES: [&str; 9] = [
    "stone",
    "brick",
    "old town",
    "a",
    "2 x",
    "ров",
    "a, b = \"c\" # 'd'",
    "x\ny",
    "all",
];

struct Chooser(TestRng);

impl Chooser {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    fn of<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn some<T: Clone>(&mut self, choices: &[T]) -> Vec<T> {
        choices.iter().filter(|_| self.one_in(3)).cloned().collect()
    }

    fn name(&mut self) -> Option<Named> {
        self.one_in(2).then(|| self.of(&NAMES).into())
    }

    fn stacks(&mut self) -> Vec<Stack> {
        let count = self.of(&[
            Amount::exactly(1),
            Amount::exactly(4),
            Amount { least: 0, most: 3 },
        ]);
        self.some(&NAMES)
            .into_iter()
            .map(|name| Stack {
                name: name.into(),
                count,
            })
            .collect()
    }

    fn step(&mut self, sides: &[Pose]) -> Step {
        let (side, name) = (self.of(sides), Named::from(self.of(&NAMES)));
        let answers = self
            .some(&NAMES)
            .into_iter()
            .map(|text| Answer {
                text: text.into(),
                then: self.name(),
            })
            .collect();
        let mut actions = vec![
            Action::Text(self.some(&NAMES).into_iter().map(Into::into).collect()),
            Action::Ask {
                question: name.text.clone(),
                answers,
            },
            Action::Fight(self.stacks()),
            Action::Treasure(self.stacks()),
            Action::Take(self.stacks()),
            Action::Shop(self.stacks()),
            Action::Talk(name.clone()),
            Action::Trap {
                damage: Amount { least: 1, most: 6 },
                difficulty: self.of(&[None, Some(-5)]),
            },
            Action::Rest(8),
            Action::Experience(50),
            Action::Set(vec![("z".into(), -1), (name.clone(), 2)]),
            Action::Add(vec![(name.clone(), 1)]),
            Action::Run(name.clone()),
            Action::Open(vec![side]),
            Action::Teleport {
                to: side.at,
                facing: self.of(&[None, Some(side.facing)]),
            },
        ];
        actions.rotate_left(self.below(15));
        actions.push(Action::Travel {
            way: self.of(&[Way::Exit, Way::StairsUp, Way::StairsDown]),
            map: name,
            entry: self.name(),
        });
        Step {
            condition: self.name(),
            has: self.name().into_iter().collect(),
            lacks: self.name().into_iter().collect(),
            facing: self.some(&Direction::ALL),
            moving: self.some(&Direction::ALL),
            search: self.one_in(2),
            once: self.one_in(2),
            prop: self.some(&Prop::ALL).pop(),
            actions: self.some(&actions),
            then: self.name(),
            otherwise: self.name(),
        }
    }

    fn rules(&mut self, sides: &[Pose]) -> Rules {
        let mut rules = Rules {
            title: self.name().map(|name| name.text),
            script: Some("keep".into()),
            wrap: self.one_in(2),
            ..Rules::default()
        };
        for name in NAMES {
            let zone = Zone {
                encounters: self.name(),
                rate: self.of(&[0, 5, 100]),
                rest: self.of(&Rest::ALL),
                each_step: self.name(),
            };
            rules.zones.insert(name.into(), zone);
            let steps = if name == "a" { self.below(3) + 1 } else { 1 };
            rules
                .events
                .insert(name.into(), (0..steps).map(|_| self.step(sides)).collect());
        }
        rules.entries = self
            .some(&NAMES)
            .iter()
            .map(|&name| Entry {
                name: name.into(),
                pose: self.of(sides),
                quiet: self.one_in(2),
            })
            .collect();
        rules
    }

    /// From empty through bare drawings to maps where nearly everything is an exception.
    fn map(&mut self) -> Map {
        let width = self.below(6) + 1;
        let mut map = Map::new(width as i32, ((width + self.below(5)) % 6 + 1) as i32).unwrap();
        let sides: Vec<_> = map.sides().collect();
        let (stone, sparseness) = (map.name("stone").unwrap(), self.of(&[1, 2, 6, 1000]));
        for edge in map
            .edges()
            .filter(|_| self.one_in(sparseness))
            .collect::<Vec<_>>()
        {
            let passage = if self.one_in(2) {
                Passage::Blocked
            } else {
                self.of(&Passage::ALL[1..])
            };
            for &side in [edge, edge.reverse()]
                .iter()
                .filter(|side| sides.contains(side))
            {
                map[side] = Face {
                    art: stone,
                    passage,
                };
            }
        }
        if self.one_in(2) {
            return map;
        }
        map.rules = self.rules(&sides);
        let names: Vec<_> = NAMES
            .iter()
            .chain(&["none"])
            .map(|name| map.name(name).unwrap())
            .collect();
        for side in self.some(&sides) {
            match self.below(6) {
                0 => map[side.at].zone = self.of(&names),
                1 => map[side.at].backdrop = self.of(&names),
                2 => map[side.at].event = self.of(&names),
                3 => drop(
                    map.marks
                        .insert(side.at, self.of(&['a', 'D', 'S', '>', 'ж', '[', '1'])),
                ),
                4 => map.set_lock(
                    side,
                    Lock {
                        key: self.name(),
                        difficulty: self.of(&[0, 30]),
                        pick: self.one_in(2),
                        bash: self.one_in(2),
                    },
                ),
                _ => {}
            }
            if self.one_in(2) {
                map[side] = Face {
                    art: self.of(&names),
                    passage: self.of(&Passage::ALL),
                };
            }
        }
        map
    }
}

fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn any_map_passes_through_every_notation_unchanged(map in Just(()).prop_perturb(|(), rng| Chooser(rng).map())) {
        prop_assert_ne!(map.width(), map.height());
        let mut document = Document::from_map(&map).unwrap();
        let first = document.print(Notation::Boxed);
        for notation in Notation::ALL.into_iter().rev() {
            let text = document.print(notation);
            document = Document::parse(&text).unwrap_or_else(|problem| panic!("{problem}\n{text}"));
            prop_assert!(*document.map() == map, "{}", text);
            prop_assert_eq!(document.print(document.notation()), text);
        }
        prop_assert_eq!(document.print(Notation::Boxed), first);
        let mut json = Vec::new();
        document.write_json(&mut json).unwrap();
        prop_assert!(crate::map(str::from_utf8(&json).unwrap()) == map);
    }
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn any_scribble_is_refused_or_formats_to_the_same_map(text in "([-+|_. ,Da>]{0,7}( #c)?\n){1,5}(marks:\n([|_ a]{0,5}\n){1,3})?") {
        if let Ok(document) = Document::parse(&text) {
            for notation in Notation::ALL {
                let printed = document.print(notation);
                let again = Document::parse(&printed).unwrap_or_else(|problem| panic!("{problem}\n{text}\n{printed}"));
                prop_assert!(again.map() == document.map(), "{}", printed);
                prop_assert_eq!(again.print(again.notation()), printed);
            }
        }
    }
}
