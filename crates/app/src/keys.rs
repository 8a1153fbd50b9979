//! Which key does what under a rule set. A colour keeps the key of its symbol or initial, and a
//! command whose usual key is thereby taken moves to a punctuation key.

use keypeg_rules::{Color, Rules};

use crate::command::Command;

/// These avoid the standard colours' initials, but for navy's `n`. So typing a colour that this board
/// lacks does not set off a command.
const USUAL_KEYS: [(char, Command); 14] = [
    (' ', Command::Hold),
    ('=', Command::CopyLast),
    ('f', Command::Fill),
    ('!', Command::Cheat),
    ('h', Command::Hint),
    ('/', Command::Marks),
    ('v', Command::Review),
    ('x', Command::Abort),
    ('e', Command::Configure),
    ('n', Command::New),
    ('q', Command::Quit),
    ('?', Command::Help),
    ('u', Command::Undo),
    ('>', Command::Redo),
];
/// There are enough of each kind for 16 colours and all the commands.
const SPARE_COMMAND_KEYS: &str = "+*#@$%&/<>[]{}()~^|;:.-'\"`\\";
const SPARE_PEG_KEYS: &str = "1234567890abcdgijklmoprstuvwyz";

/// The keys of one rule set. No key has two meanings.
#[derive(Clone, Debug)]
pub struct Keys {
    pegs: Vec<(char, Color)>,
    commands: Vec<(char, Command)>,
}

impl Keys {
    pub fn new(rules: &Rules) -> Self {
        let mut keys = Self { pegs: Vec::new(), commands: Vec::new() };
        let symbols = rules.symbols();
        for color in rules.palette() {
            let spellings = [Some(rules.symbol(color)), symbols.initial(color)];
            let typed = spellings.into_iter().flatten().filter_map(|text| text.parse().ok());
            keys.pegs.extend(typed.map(|key: char| (key, color)));
        }
        // Words, pictures and the number 10 cannot be typed in one stroke, so they get a stand-in.
        for color in rules.palette() {
            let symbol = rules.symbol(color);
            if symbol.len() == 1 || rules.words().is_some() {
                continue;
            }
            let numbered = SPARE_PEG_KEYS[..10].chars().nth(color.index());
            let keyless = !keys.for_color(color).any(|key| key.is_ascii());
            let spares = SPARE_PEG_KEYS.chars().skip(10).filter(|_| keyless);
            if let Some(key) = numbered.into_iter().chain(spares).find(|&key| keys.is_free(key)) {
                keys.pegs.push((key, color));
            }
        }
        let (kept, displaced): (Vec<_>, Vec<_>) =
            USUAL_KEYS.into_iter().partition(|&(key, _)| keys.is_free(key));
        keys.commands = kept;
        for (_, command) in displaced {
            let spare = SPARE_COMMAND_KEYS.chars().find(|&key| keys.is_free(key));
            keys.commands.extend(spare.map(|key| (key, command)));
        }
        keys
    }

    pub fn color(&self, key: char) -> Option<Color> {
        meaning(&self.pegs, key)
    }

    pub fn command(&self, key: char) -> Option<Command> {
        meaning(&self.commands, key)
    }

    pub fn for_color(&self, color: Color) -> impl Iterator<Item = char> + '_ {
        self.pegs.iter().filter(move |(_, other)| *other == color).map(|&(key, _)| key)
    }

    /// The commands that have a character for their key.
    pub fn commands(&self) -> impl Iterator<Item = Command> + '_ {
        self.commands.iter().map(|&(_, command)| command)
    }

    /// The name of the key that gives `command`, if one does.
    pub fn key(&self, command: Command) -> Option<String> {
        match self.commands.iter().find(|(_, other)| *other == command) {
            Some((' ', _)) => Some("Space".to_owned()),
            Some((key, _)) => Some(key.to_string()),
            None => (command == Command::Done).then(|| "Enter".to_owned()),
        }
    }

    /// The same, or else that of the menu, which leads to it.
    pub fn name(&self, command: Command) -> String {
        self.key(command).unwrap_or_else(|| "Esc".to_owned())
    }

    fn is_free(&self, key: char) -> bool {
        self.color(key).is_none() && self.command(key).is_none()
    }
}

/// The letters of a word game as lines of keys: those of a QWERTY keyboard, and then any others.
/// Other games have none.
pub fn keyboard(rules: &Rules) -> Vec<Vec<Color>> {
    const QWERTY: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
    if rules.words().is_none() {
        return Vec::new();
    }
    let line = |letters: &str| {
        Vec::from_iter(
            letters.matches(char::is_alphabetic).filter_map(|letter| rules.find_color(letter)),
        )
    };
    let mut lines = Vec::from_iter(QWERTY.map(line).into_iter().filter(|line| !line.is_empty()));
    let others = Vec::from_iter(
        rules.palette().filter(|color| !lines.iter().any(|line| line.contains(color))),
    );
    lines.extend(others.chunks(QWERTY[0].len()).map(<[Color]>::to_vec));
    lines
}

/// Whether `line` is exactly how some code is written, as `quit` is if its letters are the symbols.
pub fn spells_a_code(rules: &Rules, line: &str) -> bool {
    let code =
        if rules.words().is_some() { rules.parse_guess(line) } else { rules.parse_code(line) };
    code.is_ok_and(|code| rules.write_code(&code).eq_ignore_ascii_case(line))
}

fn meaning<T: Copy>(table: &[(char, T)], key: char) -> Option<T> {
    let exact = table.iter().find(|(other, _)| *other == key);
    let either_case =
        || table.iter().find(|(other, _)| other.to_lowercase().eq(key.to_lowercase()));
    exact.or_else(either_case).map(|&(_, meaning)| meaning)
}
