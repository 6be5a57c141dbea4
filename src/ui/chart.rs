//! Small line charts, with a table behind them.

use std::fmt::Write;

use leptos::prelude::*;
use realms_text::{Message, msg, number, series, t};

use super::{Art, FigureTable, Modal, When};

/// Charts that share their turns and flags.
#[derive(Clone)]
pub struct Charts {
    /// `Year`.
    pub turn_heading: Message,
    /// `Year 20`.
    pub describe_turn: fn(usize) -> Message,
    /// The right edge is at least this turn, so that a young game has room to grow.
    pub least_turns: usize,
    pub charts: Vec<Chart>,
    pub flags: Vec<Flag>,
}

#[derive(Clone)]
pub struct Chart {
    pub title: Message,
    /// Chooses the line's colour.
    pub class: &'static str,
    /// A figure with its unit. [`plain_figure`] gives it none.
    pub describe_value: fn(i64) -> Message,
    /// One for each turn, from turn 0.
    pub values: Vec<i64>,
    pub guides: Vec<Guide>,
}

/// A dashed line to compare with.
#[derive(Clone)]
pub struct Guide {
    pub label: Message,
    /// One for each turn, or just one for a level line.
    pub values: Vec<i64>,
}

/// Something that happened in a turn, drawn on each chart.
#[derive(Clone)]
pub struct Flag {
    pub turn: usize,
    pub label: Message,
    pub icon: &'static str,
}

/// Past this many, flags would hide the line; the table has them all.
const MOST_FLAGS: usize = 40;

pub fn plain_figure(value: i64) -> Message {
    msg!("number", value)
}

impl Chart {
    /// With no unit and no guides.
    pub fn plain(title: Message, class: &'static str, values: Vec<i64>) -> Self {
        Self { title, class, describe_value: plain_figure, values, guides: Vec::new() }
    }
}

impl Charts {
    /// Draws another game's charts over these, dashed, in place of their guides.
    #[must_use]
    pub fn against(mut self, other: Self, whose: Message) -> Self {
        for (chart, Chart { values, .. }) in self.charts.iter_mut().zip(other.charts) {
            self.least_turns = self.least_turns.max(values.len() - 1);
            chart.guides = vec![Guide { label: msg!("chart-dashed", whose = &whose), values }];
        }
        self
    }

    /// The first chart, as the result sheet prints it.
    pub fn first_figure(&self) -> impl IntoView + use<> {
        self.charts.first().map(|chart| self.figure(chart))
    }

    fn figure(&self, chart: &Chart) -> impl IntoView + use<> {
        let last_turn = chart.values.len().saturating_sub(1).max(self.least_turns);
        let scale = Scale::fitting(chart, last_turn);
        let flag = |flag: &Flag| {
            let value = chart.values.get(flag.turn).copied().unwrap_or(0);
            let place =
                format!("left: {}%; top: {}%", scale.x(flag.turn) / 10, scale.y(value) / 10);
            view! { <span class="chart-mark" style=place inner_html=flag.icon></span> }
        };
        let now = (chart.describe_value)(chart.values.last().copied().unwrap_or(0));
        let guides: String =
            chart.guides.iter().map(|guide| format!(" · {}", guide.label)).collect();
        view! {
            <figure class=format!("chart {}", chart.class)>
                <figcaption>
                    <b>{t!("chart-caption", title = &chart.title, now)}</b>
                    <span class="soft">{guides}</span>
                </figcaption>
                <div class="chart-plot" aria-hidden="true">
                    <div inner_html=scale.drawing(chart)></div>
                    {self.flags.iter().rev().take(MOST_FLAGS).map(flag).collect_view()}
                    <small class="chart-top">
                        {(chart.describe_value)(scale.high).to_string()}
                    </small>
                    <small class="chart-end">{(self.describe_turn)(last_turn).to_string()}</small>
                </div>
            </figure>
        }
    }

    fn table(&self) -> impl IntoView + use<> {
        let mut headings = vec![self.turn_heading.to_string()];
        let mut columns: Vec<(&Chart, &[i64])> = Vec::new();
        for chart in &self.charts {
            headings.push(chart.title.to_string());
            columns.push((chart, &chart.values));
            // A phone has room for one line to compare with, and no more.
            if let [Guide { label, values }] = &chart.guides[..]
                && values.len() > 1
            {
                headings.push(series([&chart.title, label]).to_string());
                columns.push((chart, values));
            }
        }
        headings.push(t!("chart-events"));
        let row = |turn: usize| {
            let values = columns.iter().map(|(chart, values)| {
                let value = values.get(turn).copied().map(chart.describe_value);
                value.map(String::from).unwrap_or_default()
            });
            let flags = self.flags.iter().filter(|flag| flag.turn == turn);
            let events = series(flags.map(|flag| &flag.label));
            [number(turn)].into_iter().chain(values).chain([events.to_string()]).collect()
        };
        let turns = self.charts.first().map_or(0, |chart| chart.values.len());
        let rows = (0..turns).map(row).collect();
        view! { <FigureTable headings rows /> }
    }
}

/// The charts, their legend, and a button that shows them as a table.
#[component]
pub fn ChartGroup(charts: Charts) -> impl IntoView {
    let mut legend: Vec<&Flag> = Vec::new();
    for flag in &charts.flags {
        if legend.iter().all(|listed| listed.label != flag.label) {
            legend.push(flag);
        }
    }
    let entry = |Flag { icon, label, .. }: Flag| {
        view! {
            <span>
                <Art class="icon" svg=icon />
                {label.to_string()}
            </span>
        }
    };
    let legend = legend.into_iter().cloned().map(entry).collect_view();
    let figures = charts.charts.iter().map(|chart| charts.figure(chart)).collect_view();
    let (charts, shows_table) = (StoredValue::new(charts), RwSignal::new(false));
    view! {
        <div class="charts">
            {figures} <div class="chart-legend">
                <p>{legend}</p>
                <button type="button" class="plain" on:click=move |_| shows_table.set(true)>
                    {t!("chart-show-table")}
                </button>
            </div> <When is=move || shows_table.get()>
                <Modal title=t!("chart-table") class="wide" on_close=move || shows_table.set(false)>
                    {charts.with_value(Charts::table)}
                </Modal>
            </When>
        </div>
    }
}

/// Places turns and values in thousandths of the plot, from its top left.
struct Scale {
    last_turn: usize,
    low: i64,
    high: i64,
}

impl Scale {
    fn fitting(chart: &Chart, last_turn: usize) -> Self {
        let guides = chart.guides.iter().flat_map(|guide| &guide.values);
        let values = chart.values.iter().chain(guides).copied();
        Self { last_turn, low: values.clone().fold(0, i64::min), high: values.fold(1, i64::max) }
    }

    fn x(&self, turn: usize) -> usize {
        turn * 1000 / self.last_turn.max(1)
    }

    fn y(&self, value: i64) -> i64 {
        (self.high - value) * 1000 / (self.high - self.low)
    }

    fn points(&self, values: &[i64]) -> String {
        let point = |(turn, &value)| format!("{} {} ", self.x(turn), self.y(value));
        values.iter().enumerate().map(point).collect()
    }

    fn drawing(&self, chart: &Chart) -> String {
        let (line, zero) = (self.points(&chart.values), self.y(0));
        let mut svg = format!(
            r#"<svg viewBox="0 0 1000 1000" preserveAspectRatio="none"><path class="chart-area" d="M0 {zero}L{line}V{zero}z"/><path class="chart-line" d="M{line}h0"/>"#,
        );
        for Guide { values, .. } in &chart.guides {
            let (line, level) = (self.points(values), if values.len() == 1 { "H1000" } else { "" });
            let _ = write!(svg, r#"<path class="chart-guide" d="M{line}{level}"/>"#);
        }
        svg + "</svg>"
    }
}
