//! Reads every file in a known format under a folder or in a DAT2 archive, and
//! prints counts, times and failures per format.
//!
//! Usage: `survey PATH [--each]`. With `--each`, also prints each file's count.

use std::collections::BTreeMap;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use wayworn_formats::art::{Palette, Sprite};
use wayworn_formats::files::{Layer, Layout, SearchPath};
use wayworn_formats::hex_text::HexMap;
use wayworn_formats::map::Map;
use wayworn_formats::msg::{self, Messages};
use wayworn_formats::proto::{Proto, ProtoLibrary};
use wayworn_formats::text::{self, CodePage};
use wayworn_formats::{Problem, lists};

/// How to read one format. `count` gives how many of `unit` a file holds.
struct Format {
    name: &'static str,
    unit: &'static str,
    endings: &'static [&'static str],
    count: fn(&File) -> Result<usize, Problem>,
}

struct File<'a> {
    bytes: &'a [u8],
    code_page: CodePage,
    protos: &'a ProtoLibrary,
}

const FORMATS: &[Format] = &[
    Format {
        name: "MSG",
        unit: "entries",
        endings: &[".msg"],
        count: |file| Ok(Messages::parse(file.bytes, file.code_page)?.len()),
    },
    Format {
        name: "MSG",
        unit: "warnings",
        endings: &[".msg"],
        count: |file| Ok(msg::warnings(file.bytes, file.code_page).len()),
    },
    Format {
        name: "MAP",
        unit: "objects",
        endings: &[".map"],
        count: |file| Ok(Map::parse(file.bytes, |pid| file.protos.subtype(pid))?.object_count()),
    },
    Format {
        name: "HEX",
        unit: "things",
        endings: &[".hex"],
        count: |file| Ok(HexMap::parse(&text::read(file.bytes)?)?.things.len()),
    },
    Format {
        name: "PRO",
        unit: "prototypes",
        endings: &[".pro"],
        count: |file| Proto::parse(file.bytes).map(|_| 1),
    },
    Format {
        name: "FRM",
        unit: "frames a side",
        endings: &[".frm", ".fr0", ".fr1", ".fr2", ".fr3", ".fr4", ".fr5"],
        count: |file| Ok(Sprite::parse(file.bytes)?.views[0].frames.len()),
    },
    Format {
        name: "PAL",
        unit: "colours",
        endings: &[".pal"],
        count: |file| Ok(Palette::parse(file.bytes)?.colors.iter().flatten().count()),
    },
    Format {
        name: "GAM",
        unit: "variables",
        endings: &[".gam"],
        count: |file| Ok(lists::parse_gam(&file.code_page.decode(file.bytes)).len()),
    },
    Format {
        name: "LST",
        unit: "lines",
        endings: &[".lst"],
        count: |file| Ok(lists::parse_lst(&file.code_page.decode(file.bytes)).len()),
    },
];

#[derive(Default)]
struct Tally {
    files: usize,
    count: usize,
    failures: usize,
    parsing: Duration,
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let outcome = match &arguments[..] {
        [path] => survey(path, false),
        [path, flag] if flag == "--each" => survey(path, true),
        _ => Err(Problem::new("usage: survey PATH [--each]")),
    };
    outcome.unwrap_or_else(|problem| {
        eprintln!("{problem}");
        ExitCode::from(2)
    })
}

fn survey(root: &str, each: bool) -> Result<ExitCode, Problem> {
    let files = SearchPath::from(Layer::open(root)?);
    let protos = ProtoLibrary::new(match Layout::detect(root.as_ref(), None, None) {
        Ok(layout) => {
            println!("{layout:?}");
            Layer::folder(layout.data).into()
        }
        Err(_) => files.clone(),
    });
    let mut tallies: BTreeMap<_, Tally> = BTreeMap::new();
    for path in files.list_recursive("") {
        let mut read = None;
        for format in FORMATS
            .iter()
            .filter(|it| it.endings.iter().any(|ending| path.ends_with(ending)))
        {
            let bytes = read
                .get_or_insert_with(|| files.read(&path))
                .as_ref()
                .map_err(Problem::clone);
            let code_page = code_page(&path);
            let started = Instant::now();
            let count = bytes.and_then(|bytes| {
                (format.count)(&File {
                    bytes,
                    code_page,
                    protos: &protos,
                })
            });
            let tally = tallies.entry((format.name, format.unit)).or_default();
            tally.parsing += started.elapsed();
            tally.files += 1;
            match count {
                Ok(count) => {
                    tally.count += count;
                    if each {
                        println!("{path}: {count} {}", format.unit);
                    }
                }
                Err(problem) => {
                    tally.failures += 1;
                    println!("{}", problem.in_file(files.display(&path)));
                }
            }
        }
    }
    for (
        (name, unit),
        Tally {
            files,
            count,
            failures,
            parsing,
        },
    ) in &tallies
    {
        println!("{name}: {files} files, {count} {unit}, {failures} failed, {parsing:.1?}");
    }
    Ok(u8::from(tallies.values().any(|tally| tally.failures > 0)).into())
}

/// That of the folder below `text`.
fn code_page(path: &str) -> CodePage {
    let language = path
        .split('/')
        .skip_while(|&folder| folder != "text")
        .nth(1);
    CodePage::of_language(language.unwrap_or_default())
}
