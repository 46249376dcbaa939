//! The parts of an SVG image.
//!
//! The image has no style sheet and no ids, so any number of them can stand in one notebook. It
//! cannot know its background, so text lies on a disk or on the base, or is a middle grey.

use crate::words::Escaped;

pub const GREY: &str = "#79818d";
pub const ROD: &str = "#9aa3af";
pub const BASE: &str = "#566070";

const MARGIN: f64 = 8.0;

/// Some elements, and the box from the origin that holds them.
#[derive(Default)]
pub struct Figure {
    pub body: String,
    pub width: f64,
    pub height: f64,
}

impl Figure {
    pub fn put(&mut self, x: f64, y: f64, other: &Figure) {
        self.body += &format!("<g transform=\"translate({x:.1} {y:.1})\">\n{}</g>\n", other.body);
        self.width = self.width.max(x + other.width);
        self.height = self.height.max(y + other.height);
    }

    /// A rectangle with round corners, centred on `x`.
    pub fn bar(&mut self, x: f64, top: f64, width: f64, height: f64, radius: f64, fill: &str) {
        let left = x - width / 2.0;
        self.body += &format!(
            "<rect x=\"{left:.1}\" y=\"{top:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" \
             rx=\"{radius:.1}\" fill=\"{fill}\"/>\n"
        );
    }

    /// A line through the points. A single point is a dot, if the `attributes` give round caps.
    pub fn path(&mut self, points: &[(f64, f64)], stroke: &str, attributes: &str) {
        let points: Vec<String> = points.iter().map(|(x, y)| format!("{x:.1} {y:.1}")).collect();
        self.body += &format!(
            "<path d=\"M{}h0\" fill=\"none\" stroke=\"{stroke}\" {attributes}/>\n",
            points.join(" ")
        );
    }

    /// A line of text, centred on `x` and `y`.
    pub fn text(&mut self, x: f64, y: f64, fill: &str, attributes: &str, text: &str) {
        let (y, text) = (y + 5.0, Escaped(text));
        self.body +=
            &format!("<text x=\"{x:.1}\" y=\"{y:.1}\" fill=\"{fill}\"{attributes}>{text}</text>\n");
    }

    pub fn into_svg(self, title: &str) -> String {
        let (width, height) = (self.width + 2.0 * MARGIN, self.height + 2.0 * MARGIN);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{height:.0}\" \
             viewBox=\"-{MARGIN} -{MARGIN} {width:.0} {height:.0}\" role=\"img\" \
             style=\"max-width:100%;height:auto\" font-family=\"system-ui,sans-serif\" \
             font-size=\"14\" font-weight=\"600\" text-anchor=\"middle\">\n\
             <title>{}</title>\n{}</svg>\n",
            Escaped(title),
            self.body
        )
    }
}
