//! The arguments and tool types of MasterMind 1.6 for the Amiga.

use keypeg_rules::Rules;

use super::manners::{AmigaBoard, AmigaManners, Unsuitable};

/// What the argument `?` prints.
pub const EXPLANATION: &str = "\
Usage: keypeg amiga [g4] [t10] [c6] [m] [e] [n] [?], in any order and either case

  Argument  Tool type     Sets
  g4        GUESS=4       columns, 1 to 12
  t10       TRIES=10      rows, 1 to 99
  c6        COLORS=6      colours, 2 to 12
  n         NOPAL         NTSC: the default is 8 rows, and not 10
  e         NOINTERLACE   a tall board keeps full-size rows, and scrolls
  m         CUSTOMSCREEN  nothing
  ?                       this explanation

A board needs no more columns than colours, and fewer rows than possible secrets. Any other
goes back to the defaults. --tooltypes FILE reads tool types, one a line; arguments override it.";

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Columns,
    Rows,
    Colors,
    Ntsc,
    NoInterlace,
    CustomScreen,
}

const SETTINGS: [(Setting, char, &str); 6] = [
    (Setting::Columns, 'g', "GUESS"),
    (Setting::Rows, 't', "TRIES"),
    (Setting::Colors, 'c', "COLORS"),
    (Setting::Ntsc, 'n', "NOPAL"),
    (Setting::NoInterlace, 'e', "NOINTERLACE"),
    (Setting::CustomScreen, 'm', "CUSTOMSCREEN"),
];

/// Stands for a number that is negative, huge or unreadable.
const OUT_OF_RANGE: usize = usize::MAX;

impl Setting {
    fn takes_number(self) -> bool {
        matches!(self, Self::Columns | Self::Rows | Self::Colors)
    }
}

/// What has been chosen so far. A later choice replaces an earlier one.
#[derive(Default)]
pub struct Choices {
    columns: Option<usize>,
    rows: Option<usize>,
    colors: Option<usize>,
    pub manners: AmigaManners,
}

impl Choices {
    /// Takes one argument, such as `g5` or `N`.
    pub fn take_argument(&mut self, argument: &str) -> Result<(), String> {
        let mut characters = argument.chars();
        let letter = characters.next().map(|letter| letter.to_ascii_lowercase());
        let value = characters.as_str();
        match SETTINGS.iter().find(|(_, own, _)| Some(*own) == letter) {
            Some(&(setting, ..)) if setting.takes_number() && is_number(value) => {
                self.set(setting, value)
            }
            Some(&(setting, ..)) if !setting.takes_number() && value.is_empty() => {
                self.set(setting, value)
            }
            _ => {
                return Err(format!(
                    "'{argument:.40}' is not an Amiga argument. Use g, t or c and a number, as in g5, \
                     or m, e or n. keypeg amiga '?' explains them."
                ));
            }
        }
        Ok(())
    }

    /// Takes tool types, one a line, and returns a notice for each line that it could not use.
    pub fn take_tool_types(&mut self, text: &str) -> Vec<String> {
        let text = text.replace("\r\n", "\n");
        let lines = text.split(['\n', '\r']).zip(1..);
        let notice = |(line, number): (&str, usize)| {
            let fault = self.take_tool_type(line).err()?;
            Some(format!("Tool types, line {number}: '{:.40}' {fault}.", line.trim()))
        };
        lines.filter_map(notice).collect()
    }

    fn take_tool_type(&mut self, line: &str) -> Result<(), &'static str> {
        let line =
            line.trim_matches(|c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}');
        let bracketed = line.starts_with('(') && line.ends_with(')');
        if line.is_empty() || line.starts_with(';') || line.ends_with(';') || bracketed {
            return Ok(());
        }
        let (name, value) = line.split_once('=').unwrap_or((line, ""));
        let (name, value) = (name.replace(char::is_whitespace, ""), value.trim());
        let known = SETTINGS.iter().find(|(.., own)| own.eq_ignore_ascii_case(&name));
        let &(setting, ..) = known.ok_or("is unknown, and is ignored")?;
        let switched_off =
            ["no", "off", "false", "0"].iter().any(|off| off.eq_ignore_ascii_case(value));
        if setting.takes_number() || !switched_off {
            self.set(setting, value);
        }
        if setting.takes_number() && !is_number(value) {
            Err("needs = and a whole number")
        } else {
            Ok(())
        }
    }

    fn set(&mut self, setting: Setting, value: &str) {
        let number = Some(value.parse().unwrap_or(OUT_OF_RANGE));
        match setting {
            Setting::Columns => self.columns = number,
            Setting::Rows => self.rows = number,
            Setting::Colors => self.colors = number,
            Setting::Ntsc => self.manners.ntsc = true,
            Setting::NoInterlace => self.manners.no_interlace = true,
            Setting::CustomScreen => {}
        }
    }

    /// The rules chosen, if the board is suitable.
    pub fn rules(&self) -> Result<Rules, Unsuitable> {
        let default = self.manners.default_board();
        self.manners.rules(AmigaBoard {
            columns: self.columns.unwrap_or(default.columns),
            rows: self.rows.unwrap_or(default.rows),
            colors: self.colors.unwrap_or(default.colors),
        })
    }
}

fn is_number(text: &str) -> bool {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
