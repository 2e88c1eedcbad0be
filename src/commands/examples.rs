//! The examples at the end of each `--help`.

use clap::Command;

/// What follows `wayworn`, and what it does. Each is shown under the command that it names.
#[rustfmt::skip]
const EXAMPLES: &[(&str, &str)] = &[
    ("play my-game", "Play a game"),
    ("play my-game --map cellar --set level=5", "Try one map with a stronger character"),
    ("play my-mod --base master.dat --terminal", "Play a mod over its base game, as text"),
    ("new my-game", "Start a game of your own"),
    ("new my-game --seed 7 --preset archipelago", "Choose its world"),
    ("export my-game --web site", "Write a site for any web server"),
    ("export my-game --zip my-game.zip", "Write the file that itch.io takes"),
    ("build my-mod --out my-mod/data/scripts -O2 -s", "Compile a mod for release"),
    ("build my-mod --out out --watch", "Compile again after each edit"),
    ("compile -l -p -O2 -s guard.ssl -o guard.int", "Stand in for sslc"),
    ("disasm guard.int", "List a whole script"),
    ("disasm guard.ssl talk_p_proc -O2", "See what the optimiser makes of a procedure"),
    ("run hello.ssl", "Print what the script displays"),
    ("run hello.ssl --seed 7 --set luck=10", "Choose its rolls and its player"),
    ("talk my-game warden", "Hold the conversation"),
    ("talk my-game warden --choose 2,1 --set intelligence=3", "Follow one path as a dim character"),
    ("test my-game", "Play every scenario in my-game/tests"),
    ("test my-game --coverage", "Also list the dialogue that none reached"),
    ("test my-game --random --games 100", "Look for faults by playing at random"),
    ("check my-mod", "Check everything"),
    ("check my-mod scripts_src/den/guard.ssl", "Check what involves one file"),
    ("check --explain duplicate-timer", "Read about a rule"),
    ("xref my-game GVAR_WELL_QUEST", "Find who reads and writes a variable"),
    ("survey my-mod", "Try every map"),
    ("survey my-mod --map denbus1 --minutes 60", "Run one map for a game hour"),
    ("functions my-mod", "See whether Wayworn can run all of a mod"),
    ("graph my-game warden --svg warden.svg", "Draw a conversation"),
    ("odds my-mod --table Den_D --set luck=3", "One table, for an unlucky character"),
    ("odds my-mod --route Arroyo Klamath", "The encounters to expect on a trip"),
    ("map maps/town.hex --png town.png", "Draw a hex map"),
    ("map maps/cellar.grid --to compact", "Print a grid map in another notation"),
    ("import design.zip --out my-game", "Bring in a FRUA design"),
    ("world --seed 7 --size 256x160 --png world.png", "Draw a world"),
    ("world --seed 8 --into my-game", "Give a game another world, keeping your edits"),
    ("bench build my-mod --sslc ./sslc", "Compile a mod with both compilers"),
    ("bench world --runs 9", "Time world generation"),
    ("bench engine my-mod", "Time the engine on a mod"),
    ("bench optimiser my-mod", "Compare -O0 with -O2"),
    #[cfg(feature = "window")]
    ("bench screens my-mod", "Time a frame of each screen of the window"),
    ("bench vm bench", "Run the workloads of Wayworn's repository"),
    ("completions bash >> ~/.bash_completion", "Bash"),
    ("completions zsh > ~/.zfunc/_wayworn", "Zsh, with ~/.zfunc in fpath"),
    ("completions fish > ~/.config/fish/completions/wayworn.fish", "Fish"),
    ("completions powershell >> $PROFILE", "PowerShell"),
];

/// The commands whose first examples introduce the program.
const FIRST_STEPS: [&str; 4] = ["new ", "play ", "check ", "export "];

/// Ends the help of the program, and of each of its commands, with their examples.
pub fn with_examples(program: Command) -> Command {
    let first_steps = FIRST_STEPS.iter().filter_map(|name| of(name).next());
    add(program, first_steps).mut_subcommands(|command| add_own(command, ""))
}

fn add_own(command: Command, parents: &str) -> Command {
    let name = format!("{parents}{} ", command.get_name());
    add(command, of(&name)).mut_subcommands(|command| add_own(command, &name))
}

fn of(name: &str) -> impl Iterator<Item = &(&str, &str)> {
    (EXAMPLES.iter()).filter(move |(line, _)| line.starts_with(name))
}

fn add<'a>(command: Command, examples: impl Iterator<Item = &'a (&'a str, &'a str)>) -> Command {
    let examples = Vec::from_iter(examples);
    let width = examples.iter().map(|(line, _)| line.len()).max();
    let width = width.unwrap_or(0);
    let earlier = command.get_after_help().map(|text| format!("{text}\n\n"));
    let heading = command.get_styles().get_header();
    let mut help = format!(
        "{}{heading}Examples:{heading:#}",
        earlier.unwrap_or_default()
    );
    for (line, effect) in examples {
        help += &format!("\n  wayworn {line:width$}  # {effect}");
    }
    command.after_help(help)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Cli;
    use clap::{CommandFactory, Parser};

    #[test]
    fn every_example_is_accepted() {
        for (line, _) in EXAMPLES {
            let words = line.split(' ').take_while(|word| !word.starts_with('>'));
            if let Err(error) = Cli::try_parse_from(["wayworn"].into_iter().chain(words)) {
                panic!("{line}: {error}");
            }
        }
    }

    #[test]
    fn every_command_has_an_example() {
        let mut pending = vec![with_examples(Cli::command())];
        while let Some(command) = pending.pop() {
            let help = command.get_after_help().unwrap().to_string();
            assert!(help.contains("  wayworn "), "{}", command.get_name());
            pending.extend(command.get_subcommands().cloned());
        }
    }
}
