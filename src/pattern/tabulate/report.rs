//! Writes what is seen in a table, and saves its picture.

use crate::pattern::{Findings, Grid, LosingPairs, Pattern, Positions, Screen, Sequence, Stored, fold, plot};
use crate::sg::Proof;

/// Is given the picture as SVG.
pub type Saver = Box<dyn Fn(&str) -> Result<(), String>>;

pub struct Report {
    pub screen: Screen,
    /// The picture's title.
    pub title: String,
    /// Set if a picture is wanted.
    pub save_picture: Option<Saver>,
    /// The piles in a row of the folded table.
    pub width: Option<u64>,
    /// How a user's table was read.
    pub reading: Option<String>,
}

impl Report {
    pub fn on(screen: Screen) -> Report {
        Report { screen, title: String::new(), save_picture: None, width: None, reading: None }
    }

    pub fn sequence<V: Stored>(&self, sequence: Sequence<V>, proof: Option<Proof>) -> Result<String, String> {
        let pattern = proof.map_or_else(|| Pattern::observe(sequence), |proof| Pattern::proved(sequence, proof));
        self.save(|| plot(sequence, &pattern, &self.title))?;
        let findings = Findings::of(sequence, &pattern, self.screen);
        let mut drawing = fold(sequence, &pattern, self.width, self.screen);
        if !findings.groups.is_empty() {
            drawing += &format!("\n{}", findings.groups);
        }
        Ok(self.text(&format!("{pattern}{findings}"), &drawing))
    }

    pub fn grid(&self, grid: &Grid) -> Result<String, String> {
        self.save(|| grid.plot(&self.title))?;
        Ok(self.text(&grid.to_string(), &grid.draw(self.screen)))
    }

    pub fn losing_pairs(&self, pairs: &LosingPairs) -> Result<String, String> {
        self.save(|| pairs.plot(&self.title))?;
        Ok(self.text(&pairs.to_string(), &pairs.draw(self.screen)?))
    }

    pub fn positions(&self, positions: &Positions) -> Result<String, String> {
        self.refuse_picture()?;
        Ok(self.text(&positions.to_string(), &positions.draw(self.screen)))
    }

    /// For a table that is not folded, before it is computed.
    pub fn refuse_width(&self) -> Result<(), String> {
        match self.width {
            Some(_) => Err("--width does not apply here: only a state of one number is folded".into()),
            None => Ok(()),
        }
    }

    pub fn refuse_picture(&self) -> Result<(), String> {
        match self.save_picture {
            Some(_) => Err("--svg does not apply here: only a state of one or two numbers has a picture".into()),
            None => Ok(()),
        }
    }

    fn text(&self, lines: &str, drawing: &str) -> String {
        let reading = self.reading.as_ref().map_or(String::new(), |how| format!("read: {how}\n"));
        format!("{lines}{reading}\n{drawing}")
    }

    fn save(&self, picture: impl FnOnce() -> String) -> Result<(), String> {
        self.save_picture.as_ref().map_or(Ok(()), |save| save(&picture()))
    }
}
