//! A small line chart, with a table behind it.

use std::fmt::Write;

use leptos::prelude::*;
use realms_wording::thousands;

use super::{Modal, art, button, each, figures, when};

#[derive(Clone)]
pub struct Chart {
    pub title: &'static str,
    /// Chooses the line's colour.
    pub class: &'static str,
    /// Written before each figure: `$`, or nothing.
    pub unit: &'static str,
    /// One for each turn, from turn 0.
    pub values: Vec<i64>,
    /// Dashed lines to compare with.
    pub guides: Vec<Guide>,
}

#[derive(Clone)]
pub struct Guide {
    pub label: String,
    /// One for each turn, or just one for a level line.
    pub values: Vec<i64>,
}

/// Something that happened in a turn, drawn on each chart.
#[derive(Clone)]
pub struct Mark {
    pub turn: usize,
    pub label: &'static str,
    pub icon: &'static str,
}

/// Charts that share their turns and marks.
#[derive(Clone)]
pub struct Charts {
    /// `Year` or `Month`.
    pub turn_name: &'static str,
    /// The right edge is at least this turn, so that a young game has room to grow.
    pub least_turns: usize,
    pub charts: Vec<Chart>,
    pub marks: Vec<Mark>,
}

/// Past this many, marks would hide the line; the table has them all.
const MOST_MARKS: usize = 40;

impl Chart {
    fn write(&self, value: i64) -> String {
        let sign = if value < 0 { "−" } else { "" };
        format!("{sign}{}{}", self.unit, thousands(value.unsigned_abs()))
    }
}

impl Charts {
    /// Draws another game's charts over these, dashed, in place of their guides.
    #[must_use]
    pub fn against(mut self, other: Self, label: &str) -> Self {
        for (chart, Chart { values, .. }) in self.charts.iter_mut().zip(other.charts) {
            self.least_turns = self.least_turns.max(values.len() - 1);
            chart.guides = vec![Guide { label: format!("dashed: {label}"), values }];
        }
        self
    }

    pub fn view(self) -> AnyView {
        let mut legend: Vec<&Mark> = Vec::new();
        for mark in &self.marks {
            if legend.iter().all(|listed| listed.label != mark.label) {
                legend.push(mark);
            }
        }
        let legend = each(legend, |mark| {
            view! { <span>{art("icon", mark.icon)}{mark.label}</span> }.into_any()
        });
        let plots = each(&self.charts, |chart| self.figure(chart));
        let shows_table = RwSignal::new(false);
        let table = move || {
            let table = self.table();
            view! {
                <Modal
                    title="The charts as a table"
                    class="wide"
                    on_close=move || shows_table.set(false)
                >
                    {table}
                </Modal>
            }
            .into_any()
        };
        view! {
            <div class="charts">
                {plots} <div class="chart-legend">
                    <p>{legend}</p>
                    {button("plain", "Table", move || shows_table.set(true))}
                </div> {when(move || shows_table.get(), table)}
            </div>
        }
        .into_any()
    }

    pub fn figure(&self, chart: &Chart) -> AnyView {
        let last_turn = chart.values.len().saturating_sub(1);
        let turns = last_turn.max(self.least_turns) as i64;
        let heights = || {
            chart.values.iter().chain(chart.guides.iter().flat_map(|guide| &guide.values)).copied()
        };
        let (low, high) = (heights().fold(0, i64::min), heights().fold(1, i64::max));
        // In thousandths of the plot, from its top left.
        let x = |turn: usize| turn as i64 * 1000 / turns;
        let y = |value: i64| (high - value) * 1000 / (high - low);

        let points = |values: &[i64]| {
            let mut points = String::new();
            for (turn, &value) in values.iter().enumerate() {
                let _ = write!(points, "{} {} ", x(turn), y(value));
            }
            points
        };
        let line = points(&chart.values);
        let mut svg = format!(
            r#"<svg viewBox="0 0 1000 1000" preserveAspectRatio="none"><path class="chart-area" d="M0 {zero}L{line}V{zero}z"/><path class="chart-line" d="M{line}h0"/>"#,
            zero = y(0),
        );
        for Guide { values, .. } in &chart.guides {
            let level = if values.len() == 1 { "H1000" } else { "" };
            let _ = write!(svg, r#"<path class="chart-guide" d="M{}{level}"/>"#, points(values));
        }
        svg += "</svg>";

        let marks = each(self.marks.iter().rev().take(MOST_MARKS), |mark| {
            let value = chart.values.get(mark.turn).copied().unwrap_or(0);
            let place = format!("left: {}%; top: {}%", x(mark.turn) / 10, y(value) / 10);
            view! { <span class="chart-mark" style=place inner_html=mark.icon></span> }.into_any()
        });
        let now = chart.write(chart.values.last().copied().unwrap_or(0));
        let guides: String =
            chart.guides.iter().map(|guide| format!(" · {}", guide.label)).collect();
        view! {
            <figure class=format!("chart {}", chart.class)>
                <figcaption>
                    <b>{format!("{}: {now}", chart.title)}</b>
                    <span class="soft">{guides}</span>
                </figcaption>
                <div class="chart-plot" aria-hidden="true">
                    <div inner_html=svg></div>
                    {marks}
                    <small class="chart-top">{chart.write(high)}</small>
                    <small class="chart-end">{format!("{} {turns}", self.turn_name)}</small>
                </div>
            </figure>
        }
        .into_any()
    }

    fn table(&self) -> AnyView {
        let mut headings = vec![self.turn_name.to_owned()];
        let mut columns: Vec<(&Chart, &[i64])> = Vec::new();
        for chart in &self.charts {
            headings.push(chart.title.into());
            columns.push((chart, &chart.values));
            // A phone has room for one line to compare with, and no more.
            if let [Guide { label, values }] = &chart.guides[..]
                && values.len() > 1
            {
                headings.push(format!("{}, {label}", chart.title));
                columns.push((chart, values));
            }
        }
        headings.push("Events".into());
        let row = |turn: usize| {
            let values = columns.iter().map(|(chart, values)| {
                values.get(turn).map(|&value| chart.write(value)).unwrap_or_default()
            });
            let events: Vec<&str> =
                self.marks.iter().filter(|mark| mark.turn == turn).map(|mark| mark.label).collect();
            [turn.to_string()].into_iter().chain(values).chain([events.join(", ")]).collect()
        };
        let turns = self.charts.first().map_or(0, |chart| chart.values.len());
        figures(headings, (0..turns).map(row).collect())
    }
}
