//! A chart of points or tiles as a standalone SVG, whose size does not grow with the number of points.

pub const BLUE: &str = "#1f5fa8";
pub const RED: &str = "#d62718";
pub const GREY: &str = "#8a8a8a";

/// The margins around the plot area, in pixels.
const LEFT: usize = 108;
const RIGHT: usize = 44;
const TOP: usize = 72;
const BOTTOM: usize = 88;
/// The space between the plot area and its frame, which keeps points off the axes.
const PAD: f64 = 10.0;
/// Up to this many points are drawn as dots of about 15 bytes; more, as shaded cells.
pub const DOTS: usize = 2000;
/// The side of a cell in pixels. A cell costs at most 6 bytes, so 800 by 400 pixels stay near 120 KB at worst.
const CELL: usize = 4;
/// The opacity of a cell that holds under 1/8 of the mean count, under half of it, and more.
const SHADES: [f64; 3] = [0.35, 0.65, 1.0];
const MAX_TICKS: u64 = 9;
/// From here on a tick is written as `2e7`.
const LONG_NUMBER: u64 = 10_000_000;
const MAX_TEXT: usize = 200;
/// The width of a letter, in pixels.
const TITLE_LETTER: usize = 11;
const LETTER: f64 = 8.5;

/// An axis from `min` to `max`, drawn `pixels` long.
#[derive(Clone, Copy)]
pub struct Axis<'a> {
    pub label: &'a str,
    pub min: u64,
    pub max: u64,
    pub pixels: usize,
}

impl Axis<'_> {
    /// Pixels for each unit.
    fn scale(self) -> f64 {
        self.pixels as f64 / (self.max - self.min).max(1) as f64
    }

    /// Pixels from the start of the axis.
    fn place(self, number: u64) -> f64 {
        (number - self.min) as f64 * self.scale()
    }

    /// Multiples of 1, 2 or 5 times a power of 10, each with its text.
    fn ticks(self) -> impl Iterator<Item = (u64, String)> {
        let mut steps = (0..=u64::MAX.ilog10() - 1).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
        let step = steps.find(|step| (self.max - self.min) / step < MAX_TICKS).unwrap_or(self.max);
        (self.min.div_ceil(step)..=self.max / step).map(move |index| {
            let tick = index * step;
            let is_short = tick == 0 || self.max < LONG_NUMBER;
            (tick, if is_short { tick.to_string() } else { format!("{tick:e}") })
        })
    }
}

/// A chart being drawn. Its origin is where the axes start, so heights are negative.
pub struct Chart<'a> {
    x: Axis<'a>,
    y: Axis<'a>,
    pad: f64,
    svg: String,
}

impl<'a> Chart<'a> {
    /// The titles and the axes, for points.
    pub fn new(title: &str, subtitle: &str, x: Axis<'a>, y: Axis<'a>) -> Chart<'a> {
        Chart::with_pad(title, subtitle, x, y, PAD)
    }

    /// The same for square tiles, which reach half a unit past the axes. Both axes must have one scale.
    pub fn for_tiles(title: &str, subtitle: &str, x: Axis<'a>, y: Axis<'a>) -> Chart<'a> {
        Chart::with_pad(title, subtitle, x, y, x.scale() / 2.0)
    }

    fn with_pad(title: &str, subtitle: &str, x: Axis<'a>, y: Axis<'a>, pad: f64) -> Chart<'a> {
        const LEAST_ROOM: usize = 560;
        let room = x.pixels.max(LEAST_ROOM);
        let width = LEFT + room + RIGHT;
        let height = TOP + y.pixels + BOTTOM;
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" font-size=\"13\" fill=\"#222\">\n\
             <title>{}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n\
             <g transform=\"translate({LEFT} {})\">\n",
            escape(title, MAX_TEXT),
            TOP + y.pixels
        );
        let mut chart = Chart { x, y, pad, svg };
        let top = -(y.pixels as f64);
        let short_title = escape(title, room / TITLE_LETTER);
        chart.element(-pad, top - 44.0, r#"font-size="18" font-weight="bold""#, &short_title);
        chart.text(-pad, top - 22.0, "", subtitle);
        chart.draw_axes();
        chart
    }

    fn draw_axes(&mut self) {
        const GRID_LINE: &str = r##"stroke="#e4e4e4""##;
        const CENTRED: &str = r#"text-anchor="middle""#;
        let Chart { x, y, pad, .. } = *self;
        let right = x.pixels as f64;
        let top = -(y.pixels as f64);
        for (tick, text) in x.ticks() {
            let at = x.place(tick);
            self.path(GRID_LINE, &format!("M{at:.1} {pad}V{}", top - pad));
            self.text(at, pad + 18.0, CENTRED, &text);
        }
        for (tick, text) in y.ticks() {
            let at = -y.place(tick);
            self.path(GRID_LINE, &format!("M-{pad} {at:.1}H{}", right + pad));
            self.text(-pad - 6.0, at + 4.5, r#"text-anchor="end""#, &text);
        }
        self.path(r##"stroke="#444""##, &format!("M-{pad} {}V{pad}H{}", top - pad, right + pad));
        self.text(right / 2.0, pad + 38.0, CENTRED, x.label);
        let widest_tick = LETTER * y.ticks().map(|tick| tick.1.len()).max().unwrap_or(0) as f64;
        self.text(-top / 2.0, -pad - 20.0 - widest_tick, &format!("{CENTRED} transform=\"rotate(-90)\""), y.label);
    }

    /// Shades the plot up to `x`, and ends the shade with a dashed line.
    pub fn shade_before(&mut self, x: u64) {
        let edge = (self.x.place(x) - self.x.scale() / 2.0).min(self.x.pixels as f64);
        let line = format!("M{edge:.1} {PAD}V-{}", self.y.pixels as f64 + PAD);
        self.svg += &format!("<path fill=\"#f0b429\" fill-opacity=\"0.16\" d=\"{line}H-{PAD}V{PAD}z\"/>\n");
        self.path(r##"stroke="#a86f00" stroke-dasharray="5 4""##, &line);
    }

    /// A key to the colours, under the x axis.
    pub fn legend(&mut self, entries: &[(&str, &str)]) {
        let mut x = -self.pad;
        let y = self.pad + 60.0;
        for (colour, words) in entries {
            self.path(&format!("stroke=\"{colour}\" stroke-width=\"10\""), &format!("M{x} {}h10", y - 4.5));
            self.text(x + 15.0, y, "", words);
            x += 30.0 + LETTER * words.len() as f64;
        }
    }

    /// Draws points, none of which lies beyond the axes. Red dots, the losing positions, are kept large.
    pub fn scatter(&mut self, points: impl Iterator<Item = (u64, u64)> + Clone, colour: &str) {
        if points.clone().nth(DOTS).is_some() {
            return self.shade_cells(points, colour);
        }
        let dots: String = points.map(|(x, y)| format!("M{:.1}-{:.1}h0", self.x.place(x), self.y.place(y))).collect();
        let least_size = if colour == RED { 7.0 } else { 4.5 };
        let size = (1.2 * self.x.scale()).clamp(least_size, 9.0);
        self.path(&format!("stroke=\"{colour}\" stroke-width=\"{size:.1}\" stroke-linecap=\"round\""), &dots);
    }

    /// Counts the points in each cell, and shades it by that count.
    fn shade_cells(&mut self, points: impl Iterator<Item = (u64, u64)>, colour: &str) {
        let columns = self.x.pixels / CELL + 1;
        let rows = self.y.pixels / CELL + 1;
        let mut counts = vec![0u64; columns * rows];
        let nearest_cell = |pixels: f64| (pixels / CELL as f64 + 0.5) as usize;
        for (x, y) in points {
            counts[nearest_cell(self.y.place(y)) * columns + nearest_cell(self.x.place(x))] += 1;
        }
        let mean = counts.iter().sum::<u64>() / counts.iter().filter(|&&count| count > 0).count() as u64;
        let shade_of =
            |count: u64| (count > 0).then(|| usize::from(8 * count >= mean) + usize::from(2 * count >= mean));
        for (shade, opacity) in SHADES.iter().enumerate() {
            let strokes = strokes(columns, rows, |x, y| shade_of(counts[y * columns + x]) == Some(shade));
            let place = format!("transform=\"scale({CELL}) translate(-0.5)\"");
            self.path(&format!("stroke=\"{colour}\" stroke-opacity=\"{opacity}\" {place}"), &strokes);
        }
    }

    /// Fills a square around each point of whole numbers that `has_colour`.
    pub fn tiles(&mut self, colour: &str, has_colour: impl Fn(u64, u64) -> bool) {
        let Chart { x, y, .. } = *self;
        let columns = (x.max - x.min) as usize + 1;
        let rows = (y.max - y.min) as usize + 1;
        let strokes = strokes(columns, rows, |column, row| has_colour(x.min + column as u64, y.min + row as u64));
        let place = format!("transform=\"scale({}) translate(-0.5)\"", x.scale());
        self.path(&format!("stroke=\"{colour}\" shape-rendering=\"crispEdges\" {place}"), &strokes);
    }

    /// Writes a small number on a tile.
    pub fn label_tile(&mut self, x: u64, y: u64, number: u64) {
        let attributes = r#"text-anchor="middle" font-size="10""#;
        self.text(self.x.place(x), 3.5 - self.y.place(y), attributes, &number.to_string());
    }

    pub fn finish(self) -> String {
        self.svg + "</g>\n</svg>\n"
    }

    fn path(&mut self, attributes: &str, data: &str) {
        if !data.is_empty() {
            self.svg += &format!("<path fill=\"none\" {attributes} d=\"{data}\"/>\n");
        }
    }

    fn text(&mut self, x: f64, y: f64, attributes: &str, text: &str) {
        self.element(x, y, attributes, &escape(text, MAX_TEXT));
    }

    fn element(&mut self, x: f64, y: f64, attributes: &str, escaped: &str) {
        self.svg += &format!("<text x=\"{x:.1}\" y=\"{y:.1}\" {attributes}>{escaped}</text>\n");
    }
}

/// Path data with one stroke for each run of filled squares along a row.
fn strokes(columns: usize, rows: usize, is_filled: impl Fn(usize, usize) -> bool) -> String {
    let mut data = String::new();
    for y in 0..rows {
        let filled: Vec<bool> = (0..columns).map(|x| is_filled(x, y)).collect();
        let mut x = 0;
        let mut pen = None;
        for run in filled.chunk_by(|square, next| square == next) {
            if run[0] {
                let jump = pen.map_or_else(|| format!("M{x}-{y}"), |pen| format!("m{} 0", x - pen));
                data += &format!("{jump}h{}", run.len());
                pen = Some(x + run.len());
            }
            x += run.len();
        }
    }
    data
}

/// At most `limit` characters of `text` as XML, which has no way to write most control characters.
fn escape(text: &str, limit: usize) -> String {
    let escaped = text.chars().take(limit).map(|c| match c {
        '&' => "&amp;".to_string(),
        '<' => "&lt;".to_string(),
        '>' => "&gt;".to_string(),
        _ if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') => c.escape_default().to_string(),
        _ => c.to_string(),
    });
    escaped.chain(text.chars().nth(limit).map(|_| "...".to_string())).collect()
}
