//! The report as files. Names and words are always written as text, never as formulas.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::decks::{Deck, text_csv};
use crate::devices::Document;
use crate::protocol::{Code, LessonReport, Problem, Score, WordScore};

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const CSV: &str = "text/csv; charset=utf-8";
const SCORE: [&str; 5] = ["Right", "Right and first", "Wrong", "Missed", "Median ms"];
/// More would not fit a spreadsheet's cell if the words were very long.
const MOST_CONFUSIONS: usize = 40;

enum Cell {
    Text(String),
    Number(Option<u32>),
}

struct Sheet {
    name: &'static str,
    headings: Vec<&'static str>,
    rows: Vec<Vec<Cell>>,
}

pub fn document(report: &LessonReport, name: &str) -> Result<Document, Problem> {
    let (content_type, bytes) = match name {
        "report.json" => {
            let json = serde_json::to_vec(report).expect("a report holds only plain data");
            ("application/json", json)
        }
        "report.xlsx" => {
            let sheets = [words(report), pupils(report), details(report)];
            (
                XLSX,
                workbook(&sheets).map_err(|error| Code::Internal.because(error))?,
            )
        }
        "words.csv" => (CSV, words(report).csv()),
        "pupils.csv" => (CSV, pupils(report).csv()),
        "details.csv" => (CSV, details(report).csv()),
        _ => return Err(Code::NoSuchDocument.into()),
    };
    Ok(Document {
        content_type,
        file_name: format!("{} - {name}", report.deck.title),
        bytes,
    })
}

fn words(report: &LessonReport) -> Sheet {
    let rows = report.words.iter().map(|word| {
        let mut row = word_cells(&report.deck, &word.word);
        row.push(Cell::Number(Some(word.unslapped)));
        row
    });
    Sheet {
        name: "Words",
        headings: [
            &["Prompt", "Answer"][..],
            &SCORE,
            &["Confused with", "Nobody slapped"],
        ]
        .concat(),
        rows: rows.collect(),
    }
}

fn pupils(report: &LessonReport) -> Sheet {
    let rows = report.pupils.iter().map(|pupil| {
        let mut row = vec![Cell::Text(pupil.who.name.clone())];
        row.extend(score_cells(&pupil.score));
        row.extend([pupil.games, pupil.wins].map(Some).map(Cell::Number));
        row
    });
    Sheet {
        name: "Pupils",
        headings: [&["Pupil"][..], &SCORE, &["Games", "Wins"]].concat(),
        rows: rows.collect(),
    }
}

fn details(report: &LessonReport) -> Sheet {
    let rows = report.pupils.iter().flat_map(|pupil| {
        pupil.words.iter().map(|word| {
            let mut row = vec![Cell::Text(pupil.who.name.clone())];
            row.extend(word_cells(&report.deck, word));
            row
        })
    });
    Sheet {
        name: "Pupil by word",
        headings: [
            &["Pupil", "Prompt", "Answer"][..],
            &SCORE,
            &["Confused with"],
        ]
        .concat(),
        rows: rows.collect(),
    }
}

fn word_cells(deck: &Deck, word: &WordScore) -> Vec<Cell> {
    let pair = &deck.pairs[word.pair];
    let confusions = word.confusions.iter().take(MOST_CONFUSIONS);
    let confusions = confusions.map(|c| format!("{} ({})", deck.pairs[c.pair].answer(), c.count));
    let mut cells = vec![
        Cell::Text(pair.prompt.clone()),
        Cell::Text(pair.answer().into()),
    ];
    cells.extend(score_cells(&word.score));
    cells.push(Cell::Text(confusions.collect::<Vec<_>>().join(", ")));
    cells
}

fn score_cells(score: &Score) -> impl Iterator<Item = Cell> {
    let counts = [score.right, score.won, score.wrong, score.missed].map(Some);
    counts
        .into_iter()
        .chain([score.median_ms])
        .map(Cell::Number)
}

impl Sheet {
    fn csv(&self) -> Vec<u8> {
        let text = |cell: &Cell| match cell {
            Cell::Text(text) => text.clone(),
            Cell::Number(number) => number.map(|n| n.to_string()).unwrap_or_default(),
        };
        let headings: Vec<_> = self.headings.iter().map(|h| h.to_string()).collect();
        let rows = self.rows.iter().map(|row| row.iter().map(text).collect());
        text_csv(std::iter::once(headings).chain(rows))
    }
}

fn workbook(sheets: &[Sheet]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // The text format keeps a cell that starts with = as text even once somebody edits it.
    let (bold, text_format) = (Format::new().set_bold(), Format::new().set_num_format("@"));
    for sheet in sheets {
        let page = workbook.add_worksheet().set_name(sheet.name)?;
        page.write_row_with_format(0, 0, sheet.headings.iter().copied(), &bold)?;
        for (cells, row) in sheet.rows.iter().zip(1..) {
            for (cell, column) in cells.iter().zip(0..) {
                match cell {
                    Cell::Text(text) => {
                        page.write_string_with_format(row, column, text, &text_format)?;
                    }
                    Cell::Number(Some(number)) => _ = page.write_number(row, column, *number)?,
                    Cell::Number(None) => {}
                }
            }
        }
        page.set_freeze_panes(1, 0)?
            .set_autofit_max_width(400)
            .autofit();
    }
    workbook.save_to_buffer()
}
