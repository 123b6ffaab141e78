//! `slaption deck`: showing, reading and printing decks.

mod report;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Subcommand;

use crate::decks::{self, DeckReading, Paper, PrintError, PrintOptions, ReadOptions, limits};

const EXAMPLES: &str = "Examples:
  slaption deck list
  slaption deck show verbs-a
  slaption deck read words.xlsx --sheet \"Week 2\" --prompt B --answer D
  slaption deck print words.xlsx -o cards.pdf --paper letter";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// List the built-in decks
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },

    /// Show the pairs of a built-in deck
    Show {
        /// A name from `slaption deck list`, such as verbs-a
        name: String,
        #[command(flatten)]
        output: Output,
    },

    /// Read a word list, and show its pairs and every row left out
    Read {
        /// Text, CSV, xlsx, xls, ods or an Anki export; - is standard input
        file: PathBuf,
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        options: ReadOptions,
    },

    /// Make a PDF of cards to cut out, with the list of pairs and the rules
    Print {
        /// A built-in deck or a word list
        #[arg(value_name = "NAME_OR_FILE")]
        deck: PathBuf,
        /// Where to write the PDF
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        /// The size of the paper
        #[arg(long, value_enum, default_value_t)]
        paper: Paper,
        /// A TrueType or OpenType font for letters that the built-in one lacks; may be repeated
        #[arg(long, value_name = "FILE")]
        font: Vec<PathBuf>,
        /// The title, in place of the list's own
        #[arg(long)]
        title: Option<String>,
        #[command(flatten)]
        options: ReadOptions,
    },
}

#[derive(clap::Args)]
#[group(multiple = false)]
struct Output {
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print CSV, which `slaption deck read` reads back exactly
    #[arg(long)]
    csv: bool,
}

pub fn run(args: Args) -> Result<()> {
    match args.action {
        Action::List { json: true } => emit(format!(
            "{}\n",
            serde_json::json!({ "decks": decks::catalogue() })
        )),
        Action::List { json: false } => emit(report::catalogue(&decks::catalogue())),
        Action::Show { name, output } => {
            let reading = builtin(&name)
                .with_context(|| format!("there is no deck {name:?}; {}", names()))?;
            show(&reading, &output)
        }
        Action::Read {
            file,
            output,
            options,
        } => show(&read(&file, options)?, &output),
        Action::Print {
            deck,
            output,
            paper,
            font,
            title,
            options,
        } => {
            let mut reading = find(&deck, options)?;
            eprint!("{}", report::notes(&reading));
            reading.deck.title = title.unwrap_or(reading.deck.title);
            if output
                .canonicalize()
                .is_ok_and(|path| deck.canonicalize().is_ok_and(|list| list == path))
            {
                bail!(
                    "{} is the word list itself; choose another name for the PDF",
                    output.display()
                );
            }
            let fonts = font
                .iter()
                .map(|path| load(path, u64::MAX))
                .collect::<Result<_>>()?;
            let pdf = decks::print(&reading.deck, &PrintOptions { paper, fonts }).map_err(|error| match error {
                PrintError::Unprintable { .. } => anyhow::anyhow!(
                    "{error}; add a font that has them with --font FILE, or use the print view on the deck's page"
                ),
                PrintError::BadFont { font: at } => anyhow::anyhow!("{}: {error}", font[at].display()),
                other => other.into(),
            })?;
            std::fs::write(&output, pdf)
                .with_context(|| format!("cannot write {}", output.display()))?;
            emit(format!(
                "Wrote {} pairs to {}\n",
                reading.deck.pairs.len(),
                output.display()
            ))
        }
    }
}

fn names() -> String {
    let names: Vec<_> = decks::catalogue().into_iter().map(|deck| deck.id).collect();
    format!("the built-in decks are {}", names.join(", "))
}

fn builtin(name: &str) -> Option<DeckReading> {
    let deck = decks::builtin(name)?.clone();
    Some(DeckReading {
        deck,
        ..DeckReading::default()
    })
}

fn find(name_or_file: &Path, options: ReadOptions) -> Result<DeckReading> {
    match name_or_file.to_str().and_then(builtin) {
        Some(reading) => Ok(reading),
        None if name_or_file.exists() || name_or_file == "-" => read(name_or_file, options),
        None => bail!(
            "there is no file or deck {}; {}",
            name_or_file.display(),
            names()
        ),
    }
}

fn read(file: &Path, mut options: ReadOptions) -> Result<DeckReading> {
    options.name = Some(if file == "-" {
        "Word list".into()
    } else {
        file.to_string_lossy().into()
    });
    let bytes = load(file, limits::FILE_BYTES as u64 + 1)?;
    let reading = decks::read(&bytes, &options).with_context(|| file.display().to_string())?;
    if reading.deck.pairs.is_empty() {
        bail!(
            "{}: no row has both a prompt and an answer. Name what stands between them with \
             --separator, or give --separator lines if each is on a line of its own.\n{}",
            file.display(),
            report::skipped(&reading, 5).trim_end()
        );
    }
    Ok(reading)
}

fn load(file: &Path, at_most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let loaded = if file == "-" {
        io::stdin().take(at_most).read_to_end(&mut bytes)
    } else {
        File::open(file).and_then(|file| file.take(at_most).read_to_end(&mut bytes))
    };
    loaded.with_context(|| format!("cannot read {}", file.display()))?;
    Ok(bytes)
}

fn show(reading: &DeckReading, output: &Output) -> Result<()> {
    if output.json {
        emit(format!("{}\n", report::json(reading)))
    } else if output.csv {
        eprint!("{}", report::notes(reading));
        emit(reading.deck.to_csv())
    } else {
        emit(report::pairs(reading) + &report::notes(reading))
    }
}

/// A reader that stops early, such as `head`, is no failure.
fn emit(text: impl AsRef<[u8]>) -> Result<()> {
    match io::stdout().write_all(text.as_ref()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
